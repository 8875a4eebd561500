"""The parts of a tiled board as pieces, with the marks, labels and map that show how they join."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TYPE_CHECKING

from printkit.base.messages import plural, say
from printkit.base.units import Size
from printkit.drawing.color import BLACK, WHITE
from printkit.drawing.geometry import (
    Box,
    Outline,
    Point,
    bounds,
    chain,
    fitted,
    flattened,
    rotation,
    stretching,
    transformed,
    translation,
)
from printkit.drawing.items import Group, Item, Path
from printkit.drawing.piece import Piece
from printkit.drawing.shapes import polygon, polyline, rectangle
from printkit.sheets.footer import SMALL, shortened
from printkit.sheets.tiling import OVERLAP, with_flaps

if TYPE_CHECKING:
    from printkit.text import Typesetter

# A caption's depth on blank paper, where there is room, and else the least that will do.
CAPTION_DEPTHS = (20.0, 12.0, 7.0, 3.4)
# What a strip for its label may add to the last part's width and height, best first.
LABEL_STRIPS: tuple[Size, ...] = ((0, 10), (10, 0), (0, 6), (6, 0))


@dataclass(slots=True, eq=False)
class Part(Piece):
    """`cores[index]` is what it shows of the finished board."""

    cores: tuple[Box, ...] = ()
    index: int = 0

    @property
    def is_last(self) -> bool:
        """It lies on top of the others, so it has no flap to carry its label."""
        return self.index == len(self.cores) - 1


def parts_of(board: Piece, cores: list[Box], bleed: float, typesetter: Typesetter) -> list[Part]:
    front, back = Group((board.front,), shared=True), board.back and Group((board.back,), shared=True)
    cuts = (() if board.rectangular else board.outline) + board.slits
    parts = []
    for index, core in enumerate(cores):
        region = with_flaps(core, (board.width, board.height))
        own = Box(0, 0, region.width, region.height)
        behind = region._replace(x=board.width - region.right)
        part = Part(
            component=board.component,
            item=board.item,
            kind=board.kind,
            width=own.width,
            height=own.height,
            outline=rectangle(own),
            front=front,
            back=back and _window(back, behind, bleed),
            bleed=bleed,
            folds=_inside(board.folds, region),
            slits=_inside(cuts, region),
            stock=board.stock,
            player=board.player,
            label=board.label,
            cores=tuple(cores),
            index=index,
        )
        part.front = Group((_window(front, region, bleed), *_flaps(part, typesetter)))
        parts.append(part)
    return parts


def with_label_strip(part: Part, strip: Size, typesetter: Typesetter) -> Part:
    """The last part with its label on a strip to cut off, along its bottom or its right."""
    width, height, depth = part.width, part.height, max(strip)
    length, turn, origin = (width, 0, (0.0, height)) if strip[1] else (height, 90, (width, height))
    place = chain(rotation(-turn), translation(*origin))
    # The first 2 mm are left to the board's bleed.
    label = Box(1, 2.3, length - 2, depth - 2.6)
    words = caption([part], label.width, label.height, turn, typesetter, say("Cut this strip off."))
    items = Path(rectangle(Box(0, 2, length, depth - 2)), WHITE), Group(tuple(words), translation(*label[:2]))
    whole = Box(0, 0, width + strip[0], height + strip[1])
    return replace(
        part,
        width=whole.width,
        height=whole.height,
        outline=rectangle(whole),
        front=Group((part.front, Group(items, place))),
        back=part.back and Group((part.back,), translation(strip[0], 0)),
        slits=part.slits + transformed(polyline([(0, 0), (length, 0)]), place),
    )


def caption(
    parts: list[Part], length: float, depth: float, turn: int, typesetter: Typesetter, advice: str = ""
) -> list[Item]:
    """A map with the parts filled in, and their name. `turn` makes the map lie as the first part does."""
    first = parts[0]
    cores = [core.transformed(rotation(turn)) for core in first.cores]
    board = bounds(cores)
    chart = fitted(board.width, board.height, Box(0, 0.4, min(2 * depth, length / 3), depth - 0.8))
    chart = chart._replace(x=0.4)
    here = sorted({part.index for part in parts if part.cores == first.cores})
    items: list[Item] = []
    for index, core in enumerate(cores):
        box = core.transformed(stretching(board, chart))
        fill = BLACK if index in here else WHITE
        items.append(Path(rectangle(box), fill, WHITE if len(here) > 1 and index in here else BLACK, 0.15))
        number, style = str(index + 1), replace(SMALL, color=WHITE if index in here else BLACK)
        width = typesetter.width(number, style)
        if box.height > 2.6 and box.width > width + 0.5:
            items += typesetter.label(number, style, box.centre[0] - width / 2, box.centre[1] + 0.9)
    numbers = [index + 1 for index in here]
    left = chart.right + 1.5
    which = plural(
        len(here),
        "Part {parts:and} of {total}",
        "Parts {parts:and} of {total}",
        parts=numbers,
        total=len(cores),
    )
    glue = say("Glue each part on the flaps of those before it, edge on the arrows.")
    name = f"{which}: {first.label or first.component}"
    lines = [name, advice or glue] if depth >= 7 else [f"{which}. {advice}" if advice else name]
    for row, line in enumerate(lines):
        baseline = depth / 2 + 0.9 + 3 * (row - (len(lines) - 1) / 2)
        items += typesetter.label(shortened(line, length - left - 0.5, typesetter), SMALL, left, baseline)
    return items


def _window(face: Group, region: Box, bleed: float) -> Group:
    return Group((face,), translation(-region.x, -region.y), rectangle(region.grown(bleed)))


def _flaps(part: Part, typesetter: Typesetter) -> Iterator[Item]:
    """Everything here lies under the next parts, so the finished board shows none of it."""
    core = part.cores[part.index]
    # Each flap is drawn as if it were the bottom one: the join runs along y = 0.
    flaps = (
        (part.height - core.height, core.width, 0, (0, core.height)),
        (part.width - core.width, core.height, 90, (core.width, core.height)),
    )
    for depth, length, turn, origin in flaps:
        if depth < OVERLAP / 2:
            continue
        items: list[Item] = []
        for x in (4, length - 4):
            arrow = polygon([(x, 0.4), (x + 2, 4.4), (x - 2, 4.4)])
            items += [Path(arrow, stroke=WHITE, stroke_width=0.6), Path(arrow, BLACK)]
        join = polyline([(0, 0.2), (length, 0.2)])
        items += [
            Path(join, stroke=WHITE, stroke_width=0.3),
            Path(join, stroke=BLACK, stroke_width=0.2, dash=(0.3, 0.7)),
        ]
        if length > 40:
            label = Box(8, 2.5, min(length - 16, 96), 7)
            words = caption([part], label.width, label.height, turn, typesetter)
            items += [Path(rectangle(label), WHITE), Group(tuple(words), translation(label.x, label.y))]
        elif length > 17:
            items.append(Path(rectangle(Box(length / 2 - 2.4, 4, 4.8, 4)), WHITE))
            items += typesetter.label(str(part.index + 1), replace(SMALL, align="center"), length / 2, 6.9)
        yield Group(tuple(items), chain(rotation(-turn), translation(*origin)))


def _inside(lines: Outline, region: Box) -> Outline:
    """The stretches of the lines that lie in the region, measured from its corner."""
    kept: list[list[Point]] = []
    for line in flattened(lines):
        for ends in filter(None, (_clipped(start, end, region) for start, end in pairwise(line))):
            if kept and kept[-1][-1] == ends[0]:
                kept[-1].append(ends[1])
            else:
                kept.append(list(ends))
    outline = tuple(segment for line in kept for segment in polyline(line))
    return transformed(outline, translation(-region.x, -region.y))


def _clipped(start: Point, end: Point, box: Box) -> tuple[Point, Point] | None:
    first, last = 0.0, 1.0
    for origin, target, low, high in zip(start, end, box[:2], (box.right, box.bottom), strict=True):
        if origin != target:
            enter, leave = sorted((edge - origin) / (target - origin) for edge in (low, high))
            first, last = max(first, enter), min(last, leave)
        elif not low <= origin <= high:
            return None

    def at(share: float) -> Point:
        return start[0] * (1 - share) + end[0] * share, start[1] * (1 - share) + end[1] * share

    return (at(first), at(last)) if first < last else None
