"""A DC motor on an L298N, behind an Arduino that speaks Firmata."""

from lineside.devices import firmata_codec as codec
from lineside.devices.firmata_codec import PinMode, Report, Sysex
from lineside.devices.link import REPLY_TIMEOUT_S, Link
from lineside.devices.motor import MotorError, MotorSettings, scale_power
from lineside.messages.command import Direction

_OUR_SKETCH = "lineside-motor"


class FirmataMotor:
    """Touches no pin until it is claimed or armed."""

    def __init__(self, port: str, settings: MotorSettings) -> None:
        self._settings = settings
        self._link = Link(port, codec.BAUD, codec.decode)
        self._armed = self._board_armed = self._owns_pins = False
        question = bytes([codec.VERSION]) + codec.sysex(Sysex.FIRMWARE)
        answers = self._link.greet(question, _is_greeting)
        if not answers:
            self._link.close()
            raise MotorError("no Firmata board answers; `lineside firmware` prepares one", port)
        if not any(map(_is_name, answers)):  # on a slow link it trails the version
            answers = self._link.greet(b"", _is_name, REPLY_TIMEOUT_S)
        self.description = next(map(codec.firmware_name, filter(_is_name, answers)), "Firmata")
        self.has_watchdog = self.description == _OUR_SKETCH
        # Our sketch's first status shows that no late answer to the greeting is still to come.
        self._greeted = not self.has_watchdog

    def claim(self) -> None:
        """Take over the motor's pins, and stop it."""
        settings, self._owns_pins = self._settings, True
        self._link.send(
            codec.set_pin_mode(settings.pwm_pin, PinMode.PWM)
            + codec.set_pin_mode(settings.forward_pin, PinMode.OUTPUT)
            + codec.set_pin_mode(settings.reverse_pin, PinMode.OUTPUT)
            + self._stop()
        )

    def arm(self) -> None:
        self.claim()
        self._armed, self._board_armed = True, False
        if self.has_watchdog:
            self._link.send(codec.sysex(Sysex.ARM))

    def apply(self, power: float, direction: Direction) -> None:
        duty = scale_power(power, codec.FULL_DUTY)
        if self._armed:
            self._link.send(self._drive(duty, direction) if duty else self._stop())

    def feed(self) -> None:
        query = codec.sysex(Sysex.PIN_STATE_QUERY, self._settings.pwm_pin)
        self._link.ping(codec.sysex(Sysex.FEED) if self.has_watchdog else query)

    def poll(self) -> str | None:
        was_armed = self._armed
        for report in self._link.receive():
            self._note(report)
        return "watchdog" if was_armed and not self._armed else None

    def cut(self) -> None:
        """Stop, and stay stopped until armed again."""
        self.apply(0, Direction.FORWARD)
        self._armed = False

    def close(self) -> None:
        self._link.close(self._stop() if self._owns_pins else b"")

    def _note(self, report: Report) -> None:
        self._greeted |= report.kind == Sysex.STATUS
        if _is_greeting(report) and self._greeted:  # unasked, one is sent only at boot
            raise MotorError("the board has reset; check its power supply", self._link.port)
        if report == (Sysex.STATUS, b"\x01"):
            self._board_armed = True
        elif report.kind == Sysex.STATUS and self._board_armed:  # else it predates the arming
            self._armed = self._board_armed = False

    def _drive(self, duty: int, direction: Direction) -> bytes:
        return self._bridge(direction) + codec.write_duty(self._settings.pwm_pin, duty)

    def _stop(self) -> bytes:
        # Both inputs go low as well, which stops a module whose ENA jumper was left on.
        return codec.write_duty(self._settings.pwm_pin, 0) + self._bridge(None)

    def _bridge(self, direction: Direction | None) -> bytes:
        return codec.write_levels(
            {
                self._settings.forward_pin: direction is Direction.FORWARD,
                self._settings.reverse_pin: direction is Direction.REVERSE,
            }
        )


def _is_greeting(report: Report) -> bool:
    return report.kind in (codec.VERSION, Sysex.FIRMWARE)


def _is_name(report: Report) -> bool:
    return report.kind == Sysex.FIRMWARE
