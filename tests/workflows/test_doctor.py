import cv2
import numpy as np
import pytest

from lineside.synthetic.sign_passes import SignCamera
from lineside.workflows.doctor import doctor
from lineside.workflows.rig import Rig
from tests.support.emulator import Uno, built
from tests.support.railcar import GREY, Railcar, Script, sign

SCENERY = SignCamera(size=(320, 240)).picture()


class WiredRailcar(Railcar):
    """One that faces a wall 2 m away, with whatever its wiring does to the power."""

    def __init__(self, wiring):
        super().__init__([], duration_s=3)
        self._wiring = wiring

    def steady_mps(self, power):
        return super().steady_mps(self._wiring(power))

    def picture(self):
        zoom = cv2.getRotationMatrix2D((160, 120), 0, 2 / (2 - self.at_m))
        return cv2.warpAffine(SCENERY, zoom, (320, 240), borderMode=cv2.BORDER_REFLECT)


def failures(rig, **options):
    return {finding.check: finding.detail for finding in doctor(rig, **options) if not finding.ok}


@pytest.mark.parametrize(
    ("wiring", "advice"),
    [
        (lambda power: power, "runs both ways"),
        (lambda power: -power, "swap the motor's leads"),
        (lambda power: max(power, 0), "IN1 and IN2"),
        (lambda power: 0, "nothing moved"),
    ],
)
def test_the_wiring_is_judged_by_how_the_picture_moves(wiring, advice):
    railcar = WiredRailcar(wiring)
    *_, finding = doctor(Rig(railcar, railcar, model=railcar), move=True)
    assert advice in finding.detail
    assert finding.ok == (advice == "runs both ways")


def test_a_slow_dark_camera_and_a_missing_board_are_all_reported(tmp_path):
    script = Script(times_s=np.arange(4) / 6, picture=lambda _: GREY // 20)
    found = failures(Rig(script, f"firmata:{tmp_path}/tty", model=script), move=True)
    assert found.keys() == {"camera rate", "picture", "board"}
    assert found["camera rate"].startswith("6.0 frames")


def test_nothing_moves_unless_asked():
    script = Script([sign("stop", 0, 1, size=0.1)], times_s=np.arange(6) / 30)
    with Uno(built("motor"), pace=0.5) as uno:
        findings = list(doctor(Rig(script, f"firmata:{uno.port}", model=script)))
    assert all(finding.ok for finding in findings)
    assert findings[-2].detail.startswith("stop at 0.10")
    assert findings[-1].detail == "lineside-motor answers"
    assert not uno.changes
