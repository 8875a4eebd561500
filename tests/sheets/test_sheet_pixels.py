"""Sizes, margins, bleed and marks, measured on the rendered PDF."""

from itertools import pairwise

import pytest
from sheet_tools import BLUE, CYAN, GREEN, RED, Pixels, coloured, inked, pages_of, piece

from printkit.base.problems import Report
from printkit.base.units import PAPERS
from printkit.drawing.color import BLACK, WHITE, Color
from printkit.drawing.geometry import Box, bounds, flattened, transformed
from printkit.drawing.items import Path
from printkit.drawing.page import PieceSet
from printkit.drawing.shapes import polyline
from printkit.drawing.walk import leaves
from printkit.options import Options
from printkit.sheets.footer import SMALL
from printkit.sheets.layout import lay_out
from printkit.text import Typesetter

LETTER = PAPERS["letter"]


def assortment():
    return [
        *[piece(color=BLACK, back=BLUE, bleed=3)] * 4,
        *[piece((45, 45), GREEN, BLUE, bleed=3, hidden=True, component="tiles")] * 7,
        *[piece((33, 30), RED, BLUE, "heart", bleed=3)] * 9,
    ]


@pytest.mark.parametrize("size", [(63.5, 88.9), (250.25, 41.3)])
def test_a_piece_is_its_size_and_where_its_placement_says(size):
    (page,) = pages_of([piece(size)], cut_marks="none")
    pixels = Pixels(page, 16)
    drawn = pixels.bounds(coloured(pixels.rgb, RED))
    assert sorted(drawn[2:]) == pytest.approx(sorted(size), abs=0.1)
    assert drawn == pytest.approx(page.placements[0].box, abs=0.1)


@pytest.mark.parametrize(
    "options",
    [{}, {"paper": LETTER, "bleed": 3}, {"paper": (297, 210), "margin": 12, "gap": 4}, {"backs": "fold"}],
    ids=str,
)
def test_no_ink_falls_in_the_margin(options):
    margin = options.get("margin", 6)
    filling = piece([side - 2 * margin for side in options.get("paper", (210, 297))], bleed=3)
    for page in pages_of([*assortment(), filling], **options):
        pixels = Pixels(page)
        if inked(pixels.rgb).any():
            assert Box(0, 0, page.width, page.height).grown(-margin).contains(pixels.ink(), slack=0.17)


def test_an_area_holds_all_ink_and_a_cutter_gets_no_marks():
    area = Box(20, 30, 170, 237)
    for page in pages_of(assortment(), area=area, backs="none"):
        assert area.contains(Pixels(page).ink(), slack=0.17)
    (page,) = pages_of([piece(shape="heart", folds=polyline([(0, 9), (40, 9)])), piece()], cut_marks="none")
    above_footer = Pixels(page).crop(Box(0, 0, 210, 285))
    assert above_footer[..., 0].min() == 255


def test_bleed_takes_the_free_room_and_half_a_gap_but_no_neighbour():
    blank = piece(color=WHITE)
    for gap in (0, 2):
        (page,) = pages_of(
            [piece(bleed=2), piece(color=GREEN, bleed=2), blank], gap=gap, cut_marks="none", paper=LETTER
        )
        pixels, (red, green, white) = Pixels(page), page.placements
        assert [pixels.on(red, 30, y) for y in (-2.3, -1.7, 90.6, 91.2)] == [WHITE, RED, RED, WHITE]
        for y in (-1, 40):
            assert pixels.on(red, 63.5 + gap / 2 - 0.3, y) == RED
            assert pixels.on(green, -gap / 2 + 0.3, y) == GREEN
        assert pixels.on(white, 0.3, 40) == WHITE


def test_bleed_runs_along_the_part_of_a_side_that_has_no_neighbour():
    (page,) = pages_of([piece((150, 60), bleed=2), piece((60, 60), GREEN, bleed=2)], cut_marks="none")
    pixels, red = Pixels(page), page.placements[0]
    assert [pixels.on(red, x, 61.5) for x in (30, 100)] == [GREEN, RED]


@pytest.mark.parametrize("shape", ["rectangle", "circle", "heart"])
def test_a_hidden_back_looks_the_same_two_millimetres_off(shape):
    hidden = piece((45, 45), RED, BLUE, shape, bleed=2, hidden=True, component="tiles")
    front, back = pages_of([piece((30, 30), back=CYAN, bleed=2)] * 7 + [hidden] * 10, bleed=0)
    pixels = Pixels(back)
    rim = [(x, y) for verb, numbers in hidden.outline if verb != "Z" for x, y in [numbers[-2:]]]
    for one in (one for one in front.placements if one.piece is hidden):
        for x, y in rim:
            for dx, dy in ((1.8, 0), (-1.8, 0), (0, 1.8), (0, -1.8)):
                assert pixels.at(210 - (one.box.x + x + dx), one.box.y + y + dy) == BLUE


@pytest.mark.parametrize("count", [9, 4])
def test_ticks_mark_every_cut_and_leave_the_cards_clean(count):
    (page,) = pages_of([piece(color=WHITE)] * count, cut_marks="ticks")
    pixels, boxes = Pixels(page, 10), [one.box for one in page.placements]
    whole = bounds(boxes)
    for box in boxes:
        # Blue is 0 on marks and on the yellow spot; red only on marks.
        assert pixels.crop(box.grown(0.4))[..., 0].min() == 255
        for x, y in (
            (box.x, whole.y - 3),
            (box.right, whole.y - 3),
            (whole.x - 3, box.y),
            (whole.x - 3, box.bottom),
        ):
            assert pixels.crop(Box(x, y, 0, 0).grown(0.15)).min() < 100


def contrast(pixels, x, y):
    spot = pixels.crop(Box(x, y, 0, 0).grown(0.4))[..., 0]
    return spot.max() - spot.min()


def test_nine_dark_cards_on_letter_get_lines_where_ticks_have_no_room():
    (page,) = pages_of([piece(color=BLACK, bleed=2)] * 9, paper=LETTER, cut_marks="ticks")
    pixels, middle = Pixels(page, 16), page.placements[4].box
    assert contrast(pixels, middle.x, middle.y + 40) > 200
    assert contrast(pixels, middle.x + 30, middle.y) == 0
    assert contrast(pixels, page.placements[3].box.x - 2.5, middle.y) > 200


@pytest.mark.parametrize("grey", [0, 0.6, 1])
def test_a_line_shows_along_every_cut_on_any_ground(grey):
    ground = Color(grey, grey, grey)
    shapes = [piece((40, 45), ground, shape=shape, bleed=2) for shape in ("rectangle", "hexagon", "diamond")]
    (page,) = pages_of(shapes * 4)
    pixels = Pixels(page, 12)
    for one in page.placements:
        for (x0, y0), (x1, y1) in pairwise(flattened(transformed(one.piece.outline, one.matrix))[0]):
            assert contrast(pixels, (x0 + x1) / 2, (y0 + y1) / 2) > 200


def test_corner_marks_show_where_cards_meet_and_leave_their_sides_clean():
    (page,) = pages_of([piece(color=BLACK, bleed=2)] * 9, cut_marks="corners")
    pixels = Pixels(page, 12)
    for box in (one.box for one in page.placements):
        for x, y in ((box.x + 1, box.y), (box.x, box.y + 1), (box.right, box.bottom - 1)):
            assert contrast(pixels, x, y) > 200
        assert contrast(pixels, box.x + 4, box.y) == contrast(pixels, box.right, box.y + 40) == 0


@pytest.mark.parametrize("cut_marks", ["lines", "ticks", "corners"])
@pytest.mark.parametrize(("gap", "bleed"), [(0, 2), (3, 2), (9, 3)])
def test_no_tick_reaches_into_the_bleed(cut_marks, gap, bleed):
    pieces = [piece(bleed=bleed)] * 2 + [piece((30, 41), bleed=bleed)] * 5
    (page,) = pages_of(pieces, cut_marks=cut_marks, gap=gap, bleed=bleed)
    pixels = Pixels(page, 10)
    for one in page.placements:
        pixels.crop(one.box.grown(0.45))[:] = (255, 0, 0)
    for one in page.placements:
        assert pixels.crop(one.box.grown(bleed - 0.2))[..., 0].min() > 250


def test_shaped_pieces_have_a_solid_outline_and_folds_are_dashed():
    net = piece(
        (60, 60),
        WHITE,
        shape="diamond",
        folds=polyline([(10, 30), (50, 30)]),
        slits=polyline([(20, 40), (40, 40)]),
    )
    (page,) = pages_of([net])
    pixels, box = Pixels(page, 10), page.placements[0].box

    def share_inked(points):
        spots = [pixels.crop(Box(box.x + x, box.y + y, 0, 0).grown(0.15)) for x, y in points]
        return sum(inked(spot).any() for spot in spots) / len(spots)

    steps = [step / 4 for step in range(80)]
    assert share_inked([(5 + step, 25 - step) for step in steps]) == 1
    assert share_inked([(20 + step, 40) for step in steps]) == 1
    assert 0.5 < share_inked([(20 + step, 30) for step in steps]) < 0.85


def test_backs_carry_no_marks():
    for page in pages_of([piece(back=WHITE)] * 9 + [piece(back=WHITE, shape="heart")], paper=LETTER)[1::2]:
        assert Pixels(page).rgb[..., 0].min() == 255


def test_marks_are_pure_black_in_mono():
    net = piece(color=WHITE, shape="heart", folds=polyline([(10, 30), (50, 30)]))
    pages = pages_of([piece(color=WHITE)] * 9 + [net], paper=LETTER, ink="mono")
    paths = [leaf for page in pages for leaf, _ in leaves([page.drawing]) if isinstance(leaf, Path)]
    assert {path.stroke for path in paths} == {None, WHITE, BLACK}


@pytest.mark.parametrize("paper", [PAPERS["a4"], LETTER])
def test_the_footer_names_the_sheet_beside_a_true_ruler(paper):
    page = pages_of([piece(color=WHITE)] * 18, paper=paper)[1]
    pixels = Pixels(page, 16)
    assert "Test kit · Sheet 2" in pixels.text
    assert "Print at 100 %. This ruler is 50 mm" in pixels.text
    dark = pixels.rgb[..., 0] < 128
    # The ruler is the longest line in the strip: at the bottom on A4, at the left on Letter.
    strip = dark[:, : 16 * 9].T if paper == LETTER else dark[-16 * 9 :]
    longest = max(len(run) for row in strip for run in row.tobytes().split(b"\0"))
    assert longest / 16 == pytest.approx(50, abs=0.25)


def test_the_footer_gives_way_to_pieces_and_shortens_a_long_name():
    assert Pixels(pages_of([piece((198, 285))])[0], 1).text == ""
    text = Pixels(pages_of([piece()], title="Very long name " * 40)[0], 1).text
    assert "… · Sheet 1" in text
    assert "Print at 100 %" in text


def test_the_footer_credits_the_emoji_once_they_are_drawn():
    setter = Typesetter(color_emoji=True)
    setter.label("\N{DOG FACE}", SMALL, 0, 0)
    (page,) = lay_out([PieceSet(1, [piece()], "Set 12")], Options(), "Test kit", setter, Report())
    text = Pixels(page, 1).text
    assert all(words in text for words in ("Test kit · Set 12", "Sheet 1", "Twemoji, CC BY 4.0", "50 mm"))


def test_a_name_that_no_font_has_costs_a_warning_and_not_the_build():
    report = Report()
    (page,) = pages_of([piece()], report, title="\U0010fffd")
    assert "Sheet 1" in Pixels(page, 1).text
    assert "without the kit's name" in report.warnings[0].cause
