"""Energy with a tenth of slack: as planned, and as the simulated vehicle then really drives."""

from railways import straight_line

from lineside.line.railway import MPS_PER_KMH
from lineside.simulation.scenario import Scenario, read_scenario
from lineside.workflows.plan import plan
from lineside.workflows.railway import simulate

SLACK = 0.1


def lines():
    for length_m in (1000, 3000, 8000):
        yield f"railcar, {length_m / 1000:g} km, level", straight_line(length_m + 90)
    hills = [
        {"from_m": 300, "to_m": 1200, "per_mille": 15},
        {"from_m": 1800, "to_m": 2700, "per_mille": -15},
    ]
    limits = [{"from_m": 1400, "to_m": 1600, "speed_kmh": 50}]
    yield (
        "railcar, 3 km, a hill and a limit",
        straight_line(3090) | {"gradients": hills, "limits": limits},
    )
    tunnel = read_scenario("tunnel").model_dump()
    yield "high-speed train, 23 km", tunnel | {"vehicles": {"A": tunnel["vehicles"]["First"]}}


def driven(line, **changes):
    vehicle = line["vehicles"]["A"] | changes
    [call] = simulate(Scenario.model_validate(line | {"vehicles": {"A": vehicle}})).calls
    return call.energy_kwh, call.time_s


def driven_steadily(line, running_s, guess_mps):
    """At the top speed that takes just as long."""
    slow_kmh, fast_kmh = guess_mps / MPS_PER_KMH * 0.95, guess_mps / MPS_PER_KMH * 1.2
    (slow_kwh, slow_s), (fast_kwh, fast_s) = (
        driven(line, top_speed_kmh=v) for v in (slow_kmh, fast_kmh)
    )
    for _ in range(3):
        kmh = slow_kmh + (fast_kmh - slow_kmh) * (running_s - slow_s) / (fast_s - slow_s or 1)
        (slow_kmh, slow_kwh, slow_s), fast_kmh = (fast_kmh, fast_kwh, fast_s), kmh
        fast_kwh, fast_s = driven(line, top_speed_kmh=kmh)
    return min((slow_kwh, slow_s), (fast_kwh, fast_s), key=lambda run: abs(run[1] - running_s))


def row(kind, flat_out, steady, least):
    cells = "; ".join(
        f"{kwh:.2f} kWh in {time_s:.1f} s" for kwh, time_s in (flat_out, steady, least)
    )
    savings = f"{1 - least[0] / flat_out[0]:.1%} and {1 - least[0] / steady[0]:.1%} less"
    print(f"  {kind}: {cells}; {savings}", flush=True)


def main():
    print("flat out; constant speed; least energy")
    for name, line in lines():
        print(name)
        [leg] = plan(Scenario.model_validate(line), slack=SLACK)
        row("planned", *((run.total_kwh, run.running_s) for run in leg[2:]))
        least = driven(line, slack=SLACK)
        steady = driven_steadily(line, least[1], leg.constant_speed.speed_mps.max())
        row("driven", driven(line), steady, least)


if __name__ == "__main__":
    main()
