"""An SVG with gradients, filters, text or the like, turned into pixels by resvg."""

import base64
import json
import math
import struct
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import tostring

from printkit.art.picture import raster_format
from printkit.art.svg_file import SAVE_AGAIN, SIMPLIFY, SVG, SvgFile
from printkit.art.svg_shapes import page_size
from printkit.base import limits
from printkit.base.problems import PrintkitError, Problem, problem, refuse
from printkit.base.resources import FONTS
from printkit.base.units import INCH, Size
from printkit.drawing.geometry import Box
from printkit.drawing.items import Bitmap, Image, Item

_FULL_DPI = 600
_MOST_PIXELS = 40_000_000
_SECONDS = 60
_NESTED = 3
# resvg runs in a process of its own: it aborts when a pattern or a filter asks for too much memory.
_WORKER = """
import json, sys
sys.path.append(sys.argv[1])
from resvg_py import svg_to_bytes
sys.stdout.buffer.write(svg_to_bytes(**json.loads(sys.stdin.buffer.read())))
"""
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_TO_PATHS = "Convert the text to paths in your drawing program."
_FLOWED_TEXT = problem("svg-text", "Its flowed text or HTML cannot be drawn, and is left out.", _TO_PATHS)
_LOCAL_FONTS = problem(
    "svg-text", "Its text is set in this computer's fonts, and may look different.", _TO_PATHS
)


class RenderedSvg:
    def __init__(self, svg: SvgFile) -> None:
        self._source = _sealed(svg)
        tags = {element.tag for element in svg.root.iter()}
        self._has_text = "text" in tags
        self.doubts: tuple[Problem, ...] = ()
        if tags & {"flowRoot", "foreignObject"} and "switch" not in tags:
            self.doubts += (_FLOWED_TEXT,)
        if self._has_text:
            self.doubts += (_LOCAL_FONTS,)
        self.size: Size = page_size(svg.root) or _pixels(self._render(1000, 1000))
        self._bitmap: Bitmap | None = None
        self._scale = 0.0

    def draw(self, box: Box, max_dpi: int) -> tuple[Item, float]:
        width, height = self.size
        inches = max(box.width / width, box.height / height) / INCH
        finest = math.sqrt(_MOST_PIXELS / (width * height))
        scale = min(inches * (max_dpi or _FULL_DPI), finest)
        if self._bitmap is None or scale > self._scale:
            png = self._render(math.ceil(width * scale), math.ceil(height * scale))
            self._bitmap, self._scale = Bitmap(png, "png", *_pixels(png), original=self), scale
        return Image(self._bitmap, box), finest / inches

    def _render(self, width: int, height: int) -> bytes:
        """A PNG file that fits into so many pixels."""
        request = {"svg_string": self._source, "width": width, "height": height, "dpi": 96}
        request |= {"skip_system_fonts": not self._has_text, "font_dirs": [str(FONTS)]}
        request |= {f"{family}_family": "Noto Sans" for family in _FAMILIES}
        if sys.platform == "emscripten":
            # A browser has no processes, and draws the picture itself.
            from resvg_py import svg_to_bytes

            try:
                return svg_to_bytes(**request)
            except ValueError:
                raise _not_drawn() from None
        library = find_spec("resvg_py")
        if not library or not library.origin:
            cause = "The SVG needs resvg, which is not installed."
            raise refuse("no-package", cause, "Save the drawing as a PNG.")
        command = [sys.executable, "-I", "-S", "-c", _WORKER, str(Path(library.origin).parents[1])]
        try:
            done = subprocess.run(
                command, input=json.dumps(request).encode(), capture_output=True, timeout=_SECONDS
            )
        except subprocess.TimeoutExpired:
            cause = "Drawing the SVG takes over the limit of {most} seconds."
            raise refuse("limit", cause, SIMPLIFY, most=_SECONDS) from None
        if done.returncode:
            raise _not_drawn()
        return done.stdout


def _not_drawn() -> PrintkitError:
    cause = "The SVG cannot be drawn: it has no size, or its effects are too large."
    return refuse("bad-svg", cause, SIMPLIFY)


def _pixels(png: bytes) -> tuple[int, int]:
    return struct.unpack(">II", png[16:24])


def _sealed(svg: SvgFile, depth: int = 0) -> str:
    """The checked tree as text, with every picture in it checked too.

    resvg takes any address that it cannot decode for a file's name, so each is written anew.
    """
    limits.enforce(depth, _NESTED, "levels of SVG pictures inside each other", SIMPLIFY)
    pixels = 0
    for element in svg.root.iter():
        link = element.get("href", "").strip()
        if element.tag not in ("image", "feImage") or link.startswith("#"):
            continue
        if not link:
            element.attrib.pop("href", None)
            continue
        data = _unpacked(link)
        kind: str | None = raster_format(data)
        if kind:
            from printkit.art.raster_file import decoding, open_raster

            with decoding():
                picture = open_raster(data)
                pixels += picture.width * picture.height
                limits.enforce(pixels, limits.IMAGE_PIXELS, "pixels of pictures in an SVG", SIMPLIFY)
                # resvg would leave a damaged picture out without a word.
                picture.load()
        elif b"<svg" in data:
            kind, data = "svg+xml", _sealed(SvgFile(data), depth + 1).encode()
        else:
            cause = "The SVG holds a picture that is not a PNG, JPEG, WebP or SVG."
            raise refuse("bad-svg", cause, SAVE_AGAIN)
        element.set("href", f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
    svg.root.set("xmlns", SVG)
    return tostring(svg.root, encoding="unicode")


def _unpacked(data_url: str) -> bytes:
    head, _, body = data_url.partition(",")
    data = unquote_to_bytes(body)
    try:
        return base64.b64decode(data + b"==") if head.lower().endswith("base64") else data
    except ValueError:
        return b""
