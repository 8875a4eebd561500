"""Splits a board that is larger than the paper into overlapping parts, on the fewest sheets."""

import math
from collections import Counter
from collections.abc import Iterator

from printkit.base.units import Size
from printkit.drawing.geometry import Box, common, transposed
from printkit.sheets.footprints import plain_footprint, space_in
from printkit.sheets.packing import pack
from printkit.sheets.packing.patterns import sheet_count

# The width of the flaps on a part's right and bottom, which lie under the next parts.
OVERLAP = 10.0
SMALLEST_AREA = 4 * OVERLAP
# How many of the splits with the fewest parts are packed to see whether small parts share a sheet.
_TRIED = 8


def with_flaps(core: Box, board: Size) -> Box:
    return common(Box(core.x, core.y, core.width + OVERLAP, core.height + OVERLAP), Box(0, 0, *board))


def split(board: Size, area: Box, gap: float, grid: bool) -> list[Box]:
    """What each part shows of the finished board, in the order they are laid."""

    def cost(cores: list[Box]) -> int:
        parts = (with_flaps(core, board) for core in cores)
        demand = Counter(plain_footprint(part.width, part.height, gap) for part in parts)
        return sheet_count(pack(demand, space_in(area, gap), grid, effort=0.1))

    paper = area.width, area.height
    best = []
    # Even parts are easier to handle, but a narrow last row may share one sheet.
    for even in (True, False):
        ways = [*_in_bands(board, paper, even, mixed=False)]
        ways += _in_bands(board, paper, even, mixed=True)
        ways += (
            [transposed(core) for core in way] for way in _in_bands(board[::-1], paper, even, mixed=True)
        )
        best += sorted(ways, key=len)[: 1 if even else _TRIED]
    return min(best, key=cost)


def _in_bands(board: Size, paper: Size, even: bool, mixed: bool) -> Iterator[list[Box]]:
    """Bands across the board, each of upright or of turned sheets. `mixed` asks for both kinds at once."""
    width, height = board
    for first, second in (paper, paper[::-1]), (paper[::-1], paper):
        needed = _parts(height, first[1])
        for count in range(1, needed) if mixed else (needed,):
            left = height - count * (first[1] - OVERLAP)
            bands = [first] * count + [second] * (_parts(left, second[1]) if mixed else 0)
            rows = _divided(height, [band[1] for band in bands], even)
            yield [
                Box(x, y, across, down)
                for band, (y, down) in zip(bands, rows, strict=True)
                for x, across in _divided(width, [band[0]] * _parts(width, band[0]), even)
            ]


def _parts(length: float, paper: float) -> int:
    return max(math.ceil((length - OVERLAP) / (paper - OVERLAP) - 1e-9), 1)


def _divided(length: float, papers: list[float], even: bool) -> list[tuple[float, float]]:
    """Each part's start and its length without the flap."""
    steps = [paper - OVERLAP for paper in papers]
    share = min((length - OVERLAP) / sum(steps), 1) if even else 1
    starts = [0.0]
    for step in steps[:-1]:
        starts.append(starts[-1] + step * share)
    return [(start, end - start) for start, end in zip(starts, [*starts[1:], length], strict=True)]
