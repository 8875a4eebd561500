"""Writes small lists in each format, and reads them back."""

import io
import zipfile
from types import SimpleNamespace

import openpyxl

from printkit.base.problems import Report
from printkit.lists import read_list

CLEAN = [
    ["Title", "Text", "Cost", "Copies"],
    ["Crème brûlée", 'Gain 2, then say "yum".', "007", "2"],
    ["Bäckerei", "Two\nlines; one cell", "1,5", ""],
    ["Fox", "x<y {braces}", "3", "0"],
]


def read(folder, data, name="list.csv", **choices):
    path = folder / name
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    report = Report()
    cards = read_list(path, report, **choices)
    return SimpleNamespace(
        cards=cards,
        table=[list(cards.columns), *(list(row.fields.values()) for row in cards.rows)],
        counts=[row.count for row in cards.rows],
        note=" ".join(report.notes),
        warnings="\n".join(map(str, report.warnings)),
        errors="\n".join(map(str, report.errors)),
    )


def xlsx(change=None, **sheets):
    """A cell is a value, or a value and its number format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells, 1):
                value, code = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.cell(row, column, value).number_format = code
    if change:
        change(book)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def zipped(parts):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def raw_xlsx(rows, before=""):
    sheet = f"{before}<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return zipped(unzipped(xlsx(Cards=[])) | {"xl/worksheets/sheet1.xml": sheet})


def inline(*texts):
    return "".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in texts)


def ods(*rows, before=""):
    table = f'<table:table table:name="Cards">{"".join(rows)}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped({"content.xml": f"{before}<office:document-content>{body}</office:document-content>"})


def ods_cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def ods_row(*cells, repeats=1):
    inner = "".join(cell if cell.startswith("<table:") else ods_cell(cell) for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{repeats}">{inner}</table:table-row>'
