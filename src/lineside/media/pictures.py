"""Picture files in and out."""

import re
import warnings
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from lineside.files.errors import InputError
from lineside.files.output import atomic_output
from lineside.messages.arrays import Picture

PICTURE_SUFFIXES = frozenset(
    {".avif", ".bmp", ".jfif", ".jpeg", ".jpg", ".pgm", ".png", ".ppm", ".tif", ".tiff", ".webp"}
    | {".heic", ".heif"}  # to be refused by name: as video they would give one tile of many
)
MAX_MEGAPIXELS = 120  # above survey panoramas and 100-megapixel cameras; 360 MB as BGR


def read_picture(path: str | Path) -> Picture:
    """Read a picture as a viewer shows it: upright 8-bit BGR, with white behind transparency."""
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(path) as image,
        ):
            if image.width * image.height > MAX_MEGAPIXELS * 1e6:
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(image, in_place=True)
            return cv2.cvtColor(np.asarray(_as_rgb(image)), cv2.COLOR_RGB2BGR)
    except Image.DecompressionBombError:
        raise InputError(f"is over {MAX_MEGAPIXELS} megapixels; scale it down", path) from None
    except UnidentifiedImageError as error:
        raise InputError("is not a readable picture; save it as JPEG or PNG", path) from error
    except (OSError, SyntaxError, ValueError) as error:  # Pillow raises all three for bad data
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot be read ({cause})", path) from error


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip rather than scale
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        paper = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(paper, image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")


def write_picture(path: str | Path, picture: Picture) -> None:
    """Write a grey or BGR picture, whole or not at all, in the format that the suffix names."""
    path = Path(path)
    if not cv2.haveImageWriter(f"picture{path.suffix}"):
        raise InputError("names no picture format; end the name in .png or .jpg", path)
    encoded, content = cv2.imencode(path.suffix, picture)
    if not encoded:
        raise InputError("this format cannot hold the picture; end the name in .png", path)
    with atomic_output(path) as scratch:
        scratch.write_bytes(content.tobytes())


def list_files(folder: Path, suffixes: frozenset[str] = PICTURE_SUFFIXES) -> list[Path]:
    """The folder's files of these kinds, `2.jpg` before `10.jpg`, without the hidden ones."""
    files = (
        path
        for path in folder.iterdir()
        if path.suffix.lower() in suffixes and not path.name.startswith(".") and path.is_file()
    )
    return sorted(files, key=_natural_order)


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    parts = re.split(r"(\d+)", path.stem.casefold())
    return [int(part) if part.isdecimal() else part for part in parts], path.name
