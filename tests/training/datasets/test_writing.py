from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from lineside.files.errors import InputError
from lineside.messages.detection import Box
from lineside.training.datasets.model import Label, LabelledPicture
from lineside.training.datasets.reading import read_dataset
from lineside.training.datasets.writing import new_dataset

LABELS = (
    Label("<Tafel> & no: ü", Box(1.5, 2, 30, 40.25), "12.5"),
    Label("no", Box(50, 5, 70, 25), ignored=True),
)


@pytest.mark.parametrize("label_format", ["coco", "voc", "yolo"])
def test_what_is_written_reads_back(tmp_path, label_format):
    with new_dataset(tmp_path / "set", label_format) as writer:
        writer.add("a", np.zeros((50, 80, 3), np.uint8), LABELS)
        writer.add("a", np.full((50, 80, 3), 99, np.uint8), (), "val")
    dataset = read_dataset(tmp_path / "set")
    plain = tuple(replace(label, text=None, ignored=False) for label in LABELS)
    assert (dataset.format, dataset.problems) == (label_format, [])
    assert dataset.part("train")[0].labels == (plain if label_format == "yolo" else LABELS)
    assert dataset.part("val")[0].labels == ()


def test_a_picture_on_its_side_is_written_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (80, 50)).save(tmp_path / "a.jpg", exif=exif)
    with new_dataset(tmp_path / "set", "voc") as writer:
        writer.copy(LabelledPicture(tmp_path / "a.jpg", 50, 80, ()))
    with Image.open(tmp_path / "set/images/train/a.jpg") as image:
        assert (image.size, dict(image.getexif())) == ((50, 80), {})


def test_an_interrupted_set_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), new_dataset(tmp_path / "set", "voc") as writer:
        writer.add("a", np.zeros((9, 9), np.uint8), ())
        raise KeyboardInterrupt
    assert not list(tmp_path.iterdir())


def test_neither_corrections_nor_the_source_are_written_over(tmp_path):
    (tmp_path / "a.xml").write_text("corrected")
    with pytest.raises(InputError, match="is there already"), new_dataset(tmp_path, "voc"):
        pass
    with pytest.raises(InputError, match="outside"), new_dataset(tmp_path / "b", "voc", tmp_path):
        pass
