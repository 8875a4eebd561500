"""The packer's promises, on numbers alone."""

import random
from itertools import combinations

import pytest
import rectpack
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.base.units import CARD_SIZES
from printkit.sheets.packing import pack
from printkit.sheets.packing.patterns import Footprint, contents, sheet_count

A4, LETTER = (198_000, 285_000), (203_900, 267_400)
# The most on A4 and on Letter, and the same in a plain grid.
MOST = {
    "poker": (9, 9, 9, 9),
    "trading": (9, 9, 9, 9),
    "bridge": (9, 10, 9, 9),
    "tarot": (6, 5, 4, 4),
    "mini": (19, 18, 18, 18),
    "mini-american": (19, 18, 18, 18),
    "mini-european": (16, 18, 16, 18),
    "square": (12, 12, 12, 12),
}


def card(name):
    return Footprint(*(round(side * 1000) for side in CARD_SIZES[name]))


def rectangles(pattern):
    for block in pattern:
        width, height, _, _ = block.footprint.lying(block.turned)
        yield from ((x, y, x + width, y + height, block) for x, y in block.corners())


def comes_apart(boxes):
    """Whether edge-to-edge cuts free every box. Boxes that overlap never come apart."""
    if len(boxes) < 2:
        return True
    for axis in (0, 1):
        strips, reached = [], -1
        for box in sorted(boxes, key=lambda box: box[axis]):
            if box[axis] >= reached:
                strips.append([])
            strips[-1].append(box)
            reached = max(reached, box[axis + 2])
        if len(strips) > 1:
            return all(map(comes_apart, strips))
    return False


@st.composite
def demands(draw):
    side = st.one_of(st.integers(12_000, 190_000), st.sampled_from([33_000, 49_500, 57_000, 95_000]))
    rows = draw(st.lists(st.tuples(side, side, st.booleans(), st.integers(1, 25)), min_size=1, max_size=6))
    return {
        Footprint(width, height, 2000 * hidden, 2000 * hidden, number * hidden): count
        for number, (width, height, hidden, count) in enumerate(rows, 1)
    }


@settings(derandomize=True, deadline=None, max_examples=120, database=None)
@given(demands(), st.sampled_from([A4, LETTER, A4[::-1]]), st.booleans())
def test_every_piece_lies_on_a_sheet_that_straight_cuts_take_apart(demand, space, grid):
    stacks = pack(demand, space, grid)
    assert contents(stacks) == demand
    for stack in stacks:
        boxes = list(rectangles(stack.pattern))
        assert comes_apart(boxes)
        for left, top, right, bottom, block in boxes:
            rim = block.footprint.rim_across
            assert rim <= left and rim <= top and right + rim <= space[0] and bottom + rim <= space[1]
        for a, b in combinations(boxes, 2):
            if (one := a[4].footprint) != (other := b[4].footprint):
                apart = max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3])
                assert apart >= one.rim_across + other.rim_across
        if grid:
            assert len({block.turned for block in stack.pattern}) == 1


def test_the_check_for_straight_cuts_refuses_a_pinwheel():
    assert not comes_apart([(0, 0, 2, 1), (2, 0, 3, 2), (1, 2, 3, 3), (0, 1, 1, 3)])


@pytest.mark.parametrize("name", MOST)
def test_a_sheet_holds_the_most_cards_that_it_can(name):
    ways = [(A4, False), (LETTER, False), (A4, True), (LETTER, True)]
    for most, (space, grid) in zip(MOST[name], ways, strict=True):
        for count, sheets in ((most, 1), (most + 1, 2), (100 * most, 100)):
            assert sheet_count(pack({card(name): count}, space, grid)) == sheets


def test_the_plain_layout_wins_when_it_needs_no_more_sheets():
    for count in (4, 7, 8):
        for stack in pack({card("tarot"): count}, A4):
            assert [block.turned for block in stack.pattern] == [False]


def test_a_hidden_footprint_is_not_scattered_when_that_saves_nothing():
    tiles = Footprint(38_000, 44_000, 2000, 2000, 1)
    stacks = pack({Footprint(190_000, 170_000): 1, tiles: 30, Footprint(20_000, 70_000): 4}, A4)
    assert sheet_count(stacks) == 2
    assert [contents([stack])[tiles] for stack in stacks if tiles in contents([stack])] == [30]


def test_a_large_deck_is_two_patterns():
    assert [stack.sheets for stack in pack({card("poker"): 200_000}, A4)] in ([22_221, 1, 1], [22_222, 1])


def random_demand(seed):
    chance = random.Random(seed)
    sizes, most = chance.choice([(2, 25), (3, 20), (5, 10), (8, 6), (15, 3), (40, 1)])
    longest = chance.choice([70, 100, 140, 190])
    sides = [(chance.randint(15, longest), chance.randint(15, longest)) for _ in range(sizes)]
    return {Footprint(width * 1000, height * 1000): chance.randint(1, most) for width, height in sides}


GUILLOTINE_MODES = [
    getattr(rectpack, f"Guillotine{fit}{split}")
    for fit in ("Bssf", "Blsf", "Baf")
    for split in ("Sas", "Las", "Slas", "Llas", "Maxas", "Minas")
]


def rectpack_sheets(demand, space, modes=GUILLOTINE_MODES, order=rectpack.SORT_AREA):
    for mode in modes:
        packer = rectpack.newPacker(pack_algo=mode, sort_algo=order)
        packer.add_bin(*space, count=float("inf"))
        for footprint, count in demand.items():
            for _ in range(count):
                packer.add_rect(footprint.width, footprint.height)
        packer.pack()
        yield len(packer)


@pytest.mark.parametrize("seed", range(30))
def test_mixed_sizes_need_no_more_sheets_than_rectpacks_best_guillotine_mode(seed):
    demand, space = random_demand(seed), (A4, LETTER)[seed % 2]
    assert sheet_count(pack(demand, space)) <= min(rectpack_sheets(demand, space))


def test_hundreds_of_sizes_are_packed_as_well_as_rectpack_does():
    chance = random.Random(10)
    sides = [(chance.randint(15, 190) * 1000, chance.randint(15, 190) * 1000) for _ in range(250)]
    demand = {Footprint(*size): 1 for size in sides}
    stacks = pack(demand, A4)
    assert contents(stacks) == demand
    for boxes in (list(rectangles(stack.pattern)) for stack in stacks):
        assert comes_apart(boxes)
        assert all(right <= A4[0] and bottom <= A4[1] for _, _, right, bottom, _ in boxes)
    assert sheet_count(stacks) <= min(rectpack_sheets(demand, A4))


def test_a_mix_that_only_one_order_and_one_way_of_cutting_packs_tightly():
    chance = random.Random(79)
    # These draws chose the paper and the sizes in the sweep that found the mix.
    for choices in (2, 5, 4):
        chance.randrange(choices)
    demand = {
        Footprint(chance.randint(15, 140) * 1000, chance.randint(15, 140) * 1000): chance.randint(1, 1)
        for _ in range(300)
    }
    (peer,) = rectpack_sheets(demand, A4, [rectpack.GuillotineBlsfLas], rectpack.SORT_SSIDE)
    assert sheet_count(pack(demand, A4)) <= peer == 32


def test_the_same_pieces_are_always_packed_the_same_way():
    first = [pack(random_demand(seed), A4) for seed in range(6)]
    assert first == [pack(random_demand(seed), A4) for seed in reversed(range(6))][::-1]
