"""A drawing as an SVG file in real millimetres. Letters are outlines, so no font is needed to show it."""

import base64
import io
from functools import lru_cache
from typing import Any

import svgwrite

from printkit.drawing.color import Color
from printkit.drawing.font import Font
from printkit.drawing.geometry import Outline, scaling, transformed
from printkit.drawing.items import Bitmap, Group, Image, Item, Path, Run
from printkit.export.notation import matrix_numbers, number, numbers, printable

XML_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n'
# Glyphs are stored this many units to the em, where three decimals are plenty.
_EM = 100
# svgwrite's elements have no types.
Element = Any


def to_svg(drawing: Group, width: float, height: float) -> str:
    document = new_document(width, height)
    document.add(_Writer(document).element(drawing))
    return XML_DECLARATION + str(document.tostring())


def new_document(width: float, height: float, units_per_mm: float = 1) -> Element:
    view = numbers((0, 0, width * units_per_mm, height * units_per_mm))
    return svgwrite.Drawing(size=(f"{number(width)}mm", f"{number(height)}mm"), viewBox=view, debug=False)


def path_data(outline: Outline) -> str:
    return "".join(verb + numbers(points) for verb, points in outline) or "M0 0"


class _Writer:
    def __init__(self, document: Element) -> None:
        self.svg = document
        self.ids: dict[object, str] = {}

    def element(self, item: Item) -> Element:
        if isinstance(item, Path):
            return self.svg.path(path_data(item.outline), **_path_style(item))
        if isinstance(item, Run):
            return self._run(item)
        if isinstance(item, Image):
            return self._image(item)
        if not item.shared:
            return self._group(item)
        if item not in self.ids:
            self._define(item, self._group(item))
        return self.svg.use(self.ids[item])

    def _define(self, key: object, element: Element) -> None:
        element["id"] = f"d{len(self.ids) + 1}"
        self.ids[key] = f"#{element['id']}"
        self.svg.defs.add(element)

    def _group(self, group: Group) -> Element:
        element = self.svg.g()
        if group.transform:
            element["transform"] = f"matrix({matrix_numbers(group.transform)})"
        if group.clip is not None:
            if group.clip not in self.ids:
                clip = self.svg.clipPath()
                clip.add(self.svg.path(path_data(group.clip)))
                self._define(group.clip, clip)
            element["clip-path"] = f"url({self.ids[group.clip]})"
        for item in group.items:
            element.add(self.element(item))
        return element

    def _run(self, run: Run) -> Element:
        scale = run.size / _EM
        element = self.svg.g(**_paint("fill", run.color))
        element["transform"] = f"matrix({matrix_numbers((scale, 0, 0, scale, run.x, run.y))})"
        # XML cannot hold control characters, even escaped.
        element.set_desc(title=printable("".join(word.text for word in run.words)))
        start = 0.0
        for word in run.words:
            x = start
            for glyph in word.glyphs:
                if link := self._glyph(run.font, glyph.id):
                    at = {"x": number((x + glyph.dx) * _EM), "y": number(glyph.dy * _EM)}
                    element.add(
                        self.svg.use(link, **{name: value for name, value in at.items() if value != "0"})
                    )
                x += glyph.advance
            start += word.width
        return element

    def _glyph(self, font: Font, glyph: int) -> str | None:
        key = (id(font), glyph)
        if key not in self.ids and (outline := font.outline(glyph)):
            self._define(key, self.svg.path(path_data(transformed(outline, scaling(_EM, _EM)))))
        return self.ids.get(key)

    def _image(self, image: Image) -> Element:
        bitmap, box = image
        if bitmap not in self.ids:
            size = (bitmap.width, bitmap.height)
            self._define(bitmap, self.svg.image(_data_url(bitmap), size=size, preserveAspectRatio="none"))
        place = (box.width / bitmap.width, 0, 0, box.height / bitmap.height, box.x, box.y)
        return self.svg.use(self.ids[bitmap], transform=f"matrix({matrix_numbers(place)})")


def _data_url(bitmap: Bitmap) -> str:
    data = _without_cmyk(bitmap.data) if bitmap.format == "jpeg" else bitmap.data
    return f"data:image/{bitmap.format};base64,{base64.b64encode(data).decode()}"


@lru_cache(maxsize=16)
def _without_cmyk(jpeg: bytes) -> bytes:
    """SVG viewers disagree about CMYK: some show it inverted, and some not at all."""
    from PIL.JpegImagePlugin import JpegImageFile

    picture = JpegImageFile(io.BytesIO(jpeg))
    if picture.mode != "CMYK":
        return jpeg
    file = io.BytesIO()
    picture.convert("RGB").save(file, "JPEG", quality=95, subsampling=0)
    return file.getvalue()


def _paint(name: str, color: Color | None) -> dict[str, str]:
    if color is None:
        return {name: "none"}
    return {name: color.hex} | ({f"{name}-opacity": number(color.alpha)} if color.alpha < 1 else {})


def _path_style(path: Path) -> dict[str, str]:
    style = _paint("fill", path.fill)
    if path.even_odd:
        style["fill-rule"] = "evenodd"
    if path.stroke:
        style |= _paint("stroke", path.stroke)
        style |= {"stroke-width": number(path.stroke_width, 4), "stroke-linejoin": path.join}
        if path.cap != "butt":
            style["stroke-linecap"] = path.cap
        if path.dash:
            style["stroke-dasharray"] = numbers(path.dash)
    return style
