"""The two-sided sheet that measures a printer.

The front's frame is centred, so it shows through in the same place whichever way the sheet was turned over.
The back has two staircases of lines, each step half a millimetre further from where that frame should be.
The sheet is never corrected, so a reading replaces the one before it.
"""

from collections.abc import Iterator

from printkit.base.messages import say, translatable
from printkit.base.units import PAPERS, Size
from printkit.drawing.color import BLACK
from printkit.drawing.geometry import Box, Point
from printkit.drawing.items import Group, Item, Path
from printkit.drawing.page import Page
from printkit.drawing.shapes import circle, polyline, rectangle
from printkit.printer.readings import LAST_STEP, frame_size
from printkit.text import TextStyle, Typesetter

TITLE = translatable("Printer test sheet")
_OFFSETS = [half / 2 for half in range(-2 * LAST_STEP, 2 * LAST_STEP + 1)]
_STEP = 3.6
_DASH = 3.0
_LINE = 0.25
_RING = 7.0

_NUMBER = TextStyle(size=7, align="center", markup=False)
_NAME = TextStyle(size=10, align="center", bold=True, markup=False)

_INSTRUCTIONS = translatable("""\
**1. Print** this file on both sides of plain paper, the way you will print your games. \
Choose "Actual size" or 100 %.

**2. Measure** this frame with a ruler. It should be {width:g} mm across and {height:g} mm down.
Across: ________ mm     Down: ________ mm

**3. Hold it against the light,** with the other side facing you and its title upright. \
The black dot shows through in one of the two rings.
Flip edge (long or short): ________

**4. Find the steps** that lie right on this frame, one on scale X and one on scale Y, \
and read their numbers. Mind the sign.
X: ________     Y: ________""")

_SAVE_BY_COMMAND = translatable("""\
**5. Save** your readings in place of the capitals. Later builds use them.
printkit calibrate --save home{setup} --across ACROSS --down DOWN --flip EDGE --back-offset X,Y""")

_SAVE_ON_PAGE = translatable(
    "**5. Enter** your readings on the page where you got this sheet, and save them."
)

_REMINDER = translatable("""\
Hold this side towards you, against a window or a lamp.

Which ring has the black dot?

On scale X and on scale Y, which step lies right on the frame that shows through? \
If none does, measure from step 0 to the frame: right and down are plus.""")


def calibration_pages(paper: Size = PAPERS["a4"], margin: float = 6, for_page: bool = False) -> list[Page]:
    width, height = frame_size(paper, margin)
    frame = Box((paper[0] - width) / 2, (paper[1] - height) / 2, width, height)
    typesetter = Typesetter()
    name = next((name for name, size in PAPERS.items() if size == paper), f"{paper[0]:g}x{paper[1]:g}")
    setup = f" --paper {name} --margin {margin:g}"
    saving = say(_SAVE_ON_PAGE if for_page else _SAVE_BY_COMMAND, setup=setup)
    front = _front(frame, f"{say(_INSTRUCTIONS, width=width, height=height)}\n\n{saving}", typesetter)
    back = _back(frame, paper[0] <= paper[1], typesetter)
    return [
        Page(
            width=paper[0], height=paper[1], drawing=Group(tuple(front)), sheet=1, side="front", stock="paper"
        ),
        Page(
            width=paper[0], height=paper[1], drawing=Group(tuple(back)), sheet=1, side="back", stock="paper"
        ),
    ]


def _front(frame: Box, instructions: str, typesetter: Typesetter) -> Iterator[Item]:
    yield Path(rectangle(frame), stroke=BLACK, stroke_width=_LINE, join="miter")
    yield Path(circle(_corners(frame)[0], 3), BLACK)
    yield from _text(say(TITLE), instructions, frame.grown(-13), typesetter)


def _back(frame: Box, portrait: bool, typesetter: Typesetter) -> Iterator[Item]:
    _, top_right, _, bottom_left = _corners(frame)
    sideways, upended = (say("long"), say("short"))[:: 1 if portrait else -1]
    for (x, y), edge, towards in ((top_right, sideways, -1), (bottom_left, upended, 1)):
        yield Path(circle((x, y), _RING), stroke=BLACK, stroke_width=0.4)
        yield from typesetter.label(edge, _NAME, x + towards * (_RING + 6), y + (-3 if towards < 0 else 6))
    # Each staircase is centred on the page along its length, where a skewed feed does not move it.
    middle_x, middle_y = frame.centre
    for offset in _OFFSETS:
        number, along = (
            say("{offset:+g}", offset=offset).replace("-", "−") if offset else "0",
            2 * offset * _STEP,
        )
        # Whole numbers stand on one side and halves on the other, which leaves each its room.
        side = -1 if offset % 1 else 1
        x, y = frame.x + offset, middle_y + along
        yield _line((x, y - _DASH / 2), (x, y + _DASH / 2))
        yield from typesetter.label(number, _NUMBER, x + side * 4.2, y + 0.9)
        x, y = middle_x + along, frame.bottom + offset
        yield _line((x - _DASH / 2, y), (x + _DASH / 2, y))
        yield from typesetter.label(number, _NUMBER, x, y + side * 2.8 + 0.9)
    reach = 2 * _OFFSETS[-1] * _STEP
    yield from typesetter.label("X", _NAME, frame.x - 6, middle_y - reach - 3.5)
    yield from typesetter.label("Y", _NAME, middle_x + reach + 6, frame.bottom + 7)
    yield from _text(say("Read from this side"), say(_REMINDER), frame.grown(-16), typesetter)


def _corners(frame: Box) -> list[Point]:
    """Where the dot is, clockwise from the top left, and where turning the sheet can take it."""
    return frame.grown(6).corners


def _line(start: Point, end: Point) -> Path:
    return Path(polyline([start, end]), stroke=BLACK, stroke_width=_LINE)


def _text(title: str, body: str, box: Box, typesetter: Typesetter) -> Iterator[Item]:
    size = 11.5 if box.width > 110 else 8
    yield from typesetter.label(title, TextStyle(size=1.6 * size, bold=True), box.x, box.y + size / 2)
    below = Box(box.x, box.y + size, box.width, box.height - size)
    yield from typesetter.frame(TextStyle(size=size, min_size=6, line_height=1.35), below).fill(body)
