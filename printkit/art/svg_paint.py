"""An SVG shape's fill and stroke, as paths."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from printkit.art.svg_style import Style
from printkit.art.svg_values import NotFlat, color, length, share
from printkit.drawing.color import Color
from printkit.drawing.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    Point,
    bounds,
    chain,
    hull,
    points_of,
    scale_of,
    scaling,
    transformed,
)
from printkit.drawing.items import Group, Item, Path

_CAPS: dict[str, Literal["butt", "round", "square"]] = {"butt": "butt", "round": "round", "square": "square"}
_JOINS: dict[str, Literal["miter", "round", "bevel"]] = {"miter": "miter", "round": "round", "bevel": "bevel"}
# The one that exporters use.
_MITER_LIMIT = 4


def painted(outline: Outline, style: Style, matrix: Matrix) -> list[Item]:
    """The transform is worked into the points, so that they are all of one scale and none is rounded away."""
    fill, stroke, scale = _paint(style, "fill"), _paint(style, "stroke"), scale_of(matrix)
    if not outline or not (fill or stroke) or scale < 1e-12 or style["visibility"] in ("hidden", "collapse"):
        return []
    path = Path(outline, fill, even_odd=style["fill-rule"] == "evenodd")
    if not stroke or length(style["stroke-width"]) <= 0:
        return [path._replace(outline=_moved(outline, matrix))] if fill else []
    a, b, c, d, _, _ = matrix
    keeps_angles = math.isclose(a * a + b * b, c * c + d * d) and abs(a * c + b * d) < 1e-9 * scale * scale
    path = _stroked(path, stroke, style, scale)
    path = path._replace(outline=_moved(outline, matrix if keeps_angles else scaling(scale, scale)))
    order = [*style["paint-order"].split(), "fill", "stroke"]
    under = fill and order.index("stroke") < order.index("fill")
    paths: list[Item] = [path._replace(fill=None), path._replace(stroke=None)] if under else [path]
    return paths if keeps_angles else [Group(tuple(paths), chain(scaling(1 / scale, 1 / scale), matrix))]


def faded(items: list[Item], opacity: float) -> list[Item]:
    """A group's opacity can be handed to its parts only if none of them lies over another."""
    boxes = [reach(item) for item in items[:200]]
    if len(items) > 200 or any(box.overlap(other) for at, box in enumerate(boxes) for other in boxes[:at]):
        raise NotFlat("opacity")
    return [_faded(item, opacity) for item in items]


def reach(item: Item) -> Box:
    """A box that surely holds the item's ink, found quickly."""
    if isinstance(item, Group):
        box = hull(item.clip) if item.clip else bounds(map(reach, item.items))
        return box.transformed(item.transform) if item.transform else box
    assert isinstance(item, Path)
    pointed = item.join == "miter" or item.cap == "square"
    return hull(item.outline).grown(
        item.stroke_width / 2 * (_MITER_LIMIT if pointed else 1) if item.stroke else 0
    )


def _faded(item: Item, opacity: float) -> Item:
    if isinstance(item, Group):
        return Group(tuple(faded(list(item.items), opacity)), item.transform, item.clip)
    if not isinstance(item, Path) or (item.fill and item.stroke):
        raise NotFlat("opacity")
    return item._replace(fill=_thinned(item.fill, opacity), stroke=_thinned(item.stroke, opacity))


def _thinned(paint: Color | None, opacity: float) -> Color | None:
    return paint._replace(alpha=paint.alpha * opacity) if paint and opacity < 1 else paint


def _paint(style: Style, name: str) -> Color | None:
    paint = color(style["color"] if style[name].lower() == "currentcolor" else style[name])
    paint = _thinned(paint, share(style[f"{name}-opacity"]))
    return paint if paint and paint.alpha else None


def _moved(outline: Outline, matrix: Matrix) -> Outline:
    return outline if matrix == IDENTITY else transformed(outline, matrix)


def _stroked(path: Path, stroke: Color, style: Style, scale: float) -> Path:
    cap, join = _CAPS.get(style["stroke-linecap"]), _JOINS.get(style["stroke-linejoin"])
    words = style["stroke-dasharray"].replace(",", " ").split()
    dash = () if words == ["none"] else tuple(length(word) * scale for word in words)
    if not cap or not join or (dash and (min(dash) < 0 or length(style["stroke-dashoffset"]))):
        raise NotFlat("stroke")
    if join == "miter" and (limit := length(style["stroke-miterlimit"])) != _MITER_LIMIT:
        low, high = sorted((limit, _MITER_LIMIT))
        if any(low < miter <= high for miter in _miters(path.outline)):
            raise NotFlat("stroke-miterlimit")
    width = length(style["stroke-width"]) * scale
    return path._replace(
        stroke=stroke, stroke_width=width, cap=cap, join=join, dash=dash if any(dash) else ()
    )


def _miters(outline: Outline) -> Iterator[float]:
    """How many line widths long each corner's point is."""
    # The directions in which each segment of the subpath starts and ends.
    headings: list[tuple[float, float]] = []
    start: Point = (0, 0)
    at = start
    for verb, values in outline:
        points = [at, *(points_of(values) if values else [start])]
        at = points[-1]
        if verb == "M":
            start, headings = at, []
        elif steps := [
            math.atan2(q[1] - p[1], q[0] - p[0]) for p, q in pairwise(points) if math.dist(p, q) > 1e-6
        ]:
            headings.append((steps[0], steps[-1]))
            if len(headings) > 1:
                yield _miter(headings[-2][1], steps[0])
        if verb == "Z" and headings:
            yield _miter(headings[-1][1], headings[0][0])


def _miter(arriving: float, leaving: float) -> float:
    return 1 / max(abs(math.cos((leaving - arriving) / 2)), 1e-9)
