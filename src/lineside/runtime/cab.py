"""One step of an unmanned vehicle with an odometer and a brake. No clock or link is inside."""

from dataclasses import dataclass, replace

from lineside.driving import dynamics
from lineside.driving.driver import Driver
from lineside.driving.supervision import must_brake
from lineside.driving.wheel import Wheel
from lineside.line.network import Journey, Network
from lineside.media import Frame
from lineside.messages.command import Order
from lineside.messages.signalling import Authority, Request
from lineside.messages.snapshot import VehicleView
from lineside.positioning.speeds import WHEEL
from lineside.runtime.lookout import Glance, Lookout, camera_view
from lineside.runtime.protection import Protection

_FORESIGHT_S = 2.0  # the driver begins to brake this much sooner than it has to


@dataclass(frozen=True, slots=True)
class CabInput:
    now_s: float
    wheel_mps: float
    glance: Glance | None = None  # stands in for a frame
    authorities: tuple[Authority, ...] = ()
    orders: tuple[Order, ...] = ()


@dataclass(frozen=True, slots=True)
class CabDecision:
    effort: float  # from -1, the full brake, to 1
    request: Request | None


class Cab:
    """Call `step` every `TICK_S`. Any fault halts the vehicle until the next explicit start.

    Without `supervised` it heeds neither authority nor braking curve: that is for experiments.
    """

    def __init__(
        self, network: Network, journey: Journey, session: str, *, supervised: bool = True
    ) -> None:
        brakes = dynamics.brakes_of(journey)
        self.protection = Protection(network, journey, session, brakes, dynamics.WHEEL_ERROR, WHEEL)
        self.driver = Driver(journey)
        self._wheel, self._supervised = Wheel(journey), supervised
        self._gentle = brakes._replace(
            reaction_s=brakes.reaction_s + _FORESIGHT_S,
            deceleration_mps2=dynamics.service_deceleration_mps2(journey),
        )
        self._lookout: Lookout | None = None
        self._frame: Frame | None = None
        self._started = self.intervening = False
        self._fault, self._effort, self._now_s = "", -1.0, 0.0

    def step(self, given: CabInput, frame: Frame | None = None) -> CabDecision:
        now_s, protection, wheel = given.now_s, self.protection, self._wheel
        elapsed_s, self._now_s = now_s - self._now_s, now_s
        orders = [*given.orders, *protection.lease.take(now_s, given.authorities)]
        for order in orders:
            self._obey(order)
        wheel.read(elapsed_s, given.wheel_mps)
        glance = self._look(frame) if frame else given.glance or Glance()
        protection.tracker.add_speed(now_s, given.wheel_mps)
        protection.step(now_s, given.wheel_mps, wheel.most_mps, glance.sightings)
        moved = glance.moving is not False or Order.START in orders
        if fault := protection.fault(elapsed_s * (self._effort > 0), moved=moved):
            self._started, self._fault = False, fault
        if wheel.is_dead:
            self._started, self._fault = False, "the odometer has stopped counting"

        front_m = protection.reckoning.front_m
        wanted = self._wanted_effort(front_m) if self._started else -1.0
        overruled = self._supervised and must_brake(protection.bounds, protection.permitted)
        self._effort, self.intervening = -1.0 if overruled else wanted, overruled and wanted > -1
        wheel.told(self._effort)
        self.driver.told(self._effort, front_m, wheel.most_mps)
        is_due = now_s > self.driver.leaves_s - 2 * _FORESIGHT_S and not self.driver.has_arrived
        request = protection.request(self._fault, wants_to_go=self._started and is_due)
        return CabDecision(self._effort, request)

    def view(self) -> VehicleView:
        posts = self._lookout.posts if self._lookout else ()
        return replace(
            self.protection.view(self._status()),
            started=self._started,
            effort=self._effort,
            intervening=self.intervening,
            camera=camera_view(self._now_s, self._frame, posts) if self._frame else None,
        )

    def _obey(self, order: Order) -> None:
        """There is no authority to turn round, so that order only stops it."""
        match order:
            case Order.START:
                self._started, self._fault = True, ""
            case Order.ACCELERATE | Order.DECELERATE:
                self.driver.notch(1 if order is Order.ACCELERATE else -1)
            case _:
                self._started = False

    def _look(self, frame: Frame) -> Glance:
        self._lookout, self._frame = self._lookout or Lookout(), frame
        return self._lookout.look(frame, self._wheel.most_mps)

    def _wanted_effort(self, front_m: float) -> float:
        advised_mps = float("inf")
        if self._supervised:
            advised_mps = dynamics.comfortable_mps(self.protection.permitted_by(self._gentle))
        return self.driver.effort(self._now_s, front_m, self._wheel.most_mps, advised_mps)

    def _status(self) -> str:
        driver, protection = self.driver, self.protection
        station = protection.journey.stops[driver.last_stop].name
        if driver.has_arrived:
            return f"arrived at {station}"
        if not self._started:
            return self._fault or "waiting for a start"
        if self._now_s < driver.leaves_s:
            return f"at {station}"
        if protection.end_m is None:
            return "no authority"
        return "running" if self._wheel.most_mps else "waiting for the line ahead"
