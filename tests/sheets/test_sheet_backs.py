"""Backs lie behind their fronts and the right way up, on the rendered pages."""

import numpy as np
import pytest
from sheet_tools import BLUE, GREEN, RED, YELLOW, Pixels, coloured, pages_of, piece

from printkit.base.problems import Report
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import polygon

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


def test_an_offset_may_enter_the_margin_with_a_warning():
    report = Report()
    _, back = pages_of([piece(back=BLUE, bleed=2)] * 9, report, back_offset=(-4, 0))
    assert Pixels(back).ink().x == pytest.approx(3.75, abs=0.2)
    assert "into the margin" in report.warnings[0].cause


@pytest.mark.parametrize(
    ("second", "backs", "warnings"), [(GREEN, "none", 1), (BLUE, "none", 0), (GREEN, "fold", 0)]
)
def test_leaving_out_backs_that_differ_is_warned_of(second, backs, warnings):
    report = Report()
    pages_of([piece(back=BLUE), piece(back=second)], report, backs=backs)
    assert ["backs of" in each.cause for each in report.warnings] == [True] * warnings
