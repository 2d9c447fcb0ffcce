"""The sections that are locked for one vehicle, and how far it may go in them."""

from collections.abc import Container, Mapping, Sequence

from lineside.line.network import OVERLAP_M, Block
from lineside.messages.occupancy import SectionState
from lineside.messages.snapshot import Lie

States = Mapping[str, SectionState]


class Route:
    """`blocks[tail:head]` are locked. The vehicle has been seen to enter them up to `entered`."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self.blocks = blocks
        self.tail, self.entered, self.head = 0, 0, 1
        # A restarted vehicle says that it is at its first station, wherever it is.
        self.start_is_vouched = False
        self._obstructed: set[str] = set()
        self._inspected: set[str] = set()

    @property
    def locked(self) -> Sequence[Block]:
        return self.blocks[self.tail : self.head]

    def follow(self, states: States) -> None:
        """Call at each change of state. A disturbed section is no evidence of a vehicle."""
        self.start_is_vouched |= states[self.blocks[0].section] != "disturbed"
        pair = self.blocks[self.entered : min(self.entered + 2, self.head)]
        if [states[block.section] for block in pair] == ["occupied", "occupied"]:
            self.entered += 1

    def release(self, states: States, rear_m: float) -> Block | None:
        """Unlock the rearmost section, if the vehicle has been proved to have left it.

        By the three-point check: the one in rear is released, this and the next were occupied in
        order, and this is clear while the next is still occupied. Where a fault has spoilt that,
        an operator's reset and the vehicle's own position must both agree.
        """
        if self.head - self.tail < 2:
            return None
        block, onward = self.blocks[self.tail : self.tail + 2]
        in_order = self.tail < self.entered and states[onward.section] == "occupied"
        vouched = block.section in self._inspected and rear_m > block.exit_m
        if states[block.section] != "clear" or not (in_order or vouched):
            return None
        self.tail += 1
        self.entered = max(self.entered, self.tail)
        return block

    def inspected(self, section: str) -> None:
        self._obstructed.discard(section)
        self._inspected.add(section)
        self.start_is_vouched |= section == self.blocks[0].section

    def end_m(
        self,
        states: States,
        lies: Mapping[str, Lie | None],
        barred: Container[str],
        rear_m: float,
        front_m: float,
    ) -> float:
        """Short of the first section that is not locked, clear and set for the vehicle.

        Only where its front may already be can a section be occupied by the vehicle itself.
        """
        for block in self.locked:
            if block.exit_m < rear_m:
                continue
            if states[block.section] == "clear":
                self._obstructed.discard(block.section)
            elif not block.entry_m <= front_m:
                self._obstructed.add(block.section)
            is_set = all(lies.get(switch) == lie for switch, lie in block.lies)
            if block.section in self._obstructed or block.section in barred or not is_set:
                return block.entry_m - OVERLAP_M
        return self.blocks[self.head - 1].exit_m - OVERLAP_M
