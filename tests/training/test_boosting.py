import numpy as np
import pytest

from lineside.synthetic.signs import sign_sprite
from lineside.training.boosting import Boosting, boost_cascade
from lineside.training.haar_features import Windows, random_features
from lineside.training.sign_samples import SignSamples
from lineside.vision.cascade import Cascade
from lineside.vision.cascade_detector import CascadeDetector
from lineside.vision.cascade_scan import Integrals, Program

PLAN = Boosting(stages=4, negatives=400, hit_rate=0.99, false_alarm=0.3, features=1000)


@pytest.fixture(scope="module")
def material():
    rng = np.random.default_rng(0)
    samples = SignSamples(rng)
    windows = samples.windows(rng, [sign_sprite("reverse")], (20, 20), 600)
    return windows[:400], windows[400:], list(samples.backgrounds(rng, [], 110))


@pytest.fixture(scope="module")
def cascade(material):
    positives, _, backgrounds = material
    return boost_cascade(positives, backgrounds[:100], PLAN)


def accepted(cascade, windows):
    program = Program.of(cascade)
    return np.array([len(Integrals(window, 1).scan(program)) for window in windows], bool)


def test_features_are_blind_to_brightness_and_contrast(material):
    features = random_features(300, 20, 20, np.random.default_rng(0))
    dim = material[0][:1] // 4
    before, after = Windows(np.concatenate((dim, 3 * dim + 40))).values(features).T
    assert features["tilted"].any() and not features["tilted"].all()
    assert after == pytest.approx(before, abs=1e-5)


def test_the_evaluator_passes_the_share_of_signs_that_training_promised(cascade, material):
    positives, unseen, _ = material
    judged = positives[Windows(positives).has_contrast]
    assert accepted(cascade, judged).mean() >= PLAN.hit_rate**PLAN.stages
    assert accepted(cascade, unseen).mean() > 0.8


def test_each_stage_cuts_the_false_alarms_in_unseen_backgrounds(cascade, material):
    shortened = {str(count): Cascade(20, 20, cascade.stages[:count]) for count in range(1, 5)}
    detector = CascadeDetector(shortened)
    alarms = np.sum([list(map(len, detector.windows(p))) for p in material[2][100:]], axis=0)
    assert (alarms[1:] < 0.6 * alarms[:-1]).all()


def test_the_same_seed_gives_the_same_cascade(cascade, material):
    again = boost_cascade(material[0], material[2][:100], PLAN)
    for one, other in zip(cascade.stages, again.stages, strict=True):
        assert one.threshold == other.threshold and (one.stumps == other.stumps).all()


def test_training_ends_when_the_backgrounds_have_no_more_to_teach(material):
    assert boost_cascade(material[0], [np.zeros((60, 60), np.uint8)], PLAN).stages == []
