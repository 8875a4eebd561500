import math
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.drawing.geometry import Box, chain, flattened, rotation, translation
from printkit.drawing.items import Group
from printkit.drawing.page import Placement
from printkit.drawing.piece import Piece
from printkit.drawing.shapes import SHAPES, polyline
from printkit.export.targets.cuts import cut_lines


def placed(x, y, width, height, shape="rectangle", **more):
    piece = Piece(
        component="c",
        item="i",
        kind="tile",
        width=width,
        height=height,
        outline=SHAPES[shape](Box(0, 0, width, height)),
        front=Group(()),
        **more,
    )
    return Placement(piece, 1, Box(x, y, width, height), 0, translation(x, y))


def steps(outlines):
    return [step for outline in outlines for line in flattened(outline, 0.001) for step in pairwise(line)]


def travel(outlines):
    return sum(math.dist(*step) for step in steps(outlines))


def test_a_grid_is_cut_with_long_straight_lines():
    cuts = cut_lines([placed(63.5 * c, 88.9 * r, 63.5, 88.9) for c in range(3) for r in range(3)]).cuts
    assert travel(cuts) == pytest.approx(4 * 190.5 + 4 * 266.7)
    assert len(steps(cuts)) == 8
    assert cuts[-1][-1][0] == "Z"


def test_rounded_neighbours_share_only_their_straight_stretch():
    cuts = cut_lines([placed(0, 0, 20, 30, "rounded"), placed(20, 0, 20, 30, "rounded")]).cuts
    assert travel(cuts) == pytest.approx(2 * (100 - 24 + 6 * math.pi) - 24, abs=0.02)


def test_pieces_that_only_touch_keep_closed_outlines():
    cuts = cut_lines([placed(0, 0, 9, 9, "circle"), placed(9, 0, 9, 9, "circle"), placed(18, 9, 5, 5)]).cuts
    assert [cut[-1][0] for cut in cuts] == ["Z"] * 3


@pytest.mark.parametrize("turn", [0, 90])
def test_a_strip_of_triangles_with_every_other_one_turned_shares_its_slanted_cuts(turn):
    height, placements = 30 * math.sqrt(3), []
    for n in range(6):
        each = placed(30 * n, 0, 60, height, "triangle")
        matrix = chain(rotation(180 * n, (30, height / 2)), each.matrix, rotation(turn))
        placements.append(each._replace(matrix=(*matrix[:4], round(matrix[4], 3), round(matrix[5], 3))))
    cuts = cut_lines(placements).cuts
    assert travel(cuts) == pytest.approx(13 * 60, abs=0.02)
    assert len(steps(cuts)) == 9


def test_slits_are_cut_first_and_folds_never():
    fold, slit = polyline([(0, 5), (10, 5)]), polyline([(2, 2), (8, 2)])
    lines = cut_lines([placed(1, 1, 10, 10, folds=fold, slits=slit), placed(20, 0, 9, 9, whole_page=True)])
    assert lines.folds == [polyline([(1, 6), (11, 6)])]
    assert [travel([cut]) for cut in lines.cuts] == [6, 40]


@settings(derandomize=True, deadline=None)
@given(
    st.lists(
        st.lists(st.tuples(st.integers(1, 5), st.integers(1, 4)), min_size=1, max_size=4),
        min_size=1,
        max_size=4,
    ),
    st.sampled_from([0, 90, 180, 37]),
)
def test_every_edge_is_cut_exactly_once(rows, turn):
    placements, unit_edges, y = [], set(), 0
    for row in rows:
        x = 0
        for width, height in row:
            each = placed(x, y, width, height)
            placements.append(each._replace(matrix=chain(each.matrix, rotation(turn))))
            unit_edges |= {("across", x + n, edge) for n in range(width) for edge in (y, y + height)}
            unit_edges |= {("down", edge, y + n) for n in range(height) for edge in (x, x + width)}
            x += width
        y += max(height for _, height in row)
    assert travel(cut_lines(placements).cuts) == pytest.approx(len(unit_edges))
