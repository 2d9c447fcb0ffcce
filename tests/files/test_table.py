import csv

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lineside.files import table as table_module
from lineside.files.errors import InputError
from lineside.files.table import check_size, read_table, stream_table, write_table

COLUMNS = {"time_s": ("time",), "name": (), "value": ()}
CLEAN = "time_s,name,value\n0.5,Zoë,1234.5\n1.5,b,-2\n"


def read(tmp_path, content, required=("time_s", "value")):
    path = tmp_path / "log.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_table(path, COLUMNS, required)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", ", "),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("\n1.5", "\n\n  \n,,\n1.5") + "\n\n",
        "sep=,\nExport of 3 May, by time\n\n" + CLEAN,
        "Value,Other,NAME ,Time (s)\n1234.5,x,Zoë,0.5\n-2,y,b,1.5\n",
        '"time","name","value"\n"0,5","Zoë","1.234,5"\n"1,5","b","−2"\n',
        'time,name,value\n5e-1,Zoë,"1,234.5"\n1.5,b,-2\n',
        "time;name;value\n0,5;Zoë;1\u00a0234,5\n1,5;b;-2\n",
    ],
)
def test_a_table_as_people_save_it_reads_like_the_clean_one(tmp_path, content):
    table = read(tmp_path, content)
    assert table.numbers("time_s").tolist() == [0.5, 1.5]
    assert table.numbers("value").tolist() == [1234.5, -2]
    assert table.texts("name").to_list() == ["Zoë", "b"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("time,speed\n1,2\n", "has no value column; row 1 has: time, speed"),
        ("Title\n\ntime,value\n1,2\n\n2,abc\n", "row 6: value 'abc' is not a number"),
        ("time,value\n1,inf\n", "row 2: value 'inf' is not a number"),
        ("time,value\n1,2,5\n", "row 2: has more cells than the header"),
        ('time,value\n1,998\n2,"1,002"\n', "row 3: value '1,002' could be a decimal or thousands"),
        ("time;value\n1;2,5\n2;1.002\n", "row 3: value '1.002' could be a decimal or thousands"),
        ("time;value\n1;998\n2;1.002\n", "row 3: value '1.002' could be a decimal or thousands"),
        ("time,value,Value\n1,2,3\n", "two columns are called 'value'"),
        ('time,value\n1,"2\n2,3\n', "never closed"),
        ("time,value\n1,2\n".encode("utf-16"), "save it as CSV in UTF-8"),
    ],
)
def test_what_cannot_be_read_is_named_with_its_row(tmp_path, content, message):
    with pytest.raises(InputError, match=f"log.csv.*{message}"):
        read(tmp_path, content).numbers("value")


def test_another_encoding_matters_only_in_a_column_that_is_used(tmp_path):
    table = read(tmp_path, CLEAN.encode("cp1252"))
    assert table.numbers("value").tolist() == [1234.5, -2]
    with pytest.raises(InputError, match=r"row 2.*UTF-8"):
        table.texts("name")


def test_skipped_rows_are_counted_aloud(tmp_path, caplog):
    table = read(tmp_path, "time,value\n1,n/a\n2,5\n3,\n")
    table = table.skip(np.isnan(table.numbers("value", lenient=True)), "with no value")
    assert table.rows.tolist() == [3]
    assert "skipped 2 rows with no value (rows 2, 4)" in caplog.text


def test_batches_keep_row_numbers_and_cells_with_line_breaks(tmp_path, monkeypatch):
    monkeypatch.setattr(table_module, "BATCH_CHARACTERS", 50)
    path = tmp_path / "log.csv"
    path.write_text("time,name\n" + "".join(f'{n},"a\nb"\n\n' for n in range(100)))
    batches = list(stream_table(path, COLUMNS))
    assert max(map(len, batches)) < 10
    assert np.concatenate([batch.rows for batch in batches]).tolist() == list(range(2, 202, 2))
    assert {name for batch in batches for name in batch.texts("name")} == {"a\nb"}


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    path = tmp_path / "huge.csv"
    path.write_bytes(bytes(2_000_000))
    with pytest.raises(InputError, match="is 2 MB and the limit is 1 MB"):
        check_size(path, 1_000_000)


def test_text_is_written_so_that_no_spreadsheet_runs_it(tmp_path):
    path = tmp_path / "out.csv"
    names = ["=1+1", "@x", "-0,3 + -90", "-0.390", ""]
    write_table(path, {"name": names, "value": [1.26, np.nan, 3, 4, 5]}, {"value": 1})
    with path.open(newline="") as file:
        written, values = zip(*list(csv.reader(file))[1:], strict=True)
    assert written == ("'=1+1", "'@x", "'-0,3 + -90", "-0.390", "")
    assert values[:2] == ("1.3", "")
    assert read_table(path, COLUMNS).texts("name").to_list() == names


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(
    st.lists(
        st.tuples(st.text("ab,;\"'\n=é ").map(str.strip), st.floats(-1e12, 1e12)),
        min_size=1,
        max_size=5,
    )
)
def test_what_is_written_is_read_back(tmp_path_factory, rows):
    path = tmp_path_factory.getbasetemp() / "round-trip.csv"
    names, values = map(list, zip(*rows, strict=True))
    write_table(path, {"name": names, "value": values})
    table = read_table(path, COLUMNS)
    assert table.texts("name").to_list() == names
    assert table.numbers("value").tolist() == values


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.text('01,;."\n\r -e:T', max_size=30))
def test_any_body_is_read_or_refused_by_name(tmp_path_factory, body):
    try:
        table = read(tmp_path_factory.getbasetemp(), "time,value\n" + body)
        assert len(table.numbers("value")) == len(table.times("time_s").seconds) == len(table)
    except InputError as error:
        assert "log.csv" in str(error)
