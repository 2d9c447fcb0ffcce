"""From `--motor` to a motor that stops when its driver does."""

from lineside.devices.firmata import FirmataMotor
from lineside.devices.guard import BOARDS, GuardedMotor
from lineside.devices.motor import Motor, MotorSettings, NoMotor
from lineside.files.errors import InputError

_ACCEPT = "pass --accept-no-watchdog to rely on a guard process on this computer"


def check_motor(address: str, *, accept_no_watchdog: bool) -> None:
    """Refuse what can be refused without opening the port."""
    kind, _, port = address.partition(":")
    if address != "none" and not (kind in BOARDS and port):
        raise InputError(f"the motor must be none, firmata:PORT or dccex:PORT, not {address!r}")
    if kind == "dccex" and not accept_no_watchdog:
        raise InputError(f"DCC-EX keeps a train running if this computer fails; {_ACCEPT}", port)


def open_motor(address: str, settings: MotorSettings, *, accept_no_watchdog: bool = False) -> Motor:
    """Open `none`, `firmata:PORT` or `dccex:PORT`. No other port is ever touched."""
    check_motor(address, accept_no_watchdog=accept_no_watchdog)
    if address == "none":
        return NoMotor()
    kind, _, port = address.partition(":")
    if accept_no_watchdog:
        return GuardedMotor(kind, port, settings)
    motor = FirmataMotor(port, settings)
    if not motor.has_watchdog:
        motor.close()
        raise InputError(
            f"{motor.description} has no watchdog, and keeps a motor running if this computer "
            f"fails. Install lineside's sketch with `lineside firmware`, or {_ACCEPT}",
            port,
        )
    return motor
