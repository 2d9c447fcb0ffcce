"""Render a short ride with a station stop, locate it, and compare with the truth."""

import sys
from pathlib import Path

import numpy as np

import lineside
from lineside.synthetic.cab_view import CabCamera
from lineside.synthetic.ride import RenderedRide

folder = Path(sys.argv[1] if len(sys.argv) > 1 else "demo")
video, table = folder / "ride.mp4", folder / "ride.csv"
annotated, report = folder / "annotated.mp4", folder / "report.html"

print("Rendering a ride ...")
rendered = RenderedRide(
    speeds=((0, 20), (6, 20), (22, 0), (25, 0), (40, 15)),
    start_m=12_360,
    camera=CabCamera(1280, 720),
    digit_height_m=0.26,
    fps=15,
)
rendered.write(video)

print("Locating it ...")
ride = lineside.locate(video, table, annotate=annotated, report=report)

error_m = np.abs(ride.rows.chainage_m - rendered.chainage_m(rendered.times_s))
print("Posts passed:", *(judged.sighting.chainage for judged in ride.sightings if judged.accepted))
print(f"Error against the truth: {np.nanmedian(error_m):.1f} m (median)")
print(f"Table:           {table}\nAnnotated video: {annotated}\nReport:          {report}")
