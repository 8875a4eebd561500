"""One player's mat, and where its die can go.

Cells are numbered row by row from 0. A set of cells is an integer with one bit for each, because the
simulator asks millions of times where a die can end.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
# A straight move: its direction, the cell where it lands, and the set of cells that it passes over.
Leg = tuple[str, int, int]
_BLANK: Sequence[int] = ()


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
    # Where this round's move can end, worked out once before the roll.
    reach: list[int] = field(default_factory=list)
    # By cell: where its link can go with no meeple in the way, or _BLANK. Kept ready for `landings`.
    links: list[Sequence[int] | None] = field(init=False)

    def __post_init__(self) -> None:
        self.links = [_BLANK] * len(self.legs[self.die])

    def write(self, value: int) -> None:
        """Write the die's number in its cell, and turn the die to `value`."""
        self.written[self.cell] = self.die
        self.links[self.cell] = self._targets(self.cell, self.die)
        self.die = value

    def land(self, cell: int) -> bool:
        """End the move on this blank cell. True if that saves a meeple."""
        self.cell, self.visited = cell, []
        if not self.meeples >> cell & 1:
            return False
        self.meeples ^= 1 << cell
        self.saved += 1
        for start, number in self.written.items():
            if len(self.links[start] or ()) < len(self.legs[number][start]):
                self.links[start] = self._targets(start, number)
        return True

    def landings(self, distance: int) -> list[int]:
        """The cells of `ends` for a die that has yet to move, found several times as fast."""
        unseen, landings = self.links.copy(), []
        unseen[self.cell] = None
        targets = self._targets(self.cell, distance)
        for target in targets:
            if (onward := unseen[target]) is not None:
                unseen[target] = None
                if onward is _BLANK:
                    landings.append(target)
                else:
                    targets += onward
        return landings

    def ends(self, cell: int, distance: int) -> dict[int, tuple[str, ...]]:
        """The blank cells where a move from `cell` can end, each with the shortest way there."""
        ends: dict[int, tuple[str, ...]] = {}
        seen = {self.cell, cell, *self.visited}
        links: list[tuple[list[Leg], tuple[str, ...]]] = [(self.legs[distance][cell], ())]
        for exits, way in links:
            for direction, target, passed in exits:
                if target in seen or passed & self.meeples:
                    continue
                seen.add(target)
                if target in self.written:
                    links.append((self.legs[self.written[target]][target], (*way, direction)))
                else:
                    ends[target] = (*way, direction)
        return ends

    def can_move(self, distance: int) -> bool:
        for target in self._targets(self.cell, distance):
            if target not in self.written:
                return True
        return bool(self.landings(distance))

    def leads_on(self, target: int) -> bool:
        """Whether the move can end if it goes on to this cell."""
        return target not in self.written or bool(self.ends(target, self.written[target]))

    def distance(self) -> int:
        """The length of the die's next straight move."""
        return self.written[self.cell] if self.visited else self.die

    def directions(self) -> list[str]:
        return [
            direction
            for direction, target, passed in self.legs[self.distance()][self.cell]
            if not passed & self.meeples and target not in self.visited and self.leads_on(target)
        ]

    def _targets(self, cell: int, distance: int) -> list[int]:
        targets = []
        # A loop, since this is the simulator's busiest spot and a comprehension costs a call.
        for _, target, passed in self.legs[distance][cell]:
            if not passed & self.meeples:
                targets.append(target)
        return targets
