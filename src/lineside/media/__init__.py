"""Timestamped frames in and out."""

from lineside.media.camera import Camera
from lineside.media.clip import Clip
from lineside.media.frame import Frame
from lineside.media.pictures import read_picture, write_picture
from lineside.media.sources import expand_inputs, open_clip, open_source, read_frames
from lineside.media.writer import VideoWriter

__all__ = [
    "Camera",
    "Clip",
    "Frame",
    "VideoWriter",
    "expand_inputs",
    "open_clip",
    "open_source",
    "read_frames",
    "read_picture",
    "write_picture",
]
