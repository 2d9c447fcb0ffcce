"""How much faster than real time 50 vehicles run through 200 sections, without pictures."""

import time

from railways import plain_sections, track

from lineside.simulation.scenario import Scenario
from lineside.workflows.railway import open_simulation, simulate

VEHICLES, SECTIONS, SECTION_M, SIMULATED_S = 50, 200, 500, 120


def scenario():
    """Each vehicle starts three sections behind the last, and has fifty to run."""
    stations = {f"X{n}": {"at_m": (n + 0.5) * SECTION_M} for n in range(SECTIONS)}
    return Scenario.model_validate(
        plain_sections(range(SECTION_M, SECTIONS * SECTION_M, SECTION_M))
        | {
            "tracks": track(SECTIONS * SECTION_M),
            "stations": stations,
            "vehicles": {
                f"V{n}": {"stops": [f"X{3 * n}", f"X{3 * n + 50}"]} for n in range(VEHICLES)
            },
        }
    )


def main():
    simulate("three-railcars")  # loads what Numba has compiled
    began_s = time.perf_counter()
    run = open_simulation(scenario())
    set_up_s, began_s, began_cpu_s = (
        time.perf_counter() - began_s,
        time.perf_counter(),
        time.process_time(),
    )
    seen = run.advance(SIMULATED_S)
    wall_s, cpu_s = time.perf_counter() - began_s, time.process_time() - began_cpu_s
    moving = sum(vehicle.speed_mps > 1 for vehicle in seen.vehicles)
    print(
        f"{len(seen.vehicles)} vehicles ({moving} moving), {len(seen.sections)} sections, "
        f"{len(run.outcome.incidents)} incidents: {SIMULATED_S / wall_s:.1f}× real time "
        f"({SIMULATED_S / cpu_s:.1f}× by CPU time), after {set_up_s:.1f} s to set up"
    )


if __name__ == "__main__":
    main()
