"""The forces on a vehicle, as accelerations."""

import math
from typing import TypeVar

import numpy as np

from lineside.driving.supervision import Brakes
from lineside.files.errors import InputError
from lineside.line.network import Journey
from lineside.line.railway import Vehicle
from lineside.messages.arrays import Floats

GRAVITY_MPS2 = 9.81
TICK_S = 0.25  # between an automatic driver's decisions
WHEEL_ERROR = 0.04  # of a wheel that rolls, as a share of its speed: wear and creep
_WOBBLE_MPS = 0.2  # of a speed that is being held
_SERVICE_SHARE = 0.75  # of the sure brake: ordinary driving stays inside the braking curve
_WEAKEST_BRAKE_MPS2 = 0.1

Speed = TypeVar("Speed", float, Floats)


def traction_mps2(vehicle: Vehicle, speed_mps: Speed) -> Speed:
    """At full power: held by adhesion at first, and then by the engine."""
    watts_per_kg = vehicle.power_kw / vehicle.mass_t
    corner_mps = watts_per_kg / vehicle.acceleration_mps2
    if isinstance(speed_mps, float):
        return watts_per_kg / max(speed_mps, corner_mps)
    return watts_per_kg / np.maximum(speed_mps, corner_mps)


def resistance_mps2(vehicle: Vehicle, speed_mps: Speed, rise: Speed | float) -> Speed:
    air_n_per_t = vehicle.drag_n_per_mps2 * speed_mps**2 / vehicle.mass_t
    return (vehicle.rolling_n_per_t + air_n_per_t) / 1000 + GRAVITY_MPS2 * rise


def steepest_fall_mps2(journey: Journey) -> float:
    return GRAVITY_MPS2 * max([0.0, *(-rise for _, _, rise in journey.rises)])


def sure_deceleration_mps2(journey: Journey) -> float:
    deceleration = journey.vehicle.sure_brake_mps2 - steepest_fall_mps2(journey)
    if deceleration < _WEAKEST_BRAKE_MPS2:
        cause = "is too little to stop it on the steepest fall"
        raise InputError(cause, place=f"vehicles.{journey.name}.sure_brake_mps2")
    return deceleration


def service_deceleration_mps2(journey: Journey) -> float:
    return _SERVICE_SHARE * sure_deceleration_mps2(journey)


def comfortable_mps(permitted_mps: float) -> float:
    """The reading to drive at, so that supervision has no cause to brake."""
    return (permitted_mps - _WOBBLE_MPS) / (1 + WHEEL_ERROR)


def ticks_in_flight(vehicle: Vehicle) -> int:
    """How many efforts have been ordered and are not yet felt."""
    return math.ceil(vehicle.response_s / TICK_S)


def brakes_of(journey: Journey) -> Brakes:
    reaction_s = TICK_S * (1 + ticks_in_flight(journey.vehicle))
    gain_mps = reaction_s * (journey.vehicle.acceleration_mps2 + steepest_fall_mps2(journey))
    return Brakes(reaction_s, gain_mps, sure_deceleration_mps2(journey))
