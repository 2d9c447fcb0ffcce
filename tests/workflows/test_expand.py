from collections import Counter

import cv2
import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.media import read_picture, write_picture
from lineside.training.datasets.reading import read_dataset
from lineside.workflows.expand import expand_dataset
from tests.support.datasets import write_lamps
from tests.support.torch_threads import one_thread  # noqa: F401


def made_pictures(folder):
    dataset = read_dataset(folder)
    assert not dataset.problems
    return [each for each in dataset.pictures if not each.path.name.startswith("lamps")]


def test_weathers_are_even_and_labels_are_on_their_boards(tmp_path):
    write_picture(tmp_path / "track.png", np.full((128, 192, 3), 128, np.uint8))
    lamps = write_lamps(tmp_path / "lamps", train=10)
    grown = expand_dataset(lamps, tmp_path / "more", count=32, scenery=[tmp_path / "track.png"])
    assert (grown.real, grown.made, grown.held_out) == (8, 24, 2)
    made = made_pictures(tmp_path / "more")
    weathers = Counter(each.path.stem.split("-")[-1] for each in made if each.part == "train")
    assert weathers == {"sun": 6, "night": 6, "snow": 6, "clutter": 6}
    for picture in made:
        assert picture.labels
        for label in picture.labels:
            middle = cv2.getRectSubPix(read_picture(picture.path), (9, 9), label.box.centre)
            assert np.argmax(cv2.mean(middle)) == {"green": 1, "red": 2}[label.name]


def test_held_out_pictures_shape_nothing(tmp_path):
    lamps = write_lamps(tmp_path / "lamps", train=4, test=2)
    expand_dataset(lamps, tmp_path / "first", count=12)
    for path in (lamps / "images/test").glob("*.jpg"):
        write_picture(path, 255 - read_picture(path))
    expand_dataset(lamps, tmp_path / "second", count=12)
    first, second = (made_pictures(tmp_path / name) for name in ("first", "second"))
    assert len(first) == 8
    assert [p.path.read_bytes() for p in first] == [p.path.read_bytes() for p in second]


def test_a_dcgan_leaves_a_grid_and_is_judged(tmp_path):
    posts = write_lamps(tmp_path / "posts", names=["post"])
    grown = expand_dataset(posts, tmp_path / "more", source="dcgan", count=14, gan_steps=2)
    assert len(made_pictures(tmp_path / "more")) == 4
    assert list(grown.novelty) == ["post"]
    assert read_picture(tmp_path / "more/dcgan-1.png").shape == (400, 800, 3)


def test_drawn_boards_are_for_one_class(tmp_path):
    posts = write_lamps(tmp_path / "posts", names=["post"])
    assert expand_dataset(posts, tmp_path / "a", source="drawn", count=12).made == 2
    with pytest.raises(InputError, match="has 2 classes"):
        expand_dataset(write_lamps(tmp_path / "lamps"), tmp_path / "b", source="drawn")
    assert not (tmp_path / "b").exists()
