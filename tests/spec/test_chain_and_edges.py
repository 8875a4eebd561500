"""The two ways of dealing that match questions to answers, over many seeds and sizes."""

import math
from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from printkit.base.problems import PrintkitError, Report
from printkit.spec.generate.dealing import Dealing, Word
from printkit.spec.generate.ways import chain, edges


def words(size):
    return [Word(f"q{n}", f"a{n}", "", n + 2) for n in range(size)]


def dealt(way, rows, seed=0, has_answers=True, report=None, **keys):
    dealing = Dealing(
        words=rows,
        has_answers=has_answers,
        file="w.csv",
        keys=keys,
        random=Random(seed),
        report=report or Report(),
    )
    return way.deal(dealing).tables


@pytest.mark.parametrize("ends", [False, True])
def test_a_chain_runs_through_every_card_and_the_sheet_hides_it(ends):
    for size in [*range(4, 41), 1000]:
        for seed in range(5):
            tables = dealt(chain, words(size), seed, ends=ends)
            cards = tables["cards"]
            assert [card["id"] for card in cards] == [f"card{n + 1}" for n in range(size + ends)]
            by_answer = {card["answer"][1:]: card for card in cards}
            (card,) = [card for card in cards if card["first"]]
            walked = []
            for _ in cards:
                walked.append(card)
                card = by_answer[card["question"][1:]]
            assert walked == tables["order"]
            assert card is walked[0] and len({each["id"] for each in walked}) == len(cards)
            assert (walked[0]["answer"] == "") == (walked[-1]["question"] == "") == ends
            assert size < 6 or all(abs(a["card"] - b["card"]) > 1 for a, b in pairwise([*walked, card]))


def test_a_small_class_shares_all_cards_evenly_and_nobody_answers_themselves():
    for size in range(4, 32):
        for holders in range(1, 34):
            tables = dealt(chain, words(size), size, holders=holders)
            hands = [hand["cards"] for hand in tables["hands"]]
            held = [card for hand in hands for card in hand]
            assert len(set(held)) == len(held)
            assert len(hands) + size - len(held) == min(holders, size)
            assert all(size // holders <= len(hand) <= math.ceil(size / holders) for hand in hands)
            ring = [card["card"] for card in tables["order"]]
            for link in pairwise([*ring, ring[0]]):
                assert holders < 3 or not any(set(link) <= set(hand) for hand in hands)


def laid_edges(tiles):
    """The texts at the middle of each edge, with the tiles laid as the key says."""
    found = {}
    for tile in tiles:
        for edge, text in enumerate(tile["texts"]):
            angle, reach = math.radians(tile["angle"] + 120 * edge), math.sqrt(3) / 6
            x, y = tile["x"] - reach * math.sin(angle), tile["y"] + reach * math.cos(angle)
            found.setdefault((round(x * 4), round(y * 4 / math.sqrt(3))), []).append(text)
    return [sorted(texts) for texts in found.values()]


def test_every_number_of_pairs_makes_a_shape_whose_inner_edges_are_the_pairs():
    for size in range(6, 31):
        for seed in range(5):
            tiles = dealt(edges, words(size), seed)["tiles"]
            laid = laid_edges(tiles)
            assert sorted(each for each in laid if each != [""]) == sorted(
                [f"a{n}", f"q{n}"] for n in range(size)
            )
            assert len(tiles) <= size
            for a, b in pairwise(tiles):
                assert math.dist((a["x"], a["y"]), (b["x"], b["y"])) > 0.6
            assert size < 15 or len({tile["angle"] for tile in tiles}) > 2


@pytest.mark.parametrize(
    ("pairs", "tiles", "rim", "across"),
    [(6, 6, 6, 2), (9, 9, 9, 3), (11, 10, 8, 3), (18, 16, 12, 4), (30, 24, 12, 4)],
)
def test_the_usual_numbers_make_the_usual_shapes(pairs, tiles, rim, across):
    tables = dealt(edges, words(pairs))
    assert (len(tables["tiles"]), laid_edges(tables["tiles"]).count([""])) == (tiles, rim)
    points = [tuple(map(float, point.split())) for point in _points(tables["puzzles"][0]["path"])]
    assert max(math.dist(*two) for two in combinations(points, 2)) == pytest.approx(across, abs=0.001)


def _points(path):
    return path.strip("MZ").replace("ZM", "L").split("L")


def test_a_long_list_makes_several_puzzles_and_names_what_is_left():
    report = Report()
    assert Counter(pair["puzzle"] for pair in dealt(edges, words(31), report=report)["pairs"]) == {
        1: 15,
        2: 16,
    }
    assert not report.warnings
    assert len(dealt(edges, words(62), report=report, puzzles=2)["pairs"]) == 60
    assert '"q60" (row 62) and "q61" (row 63)' in str(report.warnings[0])


@pytest.mark.parametrize("size", [8, 9, 24, 40, 41, 85])
def test_words_become_decoys_that_match_nothing_and_are_named(size):
    tables = dealt(edges, words(size), size, report=(report := Report()), decoys=True)
    rim = []
    for puzzle in range(1, len(tables["puzzles"]) + 1):
        laid = laid_edges([tile for tile in tables["tiles"] if tile["puzzle"] == puzzle])
        rim += [each[0] for each in laid if len(each) == 1 and each[0]]
    rows = [text[1:] for text in rim] + [pair["question"][1:] for pair in tables["pairs"]]
    assert rim and sorted(map(int, rows)) == list(range(size))
    assert all(f'"q{text[1:]}"' in str(report.warnings[0]) for text in rim)


def test_sums_get_made_up_decoys_all_round_and_keep_their_rows():
    for seed in range(20):
        rows = [Word(f"{n} + 1", str(n + 1), "", n) for n in range(6 + seed)]
        laid = laid_edges(dealt(edges, rows, seed, decoys=True)["tiles"])
        rim = [int(each[0]) for each in laid if len(each) == 1]
        assert len(laid) - len(rim) == len(rows)
        assert len(set(rim)) == len(rim) and min(rim) > len(rows)


@pytest.mark.parametrize("way", [chain, edges])
def test_lists_that_cannot_work_are_refused(way):
    with pytest.raises(PrintkitError, match="the list has 3"):
        dealt(way, words(3))
    with pytest.raises(PrintkitError, match="Rows 20 and 21 have the same answer"):
        dealt(way, [*words(6), Word("x", "2/4", "", 20), Word("y", "1/2", "", 21)])
    pictured = [
        Word(name, name, picture, row)
        for row, (name, picture) in enumerate(zip("abcdef", "🐶🐱🐭🐴🐮🐶", strict=True), 1)
    ]
    with pytest.raises(PrintkitError, match="Rows 1 and 6"):
        dealt(way, pictured, has_answers=False)


def test_a_row_typed_twice_is_one_problem():
    with pytest.raises(PrintkitError, match="Rows 20 and 21 have the same question") as refusal:
        dealt(chain, [*words(6), Word("dog", "Hund", "", 20), Word("dog", "Hund", "", 21)])
    assert len(refusal.value.problems) == 1
