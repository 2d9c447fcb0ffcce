"""What a reader of a located ride should be told, in sentences."""

from collections.abc import Iterator

import numpy as np

from lineside.messages.ride import ClockOffset, LocatedRide
from lineside.positioning.ride import Solution
from lineside.workflows.locating.film import Film

_BASES = {
    "motion": "found from the motion",
    "stated": "as given",
    "timestamps": "by the files' own times",
}
_WELL_PLACED_M = 5.0
_MOSTLY = 0.5


def notes(ride: LocatedRide, solution: Solution, film: Film | None) -> Iterator[str]:
    if np.isnan(ride.rows.chainage_m).all():
        yield f"No chainage: {_why_none(ride, solution)}."
    if solution.lone:
        yield "One post does not show the direction, so chainage is given only near it."
    for after_s, before_s in solution.path.jumps_s:
        yield (
            f"Chainage jumps somewhere between {after_s:.1f} s and {before_s:.1f} s, "
            "and is left empty there."
        )
    if solution.path.post_sigma_m > _WELL_PLACED_M:
        yield (
            f"Posts seem to stand about {solution.path.post_sigma_m:.0f} m from their places; "
            "the interval allows for that."
        )
    for sensor in ride.residuals:
        if sensor.sensor != "posts" and sensor.used.mean() < _MOSTLY:
            yield f"Only {sensor.used.mean():.0%} of the {sensor.sensor} readings could be used."
    if film:
        for first, second in film.out_of_order:
            yield f"{second} was created before {first} but follows it; check the clips' order."
        for scan, start_s, next_s in zip(
            film.scans, film.starts_s, film.starts_s[1:], strict=False
        ):
            if (gap_s := next_s - start_s - scan.duration_s) > 0.01:
                yield f"A gap of {gap_s:.1f} s follows {scan.source}."


def clock_sentence(offset: ClockOffset) -> str:
    return (
        f"Clock: add {offset.offset_s:+.2f} s (± {offset.sigma_s:.2f}) to the times of "
        f"{offset.source} for those of {offset.reference}, {_BASES[offset.basis]}."
    )


def _why_none(ride: LocatedRide, solution: Solution) -> str:
    evidence = solution.evidence
    if solution.fixes and not solution.fixes.used.any():
        return "no GNSS fix lies on the line"
    if solution.path.anchored:
        return "the line gives none where the train ran"
    read = [one for one in ride.sightings if one.sighting.chainage]
    if read:
        return f"of {len(read)} boards read, no two agree; the sightings say why"
    if evidence.motion:
        return "no post could be read in the video"
    return "that needs posts (a video or --sightings), or --gnss and a --line with geometry"
