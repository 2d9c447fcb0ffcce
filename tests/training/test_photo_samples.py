import numpy as np
import pytest

from lineside.training import photo_samples
from lineside.training.samples import Scene


@pytest.mark.parametrize("paste", [False, True])
def test_boxes_stay_on_their_objects(monkeypatch, paste):
    monkeypatch.setattr(photo_samples, "refilm", lambda rng, picture: picture)
    picture = np.zeros((900, 900), np.uint8)
    picture[430:460, 420:470] = 190
    photograph = Scene(picture, np.array([[420, 430, 470, 460.0]]), np.array([0]))
    samples, rng = photo_samples.PhotoSamples([photograph], 160, paste), np.random.default_rng(0)
    errors = []
    for scene in (samples.scene(rng) for _ in range(150)):
        for box in scene.boxes[((scene.boxes > 4) & (scene.boxes < 156)).all(axis=1)]:
            left, top, right, bottom = (box.round() + np.array((-3, -3, 3, 3))).astype(int)
            around = scene.picture[top:bottom, left:right]
            ys, xs = np.nonzero(around > around.max() / 2)
            errors.append(
                box - (left + xs.min(), top + ys.min(), left + xs.max() + 1, top + ys.max() + 1)
            )
    assert len(errors) > (150 if paste else 40)
    assert np.abs(np.median(errors, axis=0)).max() < 0.6
    assert np.quantile(np.abs(errors), 0.95) < 2
