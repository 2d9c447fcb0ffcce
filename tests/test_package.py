import re
import subprocess
import sys
from pathlib import Path

import pytest

import lineside

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def imported_by(code):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_the_command_line_starts_without_a_heavy_library():
    heavy = {"numpy", "cv2", "av", "onnxruntime", "numba", "polars", "scipy", "torch", "fastapi"}
    assert not heavy & imported_by("import lineside.cli.app")


def test_every_public_function_but_the_trainers_imports_without_torch():
    names = sorted(set(lineside.__all__) - {"train", "train_reader"})
    code = f"import lineside\nassert all(callable(getattr(lineside, name)) for name in {names})"
    assert "torch" not in imported_by(code)


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="loacte"):
        lineside.loacte  # noqa: B018


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_the_manual_links_to_files_that_exist(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
