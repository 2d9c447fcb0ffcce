import numpy as np
import pytest
from PIL import ExifTags, Image

from lineside.files.errors import InputError
from lineside.media import read_picture, write_picture
from tests.support.videos import numbered

BGR = numbered(341)
RGB = Image.fromarray(BGR[..., ::-1])


@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.png", "RGBA"), ("a.png", "P"), ("a.jpg", "CMYK"), ("a.tif", "CMYK"), ("a.webp", "RGB")],
)
def test_colour_modes_read_alike(tmp_path, name, mode):
    RGB.convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / name)
    assert np.abs(read_picture(tmp_path / name) - BGR.astype(int)).mean() < 3


@pytest.mark.parametrize("name", ["a.png", "a.tif"])
@pytest.mark.parametrize("picture", [BGR, BGR[..., 0]], ids=["colour", "grey"])
def test_16_bits_are_scaled(tmp_path, name, picture):
    write_picture(tmp_path / name, picture.astype(np.uint16) * 257)
    assert (read_picture(tmp_path / name) == np.atleast_3d(picture)).all()


def test_transparency_shows_white(tmp_path):
    Image.new("RGBA", (4, 4), (0, 0, 0, 0)).save(tmp_path / "sign.png")
    assert (read_picture(tmp_path / "sign.png") == 255).all()


@pytest.mark.parametrize("name", ["a.jpg", "a.tif"])
def test_exif_turns_are_applied(tmp_path, name):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    RGB.transpose(Image.Transpose.ROTATE_90).save(tmp_path / name, exif=exif)
    assert np.abs(read_picture(tmp_path / name) - BGR.astype(int)).mean() < 3


def test_a_path_may_have_spaces_and_accents(tmp_path):
    path = tmp_path / "Gare de l'Est" / "poteau é 東.PNG"
    write_picture(path, BGR)
    assert (read_picture(path) == BGR).all()


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_a_huge_picture_is_refused_from_its_header(tmp_path, side):
    (tmp_path / "huge.pgm").write_bytes(b"P5 %d %d 255\n" % (side, side))
    with pytest.raises(InputError, match="over 120 megapixels"):
        read_picture(tmp_path / "huge.pgm")


@pytest.mark.parametrize(("kept", "cause"), [(0, "not a readable picture"), (900, "truncated")])
def test_a_broken_picture_is_refused(tmp_path, kept, cause):
    path = tmp_path / "a.jpg"
    write_picture(path, BGR)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(InputError, match=rf"a\.jpg: .*{cause}"):
        read_picture(path)


def test_an_unknown_format_is_not_written(tmp_path):
    with pytest.raises(InputError, match="names no picture format"):
        write_picture(tmp_path / "a.csv", BGR)
    assert not list(tmp_path.iterdir())
