"""Small lines and located rides, made without the estimator."""

import io

import numpy as np
from PIL import Image, ImageDraw

from lineside.line.chainage import parse_chainage
from lineside.line.model import Line
from lineside.line.posts import Post
from lineside.line.route import Route
from lineside.messages.detection import Box
from lineside.messages.ride import (
    ClockOffset,
    HiddenPost,
    JudgedSighting,
    LocatedRide,
    PostFault,
    Residuals,
    RideRows,
)
from lineside.messages.sighting import BoardView, Sighting

START_UTC_S = 1_700_000_000.0


def posts(*listed, accuracy_m=1.0):
    return [Post(parse_chainage(label), offset_m, accuracy_m) for label, offset_m in listed]


def curved_route(length_m=4000.0, radius_m=2500.0):
    turn = np.arange(0, length_m + 1, 10) / radius_m
    return Route(50 + radius_m * (1 - np.cos(turn)) / 111_229, 8 + radius_m * np.sin(turn) / 71_696)


def curved_line():
    return Line(posts(*((f"{12 + m / 1000:.1f}", m) for m in range(0, 4000, 200))), curved_route())


def located_ride(count=1500, sources=("cab.mp4",), line=None):
    """A ride at 10 rows a second that slows and speeds up; its first second is not located."""
    line, random = line or curved_line(), np.random.default_rng(1)
    time_s = np.arange(count) / 10
    speed_mps = 20 + 8 * np.sin(time_s / 15)
    distance_m = np.cumsum(speed_mps) / 10 - speed_mps[0] / 10
    offset_m = np.where(time_s < 1, np.nan, distance_m)
    chainage_m, reach_m = line.chainage_m_at(offset_m), 2 + 3 * np.sin(offset_m / 63.66) ** 2
    clip = np.arange(count) * len(sources) // count if sources else np.full(count, -1)
    frame = np.arange(count) - np.searchsorted(clip, clip) if sources else clip
    rows = RideRows(
        time_s,
        frame,
        clip,
        np.where(clip < 0, np.nan, frame / 10),
        np.zeros(count, int),
        line.labels_at(offset_m),
        chainage_m,
        chainage_m - reach_m,
        chainage_m + reach_m,
        distance_m,
        speed_mps,
        *line.point_at(offset_m),
    )
    passed = [post for post in line.posts[1:] if post.offset_m < distance_m[-1]]
    passed_s = np.interp([post.offset_m for post in passed], distance_m, time_s)
    seen = list(zip(passed, passed_s.tolist(), strict=True))
    noise = random.normal(size=count) + 30 * (np.abs(time_s - 60) < 5)
    return LocatedRide(
        rows,
        tuple(sources),
        START_UTC_S,
        tuple(_judged(*pair, misread=index == 3) for index, pair in enumerate(seen)),
        (Residuals("GNSS", "m", time_s, noise, noise < 10),),
        tuple(HiddenPost(at_s, str(p.chainage), random.normal(), 4.0, True) for p, at_s in seen),
        (PostFault("missing", "12.800", 33.0, np.nan), PostFault("misplaced", "13.4", 70.0, -17.0)),
        (ClockOffset("cab.mp4", "gnss.gpx", 3600.4, 0.1, "motion"),),
    )


def _judged(post, time_s, misread):
    label = "72.800" if misread else str(post.chainage)
    board, jpeg = Image.new("RGB", (48, 28), "ivory"), io.BytesIO()
    ImageDraw.Draw(board).text((6, 8), label, "black")
    board.save(jpeg, "JPEG")
    view = BoardView("cab.mp4", int(time_s * 10), Box(0, 0, 48, 28), jpeg.getvalue())
    return JudgedSighting(
        Sighting(time_s, 0.05, label, view=view),
        not misread,
        "fits no other post" if misread else "agrees with its neighbours",
        parse_chainage(label).nominal_m,
        post.chainage.nominal_m + 0.4,
    )
