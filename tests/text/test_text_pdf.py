import io
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pypdf
import pytest
from PIL import Image
from text_tools import PIXELS_PER_MM, block_font, fill, ink, need_font_for, pdf_of, pixels, run_tool

from printkit.base.units import POINT
from printkit.drawing.geometry import Box
from printkit.drawing.items import Group
from printkit.export.svg import to_svg
from printkit.text import TextStyle, Typesetter

MIXED = "AVA **fine** *café* q\u0323\u0301 مَرْحَبًا שלום 👍🏽 ♣"


@pytest.mark.parametrize("font", ["body", "title"])
@pytest.mark.parametrize(
    "text",
    [
        *("The office (AVA) \\ flies", "Příliš Việt Ελλάς Привет", "Hi 👨‍👩‍👧 ♣"),
        *("لا سلام عليكم", "مَرْحَبًا بِكُمْ", "שלום עולם", "你好，世界", "किताब हिन्दी", "น้ำใจ ที่นี่"),
    ],
)
def test_text_is_copied_as_typed(tmp_path, text, font):
    need_font_for(text)
    path = tmp_path / "text.pdf"
    path.write_bytes(pdf_of(fill(text, Box(5, 5, 70, 20), font=font)))
    assert run_tool("pdftotext", "-enc", "UTF-8", path, "-").strip("\u202a\u202b\u202c\n\f") == text
    run_tool("qpdf", "--check", path)


@pytest.mark.parametrize("text", ["Café Việt Ελλάς office", "سلام"])
def test_a_reader_that_knows_only_glyphs_agrees(text):
    assert pypdf.PdfReader(io.BytesIO(pdf_of(fill(text, font="title")))).pages[0].extract_text() == text


def test_only_subsets_are_embedded(tmp_path):
    data = pdf_of(fill(MIXED))
    fonts = pypdf.PdfReader(io.BytesIO(data)).pages[0]["/Resources"]["/Font"].values()
    descriptors = [font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts]
    assert len(descriptors) == 5
    assert all("/FontFile2" in one and one["/FontName"][7] == "+" for one in descriptors)
    assert len(data) < 20_000


@pytest.mark.parametrize("cff", [False, True])
def test_two_fonts_of_one_name_stay_apart(tmp_path, cff):
    heights = {"low": 200, "high": 600}
    fonts = {name: block_font(tmp_path / name, {"A": 100, "B": high}, cff) for name, high in heights.items()}
    setter = Typesetter(fonts)
    items = [
        *setter.label("B", TextStyle("low", 10 / POINT), 10, 20),
        *setter.label("B", TextStyle("high", 10 / POINT), 40, 20),
    ]
    column_heights = pixels(items).sum(axis=0) / PIXELS_PER_MM
    assert column_heights[[14 * PIXELS_PER_MM, 44 * PIXELS_PER_MM]] == pytest.approx([2, 6], abs=0.1)
    (tmp_path / "text.pdf").write_bytes(pdf_of(items))
    assert run_tool("pdftotext", tmp_path / "text.pdf", "-").split() == ["B", "B"]


def test_hundreds_of_glyphs_keep_their_shapes_and_texts(tmp_path):
    heights = {chr(0x4E00 + number): 100 + number for number in range(600)}
    fonts = {"body": block_font(tmp_path / "a.ttf", heights)}
    setter, style = Typesetter(fonts), TextStyle(size=10 / POINT)
    off_the_page = setter.label("".join(heights), style, 100, 20)
    items = [*off_the_page, *setter.label(chr(0x4E00 + 599), style, 10, 20)]
    assert ink(items).height == pytest.approx(6.99, abs=0.1)
    assert pypdf.PdfReader(io.BytesIO(pdf_of(off_the_page))).pages[0].extract_text() == "".join(heights)


def test_the_pdf_and_the_outlines_put_ink_in_the_same_places():
    import resvg_py

    items = fill(MIXED, Box(5, 5, 70, 40), size=24)
    in_pdf = pixels(items)
    svg = to_svg(Group(items), 80, 50)
    png = resvg_py.svg_to_bytes(svg_string=svg, dpi=PIXELS_PER_MM * 25.4, background="white")
    in_svg = np.array(Image.open(io.BytesIO(png)).convert("L").resize(in_pdf.shape[::-1])) < 128
    assert (in_pdf & in_svg).sum() > 0.8 * (in_pdf | in_svg).sum()


def test_builds_in_several_threads_give_the_same_bytes():
    alone = pdf_of(fill(MIXED))
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: pdf_of(fill(MIXED)), range(12))) == {alone}
