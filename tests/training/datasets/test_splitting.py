import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.training.datasets.model import LabelledPicture
from lineside.training.datasets.splitting import hold_out


def pictures_called(folder, names):
    for name in names:
        (folder / name).write_text(name)
    return [LabelledPicture(folder / name, 9, 9, ()) for name in names]


@pytest.mark.parametrize("pattern", ["{}~00{}.jpg", "{}_jpg.rf.f00{}.jpg"])
def test_pictures_of_one_source_stay_together(tmp_path, pattern):
    names = [pattern.format(source, copy) for source in "abcdefghij" for copy in range(3)]
    split = hold_out(np.random.default_rng(0), pictures_called(tmp_path, names), 0.2)
    held = [picture.path.name[0] for picture in split if picture.part == "val"]
    assert (len(split), len(held), len(set(held))) == (30, 6, 2)


def test_one_source_cannot_be_split(tmp_path):
    with pytest.raises(InputError, match="too few"):
        hold_out(np.random.default_rng(0), pictures_called(tmp_path, ["a~1.jpg", "a~2.jpg"]), 0.2)
