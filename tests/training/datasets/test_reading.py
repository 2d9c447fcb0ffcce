import json

import numpy as np
import pytest
from PIL import Image, ImageOps

from lineside.files.errors import InputError
from lineside.messages.detection import Box
from lineside.training.datasets.model import Label
from lineside.training.datasets.reading import inspect_dataset, read_dataset

POST = Label("post", Box(20, 10, 60, 40))
YOLO = "0 0.2 0.25 0.2 0.3\n"


def voc(box=POST.box, size=(200, 100), name="post", more=""):
    tags = ("xmin", "ymin", "xmax", "ymax")
    edges = "".join(f"<{tag}>{edge}</{tag}>" for tag, edge in zip(tags, box, strict=True))
    return (
        f"<annotation><filename>C:\\old\\b.jpg</filename><size><width>{size[0]}</width>"
        f"<height>{size[1]}</height></size><object><name>{name}</name>{more}"
        f"<bndbox>{edges}</bndbox></object></annotation>"
    )


def coco(file_name="a.jpg", **changes):
    annotation = {"image_id": 7, "category_id": 3, "bbox": [20, 10, 40, 30], **changes}
    return json.dumps(
        {
            "images": [{"id": 7, "file_name": file_name, "width": 200, "height": 100}],
            "categories": [{"id": 0, "name": "unused"}, {"id": 3, "name": "post"}],
            "annotations": [annotation],
        }
    )


def folder_of(root, files):
    """None stands for a picture of 200×100, each in a colour of its own."""
    for index, (name, text) in enumerate(files.items()):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        if text is None:
            Image.new("RGB", (200, 100), (20 * index, 0, 0)).save(root / name)
        else:
            (root / name).write_bytes(text.encode())
    return root


@pytest.mark.parametrize(
    "files",
    [
        {"a.jpg": None, "a.txt": YOLO, "classes.txt": "post\n", "README.txt": "Hello"},
        {"a.JPG": None, "a.txt": "\ufeff0\t.2 .25 .2 .3 \r\n\r\n", "obj.names": "\ufeffpost\r\n"},
        {"images/a.png": None, "labels/a.txt": YOLO, "data.yaml": "names: [post]"},
        {"images/a.v2.png": None, "labels/a.v2.txt": YOLO, "x.yml": "names:\n  0: post"},
        {"a.jpg": None, "a.txt": "0.0 0.2 0.25 0.2 0.3 0.9", "classes.txt": "post"},
        {"a.jpg": None, "a.txt": "0 .1 .1 .3 .1 .3 .4 .2 .3", "classes.txt": "post"},
        {"a.jpg": None, "a.xml": voc(), "other.xml": "<opencv_storage/>", "._a.xml": "junk"},
        {"JPEGImages/a.jpg": None, "Annotations/a.xml": voc(size=(0, 0), name=" post\n")},
        {"b.jpg": None, "a.xml": voc()},
        {"a.jpg": None, "_annotations.coco.json": coco(), "notes.json": "[]"},
        {"images/a.jpg": None, "result.json": coco("..\\upload\\3\\a.jpg", image_id="7")},
    ],
)
def test_layouts_of_the_label_tools_give_the_same(tmp_path, files):
    dataset = read_dataset(folder_of(tmp_path, files))
    [picture] = dataset.pictures
    assert (picture.width, picture.height, picture.labels) == (200, 100, (POST,))
    assert not dataset.problems


@pytest.mark.parametrize(
    "files",
    [
        {"train/a.jpg": None, "train/a.xml": voc(), "valid/a.jpg": None, "valid/a.xml": voc()},
        {"images/train/a.jpg": None, "labels/train/a.txt": YOLO}
        | {"images/val/a.jpg": None, "labels/val/a.txt": YOLO},
        {"train2017/a.jpg": None, "annotations/instances_train2017.json": coco()}
        | {"val2017/a.jpg": None, "annotations/instances_val2017.json": coco()},
        {"a.jpg": None, "b.jpg": None, "train.json": coco(), "val.json": coco("b.jpg")}
        | {"all.json": coco("b.jpg")},
        {"a.jpg": None, "c.jpg": None, "a.xml": voc(), "c.xml": voc()}
        | {"ImageSets/Main/val.txt": "c\n", "ImageSets/Main/trainval.txt": "a\nc\n"},
    ],
)
def test_parts_are_found(tmp_path, files):
    dataset = read_dataset(folder_of(tmp_path, files))
    assert [picture.part for picture in dataset.pictures] == ["train", "val"]
    assert not dataset.problems


def test_a_folder_named_after_rolling_stock_is_no_part_of_the_split(tmp_path):
    files = {"test/train-cab/a.jpg": None, "test/train-cab/a.xml": voc()}
    assert read_dataset(folder_of(tmp_path, files)).pictures[0].part == "test"


def test_names_that_look_alike_are_one_class(tmp_path):
    files = {"a.jpg": None, "a.xml": voc(name="gru\u0308nes\xa0 Licht")}
    assert read_dataset(folder_of(tmp_path, files)).pictures[0].labels[0].name == "grünes Licht"


def test_classes_go_by_name_where_folders_number_them_differently(tmp_path):
    files = {"one/a.jpg": None, "one/a.txt": YOLO, "one/classes.txt": "no\n010"}
    files |= {"two/b.jpg": None, "two/b.txt": YOLO, "two/data.yaml": "names: [010, no]"}
    pictures = read_dataset(folder_of(tmp_path, files)).pictures
    assert [picture.labels[0].name for picture in pictures] == ["no", "010"]


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
@pytest.mark.parametrize("tool_turns", [True, False])
def test_boxes_follow_exif_rotation(tmp_path, orientation, tool_turns):
    stored, exif = Image.new("L", (200, 100)), Image.Exif()
    stored.paste(255, tuple(POST.box))
    exif[0x0112] = orientation
    stored.save(tmp_path / "a.png", exif=exif)
    with Image.open(tmp_path / "a.png") as image:
        upright = ImageOps.exif_transpose(image)
    (tmp_path / "a.xml").write_text(voc(upright.getbbox(), upright.size) if tool_turns else voc())
    [picture] = read_dataset(tmp_path).pictures
    assert (picture.width, picture.height) == (100, 200)
    assert picture.labels[0].box == upright.getbbox()


@pytest.mark.parametrize(
    ("label_file", "note", "boxes"),
    [
        (voc((20, 10, 20, 40)), "object 1: the box has no area", [[]]),
        (voc((20, 10, "nan", 40)), "has no area", [[]]),
        (voc((220, 10, 260, 40)), "lies outside", [[]]),
        (voc((180, 10, 260, 40)), "is cut at", [[(180, 10, 200, 40)]]),
        (voc((40, 20, 120, 80), (400, 200)), "scaled to fit", [[POST.box]]),
        (voc(size=(100, 200)), "the picture is left out", []),
    ],
)
def test_flaws_are_named_and_worked_round(tmp_path, label_file, note, boxes):
    dataset = inspect_dataset(folder_of(tmp_path, {"a.jpg": None, "a.xml": label_file}))
    [problem] = dataset.problems
    assert note in str(problem)
    assert not problem.fatal
    assert [[label.box for label in each.labels] for each in dataset.pictures] == boxes


def test_missing_files_are_named_and_an_empty_one_means_no_objects(tmp_path, caplog):
    files = {"images/a.jpg": None, "labels/a.txt": "", "images/b.jpg": None, "labels/c.txt": YOLO}
    [picture] = read_dataset(folder_of(tmp_path, files)).pictures
    assert (picture.path.name, picture.labels) == ("a.jpg", ())
    assert "b.jpg: has no labels" in caplog.text
    assert "c.txt: the picture c is missing" in caplog.text


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "holds no YOLO, Pascal VOC or COCO labels"),
        ({"a.txt": YOLO + "0 0,2 0,25 0,2 0,3"}, "a.txt: line 2: should be numbers"),
        ({"a.txt": "0 0.2 0.25 0.2"}, "line 1: has 4 numbers"),
        ({"a.txt": "0 40 25 40 30"}, "shares of the picture"),
        ({"a.txt": "1 .2 .2 .1 .1", "classes.txt": "post"}, "class 1 is not in the list"),
        ({"a.txt": YOLO, "data.yaml": "names: [post"}, "data.yaml: is not valid YAML"),
        ({"a.txt": YOLO, "a.png": None}, "could mean"),
        ({"a.xml": voc()[:-5]}, "a.xml: is not a Pascal VOC label file"),
        ({"a.xml": voc((1, 2, 3, "x"))}, "object 1: bndbox needs a number"),
        ({"a.xml": voc(), "a.jpg": "no picture"}, "a.jpg: is not a readable picture"),
        ({"a.json": coco()[:-5]}, "a.json: is not valid JSON"),
        ({"a.json": coco(bbox=[1, 2])}, "annotations.0.bbox"),
        ({"a.json": coco(category_id=9)}, "no named category has the id 9"),
        ({"a.json": coco(), "b.json": coco(bbox=[1, 1, 9, 9])}, "other labels than"),
    ],
)
def test_labels_in_doubt_are_refused(tmp_path, files, message):
    with pytest.raises(InputError, match=message):
        read_dataset(folder_of(tmp_path, {"a.jpg": None, **files}))


def test_a_held_out_copy_of_a_training_picture_is_left_out(tmp_path):
    folder_of(tmp_path, {"train/a.jpg": None, "train/a.xml": voc(), "test/z.xml": voc()})
    (tmp_path / "test/z.jpg").write_bytes((tmp_path / "train/a.jpg").read_bytes())
    dataset = inspect_dataset(tmp_path)
    assert not dataset.part("test")
    assert "which is trained on" in str(dataset.problems[0])


def test_the_toy_signs(real_data):
    dataset = read_dataset(real_data / "toy-signs")
    assert (len(dataset.part("train")), len(dataset.part("test"))) == (43, 5)
    assert np.sum([len(picture.labels) for picture in dataset.pictures]) == 370
