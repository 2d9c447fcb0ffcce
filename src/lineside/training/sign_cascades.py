"""From pictures of a sign to its cascade."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from lineside.messages.arrays import Picture
from lineside.synthetic.chance import Rng
from lineside.training.boosting import Boosting, boost_cascade
from lineside.training.sign_samples import SignSamples, Size
from lineside.vision.cascade import Cascade

_WINDOW_PX = 20  # the smallest sign that will be found, as the side of a square
_NARROWEST_PX = 10
_POSITIVES = 2400
_SAME_SIGN = 0.7  # a rival that correlates with the sign more than this is the sign


def learn_sign(
    rng: Rng,
    samples: SignSamples,
    signs: Sequence[Picture],
    rivals: Sequence[Picture],
    backgrounds: int,
) -> Cascade:
    """A cascade that finds the BGRA `signs` and passes over `rivals` and the signs' own parts.

    Its false alarms fall, and the time taken grows, with the number of `backgrounds`.
    """
    positives = samples.windows(rng, signs, window_size(signs), _POSITIVES)
    suspects = [*rivals, *(part for sign in signs[:4] for part in _parts(sign))]
    thumbnails = np.array([_thumbnail(sign) for sign in signs])
    others = [rival for rival in suspects if (thumbnails @ _thumbnail(rival)).max() < _SAME_SIGN]
    pictures = samples.backgrounds(rng, others, backgrounds)
    return boost_cascade(positives, pictures, Boosting(), int(rng.integers(2**32)))


def window_size(signs: Sequence[Picture]) -> Size:
    """A window in the signs' usual proportions."""
    stretch = math.sqrt(np.median([sign.shape[1] / sign.shape[0] for sign in signs]))
    side = max(_WINDOW_PX, _NARROWEST_PX * max(stretch, 1 / stretch))
    return round(side * stretch), round(side / stretch)


def _parts(sign: Picture) -> list[Picture]:
    height, width = (side // 4 for side in sign.shape[:2])
    places = ((0, 0), (0, 2), (2, 0), (2, 2), (1, 1))
    return [sign[y * height : (y + 2) * height, x * width : (x + 2) * width] for y, x in places]


def _thumbnail(sprite: Picture) -> Picture:
    grey = cv2.cvtColor(sprite, cv2.COLOR_BGRA2GRAY)
    small = cv2.resize(grey, (12, 12), interpolation=cv2.INTER_AREA).ravel().astype(float)
    return np.asarray((small - small.mean()) / (12 * small.std() + 1e-6))
