"""Occupancy's events and results as lines for a person to read."""

from datetime import UTC, datetime
from typing import Any

from lineside.messages.occupancy import Alarm, BadShunt, Passage, PointFault, Reset, SectionChange

COMPLETE = "The log has no heartbeats, so it was taken as complete."


def wall_clock() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def describe(event: Any, stamp: str | None) -> str:
    """`stamp` stands in for the event's own time."""
    if event.type == "summary":
        return _summary(event)
    if event.type == "finding":
        text = f"{event.subject}: {event.kind}: {event.message}"
    elif event.type == "training":
        text = (
            f"Of {event.held_out} labels kept back from {event.labels}, the new model names "
            f"{event.right} rightly, and the shipped one {event.right_by_shipped}."
        )
    elif event.type == "method":
        text = (
            f"{event.method:<24} test MSE {event.test_mse:.5f} ± {event.test_mse_sd:.5f}, "
            f"{event.correct:.2f} of 200 right (worst {event.fewest_correct})"
        )
    else:
        text = f"{stamp or format(event.time_s, '10.2f')}  {_happening(event)}"
    # Names and reasons come from logs and the network, and must not steer the terminal.
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def _happening(event: SectionChange | Passage | Alarm | PointFault | Reset | BadShunt) -> str:
    match event:
        case SectionChange():
            return f"{event.section} {event.state.upper()}: {event.reason}"
        case Passage():
            parts = [
                event.object,
                f"{event.axles} axles" if event.axles else "",
                f"direction {event.direction}" if event.direction else "",
                f"{event.speed_mps:.3g} m/s" if event.speed_mps else "",
            ]
            return f"{event.point} passage: {', '.join(filter(None, parts))}"
        case Alarm():
            return f"{event.point} ALARM: {event.object} on the track"
        case PointFault():
            return f"{event.point} fault: {event.reason}"
        case Reset():
            outcome = event.reason if event.accepted else f"refused, as {event.reason}"
            return f"{event.section} reset by {event.who} ({event.why}): {outcome}"
        case BadShunt():
            length_s = event.time_s - event.start_s
            return f"{event.section} bad shunt: the track circuit missed axles for {length_s:.1f} s"


def _summary(summary: Any) -> str:
    lines = ["", "Summary"]
    for name, section in summary.sections.items():
        spells = [
            f"{state} {section.times[state]}× for {section.seconds.get(state, 0):,.0f} s"
            for state in ("occupied", "disturbed")
        ]
        if section.bad_shunts:
            spells.append(f"bad shunt {section.bad_shunts}× for {section.bad_shunt_s:,.0f} s")
        lines.append(f"  {name} ends {section.state}; {', '.join(spells)}")
    for name, point in summary.points.items():
        seen = ", ".join(f"{kind} {count}×" for kind, count in point.passages.items())
        lines.append(
            f"  {name}: {seen or 'no passage'}; {point.axles} axles, {point.faults} faults"
        )
    for name, sensor in summary.sensors.items():
        faults = f", {sensor.faults} faults" if sensor.faults else ""
        lines.append(f"  {name}: {sensor.changes:,} changes{faults}")
    return "\n".join(lines + ([COMPLETE] if summary.taken_as_complete else []))
