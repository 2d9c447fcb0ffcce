"""Our signs in a picture: a learned finder guesses, and the reader confirms."""

from dataclasses import dataclass

from lineside.messages.arrays import Picture
from lineside.messages.detection import Box, Detection
from lineside.vision.detector import Detector, NetworkDetector
from lineside.vision.sign_reader import SignReader

# The network learns signs from 14 to 130 px, so looks four times apart overlap amply.
_LARGEST_LEARNED_PX = 130
_LOOKS_APART = 4
_LIKELY = 0.5
_MOST_REFUSALS = 6  # guesses come surest first; this bounds the time that clutter can take


@dataclass(frozen=True, slots=True)
class AtEverySize:
    """Runs a network on ever smaller copies of a picture, until a sign that fills it is found."""

    network: NetworkDetector

    def detect(self, grey: Picture) -> list[Detection]:
        scale = self.network.scale_for(grey)
        found = self.network.detect(grey, scale)
        while min(grey.shape) * scale > _LARGEST_LEARNED_PX:
            scale /= _LOOKS_APART
            found += self.network.detect(grey, scale)
        return sorted(found, key=lambda guess: -guess.score)


@dataclass(frozen=True, slots=True)
class SignDetector:
    """Reports each sign once. Its score is its correlation with the design."""

    finder: Detector
    reader: SignReader

    def detect(self, grey: Picture) -> list[Detection]:
        signs: list[Detection] = []

        def is_new(box: Box) -> bool:
            return not any(_holds(sign.box, box) for sign in signs)

        refusals = 0
        for guess in self.finder.detect(grey):
            if not is_new(guess.box):
                continue
            sign = self.reader.read(grey, guess.box, likely=guess.score > _LIKELY)
            if sign and is_new(sign.box):
                signs.append(sign)
            elif (refusals := refusals + 1) >= _MOST_REFUSALS + len(signs):
                break
        return signs


def _holds(box: Box, other: Box) -> bool:
    x, y = other.centre
    return box.left < x < box.right and box.top < y < box.bottom and other.size < 1.5 * box.size
