"""One sheet with one block for each footprint, so that like pieces lie together."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from printkit.sheets.packing.patterns import Block, Demand, Footprint, Pattern, Space


class _Layout(NamedTuple):
    width: int
    height: int
    # A block, or two layouts and where the second lies.
    content: "Block | tuple[_Layout, _Layout, int, int]"


def in_blocks(
    held: Demand, space: Space, shaped: Collection[Footprint], apart: int, turning: bool
) -> Pattern:
    """The most compact layout, or none. Blocks of `shaped` pieces lie `apart` from the others."""
    footprints = list(held)
    spaced = sum(1 << index for index, footprint in enumerate(footprints) if footprint in shaped)
    # For each subset of the footprints, as bits, the layouts that no other beats both ways.
    best: dict[int, list[_Layout]] = {}
    for subset in range(1, 1 << len(footprints)):
        found: list[_Layout] = []
        if not subset & (subset - 1):
            footprint = footprints[subset.bit_length() - 1]
            found += _blocks(footprint, held[footprint], space, turning)
        gap = apart if subset & spaced else 0
        for part in range(1, subset):
            if part & subset == part and part < subset - part:
                found += _joined(best[part], best[subset - part], gap, space)
        best[subset] = _smallest(found)
        if not best[subset]:
            return ()
    return tuple(_placed(min(best[subset], key=lambda layout: layout.width * layout.height), 0, 0))


def _blocks(footprint: Footprint, count: int, space: Space, turning: bool) -> Iterator[_Layout]:
    for turned in (False, True) if turning else (False,):
        most, rows = footprint.grid(space, turned)
        for columns in range(1, min(most, count) + 1):
            if columns * rows >= count:
                block = Block(footprint, turned, *footprint.lying(turned)[2:], columns, count)
                yield _Layout(*block.end, block)


def _joined(firsts: list[_Layout], seconds: list[_Layout], gap: int, space: Space) -> Iterator[_Layout]:
    for first in firsts:
        for second in seconds:
            for x, y in ((0, first.height + gap), (first.width + gap, 0)):
                width, height = max(first.width, x + second.width), max(first.height, y + second.height)
                if width <= space[0] and height <= space[1]:
                    yield _Layout(width, height, (first, second, x, y))


def _smallest(layouts: list[_Layout]) -> list[_Layout]:
    kept: list[_Layout] = []
    for layout in sorted(layouts, key=lambda layout: layout[:2]):
        if not kept or layout.height < kept[-1].height:
            kept.append(layout)
    return kept


def _placed(layout: _Layout, x: int, y: int) -> Iterator[Block]:
    if isinstance(content := layout.content, Block):
        yield content._replace(x=x + content.x, y=y + content.y)
    else:
        first, second, across, down = content
        yield from _placed(first, x, y)
        yield from _placed(second, x + across, y + down)
