import csv
import io
import json
import subprocess
import sys

import pytest
from list_files import CLEAN, read

from printkit.base.problems import PrintkitError


def written(rows=CLEAN, **dialect):
    csv.writer(text := io.StringIO(), **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_every_way_of_saving_gives_the_same_cards(tmp_path, separator, encoding, line_end):
    found = read(tmp_path, written(delimiter=separator).replace("\n", line_end).encode(encoding))
    assert (found.table, found.counts) == (CLEAN, [2, None, 0])
    assert ("guessed" in found.warnings) == (encoding == "cp1252")


UNTIDY = {
    "sep line": "sep=;\n" + written(delimiter=";"),
    "title": "My deck, first draft\n\n" + written(delimiter=";"),
    "padded title": written([["Cards", "", "", ""], *CLEAN]),
    "title with a known word": written([["Name", "Ann"], ["Version", "3"], [], *CLEAN]),
    "empty rows": written([[], [""] * 4, CLEAN[0], [], CLEAN[1], [" "] * 4, *CLEAN[2:], [], []]),
    "empty columns": written([["", row[0], "", *row[1:], "", ""] for row in CLEAN]),
    "spaces": written([[f" {cell}\xa0" for cell in row] for row in CLEAN]),
    "space before quotes": written(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "header again": written([*CLEAN[:2], [name.upper() for name in CLEAN[0]], *CLEAN[2:]]),
    "code fence": f"```csv\n{written()}```\n",
    "end-of-file mark": written() + "\x1a",
}


@pytest.mark.parametrize("name", UNTIDY)
def test_untidy_files_read_like_the_clean_one(tmp_path, name):
    found = read(tmp_path, UNTIDY[name])
    assert (found.table, found.warnings, found.errors) == (CLEAN, "", "")


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        ([*CLEAN[:2], [*CLEAN[2], "", "fix me"], CLEAN[3]], 'row 3, column F: "fix me"'),
        ([*CLEAN, ["", "", "", "", "", "42"]], 'row 5, column F: "42"'),
        ([*CLEAN, [], ["Prices from May"]], 'row 6: "Prices from May"'),
        ([*CLEAN, ["Total", "", "", "3"]], "row 5: This row adds up"),
    ],
)
def test_what_is_left_out_is_told(tmp_path, rows, told):
    found = read(tmp_path, written(rows))
    assert found.table == CLEAN
    assert told in found.warnings


def test_a_card_that_only_resembles_a_total_stays(tmp_path):
    assert read(tmp_path, "Name,Qty\nAnt,1\nBee,2\nCat,3\n").cards.total == 6
    assert read(tmp_path, "Name,Qty\nAnt,1\nBee,2\nTotal eclipse,1\n").cards.total == 4


def test_one_line_says_what_was_decided(tmp_path):
    found = read(tmp_path, "Deck\n\nName;ANZAHL\nUhu;2\n".encode("utf-16"))
    decided = 'encoding utf-16, separator semicolon, header in row 3, count column "ANZAHL", 1 row'
    assert found.note == f"list.csv: {decided}."
    assert found.cards.rows == ((4, {"name": "Uhu", "anzahl": "2"}, 2),)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Größe über Äpfel"),
        ("cp1252", "¿Qué pasó, niño?"),
        ("cp1252", "It’s 5 € – “cheap”"),
        ("cp1252", "Déjà vu à Noël"),
        ("cp1250", "Żółć i gęś na łące"),
        ("cp1250", "Příliš žluťoučký kůň"),
        ("cp1251", "Красный дракон спит"),
        ("koi8-r", "Красный дракон спит"),
        ("cp1253", "Ο κόκκινος δράκος"),
        ("cp1254", "Kırmızı ejderha uyuşuk"),
        ("cp1255", "הדרקון האדום ישן"),
        ("cp1256", "التنين الأحمر نائم"),
        ("mac-roman", "Crème brûlée à côté"),
        ("cp850", "Größe über Äpfel"),
        ("cp932", "あかいドラゴンがねている"),
    ],
)
def test_legacy_code_pages(tmp_path, encoding, text):
    found = read(tmp_path, f"Title;Qty\n{text};1\n".encode(encoding))
    assert found.table[1][0] == text
    assert "guessed" in found.warnings


@pytest.mark.parametrize(
    "name",
    ["count", "QTY.", "Quantity", "@count", "# of copies", "Anzahl", "Stück", "cantidad", "Quantité",
     "Quantità", "aantal", "Ilość", "Количество", "Qty (per deck)", "Nombre"],
)  # fmt: skip
def test_names_of_the_count_column(tmp_path, name):
    assert read(tmp_path, f"Nom,{name}\nA,3\nB,\nC,0\nD,2.0\nE,4x\n").counts == [3, None, 0, 2, 4]


@pytest.mark.parametrize(
    "name", ["Cost", "Value", "Number", "No", "#", "Amount", "Discount", "Word count", "ID"]
)
def test_other_numbers_are_never_a_count(tmp_path, name):
    found = read(tmp_path, f"Title,{name}\nAnt,5\nBee,3\n")
    assert found.cards.total == 2
    assert ("may be a count" in found.warnings) == (name in ("Number", "Amount", "Word count"))


def test_nombre_is_a_name_in_spanish(tmp_path):
    assert read(tmp_path, "Nombre,Cantidad\nGato,2\n").cards.count_column == "Cantidad"


@pytest.mark.parametrize("cell", ["two", "-1", "2.5", "1.000", "1e3", "9" * 30, "200001"])
def test_a_bad_count_is_told_by_row_and_column(tmp_path, cell):
    assert "row 4, column Qty:" in read(tmp_path, f'Name,Qty\n"A\nB",1\n\nC,{cell}\n').errors


@pytest.mark.parametrize(
    ("text", "choices", "told"),
    [
        ("Name,Qty,Copies\nA,1,2\n", {}, '"Qty" and "Copies" could each be the count'),
        ('Name,Text\nA,"open\nB,fine\n', {}, "row 2, column B: A quote opens"),
        ('Name,Text\nA,"open\nB,"fine"\n', {}, "row 2, column B: A quote opens"),
        ("Name,Qty\n", {}, "no cards"),
        ("\n , \n", {}, "empty"),
        ("Name,Qty\nA,1\n", {"count_column": "Qtty"}, 'Did you mean "Qty"'),
        ("Name,Qty\nA,1\n", {"header_row": 9}, "Row 9 is empty"),
        ("Name,Qty\nA,1\n", {"encoding": "klingon"}, "no encoding"),
        ("Name\nÄÖÜ äöü\nB".encode() + b"\xe9\n", {}, "line 3: This line is not valid utf-8"),
        (b"%PDF-1.4", {}, "not a list"),
        ("<html><table>", {}, "web page"),
    ],
)
def test_refusals_name_the_cause(tmp_path, text, choices, told):
    with pytest.raises(PrintkitError, match=told):
        read(tmp_path, text, **choices)


def test_each_decision_can_be_overruled(tmp_path):
    data = "Name:Qty:Stack\nTitle:x:y\nŁ,a:2:5\n".encode("cp1250")
    found = read(tmp_path, data, header_row=2, count_column="C", encoding="cp1250", separator=":")
    assert (found.table, found.counts, found.warnings) == ([["Title", "x", "y"], ["Ł,a", "2", "5"]], [5], "")
    assert read(tmp_path, "Name,Qty\nA,7\n", count_column="none").cards.total == 1
    assert read(tmp_path, "Name,Qty\nA,7\n", header_row=0).cards.total == 2


def test_no_header(tmp_path):
    found = read(tmp_path, "0,Ant,a.png\n1,Bee,b.png\n2,Cat,c.png\n")
    assert (found.table[:2], found.cards.total) == ([["A", "B", "C"], ["0", "Ant", "a.png"]], 3)
    assert "no header" in found.note
    assert not found.warnings


def test_a_doubtful_first_row_is_told_unless_the_spec_settles_it(tmp_path):
    text = "Animal,Sound\nCow,Moo\nOwl,Hoot\n"
    assert "taken for the header" in read(tmp_path, text).warnings
    assert "taken for a card" in read(tmp_path, text, assume_header=False).warnings
    assert not read(tmp_path, text, expected=["animal", "sound"]).warnings
    assert read(tmp_path, text, expected=["a", "b"]).cards.total == 3
    assert read(tmp_path, "Q,A\nWhy,Because\n", expected=["q", "a"]).table[0] == ["Q", "A"]
    assert "could be a header or a card" in read(tmp_path, "power,Macht\ndog,Hund\n").warnings


def test_a_header_used_twice_keeps_both_columns(tmp_path):
    found = read(tmp_path, "Text,text,Text 2\na,b,c\n")
    assert found.cards.rows[0].fields == {"text": "a", "text 3": "b", "text 2": "c"}


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Question\nRed, or blue?\nYes, no, maybe\n", [["Red, or blue?"], ["Yes, no, maybe"]]),
        ('Name,Text\nAnt,"Hi" she said\nBee,5" tall\n', [["Ant", '"Hi" she said'], ["Bee", '5" tall']]),
        (
            "dog - der Hund\nice-cream - das Eis, Speiseeis\n",
            [["dog", "der Hund"], ["ice-cream", "das Eis, Speiseeis"]],
        ),
        ("| Name | Cost |\n|---|--:|\n| Ant | 2 |\n", [["Ant", "2"]]),
        ("Ant;1,5\nBee;2,5\n", [["Ant", "1,5"], ["Bee", "2,5"]]),
    ],
)
def test_typed_lists(tmp_path, text, rows):
    assert read(tmp_path, text, "words.txt", assume_header=False).table[1:] == rows


OBJECTS = [dict(zip(CLEAN[0], row, strict=True)) for row in CLEAN[1:]]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(OBJECTS),
        json.dumps({"v": 1, "cards": OBJECTS}),
        json.dumps(CLEAN),
        "\n".join(map(json.dumps, OBJECTS)),
    ],
)
def test_shapes_of_json(tmp_path, text):
    assert read(tmp_path, text, "list.json").table == CLEAN


def test_json_values_print_as_written(tmp_path):
    text = '[{"Name": "A", "n": 3.0, "tags": ["x", 2.50], "stats": {"hp": 4}, "qty": 2},'
    text += '{"name": null, "n": true}]'
    found = read(tmp_path, text, "list.json")
    assert found.table == [
        ["Name", "n", "tags", "stats_hp", "qty"],
        ["A", "3", "x, 2.50", "4", "2"],
        ["", "true", "", "", ""],
    ]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('[\n{"a": 1}\n{"a": 2}]', "line 3"),
        ('[{"a": 1, "a": 2}]', '"a" twice'),
        ('[{"a": 1}, 5]', "row 2"),
        ("7", "no list"),
    ],
)
def test_bad_json(tmp_path, text, told):
    with pytest.raises(PrintkitError, match=told):
        read(tmp_path, text, "list.json")


def test_csv_needs_no_heavy_import(tmp_path):
    (path := tmp_path / "list.csv").write_text("Name,Qty\nA,1\n")
    code = (
        "import sys, pathlib;"
        "from printkit.base.problems import Report; from printkit.lists import read_list;"
        "read_list(pathlib.Path(sys.argv[1]), Report());"
        "print(*{'xlrd', 'pyexpat', 'decimal', 'PIL', 'jsonschema'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code, path], text=True).strip() == ""
