import csv
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from measure import Picture, text_of, words_in
from PIL import Image

from printkit.base.problems import Report
from printkit.base.units import CARD_SIZES
from printkit.decks.roles import guess_roles, left_off
from printkit.lists import read_list

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
PETS = """Name,Type,Art,Text,Cost,Hit points,Colour,Flavor,Notes,Qty
Owl,Bird,owl,Look at **three** cards {x} <y>.,3,12,purple,Who indeed.,redraw,2
Frog,Hopper,,Jump over a player.,0,,green,,,
"""


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def paint(name, color, size=(750, 1050), rim=0):
    """A picture of one colour, inside a green rim of so many pixels."""
    Path(name).parent.mkdir(exist_ok=True)
    image = Image.new("RGB", (size[0] + 2 * rim, size[1] + 2 * rim), GREEN)
    image.paste(color, (rim, rim, rim + size[0], rim + size[1]))
    image.save(name)


@pytest.fixture
def cards(run):
    def make(*words):
        result = run("cards", *words, "--json", "--layout", "grid")
        assert result.exit_code == 0, result.output
        made = json.loads(result.stdout)
        return made["files"][0], made["pieces"], result.stderr

    return make


@pytest.fixture
def pets(run):
    write("pets.csv", PETS)
    paint("art/owl.png", RED, (400, 400))
    return "pets.csv"


def middle(piece):
    return piece["x"] + piece["width"] / 2, piece["y"] + piece["height"] / 2


def behind(piece):
    return {**piece, "page": piece["page"] + 1, "x": 210 - piece["x"] - piece["width"]}


@pytest.mark.parametrize("size", [*CARD_SIZES, "90x55", "5x7in"])
def test_every_cell_with_a_place_is_on_its_card_at_every_size(cards, pets, size):
    pdf, pieces, said = cards(pets, "--size", size)
    assert [piece["item"] for piece in pieces] == ["row1", "row1", "row2"]
    owl, frog = words_in(pdf, pieces[0]), words_in(pdf, pieces[2])
    for text in ("Owl", "Bird", "Look at three cards {x} <y>.", "3", "12", "Who indeed."):
        assert text in owl
    assert "0" in frog
    assert "Hit" not in frog
    assert Picture(pdf, per_mm=4).area_of(RED) > 20
    assert 'Left off the cards: "Notes".' in said


@pytest.mark.parametrize(
    ("text", "roles", "rest"),
    [
        (
            "Title,Body,Value,Copies\nA,Do it,2,6\n",
            {"title": ("Title",), "body": ("Body",), "corner": ("Value",)},
            [],
        ),
        (
            "Wirkung;Kosten;Karte\nZieh eine;2;Uhu\n",
            {"title": ("Karte",), "body": ("Wirkung",), "corner": ("Kosten",)},
            [],
        ),
        ("ID,Icon,Text\n1,anchor,Thank you\n2,trail,Well done\n", {"body": ("Text",)}, ["ID", "Icon"]),
        (
            "0,Ant,no/a.png,#ff0000,♣,Carries much\n"
            "1,Beetle,no/b.png,#00ff00,♦,Flies off\n2,Cat,no/c.png,#000,♠,Naps\n",
            {"title": ("B",), "body": ("F",), "corner": ("E",)},
            ["A", "C", "D"],
        ),
        ("Name,Picture\nDog,🐶\n", {"title": ("Name",), "picture": ("Picture",)}, []),
        ("1\n2\n3\n", {"body": ("A",)}, []),
        ("5\n20\n5\n", {"body": ("A",)}, []),
    ],
    ids=range(7),
)
def test_guessed_roles(tmp_path, text, roles, rest):
    write(tmp_path / "list.csv", text)
    found = read_list(tmp_path / "list.csv", Report())
    assert guess_roles(found) == roles
    assert left_off(found, roles) == rest


def test_the_user_says_which_column_goes_where(cards, pets):
    pdf, pieces, said = cards(pets, "--use", "body=notes", "--use", "body=D", "--use", "footer=none")
    assert "redraw Look at" in words_in(pdf, pieces[0])
    assert 'Left off the cards: "Flavor".' in said


@pytest.mark.parametrize(
    ("words", "status", "told"),
    [
        (["--use", "titel=Name"], 1, 'Did you mean "title"'),
        (["--use", "title=Nmae"], 1, 'Did you mean "Name"'),
        (["--use", "Name"], 2, "title=Name"),
        (["--size", "pokr"], 2, 'Did you mean "poker"'),
        (["--flashcards", "--back-image", "art/owl.png"], 2, "cover the answers"),
        (["--size", "12x12"], 1, "no room"),
        (["--back-image", "gone.png"], 1, "gone.png"),
    ],
)
def test_wrong_choices(run, pets, words, status, told):
    result = run("cards", pets, *words)
    assert (result.exit_code, told in result.stderr, Path("output").exists()) == (status, True, False)


def test_a_missing_picture_and_too_much_text_name_their_rows(run):
    write("list.csv", f"Name,Image,Text\nAnt,,{'word ' * 900}\nBee,bee.png,Buzz\n")
    said = run("cards", "list.csv").stderr
    assert 'row 2, column Text: Card "Ant"' in said
    assert 'row 3, column Image: Card "Bee"' in said


@pytest.mark.parametrize("header", ["", "English,Deutsch\n", "Front,Back\n"])
def test_each_flash_card_has_its_answer_behind_it(cards, header):
    pairs = [("dog", "Hund"), ("tree", "Baum"), ("to run", "laufen"), ("sun", "Sonne")]
    write("words.csv", header + "".join(f"{front},{back}\n" for front, back in pairs))
    pdf, pieces, _ = cards("words.csv", "--flashcards", "--paper", "a4")
    for piece, (front, back) in zip(pieces, pairs, strict=True):
        assert words_in(pdf, piece).removeprefix("English ") == front
        assert words_in(pdf, behind(piece)).removeprefix("Deutsch ") == back


def test_pictures_called_0_or_no_are_printed(cards):
    write("list.csv", "Name,Picture\nZero,0\nNope,no\nBare,\n")
    paint("0.png", RED)
    paint("no.png", BLUE)
    pdf, pieces, _ = cards("list.csv")
    assert [Picture(pdf, per_mm=2).at(*middle(piece)) for piece in pieces] == [RED, BLUE, (255, 255, 255)]


def test_flavor_text_moves_up_on_a_card_without_other_text(cards):
    write("list.csv", "Name,Text,Flavor\nAnt,Draw one,Tiny\nLog,,Heavy\n")
    pdf, pieces, _ = cards("list.csv")
    assert [words_in(pdf, {**piece, "height": 65}) for piece in pieces] == ["Ant Draw one", "Log Heavy"]
    assert "Tiny" in words_in(pdf, pieces[0])


def test_flash_cards_need_two_columns(run):
    write("words.csv", "Word,Qty\ndog,2\n")
    assert "two columns" in run("cards", "words.csv", "--flashcards").stderr


@pytest.mark.parametrize("spec", ["pets.json", "far/away.json"])
def test_the_saved_spec_builds_the_same_cards_and_is_never_overwritten(run, cards, pets, spec):
    pdf, _, _ = cards(pets, "--save-spec", spec)
    assert run("build", spec, "--layout", "grid", "-o", "again.pdf").exit_code == 0
    assert (Picture(pdf, per_mm=3).pixels == Picture("again.pdf", per_mm=3).pixels).all()
    saved = Path(spec).read_text()
    assert (Path(spec).parent / json.loads(saved)["$schema"]).is_file()
    assert "exists already" in run("cards", pets, "--save-spec", spec, "--size", "tarot").stderr
    assert Path(spec).read_text() == saved


def test_a_saved_spec_keeps_a_list_without_header_whole(run, cards):
    write("words.csv", "dog,Hund\ncat,Katze\n")
    cards("words.csv", "--flashcards", "--save-spec", "words.json")
    assert run("build", "words.json", "-o", "again.pdf").exit_code == 0
    assert "Hund" in text_of("again.pdf")


def test_a_folder_of_images_is_a_deck_with_backs(cards):
    for name, color in {"c10": BLUE, "c2 {x}": RED, "c10-back": GREEN, "Back": (0, 0, 0)}.items():
        paint(f"deck/{name}.png", color)
    paint("deck/c11.png", RED, (1050, 750))
    write("deck/notes.txt", "")
    pdf, pieces, said = cards("deck", "--paper", "a4")
    front, back = Picture(pdf, 1, 4), Picture(pdf, 2, 4)
    assert pdf == str(Path("output/deck.pdf"))
    assert [front.at(piece["x"] + 1, piece["y"] + 1) for piece in pieces] == [RED, BLUE, RED]
    assert [back.at(*middle(behind(piece))) for piece in pieces] == [(0, 0, 0), GREEN, (0, 0, 0)]
    assert 'Left out: "notes.txt"' in said


def test_declared_bleed_falls_outside_the_cut(cards):
    paint("deck/one.png", RED, rim=36)
    assert "--image-bleed" in cards("deck")[2]
    pdf, (piece,), said = cards(
        "deck", "--image-bleed", "0.12in", "--save-spec", "deck", "--cut-marks", "none"
    )
    picture = Picture(pdf)
    assert picture.box_of(RED) == pytest.approx((piece["x"], piece["y"], 63.5, 88.9), abs=0.25)
    assert picture.at(piece["x"] - 1, piece["y"] + 40) == GREEN
    assert "shape" not in said


def test_an_empty_folder_is_refused(run):
    Path("deck").mkdir()
    assert "no pictures" in run("cards", "deck").stderr


HEADERS = [
    "Name",
    "Text",
    "Cost",
    "Type",
    "Color",
    "Icon",
    "id",
    "ink",
    "count",
    "if",
    "a{b}",
    "=x",
    "Größe",
    "it's",
    "B",
    "",
]
CELLS = [
    "",
    "",
    "0",
    "7",
    "12345678",
    "red",
    "Ant",
    "A few more words.",
    "{x}",
    "**",
    "-",
    "🐶",
    "no",
    "a\nb",
]


@settings(max_examples=50, suppress_health_check=list(HealthCheck))
@given(st.data(), st.integers(1, 7), st.sampled_from([[], ["--flashcards"], ["--size", "90x55"]]))
def test_the_design_suits_any_columns(run, data, width, words):
    def line(choices):
        return st.lists(st.sampled_from(choices), min_size=width, max_size=width)

    rows = [data.draw(line(HEADERS)), *data.draw(st.lists(line(CELLS), min_size=1, max_size=4))]
    with Path("any.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    said = run("cards", "any.csv", *words).stderr
    faults_of_the_list = ("count", "two columns", "no cards", "is empty")
    for error in (line for line in said.splitlines() if line.startswith("Error")):
        assert any(fault in error for fault in faults_of_the_list), said


def test_pictures_of_any_ending_and_case_share_a_column(cards):
    write("list.csv", "Name,Art\nAnt,ant\nBee,bee\nCat,cat.png\n")
    for name, color in (("ant.png", RED), ("Bee.JPG", GREEN), ("CAT.PNG", BLUE)):
        paint(f"art/{name}", color)
    pdf, pieces, _ = cards("list.csv")
    for piece, color in zip(pieces, (RED, GREEN, BLUE), strict=True):
        assert Picture(pdf, per_mm=2).at(*middle(piece)) == pytest.approx(color, abs=4)


def test_a_card_is_reprinted_and_counted_by_its_name(run, cards):
    write("list.csv", "Type,Card name,Text\nBird,Snowy owl,Hoot\nBug,Ant,March\nBug,Bee,Buzz\n")
    pdf, pieces, _ = cards("list.csv", "--only", "cards.snowy owl", "--count", "cards.Snowy Owl=2")
    assert ["Hoot" in words_in(pdf, piece) for piece in pieces] == [True, True]
    assert 'cards.row2 is "Ant", in row 3' in cards("list.csv", "--only", "cards.row2")[2]
    assert 'Did you mean "cards.Bee"?' in run("cards", "list.csv", "--only", "Bee").stderr
    assert 'Did you mean "Bee"?' in run("cards", "list.csv", "--only", "cards.Bea").stderr


def test_each_type_gets_a_colour_and_is_still_printed(cards):
    write("list.csv", "Name,Type,Text\nA,Sun,Go\nB,Night,Go\nC,sun,Go\nD,Red,Go\nE,,Go\n")
    pdf, pieces, _ = cards("list.csv", "--use", "color=Type")
    picture = Picture(pdf, per_mm=6)
    sun, night, again, red, none = (picture.at(p["x"] + 3, p["y"] + 50) for p in pieces)
    assert (again, red, len({sun, night, red, none})) == (sun, RED, 4)
    assert "Night" in words_in(pdf, pieces[1])


def test_a_colour_column_that_is_left_off_says_why(run, cards):
    write("list.csv", "Name,Colour,Text\nAnt,Dark Green,Go\nBee,gelb,Fly\n")
    assert '"gelb" in "Colour" is not a colour' in cards("list.csv")[2]
    assert "row 3, column Colour" in run("cards", "list.csv", "--use", "color=Colour").stderr


def test_a_folder_that_holds_only_a_list_points_to_it(run):
    write("game/list.csv", PETS)
    assert f'printkit cards "{Path("game/list.csv")}"' in run("cards", "game").stderr
