"""Finds the cells of one page: between its crop marks, or as pictures and outlines of one size."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from printkit.base.units import Size
from printkit.decks.pdf.content import SMALLEST_CARD, Content, Line, area, middle, overlap
from printkit.drawing.geometry import Box

SAME = 0.4
_WIDEST_BLEED = 6.5
# A page up to this size is one card, as print shops want it.
_ONE_CARD = (110, 160)
# Square millimetres of words that are more than a heading and a footer.
_PROSE = 2_500
_MOST_TRIED = 40
Span = tuple[float, float]


class Grid(NamedTuple):
    cells: tuple[Box, ...]
    is_marked: bool = False

    @property
    def size(self) -> Size:
        return self.cells[0].width, self.cells[0].height

    @property
    def covered(self) -> float:
        return sum(map(area, self.cells))

    @property
    def extent(self) -> Box:
        x, y = min(cell.x for cell in self.cells), min(cell.y for cell in self.cells)
        right, bottom = (max(cell[axis] + cell[axis + 2] for cell in self.cells) for axis in (0, 1))
        return Box(x, y, right - x, bottom - y)

    @property
    def shape(self) -> tuple[int, int]:
        """Columns and rows."""
        return len(_apart([cell.x for cell in self.cells])), len(_apart([cell.y for cell in self.cells]))


def grids_on(page: Content) -> list[Grid]:
    """Those that the page may have, the likeliest first."""
    upright, level = ([line for line in lines if not line.is_side] for lines in (page.upright, page.level))
    tables = (
        Grid(grid.cells)
        for lines in ((page.upright, page.level), (_joined(upright), _joined(level)))
        for grid in _between_lines(page, *lines)
    )
    found = [*_between_lines(page, upright, level), *tables, *_of_equal_boxes(page)]
    found = [grid for grid in found if not is_prose(page, grid) and not _is_on_a_piece(page, grid)]
    found.sort(key=lambda grid: (grid.is_marked, len(grid.cells) > 1, grid.covered), reverse=True)
    if min(page.size) <= _ONE_CARD[0] and max(page.size) <= _ONE_CARD[1]:
        return [*(grid for grid in found if grid.is_marked), Grid((page.trim,))]
    return found


def is_prose(page: Content, grid: Grid) -> bool:
    """Whether the page's words take no notice of the cells, as on a page of rules."""
    inside = across = outside = 0.0
    for box, *_ in page.texts:
        share = max(area(overlap(box, cell.grown(1))) for cell in grid.cells) / (area(box) or 1)
        inside += area(box) * (share >= 0.95)
        across += area(box) * (0.05 < share < 0.95)
        outside += area(box) * (share <= 0.05)
    is_sparse = grid.covered < 0.35 * math.prod(page.size)
    is_clear = grid.is_marked and (len(grid.cells) > 1 or min(grid.size) > 2 * SMALLEST_CARD)
    return across > max(100, inside / 2) or (is_sparse and outside + across > _PROSE and not is_clear)


def _is_on_a_piece(page: Content, grid: Grid) -> bool:
    """Whether the cells are spaces on a board: a box holds them, and other things too."""
    boxes, extent = page.boxes, grid.extent
    holders = [] if grid.is_marked else [box for box in boxes if box.contains(extent.grown(1))]
    return any(holder.contains(box.grown(1)) for holder in holders for box in _outside(boxes, grid))


def _outside(boxes: list[Box], grid: Grid) -> Iterator[Box]:
    others = (box for box in boxes if not box.contains(grid.extent))
    return (box for box in others if sum(area(overlap(box, cell)) for cell in grid.cells) < 0.1 * area(box))


def cuts_through_art(page: Content, grid: Grid) -> bool:
    """Whether a smaller part of a card sticks out of its cell, which is then a frame and not the edge."""
    parts = [box for box in page.shapes if area(box) < math.prod(grid.size) / 2]
    return any(
        area(overlap(box, cell)) > area(box) / 2 and not cell.contains(box, 1)
        for box, cell in product(parts, grid.cells)
    )


def has_more(page: Content, grid: Grid) -> bool:
    """Whether something that could be a piece lies outside the cells."""
    return any(sum(area(overlap(box, cell)) for cell in grid.cells) < 0.1 * area(box) for box in page.boxes)


def is_same_size(one: Size, other: Size) -> bool:
    return all(abs(a - b) <= SAME for a, b in zip(sorted(one), sorted(other), strict=True))


def divided(extent: Box, shape: tuple[int, int], gap: Sequence[float]) -> Grid:
    width, height = ((extent[axis + 2] + gap[axis]) / shape[axis] - gap[axis] for axis in (0, 1))
    return Grid(
        tuple(
            Box(extent.x + column * (width + gap[0]), extent.y + row * (height + gap[1]), width, height)
            for row, column in product(range(shape[1]), range(shape[0]))
        )
    )


def without_bleed(page: Content, size: Size) -> Grid | None:
    """The cards in the middle of boxes that are larger by a bleed. The bleeds may overlap."""
    cells = []
    for box in page.boxes:
        short, long = ((a - b) / 2 for a, b in zip(sorted(box[2:]), sorted(size), strict=True))
        if 0 < short <= _WIDEST_BLEED and abs(short - long) <= SAME / 2:
            cells.append(box.grown(-short))
    grid = _grid_of(cells, page)
    return grid if grid.cells and not is_prose(page, grid) and not _is_on_a_piece(page, grid) else None


def completed(page: Content, grid: Grid) -> Grid:
    """With the cards outside the marks' rows and columns, such as turned ones, known by their frames."""
    boxes, cells = page.boxes, list(grid.cells)
    short, long = sorted(grid.size)
    frames = {
        (round(min(box[2:]), 1), round(max(box[2:]), 1))
        for box in boxes
        if area(box) > short * long / 2 and any(math.dist(middle(box), middle(cell)) < 0.1 for cell in cells)
    }
    for box in boxes:
        if any(is_same_size(box[2:], frame) for frame in frames):
            (x, y), (width, height) = middle(box), (long, short) if box.width > box.height else (short, long)
            cells.append(
                Box(
                    _on_line(x - width / 2, page.upright), _on_line(y - height / 2, page.level), width, height
                )
            )
    return _grid_of(cells, page)._replace(is_marked=grid.is_marked) if len(cells) > len(grid.cells) else grid


def filled_in(page: Content, grid: Grid, behind: Grid) -> Grid | None:
    """With the rest of the cells `behind` the page before, if the grid is a part of those."""
    pairs = [(cell, match) for cell in grid.cells if (match := nearest(behind.cells, cell))]
    moves = [(cell.x - match.x, cell.y - match.y) for cell, match in pairs]
    if len(pairs) < len(grid.cells) or any(math.dist(move, moves[0]) > SAME for move in moves):
        return None
    rest = [cell._replace(x=cell.x + moves[0][0], y=cell.y + moves[0][1]) for cell in behind.cells]
    return _grid_of([*grid.cells, *rest], page)


def _on_line(place: float, lines: list[Line]) -> float:
    """A frame is seldom exactly in the middle, so a cut line right there knows better."""
    return next((line.at for line in lines if abs(line.at - place) < SAME / 2), place)


def _grid_of(boxes: list[Box], page: Content) -> Grid:
    """In reading order. Of boxes that overlap, the first counts."""
    cells: list[Box] = []
    for box in boxes:
        is_free = not any(area(overlap(box.grown(-SAME), cell)) for cell in cells)
        cells += [box] if is_free and Box(0, 0, *page.size).contains(box, SAME) else []
    return Grid(tuple(sorted(cells, key=lambda cell: (round(cell.y / 5), cell.x))))


def turns_in(page: Content, cell: Box) -> int:
    """How the card is turned: as nearly all its words are, or without words as its pictures."""
    for things in (page.texts, page.pictures):
        shares: dict[int, float] = defaultdict(float)
        for box, turns, _ in things:
            shares[turns] += area(overlap(box, cell))
        if total := sum(shares.values()):
            most = max(shares, key=shares.__getitem__)
            return most if shares[most] > 0.8 * total else most % 2
    return 0


def _of_equal_boxes(page: Content) -> Iterator[Grid]:
    boxes = page.boxes
    sizes = Counter((round(min(box[2:]), 1), round(max(box[2:]), 1)) for box in boxes)
    for size in sorted(sizes, key=lambda size: -sizes[size] * math.prod(size))[:_MOST_TRIED]:
        if (grid := _grid_of([box for box in boxes if is_same_size(box[2:], size)], page)).cells:
            yield grid


def _between_lines(page: Content, upright: list[Line], level: list[Line]) -> Iterator[Grid]:
    boxes = page.boxes
    for (columns, up), (rows, along) in product(_cuts(upright), _cuts(level)):
        # How far the lines stand out of the grid: crop marks do, and the lines of a table just reach it.
        out, most_out = sorted(
            max(spans[0][0] - reach[0], reach[1] - spans[-1][1])
            for spans, reach in ((rows, up), (columns, along))
        )
        cells = (Box(x, y, right - x, bottom - y) for (y, bottom), (x, right) in product(rows, columns))
        if out < -SAME:
            continue
        # A grid that fills the paper's width has room for marks only above and below.
        grid = Grid(tuple(cells), out > 1 or (most_out > 1 and min(len(rows), len(columns)) > 1))
        # Lines in the cards' art make a grid too, but its cuts go through the cards.
        near = grid.extent.grown(_WIDEST_BLEED)
        inner = grid.extent.grown(-1)
        if all(near.contains(box) or not area(overlap(box, inner)) for box in boxes):
            on_card = any(box.contains(grid.extent.grown(1)) for box in boxes) and not grid.is_marked
            yield from [] if on_card else [grid]


def _cuts(lines: list[Line]) -> list[tuple[list[Span], Span]]:
    """The cells between lines that start or end level with each other, and how far those lines reach."""
    groups: dict[tuple[int, int], list[Line]] = defaultdict(list)
    for line in lines:
        groups[0, round(line.start * 2)].append(line)
        groups[1, round(line.end * 2)].append(line)
    found: dict[tuple[Span, ...], Span] = {}
    for group in (part for whole in groups.values() for part in (whole, _evenly_spaced(whole))):
        spans = list(pairwise(_apart([line.at for line in group])))
        side = max((end - start for start, end in spans), default=0)
        cells = tuple(span for span in spans if span[1] - span[0] >= side - SAME)
        gutters = [after[0] - before[1] for before, after in pairwise(cells)]
        is_regular = all(end - start < min(side / 2, 26) for start, end in set(spans) - set(cells))
        if side >= SMALLEST_CARD and is_regular and max(gutters, default=0) < side:
            reach = max(line.start for line in group), min(line.end for line in group)
            known = found.get(cells, reach)
            found[cells] = min(reach[0], known[0]), max(reach[1], known[1])
    widest = sorted(found, key=lambda cells: cells[0][0] - cells[-1][1])[: _MOST_TRIED // 2]
    return [(list(cells), found[cells]) for cells in widest]


def _evenly_spaced(lines: list[Line]) -> list[Line]:
    """The longest run of three or more, as small pieces may share their cuts with a large one."""
    run: list[float] = []
    longest: list[float] = []
    for place in _apart([line.at for line in lines]):
        is_even = len(run) < 2 or abs(place - run[-1] - (run[1] - run[0])) <= SAME
        run = [*(run if is_even else run[-1:]), place]
        longest = max(longest, run, key=len)
    return [line for line in lines if len(longest) > 2 and longest[0] <= line.at <= longest[-1]]


def _joined(lines: list[Line]) -> list[Line]:
    """A line that was drawn card by card, as one."""
    whole: list[Line] = []
    for line in sorted(lines, key=lambda line: (round(line.at, 1), line.start)):
        if whole and round(whole[-1].at, 1) == round(line.at, 1) and line.start <= whole[-1].end + SAME:
            whole[-1] = whole[-1]._replace(end=max(whole[-1].end, line.end))
        else:
            whole.append(line)
    return whole


def _apart(places: list[float]) -> list[float]:
    kept: list[float] = []
    for place in sorted(places):
        kept += [place] if not kept or place - kept[-1] > SAME else []
    return kept


def nearest(cells: Sequence[Box], wanted: Box) -> Box | None:
    """The cell that lies there, or misses by less than half a card."""
    cell = min(cells, key=lambda cell: math.dist(middle(cell), middle(wanted)), default=None)
    return cell if cell and math.dist(middle(cell), middle(wanted)) < min(wanted[2:]) / 2 else None


def mirrored(cell: Box, page: Size, is_tumbled: bool = False) -> Box:
    """Where the cell lies on the other side of the sheet."""
    if is_tumbled:
        return cell._replace(y=page[1] - cell.y - cell.height)
    return cell._replace(x=page[0] - cell.x - cell.width)
