"""Pascal VOC labels: an XML file a picture, with boxes in pixels."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from lineside.messages.detection import Box
from lineside.training.datasets.entries import Entries, Entry, Folder
from lineside.training.datasets.model import Label, LabelledPicture

_EDGES = ("xmin", "ymin", "xmax", "ymax")


def read(folder: Folder) -> Entries:
    found = Entries()
    for path in folder.ending(".xml"):
        read_file(path, found)
    return found


def read_file(path: Path, found: Entries) -> None:
    """Add the file's entry and problems to `found`. XML of another kind adds nothing."""
    try:
        root = ElementTree.parse(path).getroot()
        size = (
            _numbers(root, "size", ("width", "height")) if root.findtext("size/width") else (0, 0)
        )
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        found.refuse(path, f"is not a Pascal VOC label file: {error}")
        return
    if root.tag != "annotation":
        return
    labels = {}
    for number, item in enumerate(root.findall("object"), 1):
        try:
            labels[f"object {number}"] = _label(item)
        except ValueError as error:
            found.refuse(path, str(error), f"object {number}")
    # Files are renamed in pairs, and the name inside is then out of date.
    names = path.name, root.findtext("filename", "").strip()
    found.entries.append(Entry(path, names, labels, (size[0], size[1]) if all(size) else None))


def write(pictures: list[LabelledPicture], root: Path) -> None:
    for picture in pictures:
        tree = Element("annotation")
        _add(tree, filename=picture.path.name)
        _add(SubElement(tree, "size"), width=picture.width, height=picture.height, depth=3)
        for label in picture.labels:
            item = SubElement(tree, "object")
            _add(item, name=label.name, difficult=int(label.ignored))
            edges = (f"{round(edge, 2):g}" for edge in label.box)
            _add(SubElement(item, "bndbox"), **dict(zip(_EDGES, edges, strict=True)))
            if label.text is not None:
                attribute = SubElement(SubElement(item, "attributes"), "attribute")
                _add(attribute, name="text", value=label.text)
        ElementTree.indent(tree)
        ElementTree.ElementTree(tree).write(picture.path.with_suffix(".xml"), encoding="utf-8")


def _label(item: Element) -> Label:
    name = item.findtext("name", "").strip()
    if not name:
        raise ValueError("has no name")
    text = item.findtext("attributes/attribute[name='text']/value", "").strip()  # as CVAT has it
    difficult = item.findtext("difficult", "").strip().lower() in ("1", "true")
    return Label(name, Box(*_numbers(item, "bndbox", _EDGES)), text or None, difficult)


def _numbers(item: Element, group: str, tags: tuple[str, ...]) -> list[float]:
    try:
        return [float(item.findtext(f"{group}/{tag}", "")) for tag in tags]
    except ValueError:
        raise ValueError(f"{group} needs a number in each of {', '.join(tags)}") from None


def _add(parent: Element, **children: object) -> None:
    for tag, value in children.items():
        SubElement(parent, tag).text = str(value)
