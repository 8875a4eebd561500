"""An SVG of plain-coloured shapes as a drawing. Anything more raises `NotFlat`: nothing is approximated."""

from xml.etree.ElementTree import Element

from printkit.art.svg_file import DRAWN_BY_REFERENCE, SvgFile
from printkit.art.svg_paint import faded, painted, reach
from printkit.art.svg_shapes import SHAPES, framing, outline_of, page_size, pair, view_box
from printkit.art.svg_style import INHERITED, Style, Styles, inherit
from printkit.art.svg_values import NotFlat, share, transform
from printkit.base.units import Size
from printkit.drawing.geometry import IDENTITY, Box, Matrix, Outline, chain, scaling, transformed, translation
from printkit.drawing.items import Group, Item
from printkit.drawing.shapes import rectangle
from printkit.drawing.walk import ink_box, leaves

# These draw nothing where they stand.
_UNDRAWN = DRAWN_BY_REFERENCE | {"title", "desc", "style", "script", "view"}
# The side of a drawing in its own units: exporters keep three decimals, and viewers dislike huge numbers.
_SMALLEST, _LARGEST, _USUAL = 20, 2000, 200
_FARTHEST = 1e6


def flat_drawing(svg: SvgFile) -> tuple[Group, Box, Size]:
    """A shared group, the box of its own coordinates that is the picture, and its size in pixels."""
    size = page_size(svg.root) or _extent(svg)
    view = view_box(svg.root) or Box(0, 0, *size)
    page = Box(0, 0, *size)
    matrix = framing(svg.root, view, page)
    # Back to the file's own units if they are reasonable, as its numbers are shortest in those.
    scale = 1 / matrix[0]
    if not _SMALLEST <= max(size) * scale <= _LARGEST:
        scale = _USUAL / max(size)
    frame = Box(0, 0, size[0] * scale, size[1] * scale)
    if "transform" in svg.root.attrib:
        raise NotFlat("transform")
    items = _Converter(svg).items(svg.root, INHERITED, chain(matrix, scaling(scale, scale)), view[2:])
    boxes = [reach(item) for item in items]
    if not all(frame.grown(_FARTHEST).contains(box) for box in boxes):
        raise NotFlat("size")
    clip = None if all(frame.contains(box) for box in boxes) else rectangle(frame)
    return Group(tuple(items), clip=clip, shared=True), frame, size


def _extent(svg: SvgFile) -> Size:
    """A drawing that states no size ends where its shapes do."""
    items = _Converter(svg).items(svg.root, INHERITED, IDENTITY, (100, 100))
    boxes = [ink_box(leaf).transformed(matrix) for leaf, matrix in leaves(items)]
    size = max((box.right for box in boxes), default=0), max((box.bottom for box in boxes), default=0)
    if not all(1e-6 < side < _FARTHEST for side in size):
        raise NotFlat("size")
    return size


class _Converter:
    def __init__(self, svg: SvgFile) -> None:
        self.svg = svg
        self.styles = Styles(svg.root)

    def items(self, element: Element, inherited: Style, matrix: Matrix, view: Size) -> list[Item]:
        own = self.styles.of(element)
        if own.get("display", "").strip() == "none":
            return []
        if "transform" in own:
            matrix = chain(transform(own["transform"]), matrix)
        if element.tag == "use":
            matrix = chain(translation(*pair(element, "x", "y", view)), matrix)
        items = self._content(element, inherit(inherited, own), matrix, view)
        if (opacity := share(own.get("opacity", "1"))) < 1:
            items = faded(items, opacity) if opacity else []
        if items and own.get("clip-path", "none") != "none":
            clip = self._clip(own["clip-path"], matrix, view)
            return [Group(tuple(items), clip=clip)] if clip else []
        return items

    def _content(self, element: Element, style: Style, matrix: Matrix, view: Size) -> list[Item]:
        if element.tag in SHAPES:
            return painted(outline_of(element, view), style, matrix)
        if element.tag == "use":
            return self._copy(element, style, matrix, view)
        if element.tag in ("g", "a", "symbol") or element is self.svg.root:
            children = (child for child in element if child.tag not in _UNDRAWN)
            return [item for child in children for item in self.items(child, style, matrix, view)]
        raise NotFlat(element.tag)

    def _copy(self, use: Element, style: Style, matrix: Matrix, view: Size) -> list[Item]:
        original = self.svg.target(use.get("href", ""))
        if original is None:
            return []
        if original.tag != "symbol":
            return self.items(original, style, matrix, view)
        port = Box(0, 0, *pair(use, "width", "height", view, "100%"))
        if min(port[2:]) <= 0 or original.attrib.keys() & {"x", "y", "width", "height", "transform"}:
            raise NotFlat("symbol")
        inner = view_box(original) or port
        items = self.items(original, style, chain(framing(original, inner, port), matrix), inner[2:])
        if not items or self.styles.of(original).get("overflow") in ("visible", "auto"):
            return items
        return [Group(tuple(items), clip=transformed(rectangle(port), matrix))]

    def _clip(self, link: str, matrix: Matrix, view: Size) -> Outline:
        """Only a clip path of one shape is sure to mean the same under the nonzero rule."""
        holder = self.svg.target(link)
        if holder is None or holder.tag != "clipPath" or len(holder) != 1:
            raise NotFlat(link)
        line = [holder, holder[0]]
        if holder[0].tag == "use" and (original := self.svg.target(holder[0].get("href", ""))) is not None:
            line.append(original)
        if holder.get("clipPathUnits") == "objectBoundingBox" or line[-1].tag not in SHAPES:
            raise NotFlat(link)
        for element in line:
            own = self.styles.of(element)
            shift = translation(*pair(element, "x", "y", view)) if element.tag == "use" else IDENTITY
            matrix = chain(shift, transform(own.get("transform", "")), matrix)
            if own.keys() & {"clip-path", "display", "visibility"}:
                raise NotFlat(link)
        crossing = line[-1].tag in ("path", "polygon", "polyline")
        if crossing and any(self.styles.of(e).get("clip-rule") == "evenodd" for e in (self.svg.root, *line)):
            raise NotFlat(link)
        return transformed(outline_of(line[-1], view), matrix)
