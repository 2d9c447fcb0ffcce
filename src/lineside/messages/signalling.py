"""What vehicles and the signal box tell each other. Metres are those of the vehicle's journey."""

from dataclasses import dataclass

from lineside.messages.command import Order

LEASE_S = 2.0  # an authority lasts this long from when the vehicle asked for it


@dataclass(frozen=True, slots=True)
class Request:
    """A vehicle says where it may be, and how far it would like to go."""

    vehicle: str
    session: str  # new each time that its program starts
    railway: str  # the digest of its line file
    asked_s: float  # on its own clock
    rear_m: float  # at the least
    front_m: float  # at the most
    speed_mps: float  # at the most
    wanted_m: float
    fault: str = ""


@dataclass(frozen=True, slots=True)
class Authority:
    """Leave to run up to `end_m`. It quotes a request, so no two clocks need agree."""

    vehicle: str
    session: str
    asked_s: float
    serial: int  # puts answers to one request in order
    end_m: float
    stops: int = 0  # how often an operator has stopped it: a count, as a message can be lost
    orders: tuple[Order, ...] = ()  # from the operator, and void if they come late
