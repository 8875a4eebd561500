"""How a text is to look."""

from dataclasses import dataclass

from printkit.drawing.color import BLACK, Color


@dataclass(frozen=True, slots=True)
class TextStyle:
    """Sizes are in points. `align` is start, left, center or right; `valign` is top, middle or bottom."""

    font: str = "body"
    size: float = 10
    min_size: float = 7
    color: Color = BLACK
    align: str = "start"
    valign: str = "top"
    bold: bool = False
    italic: bool = False
    line_height: float = 1.2
    markup: bool = True
    wrap: bool = True
