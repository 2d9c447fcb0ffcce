"""Opening a railway to run and watch: simulated, replayed or live."""

from contextlib import closing
from pathlib import Path

from lineside.files.errors import InputError, blaming
from lineside.simulation.loop import LoopSimulation
from lineside.simulation.outcome import Outcome
from lineside.simulation.railway import SESSION, RailwaySimulation
from lineside.simulation.scenario import EXAMPLES, Scenario, read_scenario
from lineside.workflows.replay import open_replay
from lineside.workflows.setup import Setup
from lineside.workflows.signalling import open_live
from lineside.workflows.signs import sign_detector

__all__ = ["EXAMPLES", "open_live", "open_replay", "open_simulation", "simulate"]


def open_simulation(
    scenario: str | Path | Scenario,
    seed: int | None = None,
    record: str | Path | None = None,
    pictures: bool = False,
) -> RailwaySimulation | LoopSimulation:
    """A scenario, or one of the `EXAMPLES`, at its start. `pictures` renders every camera."""
    path = None if isinstance(scenario, Scenario) else scenario
    scenario = scenario if isinstance(scenario, Scenario) else read_scenario(scenario)
    if seed is not None:
        scenario = scenario.with_settings(seed=seed)
    if pictures:
        scenario = scenario.with_settings(rendered=tuple(scenario.vehicles))
    run: RailwaySimulation | LoopSimulation
    with blaming(path):
        if loop := scenario.simulation.loop:
            setup = Setup(scenario=scenario, rules=loop.rules)
            run = LoopSimulation(scenario, setup.railcar(sign_detector(threads=1)))
        elif scenario.vehicles:
            setup = Setup(scenario=scenario, session=SESSION, start_clear=True)
            run = RailwaySimulation(scenario, setup.occupancy_detector())
        else:
            raise InputError("has nothing to run; add a [vehicles.NAME] table")
    if record:
        run.recorder = setup.recorder(record)
    return run


def simulate(
    scenario: str | Path | Scenario,
    seed: int | None = None,
    record: str | Path | None = None,
    pictures: bool = False,
) -> Outcome:
    """Run a scenario to its end, as fast as can be."""
    with closing(open_simulation(scenario, seed, record, pictures)) as run:
        run.advance(float("inf"))
        return run.outcome
