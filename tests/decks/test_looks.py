import json
from itertools import combinations
from pathlib import Path

import pytest
from measure import Picture, page_texts
from PIL import Image

LOOKS = ["classic", "modern", "playful", "bold"]
LONG = "Every other player discards two cards, then draws one. " * 4
MONSTERS = (
    f'Name,Type,Picture,Text,Cost,Life\nOwl,Bird,🦉,Look.,3,4\nThe very old dragon,Beast,🐉,"{LONG}",12,\n'
)


@pytest.fixture
def cards(run):
    Path("monsters.csv").write_text(MONSTERS, encoding="utf-8")
    Path("words.csv").write_text("English,German,Kind\ndog,Hund,noun\nrun,laufen,verb\n")

    def make(*words):
        result = run("cards", *words, "--json", "--layout", "grid", "--cut-marks", "none")
        assert result.exit_code == 0, result.output
        made = json.loads(result.stdout)
        return made["files"][0], made, result.stderr

    return make


def test_the_looks_differ_on_both_sides_without_colour(cards):
    sides = []
    for look in LOOKS:
        pdf, made, _ = cards("monsters.csv", "--look", look, "--ink", "mono")
        assert made["warnings"] == []
        assert "then draws one" in " ".join(page_texts(pdf)[0].split())
        sides.append([Picture(pdf, page, 3).crop(0, 0, 200, 270).mean(axis=2) for page in (1, 2)])
    for one, other in combinations(sides, 2):
        for a, b in zip(one, other, strict=True):
            assert (abs(a - b) > 100).sum() > 1500


@pytest.mark.parametrize("look", LOOKS)
def test_the_accent_is_on_front_and_back(cards, look):
    pdf, made, _ = cards("monsters.csv", "--look", look, "--accent", "#00ff00")
    assert made["warnings"] == []
    assert all(Picture(pdf, page, 4).area_of((0, 255, 0)) > 100 for page in (1, 2))


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", ["90x55", "mini-american", "30x30"])
def test_flash_cards_keep_their_answers(cards, look, size):
    pdf, made, _ = cards("words.csv", "--flashcards", "--use", "footer=Kind", "--look", look, "--size", size)
    assert made["warnings"] == []
    assert "laufen" in page_texts(pdf)[1]


def test_without_a_look_there_is_no_back(cards):
    assert cards("monsters.csv", "--accent", "Light Blue")[1]["pages"] == 1


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["--look", "clasic"], '"classic"'),
        (["--accent", "teel"], '"teal"'),
        (["--accent", "white"], "too pale"),
    ],
)
def test_wrong_choices(run, cards, words, told):
    result = run("cards", "monsters.csv", *words)
    assert (result.exit_code != 0, told in result.stderr) == (True, True)


def test_a_column_that_only_colours_is_announced(cards):
    assert '"Kind" only colours' in cards("words.csv", "--flashcards", "--use", "color=Kind")[2]
    assert "only colours" not in cards("monsters.csv", "--use", "color=Type")[2]
    assert (
        "only colours"
        in cards("monsters.csv", "--use", "color=Type", "--use", "subtitle=none", "--use", "body=Text")[2]
    )


@pytest.mark.parametrize("header", ["Picture", "Thing"])
def test_emoji_mix_with_files_in_a_subfolder(cards, header):
    Path("art").mkdir()
    Image.new("RGB", (600, 600), (0, 0, 255)).save("art/sky.png")
    rows = "".join(f"Fruit {n},{chr(0x1F345 + n)}\n" for n in range(14))
    Path("mixed.csv").write_text(f"Name,{header}\n{rows}Sky,sky.png\n", encoding="utf-8")
    pdf, made, _ = cards("mixed.csv", "--header-row", "1")
    assert made["warnings"] == []
    assert Picture(pdf, 2, 2).area_of((0, 0, 255)) > 1000


def test_suggested_pictures_are_printed_and_saved(cards):
    Path("words.csv").write_text("English,German,Qty\ndog,der Hund,2\nbecause,weil,1\ncat,die Katze,0\n")
    plain = cards("words.csv", "--flashcards")[1]
    _, made, said = cards("words.csv", "--flashcards", "--suggest-pictures", "--save-spec", "words.json")
    assert [piece["item"] for piece in made["pieces"]] == [piece["item"] for piece in plain["pieces"]]
    assert made["ink_cover"] > plain["ink_cover"]
    assert "dog 🐕" in said
    assert "🐕" in Path("words.json").read_text(encoding="utf-8")
