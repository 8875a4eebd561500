import io
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import xlwt
from list_files import inline, ods, ods_cell, ods_row, raw_xlsx, read, unzipped, xlsx, zipped
from openpyxl.drawing.image import Image as SheetImage
from openpyxl.styles import Font
from PIL import Image

import printkit
from printkit.app.decks import deck_spec
from printkit.art.svg_file import SvgFile
from printkit.base.problems import PrintkitError, Report
from printkit.decks.roles import guess_roles
from printkit.lists.number_format import built_in, show_number
from printkit.options.deck import DeckOptions
from printkit.spec.pictures import find_file

FAULTS = Path(__file__).parent / "faults"


def sample(folder, name, **choices):
    return read(folder, (FAULTS / name).read_bytes(), name, assume_header=False, **choices)


def png(color):
    Image.new("RGB", (18, 18), color).save(stream := io.BytesIO(), "PNG")
    return stream


def colors(folder, cells):
    return [
        cell and Image.open(find_file(cell, folder, True)).convert("RGB").getpixel((1, 1)) for cell in cells
    ]


@pytest.mark.parametrize(
    ("name", "count", "first"),
    [
        ("anki-plain.txt", 3, ["la pomme", "apple"]),
        ("anki-deck-columns.txt", 12, ["mot 1", "word 1"]),
        ("anki-cloze.txt", 3, ["The capital of Peru is _____.", "Lima\nSouth America"]),
        ("inline-and-value.xlsx", 2, ["Owl", "4"]),
        ("workbook-at-root.xlsx", 2, ["Owl", "4"]),
        ("era-date.xlsx", 1, ["New year", "令和3年1月1日"]),
    ],
)
def test_files_of_other_programs(tmp_path, name, count, first):
    found = sample(tmp_path, name)
    assert (found.cards.total, found.table[1], found.warnings, found.errors) == (count, first, "", "")


def test_html_is_read_where_the_file_or_the_user_says_so(tmp_path):
    assert sample(tmp_path, "anki-html.txt").table[1:] == [
        ["la **pomme**", "apple\n(fruit)", ""],
        ["le pain frais", "bread & butter", ""],
        ["le lait", "", "milk.png"],
    ]
    as_typed, asked = sample(tmp_path, "html-entities.csv"), sample(tmp_path, "html-entities.csv", html=True)
    assert (as_typed.table[1][1], "--html" in as_typed.warnings) == ("fish &amp; chips", True)
    assert ([row[1] for row in asked.table[1:]], asked.warnings) == (["fish & chips", "a b", "hello"], "")


def test_a_picture_in_an_answer_stays_on_the_back(tmp_path):
    (tmp_path / "milk.png").write_bytes(png("red").getvalue())
    source = Path(sample(tmp_path, "anki-html.txt").cards.file)
    (cards,) = deck_spec(source, DeckOptions(flashcards=True), Report()).document["components"]
    assert ["'image'" in str(cards[side]) for side in ("front", "back")] == [False, True]


def test_anki_names_its_columns_and_separator(tmp_path):
    text = "#separator:Semicolon\n#columns:Id;Wort;Sinn\n#guid column:1\nx7;a, b;c\n"
    assert read(tmp_path, text, "a.txt").table == [["Wort", "Sinn"], ["a, b", "c"]]


@pytest.mark.parametrize("name", ["wide-row.csv", "many-strays.csv"])
def test_stray_cells_get_one_warning(tmp_path, name):
    found = sample(tmp_path, name)
    assert (found.cards.cells("Name")[:2], len(found.warnings.splitlines())) == (["Owl", "Fox"], 1)


def test_many_warnings_of_a_kind_become_one(tmp_path):
    assert len(read(tmp_path, "Name" + ",Text" * 9 + "\na" + ",b" * 9).warnings.splitlines()) == 1


def test_a_short_row_is_noted(tmp_path):
    assert '"winter.1,8" (line 3)' in read(tmp_path, "Name,Cost,Value\nfall,2,3\nwinter.1,8\n").note


def test_runs_in_xlsx(tmp_path):
    found = sample(tmp_path, "superscript.xlsx")
    assert found.table[1][0] == "10²"
    assert found.table[3:] == [["H₂O", "water"], ["Draw 3 cards", "a **bold** word"]]
    assert 'Struck-out text was left out: "2"' in found.warnings


def test_runs_in_xls(tmp_path):
    book = xlwt.Workbook()
    sheet, font = book.add_sheet("Cards"), xlwt.easyfont
    sheet.write(0, 0, "Name")
    sheet.write_rich_text(1, 0, ["10", ("2", font("escapement superscript")), ("x", font("struck_out on"))])
    sheet.write_rich_text(2, 0, ["a ", ("b", font("italic on"))])
    book.save(stream := io.BytesIO())
    assert read(tmp_path, stream.getvalue(), "a.xls").table[1:] == [["10²"], ["a *b*"]]


def test_runs_and_pictures_in_ods(tmp_path):
    looks = {"up": 'style:text-position="super 58%"', "b": 'fo:font-weight="bold"'}
    styles = "".join(
        f'<style:style style:name="{name}"><style:text-properties {look}/></style:style>'
        for name, look in looks.items()
    )
    text = 'm<text:span text:style-name="up">2</text:span> <text:span text:style-name="b">big</text:span>'
    frame = '<draw:frame><draw:image xlink:href="Pictures/a.png"/></draw:frame>'
    parts = unzipped(ods(ods_row("Name"), ods_row(ods_cell(text + frame))))
    parts["content.xml"] = parts["content.xml"].replace(b"<office:body>", styles.encode() + b"<office:body>")
    found = read(tmp_path, zipped(parts | {"Pictures/a.png": png("red").getvalue()}), "a.ods")
    assert found.table[1][0] == "m² **big**"
    assert colors(tmp_path, found.cards.cells("Picture")) == [(255, 0, 0)]


def test_stars_never_print_for_a_style_and_the_users_own_stay(tmp_path):
    cell = '<c t="inlineStr"><is><r><t>{}</t></r><r><rPr><i/></rPr><t>{}</t></r></is></c>'
    rows = [cell.format("Na", "me"), cell.format("walk", "ed"), cell.format("2*3 ", "is six")]
    found = read(tmp_path, raw_xlsx("".join(f"<row>{row}</row>" for row in rows)), "a.xlsx")
    assert found.table == [["Name"], ["walked"], ["2*3 *is six*"]]
    assert 'print plain in "Name" (line 1) and "walked"' in found.note


def test_pictures_over_cells_belong_to_their_rows(tmp_path):
    def paste(book):
        for cell, color in (("B2", "red"), ("C4", "blue"), ("A9", "black")):
            book["Cards"].add_image(SheetImage(png(color)), cell)

    found = read(tmp_path, xlsx(paste, Cards=[["Name"], ["a"], ["b"], ["c"]]), "a.xlsx")
    assert colors(tmp_path, found.cards.cells("Picture")) == [(255, 0, 0), "", (0, 0, 255)]
    assert "row 9: Pictures that lie on no card's row" in found.warnings


def test_pictures_in_cells_survive_a_saved_spec_and_its_copy(tmp_path):
    found = sample(tmp_path, "picture-in-cell.xlsx")
    assert [color.index(max(color)) for color in colors(tmp_path, found.cards.cells("Picture"))] == [0, 1, 2]
    deck_spec(Path(found.cards.file), DeckOptions(save_spec=tmp_path / "saved/kit.json"), Report(), True)
    for command in ("new copy --from saved", "build copy -o a.pdf"):
        subprocess.run([sys.executable, "-m", "printkit", *command.split()], cwd=tmp_path, check=True)
        shutil.rmtree(tmp_path / "saved", ignore_errors=True)
    assert (tmp_path / "a.pdf").read_bytes().replace(b" ", b"").count(b"/Subtype/Image") >= 3


def test_only_columns_that_are_used_can_stop_a_list(tmp_path):
    def change(book):
        book["Cards"].column_dimensions["A"].hidden = True
        book["Cards"]["A3"].font = Font(strike=True)

    data = xlsx(change, Cards=[["Name", "Notes"], ["Owl", "#REF!"], ["Old"]])
    found = read(tmp_path, data, "a.xlsx", expected=["name"])
    assert (found.errors, found.cards.cells("Name")) == ("", ["Owl"])
    assert 'Hidden in the sheet, but used on the cards: "Name"' in found.note
    assert "#REF!" in read(tmp_path, data, "a.xlsx", expected=["name", "notes"]).errors


def test_odd_cells(tmp_path):
    far = '<c r="XFD2"><v>1</v></c>'
    cells = inline("_xD83C__xDFB2_") + '<c t="d"><v>PT26H5M</v></c>' + far
    found = read(tmp_path, raw_xlsx(f"<row>{inline('Name', 'Text')}</row><row>{cells}</row>"), "a.xlsx")
    assert (found.table[1], "column XFD" in found.warnings) == (["🎲", "26:05:00"], True)


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("[$-de-DE]d. mmmm yyyy", "1. Januar 2021"),
        ("[$-F800]dddd, mmmm dd, yyyy", "Freitag, 1. Januar 2021"),
        (built_in(32), "12:00"),
        (built_in(33), "12:00:00"),
        ("[$-411]ge.m.d", "R3.1.1"),
        ("d/m/bbbb", "01.01.2021"),
        ("0 days", "44198 days"),
    ],
)
def test_date_formats(monkeypatch, code, shown):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    assert show_number(44197.5, code) == shown


def test_places(tmp_path):
    roles = guess_roles(sample(tmp_path, "poor-places.csv").cards)
    assert (roles["subtitle"], roles["body"], roles["corner"]) == (("Type",), ("Description",), ("Class",))
    assert guess_roles(sample(tmp_path, "description-left-off.csv").cards)["body"] == (
        "description_template",
    )


def test_an_entity_may_name_a_namespace():
    assert SvgFile((FAULTS / "illustrator.svg").read_bytes()).root.find("g/circle").get("fill") == "gold"


@pytest.mark.parametrize(
    ("name", "data", "told"),
    [
        ("a.dat", b"%PDF-1.4\xff", "is a PDF"),
        ("a.apkg", b"PK", "Notes in Plain Text"),
        ("a.docx", b"PK", "text document"),
        ("https://docs.google.com/spreadsheets/d/1x/edit#gid=0", None, "File, Download"),
    ],
)
def test_what_is_no_list_or_spec_is_named(tmp_path, name, data, told):
    given = name if data is None else tmp_path / name
    if data:
        given.write_bytes(data)
    with pytest.raises(PrintkitError, match=told):
        printkit.load_kit(given)
    with pytest.raises(PrintkitError, match=told):
        deck_spec(Path(given), DeckOptions(), Report())
