import pytest

from lineside.files.errors import InputError
from lineside.files.output import atomic_output, check_output


def test_a_failed_write_leaves_the_old_file_and_no_scratch(tmp_path):
    path = tmp_path / "ride.csv"
    path.write_text("old")
    with pytest.raises(OSError, match="full"), atomic_output(path) as scratch:
        scratch.write_text("half")
        raise OSError("full")
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"ride.csv": "old"}


def test_an_input_is_no_output_by_any_name(tmp_path):
    (tmp_path / "log.csv").touch()
    (tmp_path / "sub").mkdir()
    with pytest.raises(InputError, match="also an input"):
        check_output(tmp_path / "sub" / ".." / "log.csv", [tmp_path / "log.csv"])


def test_an_unwritable_place_is_found_beforehand(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="cannot be written"):
        check_output(tmp_path / "file" / "ride.csv")
