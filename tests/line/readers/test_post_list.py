import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.line.read import read_line
from tests.support.located import curved_route


@pytest.fixture
def read(tmp_path):
    def run(text):
        path = tmp_path / "posts.csv"
        path.write_text(text, encoding="utf-8")
        return read_line(path)

    return run


@pytest.mark.parametrize(
    "text",
    [
        "chainage\n12.0\n12.2\n12.6\n",
        "chainage\n12,0\n12,2\n12,6\n",
        "KM;Note\n12,6;a\n12,0;b\n12,2;c\n",
        "chainage_m\n12000\n12200\n12600\n",
        "chainage,distance_m\nK12+000,0\nK12+200,200\nK12+600,600\n",
    ],
)
def test_a_list_needs_only_the_labels(read, text):
    line = read(text)
    assert [(post.chainage.nominal_m, post.offset_m) for post in line.posts] == [
        (12_000, 0),
        (12_200, 200),
        (12_600, 600),
    ]


def test_each_post_may_have_its_own_accuracy(read):
    line = read("chainage,accuracy_m\n1,0.5\n2,\n")
    assert [post.accuracy_m for post in line.posts] == [0.5, 10]


def test_posts_with_coordinates_in_any_order_draw_the_route(read):
    true, offset_m = curved_route(), np.random.default_rng(0).permutation(20) * 200.0
    rows = np.c_[5 + offset_m / 1000, *true.point_at(offset_m)]
    line = read("chainage,Latitude,Longitude\n" + "".join(f"{c},{y},{x}\n" for c, y, x in rows))
    found_m, aside_m = line.project(*true.point_at([1900.0]))
    assert line.chainage_m_at(found_m) == pytest.approx([6900], abs=0.1)
    assert aside_m < 0.1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("chainage\n", "lists no posts"),
        ("chainage\n1\n2x\n", "row 3: '2x' is not a chainage"),
        ("chainage,offset_m\n1,0\n2,\n", "row 3: offset_m is empty"),
        ("chainage,lat\n1,50\n2,51\n", "has only one of the columns"),
        ("chainage\n1\n1.2\n1.1\n1.2\n", "post 1.200 is in a long or repeated kilometre"),
    ],
)
def test_a_faulty_list_is_refused_with_the_place(read, text, message):
    with pytest.raises(InputError, match=f"posts.csv: {message}"):
        read(text)
