"""Dominoes, loop cards and triangles, solved from what is printed."""

import math
import re

import pytest
from measure import page_texts
from printed_kit import Printed

KITS = ["dominoes", "loop", "triangles"]
LONG = """Question,Answer,Picture
Which gas do green plants take in from the air to make food?,carbon dioxide,🌳
speed limit,Geschwindigkeitsbegrenzung,
What is the capital city of France?,Paris,
كتاب,مدرسة كبيرة,
3 - 3,0,
Which planet is closest to the Sun?,Mercury,
"""


@pytest.fixture
def listed(tmp_path):
    """Builds a kit from the pairs q10, a10; q11, a11 and so on, or from the text of a list."""

    def build(name, rows, params=None, **options):
        if isinstance(rows, int):
            rows = "Question,Answer\n" + "".join(f"q{n},a{n}\n" for n in range(10, 10 + rows))
        (path := tmp_path / "own.csv").write_text(rows, encoding="utf-8")
        return Printed(name, params, list=path, **options)

    return build


def key_of(kit):
    return " ".join(text for text in page_texts(kit.data) if "Teacher's key" in text)


def followed(cards, first):
    """The cards, each a text, in the order in which they answer each other."""
    by_answer = {found[1]: card for card in cards if (found := re.search(r"\ba(\d+)", card))}
    order = [first]
    while (asked := re.search(r"\bq(\d+)", order[-1])) and by_answer[asked[1]] != first:
        order.append(by_answer[asked[1]])
    return order


@pytest.mark.parametrize(("size", "seed"), [(4, 0), (9, 1), (24, 2), (60, 3)])
@pytest.mark.parametrize("layout", ["ring", "line"])
def test_dominoes_make_one_chain_as_the_key_says(listed, size, seed, layout):
    kit = listed("dominoes", size, {"layout": layout}, seed=seed)
    tiles = [" ".join(kit.words(piece)) for piece in kit.pieces("tiles")]
    order = followed(tiles, next((tile for tile in tiles if "Start" in tile), tiles[0]))
    assert len(order) == len(tiles) == size + (layout == "line")
    assert ("Finish" in order[-1]) == (layout == "line")
    key = re.findall(r"a\d+ q\d+", key_of(kit))
    assert " ".join(tile for tile in order if tile in key) in " ".join(key * 2)
    assert len(set(key) & set(tiles)) == size - (layout == "line")


@pytest.mark.parametrize(("size", "seed", "pupils"), [(8, 0, 8), (24, 1, 19), (24, 2, 30), (45, 3, 28)])
def test_loop_cards_make_one_cycle_and_the_key_shares_them_out(listed, size, seed, pupils):
    kit = listed("loop", size, seed=seed, students=pupils)
    cards = [" ".join(kit.words(piece)) for piece in kit.pieces("cards")]
    (first,) = [card for card in cards if "Start" in card]
    order = followed(cards, first)
    numbers = [int(re.search(rf"(\d+)/{size}", card)[1]) for card in order]
    assert sorted(numbers) == list(range(1, size + 1))
    assert all(abs(numbers[at] - numbers[at - 1]) > 1 for at in range(size))
    key = key_of(kit)
    assert [int(number) for number in re.findall(r"(\d+) a\d+ q\d+", key)] == numbers
    assert len(re.findall(r"\d+, \d+", key)) == max(size - pupils, 0)


def triangles_of(kit):
    """The three texts of each printed triangle, clockwise, with "" for an empty edge."""
    tiles = []
    for piece in kit.pieces("tiles"):
        page, turn = kit.pdf[piece["page"] - 1], math.radians(piece["rotation"])
        text, height = page.get_textpage(), min(piece["width"], piece["height"])
        x = piece["x"] + piece["width"] / 2 - math.sin(turn) * height / 6
        y = piece["y"] + piece["height"] / 2 + math.cos(turn) * height / 6
        tiles.append(edges := ["", "", ""])
        for word in re.finditer(r"[qa]\d\d", text.get_text_range()):
            left, bottom, right, top = text.get_charbox(word.start() + 1)
            across = (left + right) / 2 * 25.4 / 72 - x
            down = (page.get_height() - (top + bottom) / 2) * 25.4 / 72 - y
            if math.hypot(across, down) < height / 3:
                edges[round((math.atan2(-across, down) - turn) / math.radians(120)) % 3] = word[0]
    return tiles


def solved(tiles):
    """Lays each tile against the only one that matches it. Gives the texts round each place."""
    where = {text: (tile, edge) for tile in tiles for edge, text in enumerate(tile) if text}
    assert len(where) == sum(bool(text) for tile in tiles for text in tile)
    steps = [(0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1), (1, 1)]
    laid, waiting = {}, [(tiles[0], 0, (0, 0), 0)]
    while waiting:
        tile, edge, place, direction = waiting.pop()
        facing = {(direction + 2 * n) % 6: tile[(edge + n) % 3] for n in range(3)}
        if laid.setdefault(place, facing) is not facing:
            assert laid[place] == facing
            continue
        for way, text in facing.items():
            if match := where.get(text.translate(str.maketrans("qa", "aq"))):
                beyond = place[0] + steps[way][0], place[1] + steps[way][1]
                waiting.append((*match, beyond, (way + 3) % 6))
    for (x, y), facing in laid.items():
        for way, text in facing.items():
            if other := laid.get((x + steps[way][0], y + steps[way][1])):
                assert text and other[(way + 3) % 6][1:] == text[1:]
    return laid


@pytest.mark.parametrize(
    ("size", "decoys", "tiles"),
    [(6, "no", 6), (12, "no", 11), (24, "no", 20), (24, "yes", 16), (30, "no", 24)],
)
@pytest.mark.parametrize("seed", [1, 2])
def test_the_printed_triangles_fit_together_in_one_way(listed, size, decoys, tiles, seed):
    kit = listed("triangles", size, {"decoys": decoys}, seed=seed)
    printed = triangles_of(kit)
    assert len(solved(printed)) == len(printed) == tiles
    assert {text[1:] for tile in printed for text in tile if text} == {str(10 + n) for n in range(size)}
    assert len({piece["page"] for piece in kit.pieces("tiles")}) == 1
    assert sorted(re.findall(r"[qa]\d\d", key_of(kit))) == sorted(
        text for tile in printed for text in tile if text
    )


def test_a_long_list_prints_two_puzzles(listed):
    kit = listed("triangles", 36)
    printed = triangles_of(kit)
    assert [len(solved(half)) for half in (printed[:16], printed[16:])] == [16, 16]
    assert "Puzzle 2" in kit.rules()


@pytest.mark.parametrize("name", KITS)
def test_long_texts_stay_whole_and_readable(listed, name):
    kit = listed(name, LONG, ink="mono", paper="letter", margin=7, skip=["rules", "key"])
    assert kit.result["warnings"] == []
    assert kit.result["sheets"] == 1
    assert not kit.small_words(1) & set(re.findall(r"\w\w+", LONG))
    assert "Geschwindigkeitsbegrenzung" in page_texts(kit.data)[0]


@pytest.mark.parametrize("name", KITS)
@pytest.mark.parametrize(("paper", "margin"), [("a4", 6), ("letter", 7)])
def test_the_sample_takes_few_sheets_and_the_rules_give_nothing_away(listed, name, paper, margin):
    kit = Printed(name, paper=paper, margin=margin)
    assert kit.result["warnings"] == []
    assert kit.result["sheets"] == {"loop": 5}.get(name, 3)
    assert not re.search(r"[qa]\d\d", listed(name, 8, only=["rules"]).rules())
