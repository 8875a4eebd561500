from pathlib import Path

import pytest
from list_files import read


def typed(folder, text, **choices):
    if text.endswith(".txt"):
        text = (Path(__file__).parent / "faults" / text).read_bytes()
    found = read(folder, text, "words.txt", **{"assume_header": False, **choices})
    found.pairs = " ¦ ".join("§".join(row) for row in found.table[1:])
    return found


CLEAN = {
    "pairs-mixed.txt": "dog§el perro ¦ cow§la vaca ¦ table§la mesa ¦ water§el agua ¦ school§la escuela"
    " ¦ T-shirt§la camiseta",
    "pairs-numbered.txt": "dog§el perro ¦ cat§el gato ¦ how many§cuántos",
    "pairs-lined-up.txt": "colour§die Farbe ¦ blackboard§die Tafel ¦ pen§der Stift",
    "vocab-first-row.txt": "la espalda§back ¦ la mano§hand ¦ el pie§foot ¦ la nariz§nose",
    "quizlet-comma.txt": "big§large, huge ¦ small§little ¦ fast§quick, rapid, swift ¦ slow§not fast"
    " ¦ cold§chilly",
    "quizlet-semicolon.txt": "perro§dog ¦ gato§cat ¦ pez§fish ¦ vaca§cow",
    "a,one;b,two, deux;c,three": "a§one ¦ b§two, deux ¦ c§three",
    "dog=el perro\ncat:el gato\ncow, la vaca\nhen -> la gallina": "dog§el perro ¦ cat§el gato ¦ cow§la vaca"
    " ¦ hen§la gallina",
    "dog-el perro\nT-shirt-la camiseta": "dog§el perro ¦ T-shirt§la camiseta",
    "colour - Farbe\ndog - Hund": "colour§Farbe ¦ dog§Hund",
    "nombre / name\nperro / dog": "nombre§name ¦ perro§dog",
    "how many - cuántos\ndog - perro": "how many§cuántos ¦ dog§perro",
    "English - German\ndog - Hund": "dog§Hund",
    "9 - 4 = 5\n7 × 8 = 56\n12 : 4 = 3\nx - 1 = 2": "9 - 4§5 ¦ 7 × 8§56 ¦ 12 : 4§3 ¦ x - 1§2",
    "take away - 9 - 4 = 5\nadd - plus": "take away§9 - 4 = 5 ¦ add§plus",
    "9 - 4 = 5\ttrue\n9 - 3 = 5\tfalse": "9 - 4 = 5§true ¦ 9 - 3 = 5§false",
    "1 x 3 = 3\n2 x 3 = 6\n3 x 3 = 9": "1 x 3§3 ¦ 2 x 3§6 ¦ 3 x 3§9",
    "1/2 = 0,5\n1/4 = 0,25": "1/2§0,5 ¦ 1/4§0,25",
    "1 - one\n2 - two\n3 - three": "1§one ¦ 2§two ¦ 3§three",
    "1) 7 × 8 = 56\n2) 6 × 6 = 36": "7 × 8§56 ¦ 6 × 6§36",
    "• 🐶 dog – Hund\n• 🐱 - Katze": "🐶 dog§Hund ¦ 🐱§Katze",
    "go - gehen, ging, gegangen\nsee=sehen, sah, gesehen": "go§gehen, ging, gegangen"
    " ¦ see§sehen, sah, gesehen",
    "\t•\tapple — Apfel\n\t•\tpear—Birne": "apple§Apfel ¦ pear§Birne",
    "Go on - then rest.\nGo.\nRoll: twice.\nStop.": "Go on - then rest. ¦ Go. ¦ Roll: twice. ¦ Stop.",
    "Q: Who?\nA: Me\nQ: Why? A: So": "Who?§Me ¦ Why?§So",
    '"la espalda"\t"back"\n"la mano"\t"hand"': "la espalda§back ¦ la mano§hand",
    "la espalda\tback\t\nla mano\thand\t": "la espalda§back ¦ la mano§hand",
    "3:30 - half past three\n4:00 - four": "3:30§half past three ¦ 4:00§four",
    "Apollo 11 - 1969\n1914–1918 - the war": "Apollo 11§1969 ¦ 1914–1918§the war",
    "dog\t-\tHund\ncat\t-\tKatze": "dog§Hund ¦ cat§Katze",
    "English\tGerman\tFrench\ndog\tHund\tchien\ncat\t\tchat": "dog§Hund§chien ¦ cat§§chat",
    "T-shirt\nice-cream\nhat\ncolour": "T-shirt ¦ ice-cream ¦ hat ¦ colour",
    "colour\ndog\ncat": "colour ¦ dog ¦ cat",
    "twenty-one\ntwenty-two\ntwenty-three": "twenty-one ¦ twenty-two ¦ twenty-three",
    "9 - 4\n1/2\n7 × 8\n8 - 3": "9 - 4 ¦ 1/2 ¦ 7 × 8 ¦ 8 - 3",
    "1. dog\n2. cat\n3. cow": "dog ¦ cat ¦ cow",
    "dog, cat, cow, hen": "dog ¦ cat ¦ cow ¦ hen",
    "Hello, how are you?\nYes, I do.": "Hello, how are you? ¦ Yes, I do.",
}


@pytest.mark.parametrize("text", CLEAN)
def test_a_clean_list_is_split_without_a_warning(tmp_path, text):
    found = typed(tmp_path, text)
    assert (found.pairs, found.warnings) == (CLEAN[text], "")


@pytest.mark.parametrize(
    ("text", "pairs", "named"),
    [
        ("dog - Hund\nT-shirt\ncat - Katze", "dog§Hund ¦ T-shirt§ ¦ cat§Katze", '"T-shirt" (line 2)'),
        ("a, b - c\nd, e - f\ng, h i", "a, b§c ¦ d, e§f ¦ g, h i§", '"g, h i" (line 3)'),
        ("Unit 3 - Pets\na - b\nc - d", "Unit 3 - Pets§ ¦ a§b ¦ c§d", '"Unit 3 - Pets" (line 1)'),
        ("a - b\nice-cream\nc - d", "a§b ¦ ice§cream ¦ c§d", '"ice-cream" (line 2)'),
        ("Unit 3: Pets\n\na - b\nc - d", "a§b ¦ c§d", '"Unit 3: Pets" was taken for a title'),
        (
            "quizlet-lines.txt",
            "mammal§has fur\nfeeds its young on milk ¦ bird§has feathers\nlays eggs ¦ fish§has gills"
            " ¦ frog§lives on land and in water",
            '(line 2) and "lays eggs" (line 4)',
        ),
    ],
)
def test_a_doubtful_line_is_named(tmp_path, text, pairs, named):
    found = typed(tmp_path, text)
    assert found.pairs == pairs
    assert named in found.warnings


def test_a_spec_that_shows_only_the_first_half_is_told(tmp_path):
    assert '"cream" are on no card' in typed(tmp_path, "ice-cream\nsun-hat", expected=["a"]).warnings


def test_a_spec_that_names_the_first_pair_keeps_it_as_its_header(tmp_path):
    found = typed(tmp_path, "colour - Farbe\ndog - Hund", expected=["colour", "farbe"], assume_header=True)
    assert (found.table, found.warnings) == ([["colour", "Farbe"], ["dog", "Hund"]], "")


@pytest.mark.parametrize("title", ["Animals – Week 12\n", "Animals week 12", "Animals"])
@pytest.mark.parametrize("back", ["", " – Tier"])
def test_a_line_above_numbered_lines_is_their_title(tmp_path, title, back):
    text = f"{title}\n1.\tdog{back}\n2.\tcat{back}\n3.\tcow{back}\n4.\then{back}"
    found = typed(tmp_path, text)
    assert found.table[1] == ["dog", *(["Tier"] if back else [])]
    assert len(found.table[0]) == len(found.table[1])
    assert "was taken for a title" in found.warnings
    assert typed(tmp_path, text, header_row=0).pairs.startswith("Animals")


def test_a_first_word_that_lost_its_number_is_no_title(tmp_path):
    found = typed(tmp_path, "dog - Hund\n2. cat - Katze\n3. cow - Kuh\n4. hen - Huhn")
    assert (found.table[1], found.warnings) == (["dog", "Hund"], "")
