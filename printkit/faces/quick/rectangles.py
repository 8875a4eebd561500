"""A shaped piece on a rectangle."""

from printkit.drawing.color import BLACK, Color
from printkit.drawing.items import Group, Item, Path
from printkit.drawing.shapes import rectangle
from printkit.drawing.walk import leaves
from printkit.faces.area import Area


def on_rectangle(drawing: Group, area: Area, bleed: float) -> Group:
    """The shape keeps its size and gets an edge. The corners get a pale tint of its first colour."""
    fills = (leaf.fill for leaf, _ in leaves(drawing.items) if isinstance(leaf, Path) and leaf.fill)
    items: list[Item] = [
        Group(drawing.items, clip=area.outline),
        Path(area.outline, stroke=BLACK, stroke_width=0.25),
    ]
    if color := next(fills, None):
        tint = Color(*(1 - 0.2 * (1 - part) for part in color[:3]))
        items.insert(0, Path(rectangle(area.box.grown(bleed)), tint, pattern="none"))
    return Group(tuple(items))
