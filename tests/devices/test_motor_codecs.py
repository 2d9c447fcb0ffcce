import pytest

from lineside.devices import dccex_codec, firmata_codec
from lineside.messages.command import Direction
from tests.support.dccex_station import Station

# What DCC-EX 5.4.22 answered, in this order.
RECORDED = [
    (dccex_codec.throttle(3, 40, Direction.REVERSE), b"<t 3 40 0>", "<l 3 0 41 0>", 40),
    (dccex_codec.throttle(3, 50, Direction.FORWARD), b"<t 3 50 1>", "<l 3 0 179 0>", 50),
    (dccex_codec.STOP_ALL, b"<!>", "<l 3 0 129 0>", 0),
    (dccex_codec.throttle(3, 200, Direction.FORWARD), b"<t 3 200 1>", "<X>", None),
]


def test_the_codec_and_the_stand_in_station_agree_with_the_recorded_replies():
    with Station() as station:
        for encoded, sent, reply, speed in RECORDED:
            assert encoded == sent
            assert station.reply(sent.decode().strip("<>")).strip() == reply
            assert dccex_codec.reported_speed(reply.strip("<>"), cab=3) == speed


@pytest.mark.parametrize(
    ("codec", "stream", "messages"),
    [
        (dccex_codec, b"\xff<* note *>\n<p1 MAIN>\n<l 3 0 1<X>", ["p1 MAIN", "X"]),
        (
            firmata_codec,
            b"\x05\xf9\x02\x04\xe0\x01\x02\xf0\x79\x01\xf0\x03\x01\xf7",
            [(0xF9, b"\x02\x04"), (0x03, b"\x01")],
        ),
    ],
)
def test_messages_survive_noise_and_any_split(codec, stream, messages):
    for split in range(len(stream)):
        early, rest = codec.decode(stream[:split])
        assert early + codec.decode(rest + stream[split:])[0] == messages
