"""How far a drawing's ink reaches, and whether its text stays inside a cut."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from printkit.drawing.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    apply,
    box_around,
    chain,
    encloses,
    flattened,
    scale_of,
)
from printkit.drawing.items import Group, Item, Path, Run
from printkit.drawing.walk import ink_box
from printkit.faces.area import Area

# Letters rarely fill the corners of their line, so this share of the em may lie outside.
_SLACK = 0.2


class Extents:
    """Generous bounds, quickly: curves count by their handles, and shared art is measured once."""

    def __init__(self) -> None:
        self._known: dict[Group, Box | None] = {}

    def of(self, items: Iterable[Item]) -> Box | None:
        boxes = [box for item in items if (box := self._of_item(item))]
        if len(boxes) < 2:
            return boxes[0] if boxes else None
        return box_around(corner for box in boxes for corner in (box[:2], (box.right, box.bottom)))

    def _of_item(self, item: Item) -> Box | None:
        if isinstance(item, Path):
            return (
                _handles(item.outline).grown(item.stroke_width / 2 if item.stroke else 0)
                if item.outline
                else None
            )
        if not isinstance(item, Group):
            return ink_box(item)
        if item in self._known:
            return self._known[item]
        box = _handles(item.clip) if item.clip else self.of(item.items)
        box = box.transformed(item.transform) if box and item.transform else box
        if item.shared or len(item.items) > 8:
            self._known[item] = box
        return box


def _handles(outline: Outline) -> Box:
    numbers = [number for _, points in outline for number in points]
    xs, ys = numbers[::2], numbers[1::2]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def is_inside(box: Box, area: Area, matrix: Matrix = IDENTITY) -> bool:
    """Whether the box is, as it lies under the transform."""
    if not area.box.contains(box.transformed(matrix)):
        return False
    if not area.shape:
        return True
    corners = box.grown(-0.02 / (scale_of(matrix) or 1)).corners
    return all(encloses(_rings(area.shape), apply(matrix, corner)) for corner in corners)


def lost_text(items: Iterable[Item], area: Area) -> str:
    """The first words that a cut round the area would go through; empty if none."""
    for run, matrix in _runs(items, IDENTITY):
        text = "".join(word.text for word in run.words).strip()
        if text and not is_inside(ink_box(run).grown(-_SLACK * run.size), area, matrix):
            return text
    return ""


def _runs(items: Iterable[Item], matrix: Matrix) -> Iterator[tuple[Run, Matrix]]:
    """Shared groups are pictures, whose own text was checked where they were made."""
    for item in items:
        if isinstance(item, Run):
            yield item, matrix
        elif isinstance(item, Group) and not item.shared:
            yield from _runs(item.items, chain(item.transform, matrix) if item.transform else matrix)


_rings = lru_cache(maxsize=64)(flattened)
