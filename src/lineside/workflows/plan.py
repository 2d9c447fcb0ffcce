"""Planning the speed profile that needs least energy for a running time."""

from pathlib import Path

from lineside.driving.planning import LegPlan, legs, plan_leg
from lineside.files.errors import InputError, blaming
from lineside.files.output import check_output
from lineside.line.network import Journey, Network
from lineside.simulation.scenario import Scenario, read_scenario, scenario_path

USUAL_SLACK = 0.1
_PLOTS = (".png", ".svg", ".pdf")


def plan(
    line: str | Path | Scenario,
    vehicle: str | None = None,
    *,
    slack: float | None = None,
    running_s: float | None = None,
    output: str | Path | None = None,
) -> list[LegPlan]:
    """A plan for each leg of a vehicle's journey; the first vehicle's, unless one is named.

    The time is `running_s` for all the legs together, without the dwells; or flat out plus `slack`;
    or else the vehicle's own slack, or a tenth. `output` is a plot, or a CSV of the profile.
    """
    path = None if isinstance(line, Scenario) else line
    if output:
        if Path(output).suffix.lower() not in (*_PLOTS, ".csv"):
            raise InputError(f"name a {', '.join(_PLOTS)} or .csv file", output)
        check_output(Path(output), [scenario_path(path)] if path else [])
    if slack is not None and running_s is not None:
        raise InputError("give a slack or a running time, not both")
    scenario = line if isinstance(line, Scenario) else read_scenario(line)
    with blaming(path):
        journey = _journey(scenario, vehicle)
        ways = legs(journey)
        quickest_s = sum(leg.flat_out().running_s for leg in ways)
        if running_s is not None:
            slack = running_s / quickest_s - 1
        slack = journey.vehicle.slack or USUAL_SLACK if slack is None else slack
        if not 0 <= slack <= 10:
            cause = f"takes {quickest_s:.1f} s flat out; give from that to ten times as long"
            raise InputError(cause, place=f"vehicles.{journey.name}")
        plans = [plan_leg(leg, slack) for leg in ways]
    if output:
        from lineside.report import plan as report

        write = report.write_plot if Path(output).suffix.lower() in _PLOTS else report.write_profile
        write(journey, plans, Path(output))
    return plans


def _journey(scenario: Scenario, name: str | None) -> Journey:
    if not scenario.vehicles:
        raise InputError("has no journey to plan; add a [vehicles.NAME] table")
    if name is not None and name not in scenario.vehicles:
        raise InputError(f"has no vehicle {name!r}; there are {', '.join(scenario.vehicles)}")
    return Network(scenario).journeys[name or next(iter(scenario.vehicles))]
