"""Plain rows: the layouts that are simplest to cut."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from printkit.sheets.packing.patterns import Block, Demand, Footprint, Space, Stack

# A lot's leftover pieces keep a sheet to themselves, join one whole, or spread over several.
Sharing = Literal["apart", "whole", "spread"]
_Lie = Literal["upright", "turned", "best"]

# Only the latest part-filled sheets are offered more rows, which bounds the work for thousands of sizes.
_OPEN_SHEETS = 40


@dataclass
class _Sheet:
    blocks: list[Block] = field(default_factory=list)
    used: int = 0

    def room_for(self, lot: Footprint, turned: bool, space: Space) -> int:
        return lot.capacity((space[0], space[1] - self.used), turned)

    def add(self, lot: Footprint, turned: bool, count: int, space: Space) -> None:
        _, _, across, down = lot.lying(turned)
        self.blocks.append(Block(lot, turned, across, self.used + down, lot.grid(space, turned)[0], count))
        self.used = self.blocks[-1].end[1]


def row_layouts(demand: Demand, space: Space, one_way: bool = False) -> Iterator[list[Stack]]:
    """Simplest first. With `one_way`, no sheet has both upright and turned pieces."""
    lies: tuple[_Lie, ...] = ("upright", "best", "turned")
    sharings: tuple[Sharing, ...] = ("apart", "whole", "spread")
    for lie in lies:
        turns = {lot: _turn(lot, count, space, lie) for lot, count in demand.items()}
        for sharing in sharings:
            yield _in_rows(demand, space, turns, sharing, one_way)


def _turn(lot: Footprint, count: int, space: Space, lie: _Lie) -> bool:
    def cost(turned: bool) -> tuple[int, int]:
        columns, rows = lot.grid(space, turned)
        sheets, rows_on_last = divmod(-(-count // columns) - 1, rows)
        return sheets, (rows_on_last + 1) * lot.lying(turned)[1]

    possible = [turned for turned in (False, True) if lot.capacity(space, turned)]
    if lie == "best" or lot.width == lot.height:
        return min(possible, key=cost)
    return possible[0 if lie == "upright" else -1]


def _in_rows(
    demand: Demand, space: Space, turns: dict[Footprint, bool], sharing: Sharing, one_way: bool
) -> list[Stack]:
    stacks = []
    part_filled: list[_Sheet] = []
    for lot, count in demand.items():
        turned = turns[lot]
        capacity = lot.capacity(space, turned)
        full, left = divmod(count, capacity)
        if full:
            sheet = _Sheet()
            sheet.add(lot, turned, capacity, space)
            if full > 1:
                stacks.append(Stack(tuple(sheet.blocks), full - 1))
            # The last full sheet may have room below for rows of something smaller.
            part_filled.append(sheet)
        for sheet in part_filled[-_OPEN_SHEETS:] if sharing != "apart" else ():
            room = 0 if one_way and sheet.blocks[0].turned != turned else sheet.room_for(lot, turned, space)
            if left and room >= (1 if sharing == "spread" else left):
                sheet.add(lot, turned, min(room, left), space)
                left -= min(room, left)
        if left:
            part_filled.append(_Sheet())
            part_filled[-1].add(lot, turned, left, space)
    return stacks + [Stack(tuple(sheet.blocks)) for sheet in part_filled]
