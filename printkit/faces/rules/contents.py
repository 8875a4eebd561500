"""The list of a game's pieces: a tray of pictures for each component, with the counts in force."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from printkit.drawing.geometry import Box, fitted
from printkit.faces.rules.flow import Strip
from printkit.faces.rules.house import House, joined, kept, moved, spaced
from printkit.spec.kit import Component, Row

if TYPE_CHECKING:
    from printkit.faces.studio import Studio

_PICTURE_HEIGHT, _PICTURE_WIDTH = 12.5, 20.0
_CELL_GAP, _TRAY_GAP = 1.8, 5.0
_WIDEST_CAPTION_EMS = 6.5
# A component of more items is a deck: it shows a few, and gives only its total.
_MOST_ITEMS, _SAMPLES = 24, 3
_UNNAMED = re.compile(r"row\d+")


class _Cell(NamedTuple):
    width: float
    strip: Strip


def contents(studio: Studio, house: House, width: float) -> list[Strip]:
    """Small trays lie side by side. A large one takes several strips."""
    strips: list[Strip] = []
    waiting: list[_Cell] = []

    def flush() -> None:
        for shelf in _shelves(waiting, width, _TRAY_GAP):
            strips.append(shelf.strip._replace(space=0.6 * house.em))
        waiting.clear()

    for component in studio.kit.components:
        if component.extra or component.kind == "rules" or not component.count:
            continue
        shelves = list(_shelves(_cells(studio, house, component, width), width, _CELL_GAP))
        title, style = _title(studio, component), house.style(0.95, bold=True, markup=False)
        across = min(max(house.type.width(title, style) + 0.1, *(shelf.width for shelf in shelves)), width)
        tray = kept(house.lines(title, style, across))
        tray += [shelf.strip._replace(space=0.25 * house.em) for shelf in shelves]
        if len(shelves) == 1:
            waiting.append(_Cell(across, joined(tray)))
        else:
            flush()
            strips += spaced(tray, 0.6 * house.em)
    flush()
    return strips


def _title(studio: Studio, component: Component) -> str:
    copies = studio.kit.copies(component)
    each = f" ({component.count:,} each)" if copies > 1 else ""
    return f"{component.count * copies:,} {component.label}{each}"


def _cells(studio: Studio, house: House, component: Component, width: float) -> Iterator[_Cell]:
    rows = [row for row in component.rows if row.count]
    is_itemised = len(component.rows) > 1 and len(rows) <= _MOST_ITEMS
    is_itemised &= any(row.count > 1 or _name(row) for row in rows)
    size = fitted(*(component.size or (1, 1)), Box(0, 0, _PICTURE_WIDTH, _PICTURE_HEIGHT))
    style = house.style(0.78, align="center", markup=False, line_height=1.15)
    for row in rows if is_itemised else rows[:_SAMPLES]:
        caption = (
            f"{row.count * studio.kit.copies(component):,} × {_name(row)}".strip() if is_itemised else ""
        )
        wanted = min(house.type.width(caption, style) + 0.1, _WIDEST_CAPTION_EMS * house.em, width)
        across = max(size.width, wanted)
        box = size._replace(x=(across - size.width) / 2)
        picture = Strip(_PICTURE_HEIGHT + 0.5, (studio.picture(f"{component.id}.{row.id}", box),))
        yield _Cell(across, joined([picture, *(house.lines(caption, style, across) if caption else ())]))


def _name(row: Row) -> str:
    return "" if _UNNAMED.fullmatch(row.label) else " ".join(row.label.split())


def _shelves(cells: Iterator[_Cell] | Sequence[_Cell], width: float, gap: float) -> Iterator[_Cell]:
    """The cells from left to right, in as many rows as they need."""
    x, shelf = 0.0, Strip(0)
    for cell in cells:
        if x and x + cell.width > width:
            yield _Cell(x - gap, shelf)
            x, shelf = 0.0, Strip(0)
        shelf = Strip(max(shelf.height, cell.strip.height), (*shelf.items, *moved(cell.strip.items, x, 0)))
        x += cell.width + gap
    if x:
        yield _Cell(x - gap, shelf)
