"""COCO labels: one JSON file for many pictures, with boxes in pixels."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from lineside.messages.detection import Box
from lineside.training.datasets.entries import Entries, Entry, Folder, part_named_in
from lineside.training.datasets.model import PARTS, Label, LabelledPicture, classes_of


class _Image(BaseModel):
    id: int | str
    file_name: str
    width: float | None = None
    height: float | None = None


class _Category(BaseModel, coerce_numbers_to_str=True):
    id: int | str
    name: str


class _Attributes(BaseModel, coerce_numbers_to_str=True, str_strip_whitespace=True):
    text: str | None = None  # as CVAT has it


class _Annotation(BaseModel):
    image_id: int | str
    category_id: int | str
    bbox: tuple[float, float, float, float]
    iscrowd: bool = False
    attributes: _Attributes = _Attributes()


class _File(BaseModel):
    images: list[_Image]
    categories: list[_Category]
    annotations: list[_Annotation]


def read(folder: Folder) -> Entries:
    found = Entries()
    for path in folder.ending(".json"):
        try:
            content = json.loads(path.read_bytes())
            if isinstance(content, dict) and {"images", "annotations"} <= content.keys():
                _add_entries(found, folder, path, _File.model_validate(content))
        except ValidationError as error:
            for each in error.errors():
                found.refuse(path, each["msg"], ".".join(map(str, each["loc"])))
        except (ValueError, RecursionError) as error:
            found.refuse(path, f"is not valid JSON: {error}")
    return found


def write(pictures: list[LabelledPicture], root: Path) -> None:
    """Laid out as CVAT imports it: `annotations/instances_train.json` for `images/train`."""
    numbers = {name: number for number, name in enumerate(classes_of(pictures), 1)}
    (root / "annotations").mkdir()
    for part in PARTS:
        members = dict(enumerate((each for each in pictures if each.part == part), 1))
        labels = [(image, label) for image, each in members.items() for label in each.labels]
        content = {
            "images": [
                {"id": n, "file_name": each.path.name, "width": each.width, "height": each.height}
                for n, each in members.items()
            ],
            "categories": [{"id": number, "name": name} for name, number in numbers.items()],
            "annotations": [
                {"id": n, "image_id": image, "category_id": numbers[label.name], **_shape(label)}
                for n, (image, label) in enumerate(labels, 1)
            ],
        }
        if members:
            path = root / "annotations" / f"instances_{part}.json"
            path.write_text(json.dumps(content, indent=1), encoding="utf-8")


def _add_entries(found: Entries, folder: Folder, path: Path, file: _File) -> None:
    names = {str(category.id): category.name.strip() for category in file.categories}
    labels: dict[str, dict[str, Label]] = {str(image.id): {} for image in file.images}
    if len(labels) < len(file.images):
        found.refuse(path, "two pictures have the same id", "images")
    for index, each in enumerate(file.annotations):
        place, (left, top, width, height) = f"annotations.{index}", each.bbox
        if str(each.image_id) not in labels:
            found.refuse(path, f"no picture has the id {each.image_id}", place)
        elif not names.get(str(each.category_id)):
            found.refuse(path, f"no named category has the id {each.category_id}", place)
        else:
            box = Box(left, top, left + width, top + height)
            name, text = names[str(each.category_id)], each.attributes.text or None
            labels[str(each.image_id)][place] = Label(name, box, text, each.iscrowd)
    part = part_named_in(path.relative_to(folder.root))
    for image in file.images:
        size = (image.width, image.height) if image.width and image.height else None
        found.entries.append(
            Entry(path, (image.file_name,), labels[str(image.id)], size, part=part)
        )


def _shape(label: Label) -> dict[str, Any]:
    box = label.box
    return {
        "bbox": [round(value, 2) for value in (box.left, box.top, box.width, box.height)],
        "area": round(box.width * box.height, 2),
        "iscrowd": int(label.ignored),
        "segmentation": [],
        "attributes": {} if label.text is None else {"text": label.text},
    }
