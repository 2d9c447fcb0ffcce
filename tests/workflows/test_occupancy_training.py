import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.messages.occupancy import Passage
from lineside.occupancy.network import Classifier
from lineside.workflows.occupancy import occupancy
from lineside.workflows.occupancy_simulation import simulate_occupancy
from lineside.workflows.occupancy_training import chaos_experiment, train_occupancy


@pytest.fixture
def site(tmp_path):
    return simulate_occupancy(tmp_path, vehicles=60, walkers=0)


def test_a_site_can_teach_it_names_of_its_own(site, tmp_path):
    line, log, labels = site
    labels.write_text(labels.read_text().replace("trolley", "train"))
    result = train_occupancy([(log, labels)], line, tmp_path / "site.npz")
    assert result.right > result.right_by_shipped
    events = occupancy(log, line, model=tmp_path / "site.npz")
    named = [event.object for event in events if isinstance(event, Passage)]
    assert named.count("train") > 0.95 * len(named)


@pytest.mark.parametrize(
    ("row", "cause"), [("150,P1,train", "no passage at 'P1'"), ("1,P1,tram", "'tram' is none of")]
)
def test_a_bad_label_is_named(site, tmp_path, row, cause):
    line, log, labels = site
    labels.write_text(f"time_s,point,object\n{row}\n")
    with pytest.raises(InputError, match=f"labels.csv: row 2: .*{cause}"):
        train_occupancy([(log, labels)], line, tmp_path / "site.npz")


def test_a_simulated_site_replaces_nothing(site, tmp_path):
    with pytest.raises(InputError, match="already exists"):
        simulate_occupancy(tmp_path)


@pytest.mark.parametrize(
    "changes",
    [{"gain": np.array([{}], object)}, {"output_weights": np.zeros((4, 9))}, {"version": 2}],
    ids=["pickle", "shape", "version"],
)
def test_a_model_that_is_not_ours_is_refused(tmp_path, changes):
    np.savez(tmp_path / "m.npz", **{"version": 1, **vars(Classifier.blank()), **changes})
    with pytest.raises(InputError, match=r"m\.npz"):
        Classifier.load(tmp_path / "m.npz")


def test_the_experiment_compares_five_methods(tmp_path):
    result = chaos_experiment(tmp_path / "page.html", seeds=1, epochs=100)
    by_name = {outcome.method: outcome for outcome in result.outcomes}
    assert len(by_name) == 5
    assert all(outcome.correct >= 190 for outcome in result.outcomes)
    momentum = by_name["BP, λ 2, momentum 0.33"]
    assert by_name["chaotic"].test_mse == pytest.approx(momentum.test_mse, rel=0.05)
    assert "gradient boosting" in (tmp_path / "page.html").read_text(encoding="utf-8")
