"""The paper as a whole: where ink may go, how a sheet turns over, and what undoes a printer's errors."""

from dataclasses import replace

from printkit.drawing.geometry import Box, Matrix, chain, common, inverse, scaling, translation
from printkit.options import SheetOptions
from printkit.sheets.plan import Axis


def inside_margin(options: SheetOptions) -> Box:
    return Box(options.margin, options.margin, *options.printable)


def piece_area(options: SheetOptions, with_backs: bool) -> Box:
    """Where pieces may lie, so that the correction for the printer keeps their ink out of the margin."""
    allowed = inside_margin(options)
    limits = [options.area]
    if fix := correction(options, back=False):
        limits.append(allowed.transformed(inverse(fix)))
    if with_backs and (fix := correction(options, back=True)):
        limits.append(allowed.transformed(chain(inverse(fix), turning_sheet(options))))
    return _inside(allowed, limits)


def widest_area(options: SheetOptions, with_backs: bool) -> Box:
    """Where a correction may push ink into the margin, but never off the page."""
    return _inside(inside_margin(options), [piece_area(replace(options, margin=0), with_backs)])


def _inside(area: Box, limits: list[Box | None]) -> Box:
    for limit in limits:
        if limit and not limit.contains(area, slack=0):
            area = common(area, limit)
    return area


def turning_sheet(options: SheetOptions) -> Matrix:
    return turning_over(Box(0, 0, *options.paper), flip_axis(options))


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
