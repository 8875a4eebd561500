"""Rows and columns of cells."""

from printkit.drawing.geometry import Box, Outline
from printkit.drawing.items import Item
from printkit.drawing.shapes import rectangle
from printkit.faces.area import Area
from printkit.faces.layers.cells import CELLS, cell_size, in_cell, layered, reserve
from printkit.faces.layers.keys import Items, Keys, LayerKind
from printkit.faces.layers.paint import pen
from printkit.spec.schema.layers import LayerFormat
from printkit.spec.schema.terms import layers, number, or_field

FORMAT = LayerFormat(
    "grid",
    "Rows and columns of cells.",
    {
        "columns": or_field(number("Cells across. Default 1.", whole=True, minimum=0)),
        "rows": or_field(number("Cells down. Default 1.", whole=True, minimum=0)),
        "cell": layers("Drawn in each cell, with {column}, {row} and {index}, all from 1."),
        **CELLS,
    },
    gives=("column", "row", "index"),
)


def draw(keys: Keys) -> Items:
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


KIND = LayerKind(FORMAT, draw)
