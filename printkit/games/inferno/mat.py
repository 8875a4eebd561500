"""One player's mat, and where its die can go.

Cells are numbered row by row from 0. A set of cells is an integer with one bit for each, because the
simulator asks millions of times where a die can end.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
# A straight move: its direction, the cell where it lands, and the set of cells that it passes over.
Leg = tuple[str, int, int]


@lru_cache(maxsize=256)
def legs_of(columns: int, rows: int, distance: int) -> list[list[Leg]]:
    """For each cell, the moves of that length that stay on the mat."""
    legs: list[list[Leg]] = [[] for _ in range(columns * rows)]
    for cell, found in enumerate(legs):
        row, column = divmod(cell, columns)
        for direction, (across, down) in DIRECTIONS.items():
            if 0 <= column + across * distance < columns and 0 <= row + down * distance < rows:
                step = across + down * columns
                passed = sum(1 << cell + step * part for part in range(1, distance))
                found.append((direction, cell + step * distance, passed))
    return legs


def cells_in(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


@dataclass(slots=True)
class Mat:
    # By length of move, then by cell.
    legs: dict[int, list[list[Leg]]]
    cell: int
    flips: int
    sets: int
    die: int = 1
    meeples: int = 0
    written: dict[int, int] = field(default_factory=dict)
    saved: int = 0
    stuck: bool = False
    used_lifeline: bool = False
    # While the die is on the move, the cells that it has been on this round.
    visited: list[int] = field(default_factory=list)
    # Where this round's move can end, worked out once before the roll; and the directions taken so far.
    reach: dict[int, tuple[str, ...]] = field(default_factory=dict)
    way: tuple[str, ...] = ()

    def ends(self, cell: int, distance: int, first_only: bool = False) -> dict[int, tuple[str, ...]]:
        """The blank cells where a move from `cell` can end, each with the shortest way there."""
        ends: dict[int, tuple[str, ...]] = {}
        seen = {self.cell, cell, *self.visited}
        meeples, written, legs = self.meeples, self.written, self.legs
        links: list[tuple[list[Leg], tuple[str, ...]]] = [(legs[distance][cell], ())]
        for exits, way in links:
            for direction, target, passed in exits:
                if target in seen or passed & meeples:
                    continue
                seen.add(target)
                if target in written:
                    links.append((legs[written[target]][target], way + (direction,)))  # noqa: RUF005 (faster)
                else:
                    ends[target] = (*way, direction)
                    if first_only:
                        return ends
        return ends

    def can_move(self, distance: int) -> bool:
        return bool(self.ends(self.cell, distance, first_only=True))

    def leads_on(self, direction: str, target: int) -> bool:
        """Whether the move can end if it goes on this way."""
        way = (*self.way, direction)
        for known in self.reach.values():
            if known[: len(way)] == way:
                return True
        return target not in self.written or bool(self.ends(target, self.written[target], first_only=True))

    def distance(self) -> int:
        """The length of the die's next straight move."""
        return self.written[self.cell] if self.visited else self.die

    def directions(self) -> list[str]:
        return [
            direction
            for direction, target, passed in self.legs[self.distance()][self.cell]
            if not passed & self.meeples and target not in self.visited and self.leads_on(direction, target)
        ]
