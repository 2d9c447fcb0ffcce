"""Versioned TOML files, checked against a model."""

import tomllib
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from lineside.files.errors import InputError


class TomlModel(BaseModel):
    """Base of every table in a TOML file: a misspelt key is an error, not a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


Model = TypeVar("Model", bound=TomlModel)


def read_toml(path: Path, model: type[Model], *, version: int = 1) -> Model:
    """Read `path` as `model`. A file that states no version is of the first."""
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError as error:
        raise InputError("is not UTF-8 text; save it as UTF-8", path) from error
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"is not valid TOML: {error}", path) from error
    stated = table.pop("version", 1)
    if stated not in range(1, version + 1):
        raise InputError(f"has version {stated!r}; this lineside reads up to {version}", path)
    try:
        return model.model_validate(table)
    except ValidationError as error:
        first = error.errors()[0]
        cause = "unknown key" if first["type"] == "extra_forbidden" else first["msg"]
        place = ".".join(map(str, first["loc"]))
        raise InputError(cause.removeprefix("Value error, "), path, place) from error
