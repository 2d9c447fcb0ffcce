"""Supervision for a real motor, which has no odometer and can only coast."""

from lineside.driving.calibration import Calibration
from lineside.driving.coasting import POWER_ERROR, Coaster
from lineside.driving.supervision import must_brake
from lineside.files.errors import InputError
from lineside.line.network import Journey, Network
from lineside.media import Frame
from lineside.messages.command import Command, Direction
from lineside.messages.sighting import MotionSample
from lineside.messages.signalling import Request
from lineside.positioning.kernel import Tuning
from lineside.runtime.lookout import Glance, Lookout
from lineside.runtime.protection import Protection

_STALL_HASTE = 3.0  # a model is under way in a third of the time that a train takes


class Warden:
    def __init__(
        self, network: Network, journey: Journey, session: str, calibration: Calibration | None
    ) -> None:
        coasting, place = journey.vehicle.coasting, f"vehicles.{journey.name}"
        if coasting is None:
            cause = "zero power only coasts: measure how far, and give coasting.stopping_m"
            raise InputError(cause, place=place)
        if calibration is None:
            raise InputError("its speed at each power is needed: give --calibration", place=place)
        if len({post.chainage for post in network.line.posts}) < max(len(network.line.posts), 2):
            raise InputError("signalling needs posts, each with its own number", place="tracks")
        self._coaster = coaster = Coaster(coasting, calibration)
        brisk_mps2 = coaster.top_mps / coaster.lag_s
        # The power is the speed sensor. Its scale changes by 5 % from one post to the next.
        tuning = Tuning(
            acceleration_mps2=brisk_mps2 / 2,
            speed_walk_m2_per_s3=brisk_mps2**2,
            scale_sigma=POWER_ERROR / 2,
            scale_walk_per_m=2.5e-5,
            distance_walk_m2_per_m=0.1,
        )
        self.protection = Protection(network, journey, session, coaster.brakes, POWER_ERROR, tuning)
        self.lookout = Lookout()
        self._now_s, self._fault = 0.0, ""

    def follow(self, now_s: float, frame: Frame | None, power: float, start: bool) -> str | None:
        """Take in the time since the last tick, spent at `power`. Gives any fault."""
        coaster, protection, elapsed_s = self._coaster, self.protection, now_s - self._now_s
        coaster.roll(elapsed_s, power)
        glance = self.lookout.look(frame, coaster.speed_mps) if frame else Glance()
        sigma_mps = coaster.top_mps / 100
        protection.tracker.add_motion(MotionSample(now_s, now_s, coaster.speed_mps, sigma_mps))
        protection.step(now_s, coaster.speed_mps, coaster.most_mps, glance.sightings)
        self._now_s, self._fault = now_s, "" if start else self._fault
        powered_s = _STALL_HASTE * elapsed_s * (power > 0)
        return protection.fault(powered_s, moved=bool(glance.moving) or start)

    def allowed_power(self, proposed: Command) -> float:
        """Authorities only lead forwards."""
        bounds, permitted = self.protection.bounds, self.protection.permitted
        coasted = bounds._replace(speed_mps=bounds.speed_mps / (1 + POWER_ERROR))
        if proposed.direction is Direction.REVERSE or must_brake(coasted, permitted):
            return 0.0
        return min(proposed.power, self._coaster.most_power(permitted))

    def request(self, new_fault: str | None, proposed: Command) -> Request | None:
        self._fault = new_fault or self._fault
        return self.protection.request(self._fault, wants_to_go=proposed.power > 0)
