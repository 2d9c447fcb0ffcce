import cv2
import numpy as np

from lineside.messages.detection import Box
from lineside.messages.reading import Inscription
from lineside.synthetic.chance import pick
from lineside.training.networks.reader_trainer import ReaderPlan, train_reader
from lineside.training.samples import BoardCrop
from lineside.vision.reader import Reader


def board(text):
    picture = np.full((48, 64), 220, np.uint8)
    cv2.putText(picture, text, (22, 35), cv2.FONT_HERSHEY_SIMPLEX, 1, 0, 2)
    return BoardCrop(picture, Box(8, 8, 56, 40), Inscription((text,)))


def test_it_learns_from_nothing(tmp_path):
    boards, plan = [board("1"), board("8")], ReaderPlan(150, batch=8, pool=20)
    train_reader(lambda rng: pick(rng, boards), boards, plan, tmp_path / "reader.onnx")
    reader = Reader(tmp_path / "reader.onnx")
    readings = [reader.read(each.picture, [each.box])[0] for each in boards]
    assert [str(reading.inscription) for reading in readings] == ["1", "8"]
