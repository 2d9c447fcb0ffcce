"""Training examples, and a pool that lets each be used a few times."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from lineside.messages.arrays import Floats, Ints, Picture
from lineside.messages.detection import Box
from lineside.messages.reading import Inscription
from lineside.synthetic.chance import Rng, pick

IGNORED = -1  # the class of a box that is neither rewarded nor punished
SHIFT_PX = 32  # scenes are drawn this much larger than the crop that is trained on
Sample = TypeVar("Sample")


@dataclass(frozen=True, slots=True)
class Scene:
    """A grey or BGR picture with its boxes (left, top, right, bottom) and their class numbers."""

    picture: Picture
    boxes: Floats
    classes: Ints


@dataclass(frozen=True, slots=True)
class BoardCrop:
    """A box in a small grey picture, and what it says if it is a post."""

    picture: Picture
    box: Box
    inscription: Inscription | None
    partly_hidden: bool = False


class Pool(Generic[Sample]):
    """Drawing a sample costs more than learning from it, so most of a batch is reused."""

    def __init__(self, draw: Callable[[Rng], Sample], rng: Rng, uses: int, size: int) -> None:
        self._draw, self._rng, self._uses, self._size = draw, rng, uses, size
        self.samples = [draw(rng) for _ in range(max(1, size // 10))]

    def batch(self, count: int) -> list[Sample]:
        fresh = [self._draw(self._rng) for _ in range(max(1, count // self._uses))]
        reused = [pick(self._rng, self.samples) for _ in range(count - len(fresh))]
        for sample in fresh:
            if len(self.samples) < self._size:
                self.samples.append(sample)
            else:
                self.samples[self._rng.integers(self._size)] = sample
        return fresh + reused
