"""Error and interval on simulated rides of 100 km, smoothed and live, beside single sensors.

Posts stand every 200 m and are listed to 1 m; 30 % are missed and 3 % misread. The wheel is 2 %
out, creeps, slides every 5 km and falls silent every 20 km. GNSS lies three times, and drifts into
two tunnels of 10 km. Live, sightings arrive 1 s late and fixes 0.2 s.

    python benchmarks/position_simulated.py
    python benchmarks/position_simulated.py --survey 25 --unstated
"""

import argparse
from collections import defaultdict
from contextlib import suppress

import numpy as np

from lineside.messages.logs import Fix
from lineside.positioning.addresses import addresses, on_line
from lineside.positioning.interval import SIGMAS
from lineside.positioning.live import LiveTracker
from lineside.positioning.ride import Evidence, solve
from lineside.synthetic import train_sensors as sensors

LIVE_EVERY_S = 2.0


def simulate(seed, survey_m, stated):
    rng = np.random.default_rng(seed)
    top_mps = rng.uniform(33, 83)
    truth = sensors.journey(rng, 100_000, top_mps=top_mps, stops=3, falling=seed % 2 == 1)
    line = sensors.listed_line(rng, truth, survey_m=survey_m, stated=stated)
    tunnels_m = [(start, start + 10_000) for start in rng.uniform((15e3, 60e3), (45e3, 95e3))]
    wheel = sensors.odometer(
        rng, truth, wheel_error=rng.choice([-0.02, 0.02]), slides_per_km=0.2, dropouts_per_km=0.05
    )
    gnss = sensors.gnss(rng, truth, line.route, tunnels_m=tunnels_m, lies=3)
    seen = sensors.sightings(rng, truth, missed=0.3, misread=0.03)
    return truth, Evidence(line, seen, odometer=wheel, gnss=gnss)


def live(evidence, time_s):
    """Addresses as they were known at each time, and when the last accepted post was passed."""
    line, wheel, gnss = evidence.line, evidence.odometer, evidence.gnss
    tracker = LiveTracker(line)
    arrivals = [
        (t, tracker.add_speed, (t, v)) for t, v in zip(wheel.time_s, wheel.speed_mps, strict=True)
    ]
    arrivals += [(s.time_s + 1, tracker.add_sighting, (s,)) for s in evidence.sightings]
    arrivals += [
        (t + 0.2, tracker.add_fix, (t, Fix(None, lat, lon)))
        for t, lat, lon in zip(gnss.time_s, gnss.lat_deg, gnss.lon_deg, strict=True)
    ]
    arrivals.sort(key=lambda arrival: arrival[0], reverse=True)
    rows = []
    for now_s in time_s.tolist():
        while arrivals and arrivals[-1][0] <= now_s:
            _, add, measurement = arrivals.pop()
            add(*measurement)
        position = tracker.step(now_s)
        post_s = tracker.last_post.time_s if tracker.last_post else 0.0
        rows.append((position.offset_m, position.most_offset_m - position.offset_m, post_s))
    offset_m, half_m, post_s = np.transpose(rows)
    return on_line(line, offset_m, np.hypot(half_m, SIGMAS * line.sigma_m_at(offset_m))), post_s


def measure(seed, options):
    """For each method: its errors, whether the interval held, its half-width and the allowance."""
    truth, evidence = simulate(seed, options.survey, not options.unstated)
    time_s = np.arange(LIVE_EVERY_S, truth.time_s[-1], LIVE_EVERY_S)
    true_m = truth.offset_at(time_s)

    def scored(found, post_s):
        held = (found.low_m <= true_m) & (true_m <= found.high_m)
        allowance_m = 5 + 0.05 * np.abs(true_m - truth.offset_at(post_s))
        return found.chainage_m - true_m, held, (found.high_m - found.low_m) / 2, allowance_m

    solution = solve(evidence, 0, truth.time_s[-1])
    posts_s = np.array([0, *(post.time_s for post in solution.posts)])
    last_post_s = posts_s[np.searchsorted(posts_s[1:], time_s)]
    yield "smoothed", scored(addresses(solution, time_s), last_post_s)
    if not options.no_live:
        yield "live", scored(*live(evidence, time_s))
    wheel, gnss = evidence.odometer, evidence.gnss
    counted_m = np.cumsum(np.interp(truth.time_s, wheel.time_s, wheel.speed_mps)) * truth.time_s[1]
    gone_m = np.interp(time_s, truth.time_s, counted_m)
    yield "odometer alone", (gone_m - np.abs(true_m - truth.offset_m[0]),)
    fixed_m = evidence.line.project(gnss.lat_deg, gnss.lon_deg)[0]
    yield "GNSS alone", (np.interp(time_s, gnss.time_s, fixed_m) - true_m,)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rides", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1000, help="of the first ride")
    parser.add_argument("--survey", type=float, default=1.0, help="error of the listed posts, m")
    parser.add_argument("--unstated", action="store_true", help="the list gives no accuracy")
    parser.add_argument("--no-live", action="store_true")
    options = parser.parse_args()
    results = defaultdict(list)
    with suppress(KeyboardInterrupt):  # then the rides finished so far are reported
        for seed in range(options.seed, options.seed + options.rides):
            for method, columns in list(measure(seed, options)):
                results[method].append(columns)
    print(f"{len(results['smoothed'])} rides")
    print("| Method | Error, 95 % | Worst | Empty | Interval holds | Mean half-width | Of ETCS |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for method, rides in results.items():
        error_m, *interval = (np.concatenate(column) for column in zip(*rides, strict=True))
        empty = np.isnan(error_m)
        error_m = np.where(empty, np.inf, np.abs(error_m))  # an empty row is a miss
        cells = [
            f"{np.quantile(error_m, 0.95):.2f} m",
            f"{error_m[~empty].max():.0f} m",
            f"{empty.mean():.3%}",
        ]
        if interval:
            held, half_m, allowance_m = interval
            share = half_m[~empty].mean() / allowance_m[~empty].mean()
            cells += [f"{held.mean():.3%}", f"{half_m[~empty].mean():.1f} m", f"{share:.2f}"]
        print(f"| {method} | {' | '.join(cells)} |" + " |" * (6 - len(cells)))


if __name__ == "__main__":
    main()
