"""Line files, as tables, for the railway benchmarks."""

from itertools import pairwise

from lineside.synthetic.section_trials import PAPER_POINT


def point(name, at_m, branch=None):
    sensors = [
        sensor.model_dump() | {"id": f"{name}.{sensor.id}"} for sensor in PAPER_POINT.sensors
    ]
    return {"at_m": at_m, "branch": branch, "sensors": sensors}


def track(length_m, first_km=0):
    posts = [
        {"chainage": f"{first_km + at_m / 1000:.1f}", "at_m": at_m, "accuracy_m": 0.1}
        for at_m in range(0, int(length_m) + 1, 100)
    ]
    return {"main": {"length_m": length_m, "posts": posts}}


def plain_sections(places_m):
    """Points at these places on the main track, and a section before, between and after them."""
    names = [f"P{number}" for number in range(len(places_m))]
    ends = [{names[0]: "-"}, *({a: "+", b: "-"} for a, b in pairwise(names)), {names[-1]: "+"}]
    return {
        "points": {name: point(name, at_m) for name, at_m in zip(names, places_m, strict=True)},
        "sections": {f"S{number}": {"ends": each} for number, each in enumerate(ends)},
    }


def straight_line(length_m, first_km=0, stations_m=None, **vehicle):
    """One vehicle, A, that has the line to itself."""
    stations = {f"X{n}": {"at_m": m} for n, m in enumerate(stations_m or (30, length_m - 60))}
    return plain_sections([70]) | {
        "tracks": track(length_m, first_km),
        "stations": stations,
        "vehicles": {"A": {"stops": list(stations), **vehicle}},
    }


def single_line(rng):
    """Two termini of two tracks each, a loop between them, and two or three vehicles that meet."""
    west = rng.uniform(380, 460)
    east = west + 240
    places = {
        "W1": (110,), "W2": (110, "bay"), "P1": (180,), "P2": (west - 30,),
        "L1": (west + 40,), "L2": (west + 40, "loop"),
        "L3": (east - 40,), "L4": (east - 40, "loop"),
        "P3": (east + 30,), "P4": (920,), "E1": (990,), "E2": (990, "siding"),
    }  # fmt: skip
    sections = [
        ("", "W1"), ("", "W2"), ("W1 W2", "P1"), ("P1", "P2"), ("P2", "L1 L2"), ("L1", "L3"),
        ("L2", "L4"), ("L3 L4", "P3"), ("P3", "P4"), ("P4", "E1 E2"), ("E1", ""), ("E2", ""),
    ]  # fmt: skip
    switches = [(150, "bay", "-"), (west, "loop", "+"), (east, "loop", "-"), (950, "siding", "+")]
    ways = [("A", 1, []), ("B", -1, ["loop", "siding", "bay"]), ("C", 1, ["bay", "siding"])]
    limit_m = rng.uniform(150, 850)
    return {
        "tracks": track(1100, first_km=rng.randrange(90)),
        "points": {name: point(name, *place) for name, place in places.items()},
        "sections": {
            f"S{number}": {"ends": dict.fromkeys(a.split(), "+") | dict.fromkeys(b.split(), "-")}
            for number, (a, b) in enumerate(sections)
        },
        "switches": {
            f"X{number}": {"at_m": at_m, "branch": branch, "side": side, "speed_kmh": 50}
            for number, (at_m, branch, side) in enumerate(switches)
        },
        "stations": {"West": {"at_m": 60}, "Loop": {"at_m": west + 120}, "East": {"at_m": 1040}},
        "limits": [{"from_m": limit_m, "to_m": limit_m + 80, "speed_kmh": rng.uniform(30, 60)}],
        "gradients": [{"from_m": 200, "to_m": 900, "per_mille": rng.uniform(-12, 12)}],
        "vehicles": {name: _vehicle(rng, *way) for name, *way in ways[: rng.choice((2, 2, 3))]},
    }


def _vehicle(rng, heading, via):
    brake_mps2 = rng.uniform(1.0, 1.3)
    return {
        "stops": ["West", *["Loop"] * (rng.random() < 0.3), "East"][::heading],
        "via": via,
        "depart_s": rng.uniform(0, 12),
        "dwell_s": 5,
        "length_m": rng.uniform(14, 30),
        "top_speed_kmh": rng.uniform(50, 90),
        "acceleration_mps2": rng.uniform(0.7, 1.2),
        "brake_mps2": brake_mps2,
        "sure_brake_mps2": brake_mps2 * rng.uniform(0.7, 0.9),
        "response_s": rng.choice((0.25, 0.5, 0.75)),
    }
