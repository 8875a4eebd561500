"""The default design of a flash card. The two sides differ in colour and in line, to sort at a glance."""

from printkit.decks.sketch import SMALLEST_TEXT, Layer, Sketch, field, size_for_most, tallest
from printkit.lists.cells import BACK_PICTURE
from printkit.lists.header import PICTURE_FILE


def flash_card(sketch: Sketch) -> tuple[list[Layer], list[Layer]]:
    # No border on the back: it would show every millimetre that the printer drifts.
    front = [*_heading(sketch, "front"), sketch.border()]
    back = _heading(sketch, "back")
    top, bottom = sketch.frame.y + _band_height(sketch) + sketch.pad, sketch.bottom
    height = bottom - top
    if footer := sketch.column("footer"):
        size = sketch.points(10)
        room = min(0.45 * height, tallest(sketch.cards.cells(footer), size, sketch.width) + 1)
        back.append(sketch.text(field(footer), sketch.row(bottom - room, room), size, italic=True))
        height -= room + 1
    return [*front, *_content(sketch, "front", top, bottom - top)], [
        *back,
        *_content(sketch, "back", top, height),
    ]


def _content(sketch: Sketch, side: str, top: float, height: float) -> list[Layer]:
    picture, alone = sketch.column("picture"), _side(sketch, side, top, height)
    if not picture or (picture == BACK_PICTURE) != (side == "back"):
        return [alone]
    under = _side(sketch, side, top + 0.6 * height, 0.4 * height)
    return [sketch.picture(picture, sketch.row(top, 0.58 * height)), *sketch.either(picture, under, alone)]


def _band_height(sketch: Sketch) -> float:
    return max(4.5, 7.5 * sketch.scale)


def _heading(sketch: Sketch, side: str) -> list[Layer]:
    height, size = _band_height(sketch), sketch.points(9)
    label = sketch.label(sketch.column(side), 0.9 * sketch.width)
    box = sketch.row(sketch.frame.y + 0.5, height - 1)
    if side == "front":
        text = sketch.text(label, box, size, bold=True, markup=False, fill="accent")
        return [sketch.band(height, "tint"), *([text] if label else [])]
    width = 0.4 * sketch.width
    rule = {
        "draw": "path",
        "box": sketch.box((sketch.size[0] - width) / 2, sketch.frame.y + height + 1, width, 1),
        "d": f"M0 0H{width:.1f}",
        "stroke": "warm",
        "stroke_width": round(max(0.4, 0.7 * sketch.scale), 2),
    }
    box[1] += 1
    return [rule, *([sketch.text(label, box, size, bold=True, markup=False, fill="warm")] if label else [])]


def _side(sketch: Sketch, side: str, top: float, height: float) -> Layer:
    column = sketch.column(side)
    cells = sketch.cards.cells(column)
    if any(cells) and all(PICTURE_FILE.fullmatch(text) for text in cells if text):
        return sketch.picture(column, sketch.row(top, height))
    longest = max(map(len, cells), default=0)
    largest = sketch.points(54 if longest <= 4 else 36 if longest <= 8 else 24 if longest <= 40 else 16)
    size = max(SMALLEST_TEXT, size_for_most(cells, largest, sketch.width, height))
    # A bold word would not stand out in a bold text.
    bold = longest <= 40 and not any("**" in text for text in cells)
    return sketch.text(field(column), sketch.row(top, height), size, bold=bold)
