"""Why a section changed or a point is at fault: a number in the kernel, words outside it."""

from enum import IntEnum, auto


class Reason(IntEnum):
    NONE = 0
    STARTED = auto()
    STARTED_CLEAR = auto()
    AXLE_IN = auto()
    SENSED = auto()
    CIRCUIT_SHUNTED = auto()
    AXLES_INSIDE = auto()
    BALANCED = auto()
    NOTHING_ENTERED = auto()
    CIRCUIT_FREE = auto()
    SWEPT = auto()
    RESET_DIRECT = auto()
    RESET_SWEEP = auto()
    RESET_NEEDLESS = auto()
    RESET_TOO_SOON = auto()
    NEGATIVE_COUNT = auto()
    STUCK = auto()
    SILENT = auto()
    LOST = auto()
    LATE = auto()
    GARBLED = auto()
    ONE_WHEEL_SENSOR = auto()
    MISSED_WHEEL = auto()
    MISSED_AXLE = auto()
    INTERFERENCE = auto()
    IN_UNISON = auto()
    BLIND = auto()
    UNWITNESSED = auto()
    OPPOSED = auto()
    UNCOUNTED = auto()
    CLASSIFIED = auto()


WORDS = {
    Reason.STARTED: "just started: what is inside is unknown",
    Reason.STARTED_CLEAR: "declared clear at the start",
    Reason.AXLE_IN: "axle in at {point}",
    Reason.SENSED: "{sensor} sees something at {point}",
    Reason.CIRCUIT_SHUNTED: "the track circuit is shunted",
    Reason.AXLES_INSIDE: "{point} works again, and axles are still inside",
    Reason.BALANCED: "counts balance after the last axle out at {point}",
    Reason.NOTHING_ENTERED: "no vehicle entered at {point}",
    Reason.CIRCUIT_FREE: "the track circuit is free, and counts balance",
    Reason.SWEPT: "swept by a train after a reset",
    Reason.RESET_DIRECT: "reset directly",
    Reason.RESET_SWEEP: "reset, and waiting for a train to sweep it",
    Reason.RESET_NEEDLESS: "it is already clear",
    Reason.RESET_TOO_SOON: "{point} is silent, or something is at it",
    Reason.NEGATIVE_COUNT: "more axles left at {point} than had entered",
    Reason.STUCK: "{sensor} is stuck",
    Reason.SILENT: "{point} is silent",
    Reason.LOST: "a message from {point} was lost",
    Reason.LATE: "a message from {point} came late or out of order",
    Reason.GARBLED: "a message from {point} could not be read",
    Reason.ONE_WHEEL_SENSOR: "{sensor} saw a wheel that its partner did not",
    Reason.MISSED_WHEEL: "{sensor} stayed on while wheels passed its partner",
    Reason.MISSED_AXLE: "the beams at {point} saw an axle that was not counted",
    Reason.INTERFERENCE: "the wheel pulses at {point} differ more than a train's speed can",
    Reason.IN_UNISON: "both wheel sensors at {point} changed at once, which no wheel can cause",
    Reason.BLIND: "{sensor} saw nothing while axles were counted",
    Reason.UNWITNESSED: "no beam or ranger at {point} saw the axles that were counted",
    Reason.OPPOSED: "the beams and wheel sensors at {point} disagree on direction",
    Reason.UNCOUNTED: "a vehicle may have passed {point} uncounted",
    Reason.CLASSIFIED: "the classifier saw a train at {point} that was not counted",
}
