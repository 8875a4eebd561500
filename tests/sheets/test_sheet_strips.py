"""Triangles and hexagons in strips, like pieces together, and the count of the cuts."""

import math
from collections import Counter
from itertools import combinations, pairwise

import pytest
from sheet_tools import BLUE, CYAN, GREEN, MAGENTA, RED, Pixels, pages_of, piece

from printkit.drawing.geometry import Box, apply, bounds, flattened
from printkit.drawing.shapes import polygon
from printkit.export.targets.cuts import cut_lines
from printkit.sheets.cut_count import count_cuts

TRIANGLE = (60, 51.96)
SHAPES = {
    "even": (TRIANGLE, "triangle"),
    "lopsided": ((50, 40), lambda box: polygon([(0, 40), (12, 0), (50, 40)])),
    "right": ((30, 45), lambda box: polygon([(0, 0), (30, 0), (0, 45)])),
    "on its side": ((35, 48), lambda box: polygon([(0, 0), (35, 24), (0, 48)])),
    "tall hexagon": ((39, 45), "hexagon"),
    "wide hexagon": ((50, 36), "hexagon"),
}


def beside_edges(outline, by):
    """Points that far inside each edge, or outside if it is negative."""
    ring = flattened(outline)[0]
    centre = [sum(values) / len(values) for values in zip(*ring[:-1], strict=True)]
    for (x0, y0), (x1, y1) in pairwise(ring):
        across, down = ((end - start) / math.dist((x0, y0), (x1, y1)) for start, end in ((y1, y0), (x0, x1)))
        step = by * math.copysign(1, across * (centre[0] - x0) + down * (centre[1] - y0))
        for share in (0.3, 0.5, 0.7):
            yield x0 + share * (x1 - x0) + step * across, y0 + share * (y1 - y0) + step * down


def test_24_triangles_of_60_mm_take_one_sheet_and_share_their_cuts():
    (page,) = pages_of([piece(TRIANGLE, shape="triangle")] * 24)
    assert len(page.placements) == 24
    # Six lines across, and five each way aslant.
    assert count_cuts([page]) == (16, 0, 0)
    runs = [line for cut in cut_lines(page.placements).cuts for line in flattened(cut)]
    length = sum(math.dist(*ends) for run in runs for ends in pairwise(run))
    assert length == pytest.approx(43 * 60, abs=1)


@pytest.mark.parametrize(
    ("name", "options"),
    [*((name, {}) for name in SHAPES), ("lopsided", {"flip": "short"}), ("lopsided", {"backs": "fold"})],
    ids=str,
)
def test_each_piece_in_a_strip_has_its_own_front_and_back_up_to_its_edges(name, options):
    size, shape = SHAPES[name]
    colours = {RED: BLUE, GREEN: MAGENTA, CYAN: RED}
    made = {piece(size, front, back, shape, bleed=2): front for front, back in colours.items()}
    for each in made:
        each.front.items, each.back.items = each.front.items[:1], each.back.items[:1]
    pages = pages_of([*made] * 3, cut_marks="none", **options)
    front, back = Pixels(pages[0]), Pixels(pages[-1])
    assert Counter(one.piece for one in pages[0].placements) == dict.fromkeys(made, 3)
    assert count_cuts(pages).straight < 9 * (len(flattened(next(iter(made)).outline)[0]) - 1) * 0.6
    upright = bounds(one.box for one in pages[0].placements).right <= 105 or not options
    for one in pages[0].placements:
        assert Box(0, 0, *size).transformed(one.matrix) == pytest.approx(one.box, abs=0.002)
        for x, y in (apply(one.matrix, point) for point in beside_edges(one.piece.outline, 0.4)):
            assert front.at(x, y) == made[one.piece]
            behind = (210 - x, y) if upright and "flip" not in options else (x, 297 - y)
            assert back.at(*behind) == colours[made[one.piece]]


@pytest.mark.parametrize("name", ["even", "tall hexagon"])
def test_hidden_backs_in_strips_look_the_same_two_millimetres_off(name):
    size, shape = SHAPES[name]
    hidden = piece(size, RED, BLUE, shape, bleed=2, hidden=True, component="tiles")
    hidden.back.items = hidden.back.items[:1]
    front, back = pages_of([hidden] * 11 + [piece((30, 30), back=CYAN, bleed=2)] * 7, bleed=0)
    pixels = Pixels(back)
    for one in (one for one in front.placements if one.piece is hidden):
        for x, y in (apply(one.matrix, point) for point in beside_edges(hidden.outline, -1.7)):
            assert pixels.at(210 - x, y) == BLUE


def test_strips_never_cost_a_sheet_and_the_last_sheet_keeps_the_positions():
    assert len(pages_of([piece((66, 57), shape="hexagon")] * 15)) == 1
    full, last = pages_of([piece(TRIANGLE, shape="triangle")] * 32)
    assert [one.matrix for one in last.placements] == [one.matrix for one in full.placements[:7]]


def test_strips_do_not_push_a_few_hexagons_onto_another_sheet():
    pages = pages_of(
        [piece((190, 150), component="board"), *[piece((39, 45), shape="hexagon")] * 30], margin=7
    )
    assert [len(page.placements) for page in pages] == [1, 30]


def test_quick_takes_the_strips_with_the_fewest_cuts_even_for_a_sheet_more():
    plain, quick = (pages_of([piece((39, 45), shape="hexagon")] * 30, quick=on) for on in (False, True))
    assert count_cuts(quick).straight < count_cuts(plain).straight / 2


def test_a_gap_or_a_grid_keeps_triangles_in_plain_rows():
    for options in ({"gap": 2}, {"layout": "grid"}):
        (page,) = pages_of([piece(TRIANGLE, shape="triangle")] * 6, **options)
        assert not any(a.box.grown(-0.01).overlap(b.box) for a, b in combinations(page.placements, 2))


def blocks(page):
    names = {one.piece.component for one in page.placements}
    return [bounds(one.box for one in page.placements if one.piece.component == name) for name in names]


def test_like_pieces_lie_in_one_block_each():
    (page,) = pages_of(
        [piece((48, 48), component="fingers", hidden=True)] * 6
        + [piece((48, 48), component="boogers", hidden=True)]
        + [piece((48, 48), component="noses")] * 5
        + [piece((68.8, 48), component="dice", shape="diamond")] * 2
    )
    assert not any(a.grown(-0.01).overlap(b) for a, b in combinations(blocks(page), 2))


def test_shaped_pieces_keep_clear_of_a_board_where_there_is_room():
    (page,) = pages_of([piece((190, 150), component="board"), *[piece((39, 45), shape="hexagon")] * 7])
    first, second = blocks(page)
    assert not first.grown(5.9).overlap(second)


@pytest.mark.parametrize(
    ("pieces", "options", "cuts"),
    [
        ([piece()] * 9, {}, (8, 0, 0)),
        ([piece()] * 18, {}, (16, 0, 0)),
        ([piece()] * 9, {"gap": 3}, (12, 0, 0)),
        ([piece(shape="rounded")] * 2, {}, (5, 0, 2)),
        ([piece()] + [piece((30, 30), shape="heart")] * 5, {}, (4, 5, 0)),
        ([piece((190, 200)), piece((100, 50))], {}, (6, 0, 0)),
        ([piece((198, 278), whole_page=True)], {}, (0, 0, 0)),
        ([], {}, (0, 0, 0)),
    ],
)
def test_cuts_are_counted(pieces, options, cuts):
    assert count_cuts(pages_of(pieces, **options)) == cuts
