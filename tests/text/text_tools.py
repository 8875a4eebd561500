"""Sets text into a real PDF, and reads it back."""

import os
import shutil
import subprocess

import numpy as np
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from printkit.base.units import POINT
from printkit.drawing.color import BLACK
from printkit.drawing.geometry import Box
from printkit.drawing.items import Group, Path, Run
from printkit.drawing.page import Page
from printkit.export.pdf import to_pdf
from printkit.text import TextStyle, Typesetter
from printkit.text.system_fonts import files_with

BOX = Box(10, 10, 50, 20)
PIXELS_PER_MM = 16


def coin(name, box):
    outline = (*((verb, corner) for verb, corner in zip("MLLL", box.corners, strict=True)), ("Z", ()))
    return Path(outline, BLACK) if name in ("coin", "30") else None


def fill(text, box=BOX, fonts=None, **style):
    return Typesetter(fonts, coin).frame(TextStyle(**style), box).fill(text)


def runs(items):
    return [item for item in items if isinstance(item, Run)]


def text_of(run):
    return "".join(word.text for word in run.words)


def rows(items):
    """The text of each line, its words from left to right."""
    lines = {}
    for run in runs(items):
        lines[run.y] = lines.get(run.y, "") + text_of(run)
    return list(lines.values())


def points(items):
    return runs(items)[0].size / POINT


def pdf_of(items):
    return to_pdf([Page(width=80, height=50, drawing=Group(tuple(items)), sheet=1)], "Test")


def pixels(items):
    """True where there is ink."""
    with pypdfium2.PdfDocument(pdf_of(items)) as document:
        picture = document[0].render(PIXELS_PER_MM * POINT, grayscale=True).to_pil()
        return np.array(picture) < 128


def ink(items):
    ys, xs = np.nonzero(pixels(items))
    edges = (xs.min(), ys.min(), xs.max() + 1 - xs.min(), ys.max() + 1 - ys.min())
    return Box(*(edge / PIXELS_PER_MM for edge in edges))


def _need(present, what):
    if not present and not os.environ.get("CI"):
        pytest.skip(f"{what} is not installed")


def need_font_for(text):
    for character in filter(str.isalpha, text):
        _need(character < "\u0700" or next(files_with(character, False), None), f"A font with {character}")


def run_tool(name, *arguments):
    _need(shutil.which(name), name)
    return subprocess.run([name, *arguments], capture_output=True, check=True, encoding="utf-8").stdout


def block_font(path, heights, cff=False):
    """A font named "Blocks" whose characters are bars, 0.6 em wide and so many thousandths of an em high."""
    names = {character: f"uni{ord(character):04X}" for character in heights}
    glyphs = {}
    for name, height in {".notdef": 0, **{names[one]: heights[one] for one in heights}}.items():
        pen = T2CharStringPen(800, None) if cff else TTGlyphPen(None)
        if height:
            pen.moveTo((100, 0))
            for corner in ((100, height), (700, height), (700, 0)):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.getCharString() if cff else pen.glyph()
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): name for character, name in names.items()})
    if cff:
        builder.setupCFF("Blocks", {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (800, 100)))
    builder.setupHorizontalHeader(ascent=900, descent=-200)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(path)
    return {"regular": path}
