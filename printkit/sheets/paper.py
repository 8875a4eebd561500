"""The paper as a whole: where ink may go, how a sheet turns over, and what undoes a printer's errors."""

from printkit.drawing.geometry import Box, Matrix, chain, common, scaling, translation
from printkit.options import SheetOptions
from printkit.sheets.plan import Axis


def inside_margin(options: SheetOptions) -> Box:
    return Box(options.margin, options.margin, *options.printable)


def piece_area(options: SheetOptions, two_sided: bool) -> Box:
    """Where pieces may lie. A correction may push them into the margin, but never off the page."""
    offset = options.back_offset if two_sided else (0, 0)
    width, height = (
        (side - 2 * abs(shift)) * scale
        for side, scale, shift in zip(options.paper, options.printer_scale, offset, strict=True)
    )
    safe = Box((options.paper[0] - width) / 2, (options.paper[1] - height) / 2, width, height)
    area = inside_margin(options)
    for limit in (safe, options.area):
        if limit and not limit.contains(area, slack=0):
            area = common(area, limit)
    return area


def flip_axis(options: SheetOptions) -> Axis:
    portrait = options.paper[0] <= options.paper[1]
    return "x" if portrait == (options.flip == "long") else "y"


def turning_over(area: Box, axis: Axis) -> Matrix:
    """Mirrors about the middle of the area."""
    x, y = area.centre
    return (-1, 0, 0, 1, 2 * x, 0) if axis == "x" else (1, 0, 0, -1, 0, 2 * y)


def first_half(area: Box, axis: Axis) -> Box:
    return area._replace(width=area.width / 2) if axis == "x" else area._replace(height=area.height / 2)


def correction(options: SheetOptions, back: bool) -> Matrix | None:
    """Scales about the page's centre, the one point that front and back have in common."""
    x, y = options.back_offset if back else (0, 0)
    across, down = options.printer_scale
    if (x, y, across, down) == (0, 0, 1, 1):
        return None
    left, top = options.paper[0] / 2, options.paper[1] / 2
    return chain(translation(-left, -top), scaling(1 / across, 1 / down), translation(left + x, top + y))
