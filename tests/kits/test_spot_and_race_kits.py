"""Spot and the race, played from what is printed."""

import math
import re
from itertools import combinations

import numpy as np
import pytest
from measure import page_texts
from printed_kit import Printed, runs

LONG = "Which gas do green plants take in from the air to make food?,Geschwindigkeitsbegrenzung,\n"
OTHERS = "كتاب,مدرسة كبيرة,\n3/4 + 1/4,1,\ndog,der Hund,🐶\nDonaudampfschifffahrtsweg,river,🚢\n"
LADDER, SNAKE = (0xF6, 0x93, 0x4A), (0x6C, 0xC4, 0x68)


@pytest.fixture
def listed(tmp_path):
    """Builds a kit from the pairs q10, a10; q11, a11 and so on, after some rows of the test's own."""

    def build(name, size, params=None, own="", **options):
        rows = own + "".join(f"q{n},a{n},\n" for n in range(10, 10 + size))
        (path := tmp_path / "own.csv").write_text("Question,Answer,Picture\n" + rows, encoding="utf-8")
        return Printed(name, params, list=path, **options)

    return build


def letters_of(kit, page_number):
    """Each letter of a page, with its box as left, top, right and bottom in mm."""
    page = kit.pdf[page_number - 1]
    text = page.get_textpage()
    for index in range(text.count_chars()):
        if (letter := text.get_text_range(index, 1)).strip():
            left, bottom, right, top = text.get_charbox(index)
            yield (
                letter,
                np.array([left, page.get_height() - top, right, page.get_height() - bottom]) * 25.4 / 72,
            )


@pytest.mark.parametrize(("size", "seed", "things"), [(7, 0, 3), (12, 1, 4), (21, 2, 5), (31, 3, 6)])
def test_any_two_cards_of_spot_share_one_row(listed, size, seed, things):
    kit = listed("spot", size, seed=seed, only=["cards"], backs="none")
    pages = {page: list(letters_of(kit, page)) for page in range(1, len(kit.pdf) + 1)}
    deck = []
    for card in kit.pieces("cards"):
        centre = card["x"] + 41, card["y"] + 41
        away = [(letter, math.dist(centre, (box[:2] + box[2:]) / 2)) for letter, box in pages[card["page"]]]
        assert not [letter for letter, distance in away if 37 < distance < 41]
        deck.append(
            set(re.findall(r"[qa](\d\d)", "".join(letter for letter, distance in away if distance < 41)))
        )
    assert {len(card) for card in deck} == {things}
    assert {len(a & b) for a, b in combinations(deck, 2)} == {1}
    assert len(set().union(*deck)) == size


def links_on(kit, board, columns, rows):
    """Where the ladders and snakes lead, by their colours."""
    pixels, links = kit.pixels(board), {}
    for colour in (LADDER, SNAKE):
        found = np.abs(pixels - colour).max(axis=2) < 12
        for column in range(columns):
            left = 5 * (4 + column * 188.4 / columns)
            strip = found[5 * 32 :, round(left) : round(left + 5 * 186 / columns)].any(axis=1)
            # A snake's eyes and mouth break its colour.
            for top, length in runs(np.convolve(strip, np.ones(7), "same") > 0):
                ends = [rows - 1 - int(y / 5 / (216.4 / rows)) for y in (top + 10, top + length - 10)]
                high, low = (row * columns + (columns - 1 - column if row % 2 else column) for row in ends)
                if high != low:
                    links |= {low: high} if colour == LADDER else {high: low}
    return links


@pytest.mark.parametrize(("size", "seed", "columns", "rows"), [(8, 0, 5, 7), (40, 2, 5, 9), (60, 3, 6, 11)])
def test_the_race_agrees_with_its_key_and_its_rules(listed, size, seed, columns, rows):
    exact = seed % 2
    kit = listed("race", size, {"finish": "exact roll" if exact else "any roll"}, seed=seed)
    (board,), finish = kit.pieces("board"), columns * rows - 1
    key = re.findall(r"(\d+) (q\d+) a(\d+)", " ".join(page_texts(kit.data)))
    assert [int(space) for space, _, _ in key] == list(range(1, finish))
    assert len({question for _, question, _ in key}) == size
    for space, question, answer in key:
        row, column = divmod(int(space), columns)
        width, height = 188.4 / columns, 216.4 / rows
        x, y = 3 + width * (columns - 1 - column if row % 2 else column), 31 + height * (rows - 1 - row)
        assert set(kit.words(board, (x, y, width, height))) == {space, question, "q" + answer}

    links = links_on(kit, board, columns, rows)
    assert len(links) >= 4
    chances = np.zeros((finish + 1, finish + 1))
    for space in range(finish):
        for to in range(space + 1, space + 7):
            chances[space, links.get(to, to) if to <= finish else space if exact else finish] += 1 / 6
    turns = np.linalg.solve(np.eye(finish) - chances[:finish, :finish], np.ones(finish))[0]
    assert f"needs {turns:.1f} turns" in kit.rules()


@pytest.mark.parametrize(("size", "own"), [(60, ""), (30, LONG + "Geschwindigkeitsbegrenzung,x,\n")])
def test_no_snake_or_ladder_touches_a_letter(listed, size, own):
    kit = listed("race", size, own=own, seed=size, only=["board"])
    (board,) = kit.pieces("board")
    pixels = kit.pixels(board)
    covered = (np.abs(pixels - LADDER).max(axis=2) < 12) | (np.abs(pixels - SNAKE).max(axis=2) < 12)
    assert covered[5 * 32 :].sum() > 10_000
    for letter, box in letters_of(kit, board["page"]):
        left, top, right, bottom = np.round(5 * (box - [board["x"], board["y"]] * 2)).astype(int)
        assert not covered[top - 3 : bottom + 3, left - 3 : right + 3].any(), letter


def test_a_smaller_group_gets_the_board_that_the_key_is_for(listed):
    kit = listed("race", 12, students=7)
    first, second = (re.findall(r"q\d+", " ".join(kit.words(board))) for board in kit.pieces("board"))
    assert first == second


@pytest.mark.parametrize(("name", "piece"), [("spot", "cards"), ("race", "board")])
def test_long_texts_stay_whole_and_readable_in_mono(listed, name, piece):
    kit = listed(name, 8, own=LONG + OTHERS, ink="mono")
    assert kit.result["warnings"] == []
    pages = {each["page"] for each in kit.pieces(piece)}
    assert not any(kit.small_words(page) - set("134") for page in pages)
    texts = " ".join(page_texts(kit.data)[page - 1] for page in pages)
    assert {"spot": "Geschwindigkeitsbegrenzung", "race": "Donaudampfschifffahrtsweg"}[name] in texts


@pytest.mark.parametrize(("name", "sheets"), [("spot", 6), ("race", 4)])
@pytest.mark.parametrize(("paper", "margin"), [("a4", 7), ("letter", 7)])
def test_the_sample_takes_few_sheets(name, sheets, paper, margin):
    kit = Printed(name, paper=paper, margin=margin, backs="none")
    assert (kit.result["warnings"], kit.result["sheets"]) == ([], sheets)
