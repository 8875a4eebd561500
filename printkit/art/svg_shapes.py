"""The outlines of SVG's shapes, and the frames that map a viewBox onto a viewport."""

from contextlib import suppress
from xml.etree.ElementTree import Element

from printkit.art.svg_values import NotFlat, length, number_list
from printkit.base.units import Size
from printkit.drawing import shapes
from printkit.drawing.geometry import Box, Matrix, Outline, fitted, points_of, stretching, transformed
from printkit.drawing.svg_path import parse_segments

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_ALIGNMENTS = {"Min": 0, "Mid": 0.5, "Max": 1}


def outline_of(element: Element, view: Size) -> Outline:
    """Empty if the shape draws nothing. Percentages are of `view`."""
    if element.tag == "path":
        return parse_segments(element.get("d", ""))
    if element.tag in ("polyline", "polygon"):
        values = number_list(element.get("points", ""))
        points = list(points_of(tuple(values[: len(values) // 2 * 2])))
        return (
            ()
            if len(points) < 2
            else (shapes.polygon if element.tag == "polygon" else shapes.polyline)(points)
        )
    if element.tag == "line":
        return shapes.polyline([pair(element, "x1", "y1", view), pair(element, "x2", "y2", view)])
    if element.tag == "rect":
        box = Box(*pair(element, "x", "y", view), *pair(element, "width", "height", view))
        return _rectangle(box, *_radii(element, view)) if min(box[2:]) > 0 else ()
    x, y = pair(element, "cx", "cy", view)
    rx, ry = _radii(element, view) if element.tag == "ellipse" else [length(element.get("r", "0"))] * 2
    if min(rx, ry) <= 0:
        return ()
    # Dashes start where the outline does, which SVG puts at three o'clock.
    _, first, *others, close = shapes.ellipse(Box(x - rx, y - ry, 2 * rx, 2 * ry))
    return (("M", (x + rx, y)), *others, first, close)


def pair(element: Element, across: str, down: str, view: Size, default: str = "0") -> Size:
    return length(element.get(across, default), view[0]), length(element.get(down, default), view[1])


def _radii(element: Element, view: Size) -> Size:
    rx, ry = pair(element, "rx", "ry", view)
    return rx if "rx" in element.attrib else ry, ry if "ry" in element.attrib else rx


def _rectangle(box: Box, rx: float, ry: float) -> Outline:
    rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
    if min(rx, ry) < 1e-6:
        return shapes.rectangle(box)
    round_cornered = Box(0, 0, box.width / rx, box.height / ry)
    return transformed(shapes.rectangle(round_cornered, 1), stretching(round_cornered, box))


def view_box(element: Element) -> Box | None:
    if "viewBox" not in element.attrib:
        return None
    values = number_list(element.attrib["viewBox"])
    if len(values) != 4 or min(values[2:]) < 1e-6:
        raise NotFlat("viewBox")
    return Box(*values)


def page_size(root: Element) -> Size | None:
    """The drawing's width and height in pixels, if it states them or a viewBox."""
    view = None
    with suppress(NotFlat):
        view = view_box(root)
    with suppress(NotFlat):
        width, height = length(root.get("width", "")), length(root.get("height", ""))
        if min(width, height) > 1e-6:
            return width, height
    return (view.width, view.height) if view else None


def framing(element: Element, view: Box, port: Box) -> Matrix:
    """Leads from the viewBox to the viewport, as preserveAspectRatio asks."""
    align, *rest = element.get("preserveAspectRatio", "").split() or ["xMidYMid"]
    if align == "none":
        return stretching(view, port)
    if align[1:4] not in _ALIGNMENTS or align[5:] not in _ALIGNMENTS:
        raise NotFlat(align)
    _, _, width, height = fitted(view.width, view.height, port, cover="slice" in rest)
    x = port.x + (port.width - width) * _ALIGNMENTS[align[1:4]]
    y = port.y + (port.height - height) * _ALIGNMENTS[align[5:]]
    return stretching(view, Box(x, y, width, height))
