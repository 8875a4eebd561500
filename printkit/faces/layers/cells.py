"""Grids, and what their cells share with the spaces of a track."""

from printkit.drawing.geometry import Box, translation
from printkit.drawing.items import Group, Item
from printkit.drawing.shapes import rectangle
from printkit.faces.area import Area
from printkit.faces.keys import Keys
from printkit.faces.layers.shapes import painted, pen
from printkit.problems import counted, refuse
from printkit.spec.kit import Value
from printkit.units import Size


def grid(keys: Keys) -> tuple[Item, ...]:
    columns, rows = keys.whole("columns", 1), keys.whole("rows", 1)
    if not columns * rows:
        return ()
    reserve(keys, columns * rows)
    gap, radius, paint = keys.length("gap", 0), keys.length("radius", 0), pen(keys)
    width, height = cell_size(keys, columns, rows, gap)
    area = Area(width, height, shape=rectangle(Box(0, 0, width, height), radius) if radius else None)
    grounds: list[Item] = []
    contents: list[Item] = []
    lines: list[Item] = []
    for index in range(columns * rows):
        row, column = divmod(index, columns)
        cell = Box(keys.box.x + column * (width + gap), keys.box.y + row * (height + gap), width, height)
        grounds += painted(paint._replace(stroke=None), rectangle(cell, radius))
        contents += in_cell(keys, cell, area, column=column + 1, row=row + 1, index=index + 1)
        lines += painted(paint._replace(fill=None), rectangle(cell, radius))
    return (*grounds, *contents, *lines)


def reserve(keys: Keys, cells: int) -> None:
    """Refuses too many cells before the first is drawn."""
    painter = keys.studio.painter
    later = cells * len(keys.layer.children)
    painter.spend(cells + later, keys.layer)
    painter.spend(-later, keys.layer)


def cell_size(keys: Keys, columns: int, rows: int, gap: float) -> Size:
    width = (keys.box.width - gap * (columns - 1)) / columns
    height = (keys.box.height - gap * (rows - 1)) / rows
    if min(width, height) <= 0:
        with keys.blaming("gap"):
            cause = f"The gaps leave no room for {counted(columns * rows, 'cell')}."
            raise refuse(cause, 'Make "gap" smaller, or the box larger.')
    return width, height


def in_cell(keys: Keys, cell: Box, area: Area, **names: Value) -> tuple[Item, ...]:
    if not keys.layer.children:
        return ()
    items = keys.studio.painter.draw_all(keys.layer.children, area, keys.scope.with_names(**names))
    return (Group(items, translation(cell.x, cell.y)),) if items else ()
