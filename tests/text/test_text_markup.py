import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from text_tools import BOX, fill, ink, pdf_of, rows, runs, text_of

from printkit.base.problems import PrintkitError
from printkit.drawing.geometry import Box, outline_box
from printkit.text import TextOverflow, escape

WIDE = Box(0, 0, 2000, 2000)
SEEDED = settings(derandomize=True, deadline=None, max_examples=200, database=None)
MARKUP = st.lists(
    st.sampled_from(["*", "**", " ", "\n", "- ", "1. ", ":", ":coin:", "\\", "a", "é", "2", "•", "(", ")"])
).map("".join)


def styled(text):
    return [(text_of(run), run.font.name.removeprefix("NotoSans-")) for run in runs(fill(text, WIDE))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a **b** *c*", [("a ", "Regular"), ("b", "Bold"), (" ", "Regular"), ("c", "Italic")]),
        ("***a***", [("a", "BoldItalic")]),
        ("**a *b***", [("a ", "Bold"), ("b", "BoldItalic")]),
        ("*a **b** c*", [("a ", "Italic"), ("b", "BoldItalic"), (" c", "Italic")]),
        ("play**ed**", [("play", "Regular"), ("ed", "Bold")]),
        ("**Cost:**2", [("Cost:", "Bold"), ("2", "Regular")]),
        ("(*a*)", [("(", "Regular"), ("a", "Italic"), (")", "Regular")]),
        ("**a\nb**", [("a", "Bold"), ("b", "Bold")]),
        (r"\*a\*", [("*a*", "Regular")]),
    ],
)
def test_emphasis(text, expected):
    assert styled(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("x<y", "<img src=a.png>", "<b>a</b> &amp;", "{braces}", "snake_case _a_", "# a `b` [c](d)"),
        *("3 * 4 * 5", "3*4*5", "(1+2)*3 and 4*(5+6)", "x**2 + y**2", "5* or 4*", "*.png and *.jpg", "****"),
        *("Spieler*innen und Lehrer*innen", "**open", "10:30:45", ":unknown:", r"C:\new\\x"),
        *("- 2 coins", "-1", "+ 1", "1.5 m"),
    ],
)
def test_all_else_is_plain(text):
    assert styled(text) == [(text, "Regular")]


def test_markup_can_be_turned_off():
    assert rows(fill("- **a** :coin:\n1. b", markup=False)) == ["- **a** :coin:", "1. b"]


def test_list_items_hang_and_line_up():
    items = runs(fill("9. one two three four five six seven\n10. ten\n- a\n  - b", Box(0, 0, 40, 40)))
    x = {text_of(run).split()[0]: run.x for run in items}
    assert rows(items) == ["9.one two three four", "five six seven", "10.ten", "•a", "•b"]
    assert x["one"] == pytest.approx(x["five"], abs=0.05) == x["ten"]
    assert x["10."] < x["9."] < x["one"]
    assert x["b"] > x["a"] + 2


def test_a_hebrew_list_has_its_marker_on_the_right():
    words, marker = fill("- שלום")
    assert words.x < marker.x
    assert ink([marker]).right == pytest.approx(BOX.right, abs=0.5)


def test_an_icon_sits_on_the_line_between_its_neighbours():
    before, icon, after = fill("H:coin:H", size=20)
    box = outline_box(icon.outline)
    assert ink([before]).right < box.x < box.right < ink([after]).x
    assert box.centre[1] == pytest.approx(ink([before]).centre[1], abs=0.1)


@SEEDED
@given(MARKUP)
def test_escaped_text_prints_as_typed(text):
    assert rows(fill(escape(text), WIDE)) == rows(fill(text, WIDE, markup=False))
    assert {font for _, font in styled(f"**<{escape(text)}>**")} == {"Bold"}


@SEEDED
@given(MARKUP, st.floats(5, 40))
def test_no_letter_is_lost(text, width):
    printed = "".join(rows(fill(text, Box(0, 0, width + 10, 2000))))
    assert [one for one in printed if one in "aé2"] == [one for one in text if one in "aé2"]


HARD = (
    "\0\x1b\u00ad\u0301\u200b\u200d\u200f\u202e\u2063\u2067\u2069\ufe0f\ufffc\ud800\u3000\u3164 \n*-:אبَ😀🏽🇫x"
)


@SEEDED
@given(
    st.text(st.sampled_from(HARD)) | st.text(st.characters(max_codepoint=0x2FFF)) | st.text(),
    st.floats(0, 30),
)
def test_any_text_prints_or_is_refused_by_name(text, width):
    try:
        items = fill(text, Box(0, 0, width, 10))
    except TextOverflow as overflow:
        items = overflow.truncated
    except PrintkitError as error:
        code = int(str(error).split("U+")[1].split()[0].rstrip("."), 16)
        assert chr(code) in unicodedata.normalize("NFC", text)
        return
    assert all(glyph.id for run in runs(items) for word in run.words for glyph in word.glyphs)
    assert pdf_of(items).startswith(b"%PDF")
