import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from text_tools import BOX, fill, ink, points, rows, runs

from printkit.base.problems import PrintkitError
from printkit.base.units import POINT
from printkit.drawing.geometry import Box
from printkit.text import TextOverflow, TextStyle, Typesetter

SENTENCE = "Gain three coins, then move to the harbour and draw a card."


def test_text_that_fits_wraps_at_its_own_size():
    items = fill(SENTENCE)
    assert points(items) == pytest.approx(10)
    assert rows(items) == ["Gain three coins, then move", "to the harbour and draw a", "card."]


def test_it_shrinks_no_more_than_it_must():
    size = points(fill(SENTENCE * 2, size=20))
    assert 7 < size < 20
    with pytest.raises(TextOverflow):
        fill(SENTENCE * 2, size=size + 0.25, min_size=size + 0.25)


def test_a_word_shrinks_before_it_breaks():
    items = fill("Unterhaltungselektronik", size=20)
    assert rows(items) == ["Unterhaltungselektronik"]
    assert 48 < ink(items).width <= 50


def test_only_a_word_too_long_for_the_smallest_size_breaks():
    found = rows(fill("Unterhaltungselektronik " + "m" * 40, Box(5, 5, 50, 40), size=20))
    assert found[0] == "Unterhaltungselektronik"
    assert "".join(found[1:]) == "m" * 40


def test_a_size_below_the_minimum_stays_as_it_is():
    assert points(fill("small", size=5)) == pytest.approx(5)
    with pytest.raises(TextOverflow, match="even at 5 pt"):
        fill(SENTENCE * 20, size=5)


def test_overflow_says_how_much_to_cut_and_that_is_enough():
    text = "word " * 100
    with pytest.raises(TextOverflow, match=r"even at 7 pt.*height.*has 20 mm") as caught:
        fill(text)
    excess = int(caught.value.problems[0].fix.split("about ")[1].split()[0])
    assert fill(text[: -excess - 15])


@pytest.mark.parametrize(
    ("text", "box", "style"),
    [
        (SENTENCE * 9, BOX, {}),
        ("x" * 2000, BOX, {}),
        ("שלום עולם " * 90, BOX, {}),
        ("- **item** :coin:\n\n" * 30, BOX, {}),
        (SENTENCE, BOX, {"wrap": False}),
        (SENTENCE, Box(10, 10, 50, 0.8), {}),
        (SENTENCE, Box(10, 10, 1.5, 20), {}),
    ],
    ids=range(7),
)
def test_truncated_text_shows_an_ellipsis_inside_the_box(text, box, style):
    with pytest.raises(TextOverflow) as caught:
        fill(text, box, **style)
    assert "…" in rows(caught.value.truncated)[-1]
    assert box.contains(ink(caught.value.truncated), 0.1)


@pytest.mark.parametrize("font", ["body", "title"])
@pytest.mark.parametrize("text", ["8", "HOH", "+", "♥"])
def test_middle_looks_centred(font, text):
    seen = ink(fill(text, font=font, size=30, align="center", valign="middle"))
    assert seen.centre == pytest.approx(BOX.centre, abs=0.35)


def test_baselines_agree_whatever_the_letters():
    assert len({runs(fill(text, valign="middle"))[0].y for text in ("ace", "Égypt", "8")}) == 1


def test_a_digit_fits_a_box_barely_taller_than_itself():
    box = Box(10, 10, 20, 0.75 * 30 * POINT)
    items = fill("8", box, size=30, min_size=30)
    assert box.contains(ink(items), 0.07)


def test_alignment():
    assert ink(fill("HH")).x == pytest.approx(BOX.x, abs=0.5)
    assert ink(fill("HH", align="right")).right == pytest.approx(BOX.right, abs=0.5)
    assert ink(fill("שלום")).right == pytest.approx(BOX.right, abs=0.5)
    assert ink(fill("שלום", align="left")).x == pytest.approx(BOX.x, abs=0.5)
    assert ink(fill("gy", valign="bottom")).bottom == pytest.approx(BOX.bottom, abs=0.2)


@pytest.mark.parametrize(
    ("text", "width", "expected"),
    [
        ("a well-known", 16, ["a well-", "known"]),
        ("Dampf\u00adschiff\u00adfahrt", 23, ["Dampfschiff-", "fahrt"]),
        ("Dampf\u00adschiff\u00adfahrt", 21, ["Dampf-", "schifffahrt"]),
        ("pay 10\u00a0coins", 17, ["pay", "10\u00a0coins"]),
        ("oh bravo !", 15.5, ["oh", "bravo !"]),
        ("\n one\r\n\r\ntwo\tthree \n", 50, ["one", "two three"]),
    ],
)
def test_where_lines_break(text, width, expected):
    found = rows(fill(text, Box(0, 0, width, 40)))
    assert [row.replace("\u00ad", "") for row in found] == expected


def test_lines_labels_and_widths_agree():
    setter, style = Typesetter(), TextStyle(align="center")
    width = setter.width(SENTENCE, style)
    (line,) = setter.lines(SENTENCE, style, width)
    assert (line.width, line.height) == pytest.approx((width, 12 * POINT))
    assert len(setter.lines(SENTENCE, style, width - 0.1)) == 2
    seen = ink(setter.label("HIH", style, 40, 20))
    assert (seen.centre[0], seen.bottom) == pytest.approx((40, 20), abs=0.1)


def test_a_text_over_the_limit_is_refused():
    with pytest.raises(PrintkitError, match="limit of 20,000"):
        fill("a" * 20_001)


WORDS = [
    "jiffy",
    "*ff*",
    "*j*",
    "ÅẪ",
    "**gy**",
    "Wwwwwwwwwwww",
    "שלום",
    "*لا*",
    "😀",
    ":coin:",
    "\n",
    "\n- ",
    "\n1. ",
]


@settings(derandomize=True, deadline=None, max_examples=120, database=None)
@given(
    words=st.lists(st.sampled_from(WORDS), max_size=8),
    box=st.builds(Box, st.just(10), st.just(10), st.floats(4, 60), st.floats(3, 30)),
    font=st.sampled_from(["body", "title"]),
    size=st.floats(7, 60),
    align=st.sampled_from(["start", "left", "center", "right"]),
    valign=st.sampled_from(["top", "middle", "bottom"]),
    line_height=st.floats(0.7, 2),
)
def test_ink_never_leaves_the_box(words, box, **style):
    try:
        items = fill(" ".join([*words, "*f*"]), box, **style)
    except TextOverflow as overflow:
        items = overflow.truncated
    assert box.contains(ink(items), 0.1)


def test_text_shrinks_before_it_gives_up_a_hyphen():
    width = ink(fill("Schnup")).width + 0.9
    assert rows(fill("Schnup\u00adfen", Box(0, 0, width, 40), min_size=9))[0].endswith("-")
