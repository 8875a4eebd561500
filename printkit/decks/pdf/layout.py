"""Decides which pages hold cards, and where on them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printkit.base.messages import say
from printkit.base.problems import PrintkitError, Report, refuse
from printkit.base.units import Size, dimensions
from printkit.decks.pdf.content import SMALLEST_CARD, Content, area
from printkit.decks.pdf.file import PdfFile
from printkit.decks.pdf.grids import (
    Grid,
    completed,
    cuts_through_art,
    divided,
    filled_in,
    grids_on,
    has_more,
    is_prose,
    is_same_size,
    mirrored,
    without_bleed,
)
from printkit.drawing.geometry import Box
from printkit.options.deck import PdfOptions

_INKED = bytes(value < 235 for value in range(256))


class Layout(NamedTuple):
    size: Size
    # By page. The borrowed ones are those of an earlier page, mirrored: backs often have no marks.
    grids: dict[int, Grid]
    borrowed: frozenset[int]
    # The pages with pieces of another size.
    others: dict[int, Size]
    is_by_hand: bool = False


def lay_out(
    file: PdfFile, pages: dict[int, Content], backs: Sequence[int], options: PdfOptions, report: Report
) -> Layout:
    """`backs` are the pages that the user has named as such."""
    found = {number: grids_on(page) for number, page in pages.items()}
    best = [
        grids[0]
        for number, grids in found.items()
        if grids and number not in backs and _is_sure(grids[0], pages[number], options)
    ]
    # Crop marks know better than the pictures on a page without them, which may have a bleed.
    best = [grid for grid in best if grid.is_marked] or best
    model = max(
        best,
        key=lambda grid: (
            sum(each.covered for each in best if is_same_size(each.size, grid.size)),
            grid.covered,
        ),
        default=None,
    )
    if (
        options.grid_margins
        or options.grid_gap
        or (options.grid and (not model or model.shape != options.grid))
    ):
        return _by_hand(file, pages, backs, model, options, report)
    if not model:
        raise no_cards(file)
    grids: dict[int, Grid] = {}
    borrowed, others, last = set(), {}, model
    for number, page in pages.items():
        own = [grid for grid in found[number] if is_same_size(grid.size, model.size)]
        first = found[number][0] if found[number] else None
        is_other = bool(first and first.is_marked and not is_same_size(first.size, model.size))
        behind = Grid(tuple(mirrored(cell, page.size) for cell in last.cells))
        follows = number - 1 in grids and number - 1 not in borrowed and pages[number - 1].size == page.size
        grid = None if is_other else _fullest(page, own or [without_bleed(page, model.size)])
        rival = None if grid else first
        may_be_backs = number in backs or (follows and not is_other and _could_be_backs(page, behind, rival))
        if grid and follows and not grid.is_marked and (last.is_marked or has_more(page, grid)):
            # A bleed that is cut off where backs meet puts their boxes off centre, each in its own way.
            grid = filled_in(page, grid, behind) or (None if may_be_backs and not own else grid)
        if grid:
            grids[number] = last = grid
        elif may_be_backs:
            grids[number] = behind
            borrowed.add(number)
        elif first and _is_sure(first, page, options):
            others[number] = first.size
    own_pages = grids.keys() - borrowed
    if not model.is_marked and any(cuts_through_art(pages[number], grids[number]) for number in own_pages):
        _warn_of_guess(file, model, report)
    return Layout(model.size, grids, frozenset(borrowed), others)


def _warn_of_guess(file: PdfFile, grid: Grid, report: Report) -> None:
    cause = say(
        "The cards' edges were guessed from the ink, which gives {size}.", size=dimensions(*grid.size)
    )
    fix = "If that is not their size, set the {--grid-margins} and the {--grid-gap}."
    report.warn("grid-guessed", cause, fix, file.place, "grid_margins")


def no_cards(file: PdfFile) -> PrintkitError:
    cause = "No cards were found: the pages have no crop marks, and no pictures or outlines of one size."
    fix = "Say how many columns and rows a page has, as in {--grid 3x3}."
    return refuse("no-grid", cause, fix, file.place, "grid")


def _fullest(page: Content, grids: Sequence[Grid | None]) -> Grid | None:
    whole = [completed(page, grid) for grid in grids if grid]
    fullest = max(whole, key=lambda grid: len(grid.cells), default=None)
    return fullest and fullest._replace(is_marked=any(grid.is_marked for grid in whole))


def _is_sure(grid: Grid, page: Content, options: PdfOptions) -> bool:
    """One picture on a page is more often a cover or a scan than a card."""
    return len(grid.cells) > 1 or grid.is_marked or grid.cells[0] == page.trim or options.grid == (1, 1)


def _could_be_backs(page: Content, grid: Grid, own: Grid | None) -> bool:
    """Its parts lie within the cells, unless they are a ground for all of them."""
    parts = [box for box in page.boxes if not box.contains(grid.extent, 1)]
    inside = [any(cell.grown(6.5).contains(box) for cell in grid.cells) for box in parts]
    has_own = own and len(own.cells) > len(grid.cells) and own.covered > 0.6 * grid.covered
    return all(inside) and not has_own and not is_prose(page, grid)


def _by_hand(
    file: PdfFile,
    pages: dict[int, Content],
    backs: Sequence[int],
    model: Grid | None,
    options: PdfOptions,
    report: Report,
) -> Layout:
    if not (shape := options.grid or (model and model.shape)):
        raise no_cards(file)
    fronts = [number for number in pages if number not in backs]
    sizes = [pages[number].size for number in fronts]
    paper = max(sizes, key=sizes.count)
    if options.grid_margins:
        left, top, right, bottom = options.grid_margins
        extent = Box(left, top, paper[0] - left - right, paper[1] - top - bottom)
    elif model:
        extent = model.extent
    else:
        extent = _inked(file, {number: pages[number] for number in fronts if pages[number].size == paper})
    gap = options.grid_gap or (gaps(model) if model and model.shape == shape else (0, 0))
    grid = divided(extent, shape, gap)
    if min(grid.size) < SMALLEST_CARD / 2:
        cause = "This grid leaves no room for a card."
        raise refuse(
            "grid-too-fine", cause, "Use fewer columns and rows, or smaller margins.", file.place, "grid"
        )
    if not options.grid_margins and not model:
        _warn_of_guess(file, grid, report)
    behind = Grid(tuple(mirrored(cell, paper) for cell in grid.cells))
    grids = {
        number: behind if number in backs else grid
        for number, page in pages.items()
        if number in backs or options.pages or (is_same_size(page.size, paper) and not is_prose(page, grid))
    }
    return Layout(grid.size, grids, frozenset(), {}, is_by_hand=True)


def gaps(grid: Grid) -> tuple[float, float]:
    """Between the columns, and between the rows."""
    across, down = (
        max(0, grid.extent[axis + 2] - count * grid.size[axis]) / max(1, count - 1)
        for axis, count in enumerate(grid.shape)
    )
    return across, down


def _inked(file: PdfFile, pages: dict[int, Content]) -> Box:
    """The usual block of ink on the pages. Marks and page numbers have too little ink to count."""
    blocks = []
    for number in sorted(pages, key=lambda number: len(pages[number].texts))[:5]:
        data, width, height = file.whole_page(number, 3000)
        ink = 0
        for channel in range(3):
            ink |= int.from_bytes(data[channel::3].translate(_INKED))
        dots = ink.to_bytes(width * height)
        rows = [y for y in range(height) if dots.count(1, y * width, (y + 1) * width) > width / 4]
        columns = [x for x in range(width) if dots[x::width].count(1) > height / 4]
        if rows and columns:
            across, down = pages[number].size[0] / width, pages[number].size[1] / height
            sides = (columns[-1] + 1 - columns[0]) * across, (rows[-1] + 1 - rows[0]) * down
            blocks.append(Box(columns[0] * across, rows[0] * down, *sides))
    if not blocks:
        cause, fix = "The cards' edges cannot be seen on the pages.", "Set the {--grid-margins}."
        raise refuse("no-grid", cause, fix, file.place, "grid_margins")
    return max(blocks, key=lambda box: (sum(math.dist(box, each) < 2 for each in blocks), area(box)))
