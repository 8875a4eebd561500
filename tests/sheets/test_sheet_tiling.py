"""A board larger than the paper is printed in parts that join without a gap."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sheet_tools import Pixels, inked, pages_of, piece

from printkit.base.problems import PrintkitError, Report
from printkit.drawing.color import Color
from printkit.drawing.geometry import Box, apply, outline_box
from printkit.drawing.items import Group, Path
from printkit.drawing.shapes import rectangle
from printkit.sheets.tiling import OVERLAP, split, with_flaps

SQUARE = 7


def colour_at(column, row):
    return Color(column * 3 % 10 / 10, row * 3 % 10 / 10, (column // 10 + 3 * (row // 10)) % 5 / 5)


def chequered(width, height):
    """No two squares near each other have the same colour, so a part that is shifted shows."""
    return Group(
        tuple(
            Path(
                rectangle(Box(column * SQUARE, row * SQUARE, SQUARE + 1, SQUARE + 1)), colour_at(column, row)
            )
            for column in range(width // SQUARE + 1)
            for row in range(height // SQUARE + 1)
        )
    )


@pytest.mark.parametrize("size", [(400, 300), (300, 300), (500, 120), (380, 275), (275, 380)])
def test_the_parts_laid_in_order_show_the_whole_board_on_both_sides(size):
    board = piece(size, kind="board")
    board.front = board.back = chequered(*size)
    pages = pages_of([board], cut_marks="none")
    parts = sorted(
        (one.piece.index, one, pixels)
        for front, back in zip(pages[::2], pages[1::2], strict=True)
        for pixels in [(Pixels(front), Pixels(back))]
        for one in front.placements
    )

    # Points 0.3 mm inside the squares' corners, and rows of them beside every join.
    def samples(length, joins):
        near = [at + step for at in joins for step in (-0.4, 0.4)]
        corners = [at + step for at in range(0, length, SQUARE) for step in (0.3, SQUARE - 0.3)]
        return np.array(
            [at for at in near + corners if 0.2 < at < length - 0.2 and 0.25 < at % SQUARE < SQUARE - 0.25]
        )

    cores = parts[0][1].piece.cores
    xs, ys = np.meshgrid(
        samples(size[0], [core.x for core in cores]), samples(size[1], [core.y for core in cores])
    )
    joined = np.full((2, *xs.shape, 3), -999.0)
    for index, one, (front, back) in parts:
        x, y = xs - cores[index].x, ys - cores[index].y
        covered = (x > 0) & (y > 0) & (x < one.piece.width) & (y < one.piece.height)
        across, down = apply(one.matrix, (x[covered], y[covered]))
        for side, pixels, left in ((0, front, across), (1, back, 210 - across)):
            joined[side][covered] = pixels.rgb[
                (down * pixels.down).astype(int), (left * pixels.across).astype(int)
            ]
    for side, left in enumerate((xs, size[0] - xs)):
        clear = abs(left % SQUARE - SQUARE / 2) < SQUARE / 2 - 0.25
        wanted = np.stack(colour_at(left // SQUARE, ys // SQUARE)[:3], axis=-1) * 255
        assert abs(joined[side] - wanted)[clear].max() < 8


@pytest.mark.parametrize(
    ("size", "sheets"),
    [((386, 285), 2), ((386, 560), 4), ((560, 386), 4), ((300, 300), 2), ((380, 470), 4), ((280, 560), 3)],
)
def test_a_board_takes_the_fewest_sheets(size, sheets):
    assert len(pages_of([piece(size, kind="board")])) == sheets


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(st.floats(10, 900), st.floats(286, 900), st.booleans())
def test_parts_fit_the_paper_and_each_flap_lies_under_later_parts(width, height, sideways):
    size = (height, width) if sideways else (width, height)
    cores = split(size, Box(6, 6, 198, 285), 0, False)
    assert sum(core.width * core.height for core in cores) == pytest.approx(width * height)
    for index, core in enumerate(cores):
        part = with_flaps(core, size)
        assert min(part[2:]) < 198.0004 and max(part[2:]) < 285.0004
        assert min(core[2:]) >= OVERLAP - 1e-6
        assert sum(part.overlap(later) for later in cores[index:]) == pytest.approx(part.overlap(part))


def test_parts_are_labelled_and_have_arrows_at_the_join():
    report = Report()
    first, second = pages_of([piece((340, 250), Color(1, 1, 1), kind="board", label="Island")], report)
    assert "Part 1 of 2: Island" in Pixels(first).text
    assert "Part 2 of 2: Island" in Pixels(second).text
    assert "2 parts" in report.notes[0]
    part = first.placements[0]
    assert Pixels(first).on(part, part.piece.cores[0].width + 3, 4) == Color(0, 0, 0)
    assert not inked(Pixels(second).crop(second.placements[0].box.grown(-0.3))).any()


@pytest.mark.parametrize("size", [(380, 275), (275, 380), (380, 279), (366, 285)])
def test_a_last_part_that_fills_its_sheet_is_labelled_on_a_strip_to_cut_off(size):
    report = Report()
    _, last = pages_of([piece(size, Color(1, 1, 1), kind="board", label="Island")], report)
    pixels, (placed,) = Pixels(last), last.placements
    assert "Part 2 of 2" in pixels.text
    assert "Cut this strip off." in pixels.text
    assert "Glue the parts together" in last.cutting
    kept = Box(0, 0, *placed.piece.cores[1][2:])
    assert not inked(pixels.crop(kept.grown(-0.4).transformed(placed.matrix))).any()
    assert inked(pixels.crop(kept.grown(0.3).transformed(placed.matrix))).any()
    cut = outline_box(placed.piece.slits)
    assert (cut.right, cut.bottom) == pytest.approx(kept[2:])
    assert len(report.notes) == 1


def test_a_label_never_costs_a_sheet():
    report = Report()
    assert len(pages_of([piece((386, 285), kind="board", label="Island")], report)) == 2
    assert 'last part of "Island" has no room for a label' in report.notes[-1]


def test_a_shaped_boards_outline_is_divided_among_its_parts():
    pages = pages_of([piece((380, 270), kind="board", shape="circle")])
    for one in (one for page in pages for one in page.placements):
        assert outline_box(one.piece.slits) == pytest.approx(
            (0, 0, one.piece.width, one.piece.height), abs=0.3
        )


@pytest.mark.parametrize(
    ("size", "options", "margin", "scale"),
    [
        ((198, 267), {"margin": 6.35}, 6, 99),
        ((290, 150), {"scale": 1.5}, 3.5, 147),
        ((210, 297), {}, None, 94),
        ((198, 267), {"printer_scale": (0.99, 1)}, 5, 99),
    ],
)
def test_a_board_that_nearly_fits_is_warned_of_with_what_keeps_it_whole(size, options, margin, scale):
    report = Report()
    pages_of([piece(size, kind="board")], report, **options)
    (warning,) = report.warnings
    assert f"--scale {scale}%" in warning.fix
    smaller = [side * scale / 100 / options.get("scale", 1) for side in size]
    assert len(pages_of([piece(smaller, kind="board")], **options)) == 1
    assert f"--margin {margin} " in warning.fix if margin else "--margin" not in warning.fix
    if margin:
        (page,) = pages_of([piece(size, kind="board")], **options | {"margin": margin})
        assert len(page.placements) == 1


def test_a_much_larger_board_is_split_without_a_warning():
    report = Report()
    pages_of([piece((240, 300), kind="board")], report)
    assert not report.warnings


def test_only_a_board_that_does_not_fit_is_split():
    assert len(pages_of([piece((285, 198), kind="board")])[0].placements) == 1
    with pytest.raises(PrintkitError):
        pages_of([piece((300, 300), kind="tile")])
