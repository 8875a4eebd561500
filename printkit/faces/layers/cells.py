"""What the cells of a grid and the spaces of a track have in common."""

from printkit.base.messages import counted
from printkit.base.problems import refuse
from printkit.base.units import Size
from printkit.drawing.geometry import (
    Box,
    Outline,
    translation,
)
from printkit.drawing.items import Group, Item, Path
from printkit.faces.area import Area
from printkit.faces.layers.keys import Items, Keys
from printkit.faces.layers.paint import PAINT, RADIUS
from printkit.spec.schema.terms import length
from printkit.spec.values import Value

CELLS = {"gap": length("The space between cells. Default 0."), **PAINT, **RADIUS}


def layered(paint: Path, outlines: list[Outline], contents: list[Item]) -> Items:
    """Fills lie under what the cells hold, and lines over it, so that no cell hides a line."""
    ground, line = paint._replace(stroke=None)[1:], paint._replace(fill=None)[1:]
    grounds = [Path(outline, *ground) for outline in outlines if paint.fill]
    return (*grounds, *contents, *(Path(outline, *line) for outline in outlines if paint.stroke))


def reserve(keys: Keys, cells: int) -> None:
    """Refuses too many cells before the first is drawn."""
    each = sum(child.weight for child in keys.layers("cell") or keys.layers("layers"))
    keys.canvas.spend(cells, keys.layer, to_come=cells * each)


def cell_size(keys: Keys, columns: int, rows: int, gap: float) -> Size:
    width = (keys.box.width - gap * (columns - 1)) / columns
    height = (keys.box.height - gap * (rows - 1)) / rows
    if min(width, height) <= 0:
        with keys.blaming("gap"):
            cause = "The gaps leave no room for {cells}."
            fix = 'Make "gap" smaller, or the box larger.'
            raise refuse("too-large", cause, fix, cells=counted(columns * rows, "cell"))
    return width, height


def in_cell(keys: Keys, cell: Box, area: Area, **names: Value) -> Items:
    if "cell" not in keys:
        return ()
    items = keys.canvas.draw_all(keys.layers("cell"), area, keys.scope.with_names(**names))
    return (Group(items, translation(cell.x, cell.y)),) if items else ()
