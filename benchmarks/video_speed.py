"""The detector beside YOLO26n, and `locate` beside decoding alone. Peers: install-peers.sh."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import av
import numpy as np
import onnxruntime
import typer

from lineside.vision.posts import POST_DETECTOR

DECODE = """
import av, sys
with av.open(sys.argv[1]) as file:
    file.streams.video[0].thread_type = "AUTO"
    for frame in file.decode(video=0):
        pass
"""
# A fresh parent, so that the peak memory is the command's alone.
MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""
app = typer.Typer()


def network_ms(path, pictures):
    session = onnxruntime.InferenceSession(path)
    inputs, seconds = {session.get_inputs()[0].name: pictures}, []
    for _ in range(100):
        started = time.perf_counter()
        session.run(None, inputs)
        seconds.append(time.perf_counter() - started)
    return np.median(seconds) * 1e3


def measure(*arguments):
    """Seconds and peak megabytes of a Python command, start-up included."""
    command = [sys.executable, "-c", MEASURE, sys.executable, *arguments]
    return map(float, subprocess.run(command, check=True, capture_output=True).stdout.split())


def repeat(video, times, output):
    """The same packets over and over, as one long video."""
    with av.open(output, "w") as long:
        stream = None
        for lap in range(times):
            with av.open(video) as short:
                source = short.streams.video[0]
                stream = stream or long.add_stream_from_template(source)
                for packet in short.demux(source):
                    if packet.dts is not None:
                        packet.pts += lap * source.duration
                        packet.dts += lap * source.duration
                        packet.stream = stream
                        long.mux(packet)


@app.command()
def detector(peers: Path = Path(".venv-peers")):
    """Both networks at 960×480, in ONNX Runtime with its default settings."""
    picture = np.random.default_rng(0).integers(0, 256, (1, 3, 480, 960), np.uint8)
    with tempfile.TemporaryDirectory() as folder:
        script = Path(__file__).resolve().parent / "peers" / "yolo_export.py"
        python = peers.absolute() / "bin" / "python"
        subprocess.run([python, script], cwd=folder, check=True, capture_output=True)
        theirs = network_ms(Path(folder) / "yolo26n.onnx", picture / np.float32(255))
    ours = network_ms(POST_DETECTOR, picture[:, :1])
    print(f"lineside {ours:.2f} ms, YOLO26n {theirs:.2f} ms: {theirs / ours:.1f} times as fast")


@app.command()
def locate(video: Path, times: int = 1):
    """The whole command on VIDEO, played this many times over."""
    with tempfile.TemporaryDirectory() as folder:
        long = Path(folder) / "ride.mp4"
        repeat(video, times, long)
        decoding_s, _ = measure("-c", DECODE, long)
        seconds, megabytes = measure(
            "-m", "lineside", "locate", long, "-o", long.with_suffix(".csv")
        )
    print(
        f"decoding {decoding_s:.1f} s, locate {seconds:.1f} s: {decoding_s / seconds:.2f} of its "
        f"speed; peak memory {megabytes:.0f} MB"
    )


if __name__ == "__main__":
    app()
