"""What the packer works with. Lengths are whole micrometres, so that an exact fit is exact."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

Space = tuple[int, int]


class Footprint(NamedTuple):
    """Pieces that can take each other's place. A block of them keeps a rim clear all round."""

    width: int
    height: int
    rim_across: int = 0
    rim_down: int = 0
    # Tells apart footprints of one size that may not share a block.
    number: int = 0
    # The part of the width and the height that lies round each piece, on every side.
    padding: int = 0

    @property
    def area(self) -> int:
        return self.width * self.height

    def lying(self, turned: bool) -> tuple[int, int, int, int]:
        """Width, height and the two rims, as they lie on the sheet."""
        return (self.height, self.width, self.rim_down, self.rim_across) if turned else self[:4]

    def grid(self, space: Space, turned: bool) -> tuple[int, int]:
        """How many columns and rows the space holds."""
        width, height, across, down = self.lying(turned)
        return max((space[0] - 2 * across) // width, 0), max((space[1] - 2 * down) // height, 0)

    def capacity(self, space: Space, turned: bool) -> int:
        columns, rows = self.grid(space, turned)
        return columns * rows

    def fits(self, space: Space) -> bool:
        return bool(self.capacity(space, False) or self.capacity(space, True))


class Block(NamedTuple):
    """Pieces in rows, the first at (x, y). The last row may be short."""

    footprint: Footprint
    turned: bool
    x: int
    y: int
    columns: int
    pieces: int

    @property
    def end(self) -> Space:
        """The bottom right corner, with the rim."""
        width, height, across, down = self.footprint.lying(self.turned)
        rows = -(-self.pieces // self.columns)
        return self.x + min(self.columns, self.pieces) * width + across, self.y + rows * height + down

    def corners(self) -> Iterator[tuple[int, int]]:
        width, height, _, _ = self.footprint.lying(self.turned)
        for index in range(self.pieces):
            row, column = divmod(index, self.columns)
            yield self.x + column * width, self.y + row * height


Pattern = tuple[Block, ...]
Demand = Mapping[Footprint, int]


class Stack(NamedTuple):
    """Sheets with one pattern."""

    pattern: Pattern
    sheets: int = 1
    # The full pattern that this one is the start of, and whose positions it keeps.
    like: Pattern = ()


def sheet_count(stacks: Iterable[Stack]) -> int:
    return sum(stack.sheets for stack in stacks)


def contents(stacks: Iterable[Stack]) -> Counter[Footprint]:
    demand: Counter[Footprint] = Counter()
    for stack in stacks:
        for block in stack.pattern:
            demand[block.footprint] += block.pieces * stack.sheets
    return demand


def covered(pattern: Pattern) -> int:
    return sum(block.footprint.width * block.footprint.height * block.pieces for block in pattern)


def piece_count(pattern: Pattern) -> int:
    return sum(block.pieces for block in pattern)


def extent(pattern: Pattern) -> Space:
    rights, bottoms = zip(*(block.end for block in pattern), strict=True)
    return max(rights), max(bottoms)


def first_pieces(pattern: Pattern, count: int) -> Pattern:
    blocks = []
    for block in pattern:
        if count > 0:
            blocks.append(block._replace(pieces=min(block.pieces, count)))
        count -= block.pieces
    return tuple(blocks)
