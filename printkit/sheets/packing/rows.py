"""Plain rows: the layouts that are simplest to cut."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from printkit.sheets.packing.patterns import Block, Demand, Footprint, Space, Stack

# A footprint's leftover pieces keep a sheet to themselves, join one whole, or spread over several.
Sharing = Literal["apart", "whole", "spread"]
_Lie = Literal["upright", "turned", "best"]

# Only the latest part-filled sheets are offered more rows, which bounds the work for thousands of sizes.
_OPEN_SHEETS = 40


@dataclass
class _Sheet:
    blocks: list[Block] = field(default_factory=list)
    used: int = 0

    def room_for(self, footprint: Footprint, turned: bool, space: Space) -> int:
        return footprint.capacity((space[0], space[1] - self.used), turned)

    def add(self, footprint: Footprint, turned: bool, count: int, space: Space) -> None:
        _, _, across, down = footprint.lying(turned)
        self.blocks.append(
            Block(footprint, turned, across, self.used + down, footprint.grid(space, turned)[0], count)
        )
        self.used = self.blocks[-1].end[1]


def row_layouts(demand: Demand, space: Space, one_way: bool = False) -> Iterator[list[Stack]]:
    """Simplest first. With `one_way`, no sheet has both upright and turned pieces."""
    lies: tuple[_Lie, ...] = ("upright", "best", "turned")
    sharings: tuple[Sharing, ...] = ("apart", "whole", "spread")
    for lie in lies:
        turns = {footprint: _turn(footprint, count, space, lie) for footprint, count in demand.items()}
        for sharing in sharings:
            yield _in_rows(demand, space, turns, sharing, one_way)


def _turn(footprint: Footprint, count: int, space: Space, lie: _Lie) -> bool:
    def cost(turned: bool) -> tuple[int, int]:
        columns, rows = footprint.grid(space, turned)
        sheets, rows_on_last = divmod(-(-count // columns) - 1, rows)
        return sheets, (rows_on_last + 1) * footprint.lying(turned)[1]

    possible = [turned for turned in (False, True) if footprint.capacity(space, turned)]
    if lie == "best" or footprint.width == footprint.height:
        return min(possible, key=cost)
    return possible[0 if lie == "upright" else -1]


def _in_rows(
    demand: Demand, space: Space, turns: dict[Footprint, bool], sharing: Sharing, one_way: bool
) -> list[Stack]:
    stacks = []
    part_filled: list[_Sheet] = []
    for footprint, count in demand.items():
        turned = turns[footprint]
        capacity = footprint.capacity(space, turned)
        full, left = divmod(count, capacity)
        if full:
            sheet = _Sheet()
            sheet.add(footprint, turned, capacity, space)
            if full > 1:
                stacks.append(Stack(tuple(sheet.blocks), full - 1))
            # The last full sheet may have room below for rows of something smaller.
            part_filled.append(sheet)
        for sheet in part_filled[-_OPEN_SHEETS:] if sharing != "apart" else ():
            room = (
                0
                if one_way and sheet.blocks[0].turned != turned
                else sheet.room_for(footprint, turned, space)
            )
            if left and room >= (1 if sharing == "spread" else left):
                sheet.add(footprint, turned, min(room, left), space)
                left -= min(room, left)
        if left:
            part_filled.append(_Sheet())
            part_filled[-1].add(footprint, turned, left, space)
    return stacks + [Stack(tuple(sheet.blocks)) for sheet in part_filled]
