import io
from datetime import date, datetime

import pytest
import xlwt
from list_files import CLEAN, inline, ods, ods_cell, ods_row, raw_xlsx, read, xlsx

from printkit.base.problems import PrintkitError
from printkit.lists.number_format import show_number

SHOWN = [
    (3.0, "General", "3"),
    (0.1 + 0.2, "General", "0.3"),
    (1 / 3, "General", "0.333333333"),
    (7, "000", "007"),
    (0.5, "0%", "50%"),
    (0.1234, "0.0%", "12.3%"),
    (2.675, "0.00", "2.68"),
    (2.5, "0", "3"),
    (-0.001, "0.00", "0.00"),
    (0.5, "#.##", ".5"),
    (1234567.891, "#,##0.00", "1,234,567.89"),
    (1500000, '0.0,,"M"', "1.5M"),
    (-4.5, '"$"#,##0.00', "-$4.50"),
    (4.5, "#,##0.00\\ [$€-407]", "4.50 €"),
    (-12, "#,##0_);[Red](#,##0)", "(12)"),
    (0, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$-"),
    (2, "+0;-0;0", "+2"),
    (3, '0" days"', "3 days"),
    (3, 'General" kg"', "3 kg"),
    (5551234, "000-0000", "555-1234"),
    (1, '[=1]0" coin";0" coins"', "1 coin"),
    (12345, "0.00E+00", "1.23E+04"),
    (1.5, "# ?/?", "1 1/2"),
    (0.75, "# ?/8", "6/8"),
    (2, "# ?/?", "2"),
    (date(2025, 3, 4), "dd.mm.yyyy", "04.03.2025"),
    (date(2025, 3, 4), "ddd, mmmm d", "Tue, March 4"),
    (date(2025, 3, 4), "[$-407]d\\. mmmm yy", "4. März 25"),
    (datetime(2025, 3, 4, 15, 7), "h:mm AM/PM", "3:07 PM"),
    (datetime(2025, 3, 4, 15, 7, 9), "yyyy-mm-dd hh:mm:ss", "2025-03-04 15:07:09"),
    (1.5, "[h]:mm", "36:00"),
    (True, "General", "TRUE"),
    ("007", "@", "007"),
]


def xls(**sheets):
    book = xlwt.Workbook(encoding="utf-8")
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                value, code = cell if isinstance(cell, tuple) else (cell, "General")
                if value == "#DIV/0!":
                    sheet.row(row).set_cell_error(column, 7)
                else:
                    value = xlwt.Formula(value[1:]) if str(value).startswith("=") else value
                    sheet.write(row, column, value, xlwt.easyxf(num_format_str=code))
    book.save(stream := io.BytesIO())
    return stream.getvalue()


excel = pytest.mark.parametrize("book", [xlsx, xls])


@excel
def test_numbers_appear_as_the_sheet_shows_them(tmp_path, book):
    rows = [["Name", "Value"], *(["x", (value, code)] for value, code, _ in SHOWN)]
    assert [row[1] for row in read(tmp_path, book(Cards=rows)).table[1:]] == [shown for *_, shown in SHOWN]


@pytest.mark.parametrize(
    ("language", "shown"),
    [("en_US.UTF-8", "3/4/2025"), ("en_GB", "04/03/2025"), ("de_DE", "04.03.2025"), ("C", "2025-03-04")],
)
def test_the_plain_date_follows_the_country(tmp_path, monkeypatch, language, shown):
    monkeypatch.setenv("LC_ALL", language)
    assert read(tmp_path, xlsx(Cards=[["Name"], [(date(2025, 3, 4), "mm-dd-yy")]])).table[1] == [shown]


def test_both_calendars():
    assert show_number(1, "yyyy-mm-dd") == "1900-01-01"
    assert show_number(0, "yyyy-mm-dd", from_1904=True) == "1904-01-01"


@excel
def test_the_sheet_with_the_cards_is_found_and_can_be_overruled(tmp_path, book):
    data = book(
        About=[["Read me"], ["Print on card"]], Rates=[["Wood", 2], ["Gold", 3]], Mine=[["Draft"], [], *CLEAN]
    )
    found = read(tmp_path, data)
    assert found.table == CLEAN
    assert 'sheet "Mine" (not "About" or "Rates"), header in row 3' in found.note
    assert read(tmp_path, data, sheet="rates").table == read(tmp_path, data, sheet=2).table != CLEAN
    with pytest.raises(PrintkitError, match='Did you mean "Rates"'):
        read(tmp_path, data, sheet="Rats")


def test_a_spec_gets_the_sheet_with_its_fields(tmp_path):
    data = xlsx(Testers=[["Name", "Notes"], ["Wood", "x"], ["Al", "y"]], Goods=[["Wood", "Gold"], [1, 2]])
    assert read(tmp_path, data, expected=["wood", "gold"]).cards.sheet == "Goods"


def test_hidden_sheets_are_passed_over_and_merged_cells_fill_down(tmp_path):
    def change(book):
        book["Old"].sheet_state = "hidden"
        book["New"].merge_cells("A2:A3")

    data = xlsx(change, Old=CLEAN, New=[["Type", "Name"], ["Bird", "Owl"], [None, "Tit"], [None, "Fox"]])
    assert read(tmp_path, data).table[1:] == [["Bird", "Owl"], ["Bird", "Tit"], ["", "Fox"]]


@excel
def test_cells_without_a_value_are_told_by_row_and_column(tmp_path, book):
    rows = [["Name", "Cost", "Qty"], ["Ant", "#DIV/0!", 1], ["Bee", 1, "=1+1"], ["Unprinted", "#DIV/0!", 0]]
    first, second = read(tmp_path, book(Cards=rows)).errors.split("\n")
    assert "row 2, column Cost: The cell shows the error #DIV/0!" in first
    assert "row 3, column Qty: The cell's formula has no stored value" in second


def test_formulas_give_their_stored_value(tmp_path):
    cells = '<c><f>1+1</f><v>2</v></c><c t="str"><f>""</f><v/></c>'
    runs = '<c t="inlineStr"><is><r><t>A_x000D_</t></r><r><t>b</t></r><rPh><t>aid</t></rPh></is></c>'
    found = read(tmp_path, raw_xlsx(f"<row>{inline('Qty', 'Text', 'Name')}</row><row>{cells}{runs}</row>"))
    assert (found.table[1], found.errors) == (["2", "", "A\nb"], "")


def test_a_placeholder_zero_does_not_drop_a_card(tmp_path):
    rows = f"<row>{inline('Name', 'Qty')}</row><row>{inline('Ant')}<c><f>1+1</f><v>0</v></c></row>"
    assert "row 2, column Qty: The cell's formula has no stored" in read(tmp_path, raw_xlsx(rows)).errors


def test_ods_as_libreoffice_writes_it(tmp_path):
    rest = '<table:table-cell table:number-columns-repeated="16380"/>'
    comment = "<office:annotation><text:p>Not this</text:p></office:annotation>"
    lines = '<text:p>a<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c</text:p>'
    data = ods(
        ods_row(rest, repeats=2),
        ods_row("Name", "Text", "Cost", "Qty", rest),
        ods_row(
            "Ant",
            f"<table:table-cell>{comment}{lines}</table:table-cell>",
            ods_cell("50 %", 'office:value="0.5"'),
        ),
        ods_row("Bee", ods_cell("007", 'table:number-columns-repeated="3"'), repeats=2),
        ods_row(
            "Cat", '<table:table-cell table:formula="of:=1"/>', ods_cell("#REF!", 'table:formula="of:=X"')
        ),
        ods_row(rest, repeats=1_048_000),
    )
    found = read(tmp_path, data, "list.ods")
    assert found.table[1:4] == [["Ant", "a  b\nc", "50 %", ""], *[["Bee", "007", "007", "007"]] * 2]
    assert found.cards.total == 16
    assert "row 7, column Text: The cell's formula" in found.errors
    assert "row 7, column Cost: The cell shows the error #REF!" in found.errors


@excel
def test_a_cut_off_workbook_is_refused(tmp_path, book):
    with pytest.raises(PrintkitError, match="damaged"):
        read(tmp_path, book(Cards=CLEAN)[:900])
