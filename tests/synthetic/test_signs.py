from itertools import permutations

import cv2
import numpy as np

from lineside.synthetic.signs import LABELS, grey_sign


def test_no_sign_resembles_another_when_small_grey_blurred_turned_or_mirrored():
    seen = {
        label: cv2.GaussianBlur(grey_sign(label, 24), (0, 0), 1.2)[2:-2, 2:-2] for label in LABELS
    }
    for one, other in permutations(LABELS, 2):
        forms = [
            np.rot90(face, turns) for face in (seen[other], seen[other].T) for turns in range(4)
        ]
        likeness = max(np.corrcoef(seen[one].ravel(), form.ravel())[0, 1] for form in forms)
        assert likeness < 0.6, (one, other)


def test_every_symbol_is_dark_in_grey():
    assert all(grey_sign(label)[50:-50, 50:-50].min() < 80 for label in LABELS)
