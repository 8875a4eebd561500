"""The noses kit, measured on its PDF."""

from functools import cache

import numpy as np
import pytest
from printed_kit import Printed, printed, runs

PER_MM = 10
SIDE = 48 * PER_MM
COLORS = {
    "width": (255, 144, 130),
    "length": (108, 195, 236),
    "angle": (255, 205, 60),
    "pips": (147, 207, 69),
}
# Width, length, angle and pips of sides A and B.
NOSES = {
    "nose1": ((1, 2, 3, 2), (3, 2, 1, 2)),
    "nose2": ((2, 3, 1, 2), (2, 1, 3, 2)),
    "nose3": ((3, 1, 2, 2), (1, 3, 2, 2)),
    "nose4": ((2, 2, 2, 2), (3, 3, 2, 1)),
    "nose5": ((3, 3, 3, 1), (1, 1, 1, 3)),
}
BOOGERS = {"small": 3, "medium": 2, "large": 1}
# The edge of a nose that has each bar, and the edge of the card that touches it.
EDGES = {
    "width": ("bottom", "top"),
    "length": ("left", "right"),
    "angle": ("top", "bottom"),
    "pips": ("right", "left"),
}


@cache
def card(item, back=False):
    kit = printed("noses")
    piece = next(piece for piece in kit.result["pieces"] if piece["item"] == item)
    return kit.pixels(piece, PER_MM, back).astype(int)


def bar(pixels, edge, name):
    """Where the bar's colour starts and ends along an edge, just inside the cut, in mm."""
    line = {"top": pixels[4], "bottom": pixels[-5], "left": pixels[:, 4], "right": pixels[:, -5]}[edge]
    ((start, length),) = runs(np.abs(line - COLORS[name]).max(axis=1) < 25)
    return start / PER_MM, (start + length) / PER_MM


def pips(pixels, x):
    """The middle of each pip in the column x mm from the left."""
    dark = pixels[:, round(x * PER_MM)].max(axis=1) < 90
    return [(start + length / 2) / PER_MM for start, length in runs(dark) if length > 3 * PER_MM]


def test_it_has_72_square_cards_and_two_dice():
    kit = printed("noses")
    fingers = {f"fingers.{slot}{n}": 4 for slot in ("width", "length", "angle") for n in (1, 2, 3)}
    others = {"fingers.cold": 6, "fingers.bonus": 4, "dice.dice": 2}
    noses, boogers = {f"noses.{n}": 1 for n in NOSES}, {f"boogers.{size}": 7 for size in BOOGERS}
    assert kit.tally() == fingers | others | noses | boogers
    cards = kit.pieces("noses") + kit.pieces("boogers") + kit.pieces("fingers")
    assert [(piece["width"], piece["height"]) for piece in cards] == [(48, 48)] * 72


@pytest.mark.parametrize("nose", NOSES)
@pytest.mark.parametrize("side", [0, 1])
def test_bars_meet_edge_to_edge_and_match_only_at_the_limit(nose, side):
    for slot, limit in zip(("width", "length", "angle"), NOSES[nose][side], strict=False):
        start, end = bar(card(nose, bool(side)), EDGES[slot][0], slot)
        for value in (1, 2, 3):
            other_start, other_end = bar(card(f"{slot}{value}"), EDGES[slot][1], slot)
            overhang = 3.5 * (value - limit)
            assert start - other_start == pytest.approx(overhang, abs=0.25)
            assert other_end - end == pytest.approx(overhang, abs=0.25)


@pytest.mark.parametrize("nose", NOSES)
@pytest.mark.parametrize("side", [0, 1])
def test_pips_face_pips(nose, side):
    count = NOSES[nose][side][3]
    face, booger = card(nose, bool(side)), card(next(size for size, n in BOOGERS.items() if n == count))
    assert len(pips(face, 43)) == count
    assert pips(face, 43) == pytest.approx(pips(booger, 5), abs=0.25)
    assert bar(face, "right", "pips") == pytest.approx(bar(booger, "left", "pips"), abs=0.25)


def test_pips_show_when_boogers_are_stacked_at_the_dashed_line():
    dashes = [len(runs(column.max(axis=1) < 130)) for column in card("small").transpose(1, 0, 2)]
    shift = int(np.argmax(dashes[: SIDE // 4]))
    stack = np.zeros((SIDE, 2 * SIDE, 3), int)
    for index, size in enumerate(BOOGERS):
        stack[:, index * shift : index * shift + SIDE] = card(size)
    # Both sides of each pip: it shows whole.
    for x in (3.8, 6.2):
        assert [len(pips(stack, x + index * shift / PER_MM)) for index in range(3)] == [3, 2, 1]


def test_letters_and_numbers_repeat_the_bars_without_colour():
    kit = Printed("noses", ink="mono", skip=["rules"], layout="grid")
    for piece in kit.pieces("noses"):
        width, length, angle, _ = NOSES[piece["item"]][0]
        assert "".join(kit.words(piece, (15, 39, 18, 9))) == f"W{width}"
        assert "".join(kit.words(piece, (0, 15, 9, 18))) == f"L{length}"
        assert "".join(kit.words(piece, (15, 0, 18, 9))) == f"A{angle}"
    for piece in kit.pieces("fingers"):
        if (item := piece["item"])[-1].isdigit():
            assert "".join(kit.words(piece)).count(item[0].upper() + item[-1]) == 2


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("component", ["boogers", "fingers"])
def test_hidden_backs_look_alike_even_2_mm_off(paper, component):
    kit = printed("noses", paper=paper)
    pages = {piece["page"] for piece in kit.pieces(component)}
    sheets = {
        page: np.asarray(kit.pdf[page].render(scale=4 * 25.4 / 72).to_pil().convert("RGB")) for page in pages
    }
    backs = []
    for piece in kit.pieces(component):
        # Just under 2 mm all round, so that rounding to pixels stays inside the bleed.
        x = kit.pdf[0].get_width() * 25.4 / 72 - piece["x"] - 48
        left, top = round(4 * (x - 1.5)), round(4 * (piece["y"] - 1.5))
        backs.append(
            np.rot90(sheets[piece["page"]][top : top + 204, left : left + 204], -piece["rotation"] // 90)
        )
    for back in np.array(backs, int):
        rim = np.concatenate(
            [back[:12], back[-12:], back[:, :12].swapaxes(0, 1), back[:, -12:].swapaxes(0, 1)]
        )
        assert np.abs(rim - backs[0][0, 0]).max() < 8
        assert back.std() > 30
        assert np.abs(back - backs[0]).mean() < 14


def test_the_rules_follow_params_and_counts():
    params = {"players": 2, "hand_size": 3, "table_noses": 2, "stall_turns": 9}
    counts = {"boogers.large": 2, "fingers.cold": 0, "dice": 1}
    usual = Printed("noses", only=["rules"], backs="none").rules()
    changed = Printed("noses", params, counts, only=["rules"], backs="none").rules()
    for before, after in [
        ("for 4 players", "for 2 players"),
        ("7 × Large", "2 × Large"),
        ("Lay out 4 noses", "Lay out 2 noses"),
        ("7 or 8 pips", "3 or 4 pips"),
        ("21 Boogers", "16 Boogers"),
        ("46 Fingers", "40 Fingers"),
        ("each player 5 finger cards", "each player 3 finger cards"),
        ("you hold 5.", "you hold 3."),
        ("Roll 2 dice", "Roll 1 die"),
        ("after 15 turns", "after 9 turns"),
    ]:
        assert before in usual
        assert after in changed
        assert before not in changed
    assert "A cold adds" in usual
    assert "A cold adds" not in changed
    assert "Henning Poehl" in usual
