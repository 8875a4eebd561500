"""Finds the boxes that overlap a box, without looking at all of them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import merge

# Left, top, right and bottom.
Sides = tuple[float, float, float, float]

# The newest boxes are searched one by one: most searches end among them, and most faces have no more.
_NEWEST = 24
_MOST_CELLS = 200


class BoxIndex:
    """Each box is filed in a grid whose cells are about its own width and height."""

    def __init__(self) -> None:
        self._boxes: list[Sides] = []
        self._cells: dict[tuple[float, float], dict[tuple[int, int], list[int]]] = {}
        self._members: dict[tuple[float, float], list[int]] = defaultdict(list)

    def add(self, box: Sides) -> None:
        self._boxes.append(box)
        if (number := len(self._boxes) - 1 - _NEWEST) >= 0:
            left, top, right, bottom = older = self._boxes[number]
            size = _cell_side(right - left), _cell_side(bottom - top)
            self._members[size].append(number)
            cells = self._cells.setdefault(size, {})
            columns, rows = _spans(older, size)
            for column in columns:
                for row in rows:
                    cells.setdefault((column, row), []).append(number)

    def overlapping(self, box: Sides) -> Iterator[int]:
        """Their numbers in the order of adding, the newest first."""
        left, top, right, bottom = box
        boxes, last = self._boxes, -1
        for number in self._near(box):
            other = boxes[number]
            if number != last and other[0] <= right and left <= other[2]:
                last = number
                if other[1] <= bottom and top <= other[3]:
                    yield number

    def _near(self, box: Sides) -> Iterator[int]:
        count = len(self._boxes)
        yield from range(count - 1, max(count - _NEWEST, 0) - 1, -1)
        lists: list[Iterable[int]] = []
        for size, cells in self._cells.items():
            columns, rows = _spans(box, size)
            if (columns.stop - columns.start) * (rows.stop - rows.start) > _MOST_CELLS:
                lists.append(reversed(self._members[size]))
            else:
                lists += [reversed(cells[x, y]) for x in columns for y in rows if (x, y) in cells]
        yield from merge(*lists, reverse=True)


def _cell_side(length: float) -> float:
    return 2.0 ** (math.frexp(max(length, 0.01))[1] // 2 * 2)


def _spans(box: Sides, size: tuple[float, float]) -> tuple[range, range]:
    (left, top, right, bottom), (width, height) = box, size
    return (
        range(int(left // width), int(right // width) + 1),
        range(int(top // height), int(bottom // height) + 1),
    )
