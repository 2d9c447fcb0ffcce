import itertools
import shutil

import numpy as np
import pytest

from lineside.line.boards import STYLES
from lineside.messages.detection import Box, Detection
from lineside.synthetic import decoys
from lineside.synthetic.boards import draw_post
from lineside.synthetic.cab_view import CabCamera, CabView, Pose
from lineside.synthetic.compositing import corners_of, paste
from lineside.synthetic.lettering import Pen
from lineside.vision.posts import POST_DETECTOR, PostFinder
from lineside.vision.reader import ALPHABET, best_text


@pytest.fixture(scope="module")
def find():
    """Sets a sprite in a landscape, and gives its box and what is found. The font is unseen."""
    finder = PostFinder(threads=1)
    view = CabView(np.random.default_rng(0), CabCamera(1280, 720), [])
    scenery = view.render(Pose(0))[0][..., 1]

    def run(sprite, scale=0.55, left=900):
        box = Box(left, 400, left + sprite.shape[1] * scale, 400 + sprite.shape[0] * scale)
        picture = scenery.copy()
        paste(picture, sprite, corners_of(box), 0.9)
        return box, [post.interpreted(STYLES["auto"]) for post in finder.find_any_size(picture)]

    return run


def post(layout, *rows, seed=0):
    return draw_post(np.random.default_rng(seed), Pen(), layout, rows).sprite


@pytest.mark.parametrize(
    ("layout", "rows", "chainage_m"),
    [
        ("decimal", ["12.5"], 12_500),
        ("decimal", ["407.9"], 407_900),
        ("whole", ["47"], 47_000),
        ("km-hm", ["86", "2"], 86_200),
        ("km-mast", ["731", "14"], None),
        ("stacked", ["358"], 358_000),
        ("k-plus", ["K123+400"], 123_400),
        ("miles", ["47¾"], 47.75 * 1609.344),
    ],
)
def test_every_layout_is_found_mostly_read_and_never_misread(find, layout, rows, chainage_m):
    read = []
    for design in range(6):
        box, found = find(post(layout, *rows, seed=design))
        read += [each for each in found if each.text]
        assert all(box.holds(each.box.centre) for each in found if each.text)
    assert len(read) >= 4
    assert {each.text for each in read} == {"/".join(rows)}
    # Light figures in two rows are ambiguous, so a dark design may give no chainage.
    assert all(each.chainage_m in (pytest.approx(chainage_m), None) for each in read)
    assert any(each.chainage_m == pytest.approx(chainage_m) for each in read)


def test_a_close_up_is_read_once(find):
    _, found = find(post("decimal", "12.5"), 3.2, left=300)
    assert [each.text for each in found] == ["12.5"]


def test_a_board_too_small_to_read_is_refused_not_guessed(find):
    for seed, scale in itertools.product(range(6), (0.07, 0.1, 0.13)):
        _, found = find(post("decimal", "68.3", seed=seed), scale)
        assert {each.text for each in found} <= {None, "68.3"}


def test_a_board_partly_out_of_the_picture_is_not_read(find):
    sprite = post("decimal", "12.5")
    for hidden in (0.2, 0.3, 0.4):
        _, found = find(sprite, 1.0, left=-hidden * sprite.shape[1])
        assert all(each.text is None for each in found)


@pytest.mark.parametrize("draw", [decoys.caption, decoys.signal_plate, decoys.lettered_sign])
def test_other_lettering_gives_no_chainage(find, draw):
    rng = np.random.default_rng(0)
    found = [each for _ in range(12) for each in find(draw(rng, Pen()).sprite)[1]]
    assert [each.text for each in found if each.chainage_m is not None] == []


def test_the_reader_overrules_only_the_shipped_detector(tmp_path, monkeypatch):
    proposed = Detection("post", Box(40, 40, 80, 60), 0.8)
    own = shutil.copy(POST_DETECTOR, tmp_path / "own.onnx")
    for path, expected in ((POST_DETECTOR, []), (own, [proposed])):
        finder = PostFinder(path, threads=1)
        monkeypatch.setattr(finder.detector, "detect", lambda *_: [proposed])
        found = finder.find(np.zeros((100, 120), np.uint8))
        assert [each.interpreted(STYLES["auto"]) for each in found] == expected


def test_a_text_is_as_likely_as_all_the_paths_that_spell_it():
    steps = np.zeros((5, len(ALPHABET) + 1))
    steps[:, :3] = np.random.default_rng(0).dirichlet(np.ones(3), 5)
    text, probability = best_text(steps)
    by_hand = sum(
        steps[range(5), path].prod()
        for path in itertools.product(range(3), repeat=5)
        if "".join(ALPHABET[c - 1] for c, _ in itertools.groupby(path) if c) == text
    )
    assert probability == pytest.approx(by_hand)
