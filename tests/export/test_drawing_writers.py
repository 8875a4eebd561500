"""PDF, SVG and PNG from drawings made by hand."""

import io
import os
import shutil
import subprocess
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
from PIL import Image as Pillow
from pypdf import PdfReader

from printkit.base.problems import PrintkitError
from printkit.drawing.color import BLACK, Color
from printkit.drawing.geometry import Box, rotation, translation
from printkit.drawing.items import Bitmap, Group, Image, Path
from printkit.drawing.page import Page
from printkit.drawing.shapes import circle, polyline, rectangle
from printkit.export.pdf import to_pdf
from printkit.export.png import to_png
from printkit.export.svg import to_svg
from printkit.text import TextStyle, Typesetter

RED, BLUE = Color(1, 0, 0), Color(0, 0, 1)
TEN_TO_THE_MM = 254


def square(x, y, fill, **style):
    return Path(rectangle(Box(x, y, 10, 10)), fill, **style)


def bitmap(mode, colour, kind):
    file = io.BytesIO()
    Pillow.new(mode, (4, 4), colour).save(file, kind)
    return Bitmap(file.getvalue(), kind, 4, 4)


def words(text, x=2, y=38, **style):
    return Typesetter().label(text, TextStyle(size=16, markup=False, **style), x, y)


def everything():
    glass = Image(bitmap("RGBA", (0, 255, 0, 128), "png"), Box(4, 4, 10, 10))
    stamp = Group((square(0, 0, BLUE._replace(alpha=0.5), stroke=BLACK), glass), shared=True)
    return Group(
        (
            square(2, 2, RED),
            Group((stamp,), translation(5, 5)),
            Group((stamp,), rotation(30, (0, 40))),
            Group((square(26, 14, BLUE),), clip=circle((28, 16), 6)),
            Image(bitmap("CMYK", (0, 0, 0, 0), "jpeg"), Box(3, 3, 2, 2)),
            Path(
                polyline([(2, 26), (20, 22), (38, 28)]),
                stroke=RED,
                stroke_width=1.5,
                dash=(4, 3),
                cap="round",
            ),
            *words("Åsa & <b>", color=BLUE),
        )
    )


def pixels(png):
    return np.asarray(Pillow.open(io.BytesIO(png)).convert("RGB")).astype(int)


def pdf_of(*drawings, **options):
    return to_pdf(
        [Page(width=210, height=297, drawing=drawing, sheet=n) for n, drawing in enumerate(drawings, 1)],
        "Tést (1)",
        **options,
    )


def test_transparency_survives_in_forms_within_forms():
    glass = Image(bitmap("RGBA", (0, 0, 255, 128), "png"), Box(5, 0, 5, 10))
    inner = Group((Path(rectangle(Box(0, 0, 5, 10)), BLUE._replace(alpha=0.5)), glass), shared=True)
    drawing = Group((square(0, 0, RED), Group((inner,), shared=True), square(10, 0, BLUE)))
    page = pixels(to_png(drawing, 20, 10, TEN_TO_THE_MM))
    assert np.abs(page[50, [25, 75, 150]] - [(127, 0, 128), (127, 0, 128), (0, 0, 255)]).max() <= 2


def test_a_colour_does_not_leak_out_of_or_into_a_group():
    moved, form = (
        Group((square(0, 0, BLUE),), translation(10, 0)),
        Group((square(30, 0, BLACK),), shared=True),
    )
    drawing = Group((square(0, 0, RED), moved, square(20, 0, BLUE), form, square(40, 0, BLUE)))
    page = pixels(to_png(drawing, 50, 10, TEN_TO_THE_MM))
    assert page[50, 50::100].tolist() == [[255, 0, 0], [0, 0, 255], [0, 0, 255], [0, 0, 0], [0, 0, 255]]


def test_svg_looks_like_the_pdf():
    drawing = everything()
    svg = resvg_py.svg_to_bytes(
        to_svg(drawing, 40, 40), width=400, dpi=96, background="white", skip_system_fonts=True
    )
    difference = np.abs(pixels(svg) - pixels(to_png(drawing, 40, 40, TEN_TO_THE_MM))).max(2)
    assert (difference > 110).mean() < 0.005


def test_text_stays_text_in_svg():
    text = '</title><script>"a" & b'
    root = ElementTree.fromstring(to_svg(Group(words(text)), 210, 297))
    assert text in "".join(root.itertext())
    assert (root.get("width"), root.get("height")) == ("210mm", "297mm")


def test_shared_art_is_stored_once():
    art = Group(tuple(Path(circle((n * 0.37, n * 0.11), 1 + n / 99), RED) for n in range(400)), shared=True)
    once, often = (pdf_of(*(Group((Group((art,), translation(n, 0)),)) for n in range(k))) for k in (1, 30))
    assert len(often) < len(once) + 29 * 400 < 2 * len(once)


@pytest.mark.parametrize(
    ("duplex", "hint"),
    [("long", "/DuplexFlipLongEdge"), ("short", "/DuplexFlipShortEdge"), (None, "/Simplex")],
)
def test_print_hints(duplex, hint):
    reader = PdfReader(io.BytesIO(pdf_of(Group(()), duplex=duplex)))
    assert (reader.viewer_preferences.print_scaling, reader.viewer_preferences.duplex) == ("/None", hint)
    assert reader.metadata.title == "Tést (1)"
    assert list(reader.pages[0].mediabox) == pytest.approx([0, 0, 595.276, 841.89])


def test_bookmarks_nest_and_lead_to_their_pages():
    marks = [(("Set 1", "Tiles"), ("Set 1", "Κάρτες")), (), (("Set 1", "Dice"), ("Set 2", "Tiles"))]
    pages = [Page(width=210, height=297, drawing=Group(()), sheet=1, bookmarks=each) for each in marks]
    reader = PdfReader(io.BytesIO(to_pdf(pages, "")))

    def tree(entries):
        return [
            tree(e) if isinstance(e, list) else (e.title, reader.get_destination_page_number(e))
            for e in entries
        ]

    first = [("Tiles", 0), ("Κάρτες", 0), ("Dice", 2)]
    assert tree(reader.outline) == [("Set 1", 0), first, ("Set 2", 2), [("Tiles", 2)]]


def test_text_in_a_form_is_searchable_and_every_font_is_embedded():
    pdf = pdf_of(Group((Group(words("Find me"), shared=True),)))
    page = PdfReader(io.BytesIO(pdf)).pages[0]
    assert "Find me" in page.extract_text()
    (font,) = page["/Resources"]["/Font"].values()
    assert "/FontFile2" in font.get_object()["/DescendantFonts"][0]["/FontDescriptor"]
    assert b"Helvetica" not in pdf


@pytest.mark.skipif(not shutil.which("qpdf") and not os.environ.get("CI"), reason="qpdf is not installed")
@pytest.mark.parametrize("drawing", [everything, lambda: Group(())], ids=["full", "blank"])
def test_qpdf_finds_no_fault(tmp_path, drawing):
    (tmp_path / "a.pdf").write_bytes(pdf_of(drawing()))
    subprocess.run(["qpdf", "--check", tmp_path / "a.pdf"], check=True, capture_output=True)


def test_same_bytes_from_many_threads_at_once():
    def files(_):
        return pdf_of(everything()), to_png(everything(), 40, 40, 100)

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(files, range(24))) == {files(0)}


def test_too_many_pixels_are_refused():
    with pytest.raises(PrintkitError, match="--dpi"):
        to_png(Group(()), 2000, 2000, 300)


def test_writing_holds_only_one_more_copy_of_the_photographs():
    jpeg = bitmap("RGB", "red", "jpeg").data
    photos = [Bitmap(jpeg + bytes([number]) * 200_000, "jpeg", 4, 4) for number in range(40)]
    drawings = (Group((Image(photo, Box(0, 0, 9, 9)),)) for photo in photos)
    pages = [Page(width=20, height=20, drawing=drawing, sheet=1) for drawing in drawings]
    to_pdf(pages[:1], "Imports are not counted")
    tracemalloc.start()
    try:
        pdf = to_pdf(pages, "Photos")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert 8_000_000 < len(pdf) < peak < 1.4 * len(pdf)
    assert len(PdfReader(io.BytesIO(pdf), strict=True).pages) == 40
