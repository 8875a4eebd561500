"""What print-and-cut machines need of the printed sheet: room to work in, and marks to find it by."""

from typing import NamedTuple

from printkit.base.problems import refuse
from printkit.base.units import INCH, PAPERS, paper_name
from printkit.drawing.color import BLACK
from printkit.drawing.geometry import Box
from printkit.drawing.items import Group, Path
from printkit.drawing.shapes import polyline, rectangle
from printkit.options import SheetOptions

_CRICUT_INCHES = {PAPERS["letter"]: (7.44, 9.94), PAPERS["a4"]: (7.2, 10.62)}
_SQUARE = 5.0
# Blank paper between a mark and any other ink, so that the sensor finds only the mark.
_CLEAR = 4.0


class Registration(NamedTuple):
    """Silhouette's marks: a square at the top left, and an L at the top right and at the bottom left."""

    inset: float = 10
    length: float = 20
    thickness: float = 0.5
    side: str = "front"

    def area(self, options: SheetOptions) -> Box:
        """The band between the marks above and those below, as wide as the machine can cut."""
        if self.inset - self.thickness / 2 < options.margin:
            raise refuse(
                "marks-in-margin",
                "Marks {inset:g} mm from the edge lie in the margin of {margin:g} mm.",
                "Give a larger {--mark-inset}, or a smaller {--margin}.",
                setting="mark_inset",
                inset=self.inset,
                margin=options.margin,
            )
        width, height = options.paper
        top = self.inset + max(self.length, _SQUARE) + _CLEAR
        area = Box(self.inset, top, width - 2 * self.inset, height - 2 * top)
        if min(area.width, area.height) < 2 * self.length:
            cause = "The registration marks leave no room on {paper}."
            fix = "Give a smaller {--mark-inset} or {--mark-length}, or larger paper."
            raise refuse("marks-leave-no-room", cause, fix, paper=paper_name(options.paper))
        return area

    def drawing(self, width: float, height: float) -> Group:
        frame, arm = Box(0, 0, width, height).grown(-self.inset), self.length
        left, top, right, bottom = frame.x, frame.y, frame.right, frame.bottom
        corners = (
            *polyline([(right - arm, top), (right, top), (right, top + arm)]),
            *polyline([(left, bottom - arm), (left, bottom), (left + arm, bottom)]),
        )
        square = Path(rectangle(Box(left, top, _SQUARE, _SQUARE)), BLACK)
        return Group((square, Path(corners, stroke=BLACK, stroke_width=self.thickness, join="miter")))


def cricut_area(options: SheetOptions) -> Box:
    """The largest design that Print Then Cut takes, in the middle of the page."""
    if options.paper not in _CRICUT_INCHES:
        cause = "Cricut's Print Then Cut area on {paper} is not known."
        fix = "Use {--paper a4} or {--paper letter}."
        raise refuse("cricut-paper", cause, fix, setting="paper", paper=paper_name(options.paper))
    inches = _CRICUT_INCHES[options.paper]
    width, height = (min(side * INCH, room) for side, room in zip(inches, options.printable, strict=True))
    return Box((options.paper[0] - width) / 2, (options.paper[1] - height) / 2, width, height)
