import cv2
import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.media import write_picture
from lineside.messages.reading import Inscription
from lineside.synthetic.lettering import Pen, stack
from lineside.training.datasets.crops import cut_boards, read_texts
from lineside.workflows.train_reader import train_reader
from tests.support.torch_threads import one_thread  # noqa: F401


def write_crops(folder, inks):
    for index, ink in enumerate(inks.values()):
        write_picture(
            folder / f"{index}.png", cv2.copyMakeBorder(ink, *[8] * 4, cv2.BORDER_REPLICATE)
        )
    rows = (f'{index}.png,"{text}"\n' for index, text in enumerate(inks))
    (folder / "labels.csv").write_text("file,text\n" + "".join(rows))
    return folder


def written(*rows):
    return 230 - np.pad(stack([Pen().write(row) for row in rows], 8), 1) // 4 * 3


def test_a_board_s_shape_tells_its_layout(tmp_path):
    inks = {
        "12,5": written("12,5"),
        "12/5": written("12", "5"),
        "47/11": 255 - written("47/11"),
        "125": written("1", "2", "5"),
    }
    boards = cut_boards(read_texts(write_crops(tmp_path, inks)))
    assert [board.photographed.inscription for board in boards] == [
        Inscription(("12.5",)),
        Inscription(("12", "5")),
        Inscription(("47/11",), light_on_dark=True),
        Inscription(("125",), stacked=True),
    ]


def test_fine_tuning_keeps_what_the_reader_knew(tmp_path):
    texts = [f"{n}.{n % 10}" for n in range(11, 31)]
    write_crops(tmp_path, {text: written(text) for text in texts})
    reader = train_reader(tmp_path, tmp_path / "reader.onnx", steps=8)
    assert sum(reader.before.values()) == 4
    assert reader.after["wrong"] == 0
    assert reader.after["right"] >= 3


def test_letters_that_the_reader_lacks_are_refused(tmp_path):
    with pytest.raises(InputError, match=r"0\.png: .* not 'A7'"):
        cut_boards(read_texts(write_crops(tmp_path, {"A7": written("A7")})))
