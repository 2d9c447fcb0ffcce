"""The sensor simulator against the detector, in small."""

import numpy as np
import pytest

from lineside.occupancy.network import TRAIN, Classifier
from lineside.occupancy.records import CLEAR, Event
from lineside.synthetic.rolling_stock import Movement, Stock
from lineside.synthetic.section_trials import Fault, plan_trials, run_trials
from lineside.training.occupancy_trials import TrialBench, false_clears, final_states
from lineside.training.passages import name_samples, read_fleet, simulate_passages


@pytest.fixture(scope="module")
def bench():
    return TrialBench()


def test_no_fault_gives_a_false_clear(bench):
    rng, met = np.random.default_rng(0), set()
    for _ in range(300):
        trials = plan_trials(rng, bench.size, faulty=True)
        assert not false_clears(trials, bench.run(rng, trials)).any()
        met |= set(trials["fault"])
    assert met == set(Fault) - {Fault.NONE}


def test_the_score_sees_a_false_clear_when_every_sensor_is_dead(bench):
    rng = np.random.default_rng(0)
    trials = plan_trials(rng, bench.size)
    trials["movement"] = Movement.THROUGH
    edges = run_trials(rng, trials, bench.site)
    assert false_clears(trials, bench.replay(type(edges)(*(each[:0] for each in edges)))).all()


def test_healthy_runs_are_measured_truly_and_end_clear(bench):
    rng = np.random.default_rng(0)
    for _ in range(30):
        trials = plan_trials(rng, bench.size)
        trials["movement"] = Movement.THROUGH
        events = bench.run(rng, trials)
        assert (final_states(trials, events) == CLEAR).all()
        passages = events[events["kind"] == Event.PASSAGE]
        own = trials[passages["point"] // 2]
        assert (passages["features"][:, 2] == own["direction"]).all()
        assert (
            np.bincount(passages["point"], passages["axles"]) == trials["axles"].repeat(2)
        ).all()
        first = (passages["point"] % 2 == (own["direction"] < 0)) & (own["speed_mps"] > 10)
        assert passages["speed_mps"][first] == pytest.approx(own["speed_mps"][first], rel=0.2)


def test_the_shipped_model_knows_a_train():
    samples = simulate_passages(np.random.default_rng(9), 1000)
    named = name_samples(Classifier.load(), samples)
    assert np.mean((named == TRAIN) == (samples.objects == TRAIN)) > 0.99


def test_real_trains_run_with_their_own_axles(real_data):
    fleet_m = read_fleet(real_data / "axles" / "trains.csv", lambda name: name.startswith("ICE3"))
    bench, rng = TrialBench(fleet_m=fleet_m, size=4), np.random.default_rng(0)
    trials = plan_trials(rng, bench.size)
    trials["stock"], trials["movement"] = Stock.MULTIPLE_UNIT, Movement.THROUGH
    events = bench.run(rng, trials)
    assert events["axles"][events["kind"] == Event.PASSAGE].tolist() == [32] * 8
