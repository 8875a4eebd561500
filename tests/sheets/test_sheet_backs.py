"""Backs lie behind their fronts and the right way up, on the rendered pages."""

import numpy as np
import pytest
from sheet_tools import BLUE, GREEN, RED, YELLOW, Pixels, coloured, pages_of, piece

from printkit.base.problems import Report
from printkit.drawing.color import WHITE
from printkit.drawing.geometry import Box, mirroring
from printkit.drawing.shapes import polygon
from printkit.options import Options
from printkit.sheets.sides import how_to_print

A4, LANDSCAPE = (210, 297), (297, 210)


def lopsided(box):
    return polygon(
        [(0, 0), (box.width, 0), (box.width, box.height / 3), (box.width / 4, box.height), (0, box.height)]
    )


def pieces():
    """Six tarot cards fit A4 only if some are turned."""
    return [piece((69.9, 120.7), RED, BLUE, lopsided)] * 6


def assert_behind(page, front, turned_over):
    """`turned_over` is the back as it shows through the front."""
    fronts = coloured(front.rgb, RED) | coloured(front.rgb, YELLOW)
    backs = coloured(turned_over.rgb, BLUE) | coloured(turned_over.rgb, YELLOW)
    for one in page.placements:
        rows = slice(int(one.box.y * front.down), int(one.box.bottom * front.down))
        columns = slice(int(one.box.x * front.across), int(one.box.right * front.across))
        astray = (fronts[rows, columns] ^ backs[rows, columns]).sum() / front.across / front.down
        assert astray / (2 * (one.box.width + one.box.height)) < 0.05
        # A card is turned over sideways, so the back's top left corner is behind the front's top right.
        assert front.on(one, 4.5, 4.5) == turned_over.on(one, one.piece.width - 4.5, 4.5) == YELLOW
        assert turned_over.on(one, 4.5, 4.5) == BLUE


@pytest.mark.parametrize("backs", ["duplex", "separate"])
@pytest.mark.parametrize(
    ("paper", "flip", "axis"),
    [(A4, "long", 1), (A4, "short", 0), (LANDSCAPE, "long", 0), (LANDSCAPE, "short", 1)],
)
def test_backs_lie_behind_fronts(backs, paper, flip, axis):
    front, back = pages_of(pieces(), paper=paper, flip=flip, backs=backs, cut_marks="none")
    assert {one.rotation for one in front.placements} == {0, 90}
    assert (front.side, back.side, front.sheet, back.sheet) == ("front", "back", 1, 1)
    behind = Pixels(back)
    behind.rgb = np.flip(behind.rgb, axis)
    assert_behind(front, Pixels(front), behind)


@pytest.mark.parametrize(("size", "axis"), [((63.5, 88.9), 1), ((190, 130), 0)])
def test_a_folded_sheet_puts_backs_behind_fronts(size, axis):
    count = 4 if axis else 1
    (page,) = pages_of([piece(size, RED, BLUE, lopsided)] * count, backs="fold", cut_marks="none")
    behind = Pixels(page)
    behind.rgb = np.flip(behind.rgb, axis)
    assert_behind(page, Pixels(page), behind)
    (page,) = pages_of([piece(size, RED, BLUE)] * count, backs="fold")
    line = Pixels(page).crop(Box(104.8, 20, 0.4, 250) if axis else Box(20, 148.3, 170, 0.4))
    assert 0.4 < (line.min(axis=(axis, 2)) < 200).mean() < 0.8
    assert page.cutting.startswith("Fold")


def test_a_sheet_is_folded_the_way_that_leaves_a_hidden_piece_its_bleed():
    report = Report()
    pages = pages_of([piece((98, 140), RED, BLUE, hidden=True)] * 2, report, backs="fold")
    assert len(pages) == 2
    assert not report.warnings


def test_a_piece_too_large_to_fold_has_its_back_on_the_next_sheet():
    report = Report()
    front, back = pages_of([piece((190, 200), RED, BLUE, lopsided)], report, backs="fold", cut_marks="none")
    assert (back.side, back.sheet) == ("front", 2)
    assert "too large to fold" in report.warnings[0].cause
    behind = Pixels(back)
    behind.rgb = np.flip(behind.rgb, 1)
    assert_behind(front, Pixels(front), behind)


def test_every_sheet_has_two_pages_only_when_a_back_is_printed():
    mixed = [piece((198, 278), whole_page=True), *[piece()] * 9, piece(back=BLUE)]
    assert [(page.sheet, page.side) for page in pages_of(mixed)] == [
        (sheet, side) for sheet in (1, 2, 3) for side in ("front", "back")
    ]
    assert [page.side for page in pages_of(mixed[:-1])] == ["front"] * 2
    pages = pages_of(mixed, backs="none")
    assert [page.side for page in pages] == ["front"] * 3
    assert not coloured(Pixels(pages[2], 1).rgb, BLUE).any()


def test_a_rule_sheet_is_upright_above_its_footer_with_its_second_page_behind():
    front, back = pages_of([piece((198, 278), GREEN, BLUE, whole_page=True, stock="paper")])
    assert front.placements[0][2:4] == (Box(6, 6, 198, 278), 0)
    assert "Sheet 1" in Pixels(front, 1).text
    assert Pixels(back).at(10.5, 10.5) == YELLOW


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_offset_moves_backs_right_and_down_as_they_are_read(flip):
    report = Report()
    plain = pages_of([piece(back=BLUE)], flip=flip)
    moved = pages_of([piece(back=BLUE)], report, flip=flip, back_offset=(1.5, -2))
    before, after = Pixels(plain[1], 10).ink(), Pixels(moved[1], 10).ink()
    assert after == pytest.approx((before.x + 1.5, before.y - 2, *before[2:]), abs=0.11)
    assert (Pixels(plain[0]).rgb == Pixels(moved[0]).rgb).all()
    assert not report.warnings


@pytest.mark.parametrize(
    "profile",
    [
        {"back_offset": (-4, 0)},
        {"back_offset": (3, 5), "printer_scale": (0.97, 0.98), "flip": "short"},
        {"back_offset": (2, -1.5), "printer_scale": (1.02, 0.96), "backs": "separate"},
    ],
    ids=str,
)
def test_a_correction_keeps_all_ink_out_of_the_margin(profile):
    report = Report()
    rules = piece((198, 278), GREEN, BLUE, whole_page=True, stock="paper")
    pieces = [rules, *[piece(back=BLUE, bleed=2)] * 9, *[piece((33, 28.5), back=BLUE, bleed=2)] * 60]
    pages = pages_of(pieces, report, **profile)
    for page in pages:
        assert Box(6, 6, 198, 285).contains(Pixels(page).ink(), slack=0.2)
    assert "This ruler is 50 mm" in Pixels(pages[0], 1).text
    assert not report.warnings


def test_an_offset_takes_only_its_own_width_and_only_from_pieces_with_backs():
    report = Report()
    pieces = [piece((198, 285), kind="board"), *[piece((49, 95), back=BLUE)] * 12]
    pages = pages_of(pieces, report, back_offset=(2, 0))
    assert [len(page.placements) for page in pages[::2]] == [1, 12]
    assert not report.warnings


def test_a_card_that_fits_only_without_the_correction_prints_with_a_warning():
    report = Report()
    assert len(pages_of([piece((198, 280), back=BLUE)], report, back_offset=(2, 0))) == 2
    assert [warning.code for warning in report.warnings] == ["ink-in-margin"]


@pytest.mark.parametrize("flip", ["long", "short"])
def test_separate_backs_are_numbered_well_clear_of_hidden_pieces(flip):
    pieces = [piece(back=WHITE, hidden=True)] * 10
    for each in pieces:
        each.back.items = each.back.items[:1]
    pages = pages_of(pieces, backs="separate", flip=flip)
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        pixels = Pixels(back)
        assert pixels.text.strip() == f"Back of sheet {front.sheet}"
        for one in front.placements:
            behind = one.box.transformed(mirroring(210) if flip == "long" else (1, 0, 0, -1, 0, 297))
            assert not pixels.ink().overlap(behind.grown(5))
    assert Pixels(pages_of(pieces)[1], 1).text == ""
    full = pages_of([piece((190, 275), back=BLUE, hidden=True)], backs="separate")
    assert Pixels(full[1], 1).text == ""


def test_the_order_of_the_stack_is_told_with_a_way_to_find_out():
    pages = pages_of([piece(back=BLUE)] * 10, backs="separate")
    same, reverse = (
        how_to_print(Options(backs="separate", back_order=o), pages) for o in ("same", "reverse")
    )
    assert all(words in same for words in ("sheet 1 is taken first", "first two backs", "order reverse"))
    assert all(words in reverse for words in ("last sheet is taken first", "last two backs", "order same"))


def test_each_fold_is_labelled_off_the_pieces_and_told_by_its_sheet():
    sizes = [(90, 200), (90, 200), (190, 130), (190, 200)]
    pages = pages_of([*(piece(size, back=BLUE) for size in sizes), piece()], backs="fold")
    assert ["Fold here" in Pixels(page, 1).text for page in pages] == [True] * 3 + [False] * 3
    told = how_to_print(Options(backs="fold"), pages)
    assert all(
        w in told for w in ("sheets 1-2 left to right", "sheet 3 top to bottom", "sheet 4 back to back")
    )
    (page,) = pages_of([piece((99, 200), back=BLUE)], backs="fold")
    pixels = Pixels(page)
    assert "Fold here" in pixels.text
    assert pixels.crop(page.placements[0].box.grown(-0.4))[..., 2].max() == 0


@pytest.mark.parametrize(
    ("second", "backs", "warnings"), [(GREEN, "none", 1), (BLUE, "none", 0), (GREEN, "fold", 0)]
)
def test_leaving_out_backs_that_differ_is_warned_of(second, backs, warnings):
    report = Report()
    pages_of([piece(back=BLUE), piece(back=second)], report, backs=backs)
    assert ["backs of" in each.cause for each in report.warnings] == [True] * warnings
