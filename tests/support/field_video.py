"""H.264 with each field in a packet of its own, as AVCHD camcorders record.

No encoder at hand writes it, so the bits are set out here: one uncompressed macroblock a field.
"""

import re
from fractions import Fraction

import av

# Main profile, 16×32, fields without macroblock adaptation, 50 fields a second.
SEQUENCE = f"{77:08b} {0:08b} {30:08b} 1 1 011 011 0 1 1 0 0 1 0 1 0000 1 {1:032b} {50:032b} 1 0000"
PICTURE = "1 1 0 0 1 1 1 0 00 1 1 1 0 0 0"
TOP_SLICE = "1 0001000 1 0000 1 0 1 00 1"
BOTTOM_SLICE = "1 0001000 1 0000 1 1 0 1"
UNCOMPRESSED = "000011010"


def pack(bits):
    bits = bits.replace(" ", "")
    return int(bits + "0" * (-len(bits) % 8), 2).to_bytes((len(bits) + 7) // 8)


def unit(kind, payload):
    return b"\0\0\0\1" + bytes([0x60 | kind]) + re.sub(b"\0\0(?=[\0-\3])", b"\0\0\3", payload)


def write_field_video(path, greys, *, stamp_both):
    """One frame of each grey level, 25 a second. Some cameras stamp only a frame's first field."""
    headers = unit(7, pack(SEQUENCE + "1")) + unit(8, pack(PICTURE + "1"))
    with av.open(str(path), "w") as container:
        stream = container.add_stream("h264", 25, width=16, height=32)
        for number, grey in enumerate(greys):
            block = bytes([grey] * 384) + b"\x80"
            top = headers + unit(5, pack(TOP_SLICE + UNCOMPRESSED) + block)
            bottom = unit(1, pack(BOTTOM_SLICE + UNCOMPRESSED) + block)
            for field, content in enumerate([top, bottom] if stamp_both else [top + bottom]):
                packet = av.Packet(content)
                packet.stream, packet.time_base = stream, Fraction(1, 50)
                packet.pts = packet.dts = 2 * number + field
                container.mux(packet)
    return path
