"""Tells what kind of file a list is, by its content before its name, and finds the table in it."""

import re
from collections.abc import Callable
from pathlib import Path

from printkit.files import read_bytes
from printkit.problems import Place, Report, listed, quoted, refuse, suggest
from printkit.spec.lists import words
from printkit.spec.lists.decoding import decode
from printkit.spec.lists.delimited import SEPARATORS, read_delimited
from printkit.spec.lists.grid import Grid, Sheet

_SAVE_AS = "Save the list as CSV, xlsx or ods."
_NO_TEXT = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"{\\rtf", b"\x1f\x8b")
_MOST_SHEETS_TRIED = 20


def read_grid(
    path: Path,
    report: Report,
    wanted: Callable[[str], bool],
    sheet: str | int | None = None,
    encoding: str | None = None,
    separator: str | None = None,
) -> tuple[Grid, list[str]]:
    """The cells, and what was decided on the way. A sheet with a `wanted` header is preferred."""
    file, data = str(path), read_bytes(path)
    if data.startswith(b"PK\x03\x04"):
        from printkit.spec.lists.archive import Archive
        from printkit.spec.lists.ods import ods_sheets
        from printkit.spec.lists.xlsx import xlsx_sheets

        archive = Archive(data, file)
        sheets = ods_sheets(archive) if "content.xml" in archive else xlsx_sheets(archive)
        if archive.has_pictures:
            fix = "To print them, save each as a file and put its name in a column."
            report.warn("Pictures pasted into the workbook are not read.", fix, Place(file))
        return _choose(sheets, sheet, wanted, file)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        from printkit.spec.lists.xls import xls_sheets

        return _choose(xls_sheets(data, file), sheet, wanted, file)
    if data.startswith(_NO_TEXT) or (b"\0\0\0\0" in data[:4000].rstrip(b"\0") and not encoding):
        raise refuse("This file is not a list.", _SAVE_AS, Place(file))

    text, encoding = decode(data, encoding, file, report)
    decided = [] if encoding == "utf-8" else [f"encoding {encoding}"]
    suffix = path.suffix.lower()
    # A list copied from a chat comes inside a code fence.
    if text.startswith("```") and text.rstrip().endswith("\n```"):
        text = "\n" + text.rstrip()[:-3].partition("\n")[2]
    if suffix in (".json", ".jsonl", ".ndjson") or re.match(r'\s*(\[\s*[{\[]\s*"|\{\s*"[^"\n]*"\s*:)', text):
        from printkit.spec.lists.json_list import json_sheets

        grid, chosen = _choose(json_sheets(text, file), sheet, wanted, file)
        return grid, decided + chosen
    if re.match(r"\s*<(\?xml|!doctype|html|table)", text, re.I):
        raise refuse("This is a web page or XML, not a list.", _SAVE_AS, Place(file))
    if sheet not in (None, 1, "1"):
        report.warn("A text file has no sheets.", "Leave the sheet out.", Place(file), "sheet")
    grid, separator = read_delimited(text, file, separator, typed=suffix not in (".csv", ".tsv"))
    if separator and separator != ("\t" if suffix == ".tsv" else ","):
        names = {mark: name for name, mark in SEPARATORS.items()}
        decided.append(f"separator {names.get(separator) or quoted(separator)}")
    return grid, decided


def _choose(
    sheets: list[Sheet], choice: str | int | None, wanted: Callable[[str], bool], file: str
) -> tuple[Grid, list[str]]:
    if not sheets:
        raise refuse("The file has no sheet of cells.", _SAVE_AS, Place(file))
    if choice is None:
        sheet, grid = _likeliest([sheet for sheet in sheets if not sheet.hidden] or sheets, wanted)
    else:
        sheet = _named(sheets, str(choice), file)
        grid = sheet.read()
    others = [quoted(other.name) for other in sheets if other is not sheet]
    if len(others) > 5:
        others[4:] = [f"{len(others) - 4} more"]
    decided = f"sheet {quoted(sheet.name)}" + (f" (not {listed(others, 'or')})" if others else "")
    return grid, [decided] if sheet.name else []


def _named(sheets: list[Sheet], name: str, file: str) -> Sheet:
    by_number = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
    by_name = {sheet.name.strip().casefold(): sheet for sheet in sheets}
    if found := (by_number | by_name).get(name.strip().casefold()):
        return found
    fix = suggest(name, (sheet.name for sheet in sheets if sheet.name))
    raise refuse(f"There is no sheet {quoted(name)}.", fix, Place(file), "sheet")


def _likeliest(sheets: list[Sheet], wanted: Callable[[str], bool]) -> tuple[Sheet, Grid]:
    """The first sheet with a header that we know; else the first with a table, or with anything."""
    tried = []
    for sheet in sorted(sheets, key=lambda s: words.key(s.name) not in words.CARD_SHEETS)[
        :_MOST_SHEETS_TRIED
    ]:
        grid = sheet.read()
        top = [grid.rows[number] for number in sorted(grid.rows)[:12]]
        is_table = sum(sum(map(bool, cells)) > 1 for cells in top) > 1
        has_header = any(wanted(name) for cells in top[:-1] for name in cells if name)
        if (has_header and is_table) or (top and words.key(sheet.name) in words.CARD_SHEETS):
            return sheet, grid
        tried.append(((has_header, is_table, bool(top)), sheet, grid))
        tried = [max(tried, key=lambda entry: entry[0])]
    return tried[0][1:]
