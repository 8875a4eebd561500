"""Which piece goes on which sheet, and what the pages say of it."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sheet_tools import BLUE, POKER, Pixels, pages_of, piece, typesetter

from printkit.base.problems import PrintkitError, Report
from printkit.base.units import PAPERS
from printkit.drawing.geometry import Box, bounds
from printkit.drawing.items import Group
from printkit.drawing.page import PieceSet
from printkit.options import Options
from printkit.sheets.bleed import territories
from printkit.sheets.footprints import Footprints
from printkit.sheets.layout import lay_out
from printkit.sheets.packing import pack
from printkit.sheets.plan import centred_plan


def placed(pages):
    return [placement for page in pages for placement in page.placements]


def shared_uses(pages):
    """How often the file draws each shared group, and each other group."""
    uses = Counter()

    def visit(group):
        uses[group] += 1
        if uses[group] == 1 or not group.shared:
            for item in group.items:
                if isinstance(item, Group):
                    visit(item)

    for page in pages:
        visit(page.drawing)
    return uses


sides = st.floats(15, 130).map(lambda side: round(side, 2))
mixes = st.lists(st.tuples(sides, sides, st.booleans(), st.integers(1, 12)), min_size=1, max_size=4)


def mixed(rows):
    return [
        one
        for index, (width, height, hidden, count) in enumerate(rows)
        for one in [piece((width, height), component=f"c{index}", hidden=hidden, back=BLUE)] * count
    ]


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(mixes, st.sampled_from([0, 0.5, 3]), st.sampled_from([0, 6, 11]), st.sampled_from(["duplex", "fold"]))
def test_every_piece_is_placed_once_at_its_size_with_the_gap_kept(rows, gap, margin, backs):
    pieces = mixed(rows)
    pages = pages_of(pieces, gap=gap, margin=margin, backs=backs)
    assert Counter(placement.piece for placement in placed(pages)) == Counter(pieces)
    for page in pages:
        for one in page.placements:
            drawn = Box(0, 0, one.piece.width, one.piece.height).transformed(one.matrix)
            assert drawn == pytest.approx(one.box, abs=0.002)
            assert Box(0, 0, 210, 297).grown(-margin).contains(one.box)
            for other in page.placements:
                assert other is one or not one.box.grown(gap - 0.002).overlap(other.box)


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(mixes, st.sampled_from([0, 1, 5]), st.sampled_from([0, 2, 7]))
def test_bleed_never_covers_a_neighbour_and_a_hidden_piece_has_its_own(rows, gap, bleed):
    area = Box(6, 6, 198, 285)
    footprints = Footprints(area, gap, Report())
    for stack in pack(Counter(map(footprints.of, mixed(rows))), footprints.space):
        plan = centred_plan(stack, area, gap, None)
        owned = list(zip(plan.slots, territories(plan, bleed), strict=True))
        for slot, boxes in owned:
            assert all(area.contains(box) for box in boxes)
            assert sum(box.overlap(slot.box) for box in boxes) == pytest.approx(slot.box.overlap(slot.box))
            theirs = [box for other, more in owned if other is not slot for box in more]
            assert sum(box.overlap(other) for box in boxes for other in theirs) < 0.01
            if slot.hidden:
                rim = slot.box.grown(2)
                own = [box for other, more in owned if other.hidden == slot.hidden for box in more]
                assert sum(box.overlap(rim) for box in own) == pytest.approx(rim.overlap(rim), abs=0.01)


def test_cards_keep_their_order_and_the_last_sheet_keeps_the_positions():
    cards = [piece(item=str(number)) for number in range(22)]
    pages = pages_of(cards)
    assert [placement.piece for placement in placed(pages)] == cards
    assert [one.box for one in pages[2].placements] == [one.box for one in pages[0].placements[:4]]


def test_the_layout_is_centred():
    for pieces in (
        [piece()] * 9,
        [piece()] * 2,
        [piece((69.9, 120.7))] * 6,
        [piece(hidden=True), piece((20, 20))],
    ):
        (page,) = pages_of(pieces)
        assert bounds([one.box for one in page.placements]).centre == pytest.approx((105, 148.5), abs=0.002)


def test_sizes_share_a_sheet_but_card_and_paper_never_do():
    assert len(pages_of([piece(), piece((20, 20))])) == 1
    pages = pages_of([piece(), piece((20, 20), stock="paper")])
    assert [(page.stock, page.placements[0].piece.stock) for page in pages] == [("paper",) * 2, ("card",) * 2]


def test_hidden_outranks_fewest_sheets():
    letter = PAPERS["letter"]
    assert len(pages_of([piece()] * 9, paper=letter)) == 1
    assert len(pages_of([piece(hidden=True)] * 9, paper=letter)) == 2
    assert len(pages_of([piece(hidden=True)] * 9)) == 1
    assert len(pages_of([piece(hidden=True, shape="rounded")] * 9)) == 1


def test_a_hidden_piece_that_fills_the_paper_prints_with_a_warning():
    report = Report()
    (page,) = pages_of([piece((197, 100), hidden=True)], report)
    assert not report.warnings
    (page,) = pages_of([piece((197, 250), hidden=True, label="Screens")], report)
    assert len(page.placements) == 1
    assert 'no room for 2 mm of bleed all round "Screens"' in report.warnings[0].cause


def test_each_player_has_a_sheet_when_that_costs_none():
    kinds = [((190, 150), 1), ((30, 30), 5), ((40, 60), 3)]
    pieces = [
        piece(size, player=player) for size, count in kinds for player in (1, 2, 3) for _ in range(count)
    ]
    pages = pages_of([piece((50, 50)), *pieces])
    assert [{one.piece.player for one in page.placements} for page in pages] == [{1}, {2}, {3, None}]


def test_a_shared_piece_takes_a_sheet_rather_than_part_a_players_pieces():
    hands = [piece(size, player=player) for player in (1, 2) for size in [(198, 190), (66, 95)]]
    shared = piece((190, 95))
    pages = pages_of([*hands, shared])
    assert [{one.piece.player for one in page.placements} for page in pages] == [{1}, {2}, {None}]
    assert len(pages_of([*hands, shared], mix_sets=True)) == 2


def test_a_players_pieces_follow_each_other_when_sheets_must_be_shared():
    pieces = [piece(player=player, item=item) for item in "abcdef" for player in (1, 2, 3)]
    pages = pages_of(pieces)
    assert len(pages) == 2
    assert [one.piece.player for one in placed(pages)] == [1] * 6 + [2] * 6 + [3] * 6


def test_sets_have_equal_sheets_of_their_own_unless_mixed():
    pieces = [piece()] * 3 + [piece((30, 30), component="tokens")] * 2
    sets = [PieceSet(number, pieces, f"Set {number}") for number in (1, 2, 3)]
    pages = pages_of(sets)
    assert [{one.set for one in page.placements} for page in pages] == [{1}, {2}, {3}]
    assert len({tuple(one.box for one in page.placements) for page in pages}) == 1
    assert pages[1].bookmarks == (("Set 2", "cards"), ("Set 2", "tokens"))
    assert "Test kit · Set 2 · Sheet 2" in Pixels(pages[1], 1).text
    assert len({id(page.drawing.items[0]) for page in pages}) == 1
    together = pages_of([PieceSet(0, [piece((20, 20))]), *sets], mix_sets=True)
    assert len(together) == 3
    assert {one.set for one in together[0].placements} == {0}
    assert Counter(one.set for one in placed(together)) == {0: 1, 1: 5, 2: 5, 3: 5}


@pytest.mark.parametrize("length", [1, 3])
def test_a_preface_and_all_plain_paper_come_before_all_card(length):
    page = piece((198, 278), whole_page=True, stock="paper")
    sets = [PieceSet(n, [page, piece(), piece(stock="paper")], f"Set {n}") for n in (1, 2)]
    seen = []

    def preface(pages):
        seen.append([each.sheet for each in pages])
        return [page] * length

    pages = lay_out(sets, Options(), "Kit", typesetter(), Report(), preface=preface)
    assert [each.stock for each in pages] == ["paper"] * (length + 4) + ["card"] * 2
    assert [each.placements[0].set for each in pages] == [0] * length + [1, 1, 2, 2, 1, 2]
    assert seen[-1] == [each.sheet for each in pages] == [*range(1, length + 7)]
    assert f"Set 2 · Sheet {length + 6}" in Pixels(pages[-1], 1).text


def test_only_faces_that_repeat_are_shared():
    once, twice = piece(back=BLUE), piece()
    other = replace(piece(), back=once.back)
    uses = shared_uses(pages_of([once, twice, twice, other]))
    shared = {group.items[0] for group in uses if group.shared}
    assert {twice.front, once.back} <= shared
    assert not {once.front, other.front} & shared
    assert uses[twice.front] == uses[once.back] == 1


def test_a_component_is_bookmarked_where_it_starts():
    pages = pages_of([piece(label="Cards")] * 18 + [piece((90, 90), label="Tiles")] * 6)
    assert [page.bookmarks for page in pages] == [(("Cards",),), (), (("Tiles",),)]


def test_the_cuts_are_told_in_words():
    assert "4 cuts across and 4 cuts down" in pages_of([piece()] * 9)[0].cutting
    assert "4 cuts across and 4 cuts down" in pages_of([piece()] * 7)[0].cutting
    assert "Cut down first, into 2 strips" in pages_of([piece((69.9, 120.7))] * 6)[0].cutting
    assert pages_of([piece(shape="heart")] * 3)[0].cutting == "Cut along the solid outlines."
    assert pages_of([piece((198, 278), whole_page=True)])[0].cutting == ""


def test_every_piece_that_is_too_large_is_told_with_what_would_work():
    pieces = [piece((200, 280), label="Mat", kind="tile"), piece((500, 500), component="die", kind="die")]
    with pytest.raises(PrintkitError) as raised:
        pages_of(pieces)
    mat, die = raised.value.problems
    assert mat.cause == '"Mat" needs 200 x 280 mm, but A4 paper has room for 198 x 285 mm.'
    assert all(fix in mat.fix for fix in ("--margin 5 ", "--paper legal", '"board"'))
    assert die.fix == "Make it smaller."
    assert len(pages_of(pieces[:1], margin=5)) == len(pages_of(pieces[:1], paper=PAPERS["legal"])) == 1


def test_a_piece_is_turned_to_fit_and_an_exact_fit_is_a_fit():
    (page,) = pages_of([piece((285, 198))], gap=5)
    assert page.placements[0][2:4] == (Box(6, 6, 198, 285), 90)


def test_no_pieces_make_no_pages():
    assert pages_of([]) == []


def test_a_correction_never_pushes_a_back_into_the_margin():
    pages = pages_of([piece(POKER, back=BLUE)] * 9, back_offset=(15, 0))
    assert all(Box(21, 6, 183, 285).contains(one.box) for one in placed(pages))
