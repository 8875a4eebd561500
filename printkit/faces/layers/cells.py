"""Grids, and what their cells share with the spaces of a track."""

from printkit.base.messages import counted
from printkit.base.problems import refuse
from printkit.base.units import Size
from printkit.drawing.geometry import Box, Outline, translation
from printkit.drawing.items import Group, Item, Path
from printkit.drawing.shapes import rectangle
from printkit.faces.area import Area
from printkit.faces.keys import Keys
from printkit.faces.layers.shapes import pen
from printkit.spec.kit import Value


def grid(keys: Keys) -> tuple[Item, ...]:
    columns, rows = keys.whole("columns", 1), keys.whole("rows", 1)
    if not columns * rows:
        return ()
    reserve(keys, columns * rows)
    gap, radius, paint = keys.length("gap", 0), keys.length("radius", 0), pen(keys)
    width, height = cell_size(keys, columns, rows, gap)
    area = Area(width, height, shape=rectangle(Box(0, 0, width, height), radius) if radius else None)
    outlines: list[Outline] = []
    contents: list[Item] = []
    for index in range(columns * rows):
        row, column = divmod(index, columns)
        cell = Box(keys.box.x + column * (width + gap), keys.box.y + row * (height + gap), width, height)
        outlines.append(rectangle(cell, radius))
        contents += in_cell(keys, cell, area, column=column + 1, row=row + 1, index=index + 1)
    return layered(paint, outlines, contents)


def layered(paint: Path, outlines: list[Outline], contents: list[Item]) -> tuple[Item, ...]:
    """Fills lie under what the cells hold, and lines over it, so that no cell hides a line."""
    ground, line = paint._replace(stroke=None)[1:], paint._replace(fill=None)[1:]
    grounds = [Path(outline, *ground) for outline in outlines if paint.fill]
    return (*grounds, *contents, *(Path(outline, *line) for outline in outlines if paint.stroke))


def reserve(keys: Keys, cells: int) -> None:
    """Refuses too many cells before the first is drawn."""
    each = sum(child.weight for child in keys.layer.children)
    keys.studio.painter.spend(cells, keys.layer, to_come=cells * each)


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
