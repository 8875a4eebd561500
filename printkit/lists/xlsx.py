"""Excel workbooks. Read here, since libraries drop the formats or fill memory up to the farthest cell."""

import posixpath
import re
from collections import defaultdict
from datetime import datetime
from functools import cache, cached_property, partial

from printkit.base.problems import Place, refuse
from printkit.lists import grid as grids
from printkit.lists.archive import Archive, Attributes
from printkit.lists.date_format import serial_of
from printkit.lists.grid import Grid, Sheet
from printkit.lists.number_format import built_in, show_number

_TRUE = ("1", "true")
_ESCAPE = re.compile(r"_x(?![dD][89a-fA-F])([0-9a-fA-F]{4})_")


def xlsx_sheets(archive: Archive) -> list[Sheet]:
    if "xl/workbook.xml" not in archive:
        fix = "Save or export the list as xlsx, ods or CSV."
        cause = "This file is not a workbook that printkit reads."
        raise refuse("bad-workbook", cause, fix, Place(archive.file))
    book = _Book(archive)
    sheets = []
    for sheet in book.elements["sheet"]:
        link = next((value for name, value in sheet.items() if name.endswith(":id")), "")
        kind, part = book.links.get(link, ("", ""))
        if kind == "worksheet":
            hidden = sheet.get("state", "visible") != "visible"
            sheets.append(Sheet(sheet.get("name", ""), hidden, partial(_read_sheet, book, part)))
    return sheets


class _Book:
    """What the sheets share."""

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.elements = self._elements("xl/workbook.xml")
        self.from_1904 = any(found.get("date1904") in _TRUE for found in self.elements["workbookPr"])
        self.recalculates = any(found.get("fullCalcOnLoad") in _TRUE for found in self.elements["calcPr"])
        self.links = {
            link.get("Id", ""): (
                link.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join("/xl", link.get("Target", ""))).lstrip("/"),
            )
            for link in self._elements("xl/_rels/workbook.xml.rels")["Relationship"]
        }

    def _elements(self, part: str) -> dict[str, list[Attributes]]:
        found: dict[str, list[Attributes]] = defaultdict(list)
        xml = self.archive.read(part)
        if xml.count(b"<") > grids.CELLS // 5:
            raise grids.damaged(self.archive.file)
        self.archive.walk(xml, lambda tag, attributes: found[tag].append(attributes))
        return found

    def _part(self, kind: str) -> bytes:
        parts = [part for found, part in self.links.values() if found == kind and part in self.archive]
        return self.archive.read(parts[0]) if parts else b"<none/>"

    @cached_property
    def strings(self) -> list[str]:
        strings: list[str] = []
        text = _Text()

        def end(tag: str) -> None:
            if tag == "si":
                strings.append(text.take())
            else:
                text.end(tag)

        xml = self._part("sharedStrings")
        grids.check_cells(xml.count(b"<si"), self.archive.file)
        self.archive.walk(xml, text.start, end, text.add)
        return strings

    @cached_property
    def formats(self) -> dict[str, str]:
        """The number format of each cell style."""
        codes: dict[str, str] = {}
        formats: dict[str, str] = {}
        section = ""

        def start(tag: str, attributes: Attributes) -> None:
            nonlocal section
            number = attributes.get("numFmtId", "0")
            if tag in ("numFmts", "cellXfs", "cellStyleXfs", "dxfs"):
                section = tag
            elif (section, tag) == ("numFmts", "numFmt"):
                codes[number] = attributes.get("formatCode", "")
            elif (section, tag) == ("cellXfs", "xf") and len(formats) < 2**16:
                formats[str(len(formats))] = codes.get(number) or built_in(int(number))

        self.archive.walk(self._part("styles"), start)
        return formats


class _Text:
    """Gathers a cell's value: its runs of text, without the reading aids that Japanese has."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._inside = self._is_aid = False

    def start(self, tag: str, _: Attributes) -> None:
        self._inside = tag in ("v", "t") and not self._is_aid
        self._is_aid |= tag == "rPh"

    def end(self, tag: str) -> None:
        self._inside = False
        self._is_aid &= tag != "rPh"

    def add(self, text: str) -> None:
        if self._inside:
            self._parts.append(text)

    def take(self) -> str:
        text = "".join(self._parts)
        self._parts.clear()
        return grids.tidy(_ESCAPE.sub(lambda m: chr(int(m[1], 16)), text) if "_x" in text else text)


@cache
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(letters)
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def _address(reference: str) -> tuple[int, int]:
    letters = reference.rstrip("0123456789")
    return int(reference[len(letters) :]), _column(letters)


def _read_sheet(book: _Book, part: str) -> Grid:
    xml = book.archive.read(part)
    book.archive.check_rows(xml, rb"</[vt]>(?<!></[vt]>)", b"</row>")
    reader = _SheetReader(book)
    book.archive.walk(xml, reader.start, reader.end, reader.text.add)
    # Programs that cannot calculate store 0 for every formula, and ask Excel to do it on loading.
    if book.recalculates and not reader.calculated:
        for row, column in reader.zero_formulas:
            reader.grid.put_uncalculated(row, column)
    return reader.grid


class _SheetReader:
    def __init__(self, book: _Book) -> None:
        self.book = book
        self.grid = Grid(book.archive.file)
        self.text = _Text()
        self.row, self.column = 0, -1
        self.cell: Attributes = {}
        self.is_formula = self.has_value = self.calculated = False
        self.zero_formulas: list[tuple[int, int]] = []

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            self.cell, self.is_formula, self.has_value = attributes, False, False
            if "r" in attributes:
                self.row, self.column = _address(attributes["r"])
            else:
                self.column += 1
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), -1
        elif tag == "f":
            self.is_formula = True
        elif tag == "mergeCell":
            corners = attributes["ref"].split(":")
            top, column = _address(corners[0])
            self.grid.fill_down(column, top, _address(corners[-1])[0])
        else:
            self.has_value |= tag in ("v", "t")
            self.text.start(tag, attributes)

    def end(self, tag: str) -> None:
        if tag != "c":
            self.text.end(tag)
            return
        value, kind = self.text.take(), self.cell.get("t", "n")
        if self.is_formula:
            if not value and not (kind in ("str", "inlineStr") and self.has_value):
                self.grid.put_uncalculated(self.row, self.column)
            elif value == "0":
                self.zero_formulas.append((self.row, self.column))
            else:
                self.calculated = True
        if value and kind == "e":
            self.grid.put_error(self.row, self.column, value)
        elif value:
            self.grid.put(self.row, self.column, self._shown(value, kind))

    def _shown(self, value: str, kind: str) -> str:
        if kind == "s":
            return self.book.strings[int(value)]
        if kind == "b":
            return "TRUE" if value in _TRUE else "FALSE"
        code = self.book.formats.get(self.cell.get("s", "0"), "General")
        if kind == "d":
            moment = datetime.fromisoformat(value if "-" in value[:5] else f"1899-12-30T{value.lstrip('T')}")
            return show_number(serial_of(moment), built_in(14) if code == "General" else code)
        return show_number(float(value), code, self.book.from_1904) if kind == "n" else value
