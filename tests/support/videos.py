"""Small videos whose frames carry their own number, to check what a reader hands back."""

from fractions import Fraction

import av
import numpy as np

WIDTH, HEIGHT, BITS = 160, 96, 10
TICK_S = Fraction(1, 90_000)


def numbered(number):
    """The number as bars in the lower half; a red square marks the top left corner."""
    picture = np.full((HEIGHT, WIDTH, 3), 128, np.uint8)
    bits = number >> np.arange(BITS) & 1
    picture[HEIGHT // 2 :] = np.repeat(bits * 255, WIDTH // BITS)[:, None]
    picture[:32, :32] = (0, 0, 255)
    return picture


def number_in(frame):
    row = frame.grey()[frame.height * 3 // 4]
    bars = row[((np.arange(BITS) + 0.5) * frame.width / BITS).astype(int)]
    return int((bars > 128) @ (1 << np.arange(BITS)))


def write_video(
    path,
    times_s=None,
    *,
    draw=numbered,
    codec="libx264",
    pixel_format="yuv420p",
    size=(WIDTH, HEIGHT),
    options=None,
    muxer_options=None,
    prepare=None,
):
    """Write 60 frames at 30 a second, with a key frame every 12, unless told otherwise."""
    with av.open(str(path), "w", container_options=muxer_options) as container:
        stream = container.add_stream(codec, 30, {"g": "12", **(options or {})})
        stream.width, stream.height = size
        stream.pix_fmt = pixel_format
        tick_s = Fraction(1, 30) if times_s is None else TICK_S
        stream.codec_context.time_base = tick_s
        if prepare:
            prepare(stream)
        for number, time_s in enumerate(np.arange(60) / 30 if times_s is None else times_s):
            frame = av.VideoFrame.from_ndarray(draw(number), "bgr24")
            frame.pts, frame.time_base = round(time_s / tick_s), tick_s
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path
