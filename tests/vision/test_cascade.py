import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.vision.cascade import read_cascade, write_cascade

CASCADE = """<?xml version="1.0"?>
<opencv_storage><cascade>
<featureType>HAAR</featureType><height>8</height><width>6</width>
<stages><_><stageThreshold>-0.5</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 1.2345678e-02</internalNodes><leafValues>-1. 0.75</leafValues></_>
</weakClassifiers></_></stages>
<features><_><rects><_>3 0 2 2 -1.</_><_>4 1 1 2 2.</_></rects><tilted>1</tilted></_></features>
</cascade></opencv_storage>
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_cascade_survives_reading_and_writing(encoding, tmp_path):
    (tmp_path / "a.xml").write_text(CASCADE, encoding, newline="\r\n")
    write_cascade(read_cascade(tmp_path / "a.xml"), tmp_path / "b.xml")
    cascade = read_cascade(tmp_path / "b.xml")
    (stage,) = cascade.stages
    (stump,) = stage.stumps
    assert (cascade.width, cascade.height, stage.threshold) == (6, 8, -0.5)
    assert stump["rectangles"].tolist() == [[3, 0, 2, 2], [4, 1, 1, 2], [0, 0, 0, 0]]
    assert stump["weights"].tolist() == [-1, 2, 0]
    assert stump["leaves"].tolist() == [-1, 0.75]
    assert stump["tilted"] and stump["threshold"] == np.float32(1.2345678e-02)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("</cascade>", "", "not valid XML"),
        ("featureType>", "kind>", "not a cascade"),
        ("<cascade>", '<cascade type_id="opencv-haar-classifier">', "OpenCV 1"),
        ("HAAR", "LBP", "LBP features"),
        ("<width>6", "<width>600", "window of 600×8"),
        ("<width>6", "<width>", "<width> should hold"),
        ("3 0 2 2", "1 0 2 2", "feature 0: reaches outside"),
        ("3 0 2 2", "3 0 2 7", "feature 0: reaches outside"),
        ("3 0 2 2", "3 0 2 99999999999", "out of bounds"),
        ("0 -1 0 1", "0 -1 1 1", "stage 0: uses feature 1"),
        ("0 -1 0 1", "1 -1 0 0.5 -2 0 0 1", "stage 0: has trees"),
        ("-1. 0.75", "nan 0.75", "stage 0: <leafValues> should hold 2"),
        ("weakClassifiers>", "other>", "stage 0: has no stumps"),
        ("stages>", "other>", "has no stages"),
    ],
)
def test_a_faulty_file_is_named_with_its_fault(old, new, message, tmp_path):
    (tmp_path / "bad.xml").write_text(CASCADE.replace(old, new))
    with pytest.raises(InputError, match=f"bad.xml: .*{message}"):
        read_cascade(tmp_path / "bad.xml")
