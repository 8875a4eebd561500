"""What a Silhouette needs of the printed sheet: room to work in, and marks to find it by."""

from typing import NamedTuple

from printkit.base.messages import Flag
from printkit.base.problems import Report, refuse
from printkit.base.units import paper_name
from printkit.drawing.color import BLACK
from printkit.drawing.geometry import Box
from printkit.drawing.items import Group, Path
from printkit.drawing.shapes import polyline, rectangle
from printkit.options import SheetOptions

# Studio moves any other value into its range. The option for the arms takes nothing outside theirs.
_STUDIO_RANGES = {"inset": (10, 86.36), "thickness": (0.5, 1)}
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
        square = rectangle(Box(left, top, _SQUARE, _SQUARE))
        lines = Path(corners, stroke=BLACK, stroke_width=self.thickness, join="miter")
        return Group((lines._replace(outline=square, fill=BLACK), lines))


def advise(marks: Registration, dxf: bool, report: Report) -> None:
    for name, (low, high) in _STUDIO_RANGES.items():
        if not low - 1e-6 <= (value := getattr(marks, name)) <= high + 1e-6:
            report.warn(
                "outside-studio-range",
                "Silhouette Studio takes {low:g} to {high:g} mm for {flag}, so its marks will not match "
                "these of {value:g} mm.",
                "Give a value in that range, unless you cut with another program.",
                setting=f"mark_{name}",
                flag=Flag(f"mark-{name}"),
                low=low,
                high=high,
                value=value,
            )
    report.note(
        "Set its registration marks to inset {inset:g} mm, length {length:g} mm and "
        "thickness {thickness:g} mm, and load each sheet with its {side} up.",
        **marks._asdict(),
    )
    if dxf:
        report.note('In Silhouette Studio\'s preferences, set the import of DXF to "As-is".')
    else:
        report.note("The free edition of Silhouette Studio opens no SVG. For that edition, use {--to dxf}.")
    report.note("Group a sheet's lines, centre them on the page, and then delete the green frame round them.")
