"""Frozen messages as JSON and back, to the last bit: infinity and NaN are kept."""

import json
from functools import cache
from os import PathLike
from typing import Any, TypeVar

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic_core import to_json as _to_json

from lineside.files.errors import InputError

Message = TypeVar("Message")


def to_json(message: object) -> bytes:
    return _to_json(message, bytes_mode="base64", inf_nan_mode="strings", fallback=float)


def to_plain(message: object) -> Any:
    return json.loads(to_json(message))


def from_json(kind: type[Message], text: str | bytes, source: str | PathLike[str]) -> Message:
    """Raises `InputError`, naming `source`, for anything but a message of that kind."""
    encoded = text.encode() if isinstance(text, str) else text
    try:
        [message] = _reader(kind).validate_json(b"[%s]" % encoded)  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(first["msg"], source, ".".join(map(str, first["loc"][1:]))) from error
    return message  # type: ignore[no-any-return]


@cache
def _reader(kind: Any) -> TypeAdapter[Any]:
    # pydantic takes no settings for a bare dataclass, but does for a tuple that holds one.
    return TypeAdapter(tuple[kind], config=ConfigDict(val_json_bytes="base64"))
