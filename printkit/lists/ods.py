"""OpenDocument spreadsheets, which store each cell's text as it is shown."""

import html
import re
from functools import partial

from printkit.base.problems import Place, refuse
from printkit.lists import grid as grids
from printkit.lists.archive import Archive, Attributes
from printkit.lists.grid import Grid, Sheet
from printkit.lists.number_format import show_number
from printkit.lists.runs import PLAIN, Run, styled_text

_CELLS = ("table-cell", "covered-table-cell")
_END = b"</table:table>"
_MOST_SHEETS = 10_000
# Each pattern finds the property, and its group is set where that turns the style on.
_STYLES = {
    "bold": r'fo:font-weight="(bold|[6-9]00)?',
    "italic": r'fo:font-style="(italic|oblique)?',
    "struck": r'line-through-style="((?!none))?',
    "raised": r'text-position="(super|[1-9])?',
    "lowered": r'text-position="(sub|-)?',
}

# What each named style turns on or off.
Styles = dict[str, dict[str, bool]]


def ods_sheets(archive: Archive) -> list[Sheet]:
    xml = archive.read("content.xml")
    if b"<office:spreadsheet" not in xml:
        fix = "Save the list as a spreadsheet, without a password."
        cause = "This file is no spreadsheet, or it is locked."
        raise refuse("bad-workbook", cause, fix, Place(archive.file))
    hiding = re.findall(
        rb'<style:style [^<>]*?style:name="([^"<>]*)"[^<>]*>\s*<style:table-properties[^<>]*display="false"',
        xml,
    )
    styles = _text_styles(xml)
    sheets: list[Sheet] = []
    # All sheets lie in one file. Cutting them apart lets us parse only the one that is wanted.
    for tag in re.finditer(rb"<table:table(?:\s[^<>]*)?(?<!/)>", xml):
        found = dict(re.findall(rb' table:(name|style-name)="([^"]*)"', tag[0]))
        name = html.unescape(found.get(b"name", b"").decode(errors="replace"))
        sheets.append(
            Sheet(name, found.get(b"style-name") in hiding, partial(_read, archive, xml, tag.start(), styles))
        )
        if len(sheets) > _MOST_SHEETS:
            raise grids.damaged(archive.file)
    return sheets


def _text_styles(xml: bytes) -> Styles:
    styles: Styles = {}
    for written in xml.partition(b"<office:body")[0].decode(errors="replace").split("<style:style ")[1:]:
        if name := re.search(r'style:name="([^"]*)"', written):
            found = ((style, re.search(pattern, written)) for style, pattern in _STYLES.items())
            styles[name[1]] = {style: match[1] is not None for style, match in found if match}
    return styles


def _read(archive: Archive, xml: bytes, start: int, styles: Styles) -> Grid:
    table = xml[start : xml.find(_END, start) + len(_END)]
    archive.check_rows(table, rb"</text:p>(?<!<text:p></text:p>)", b"</table:table-row>")
    reader = _TableReader(archive, styles)
    archive.walk(table, reader.start, reader.end, reader.add)
    for column, top, bottom in reader.merges:
        reader.grid.fill_down(column, top, bottom)
    return reader.grid


def _times(attributes: Attributes, name: str) -> int:
    return max(1, int(attributes.get(name, 1)))


class _TableReader:
    def __init__(self, archive: Archive, styles: Styles) -> None:
        self.archive, self.styles, self.grid = archive, styles, Grid(archive.file)
        # The styles of the cell and of the spans that are open in it.
        self.open: list[dict[str, bool]] = [{}]
        self.column_styles: list[str] = []
        self.frame_is_read = False
        self.merges: list[tuple[int, int, int]] = []
        self.row, self.column, self.row_repeats = 1, 0, 1
        self.cell: Attributes = {}
        self.parts: list[Run] = []
        self.length = self.paragraphs = 0
        self.in_paragraph = self.in_table = False
        # Above 0 inside a comment or a drawing, whose text is not the cell's.
        self.aside = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "frame":
            self.frame_is_read = False
        # A frame's further pictures are stand-ins for its first, or for a chart.
        elif tag in ("image", "object") and not self.frame_is_read:
            self.frame_is_read = True
            name = self.archive.picture_name(attributes.get("xlink:href", ""))
            self.grid.pictures += [(self.row if self.in_table else 0, self.column, name)] * (tag == "image")
        if self.aside or tag in ("annotation", "frame", "custom-shape", "shapes"):
            self.aside += 1
        elif tag == "table-row":
            self.in_table = True
            self.column, self.row_repeats = 0, _times(attributes, "table:number-rows-repeated")
        elif tag in _CELLS:
            self.cell, self.parts, self.length, self.paragraphs = attributes, [], 0, 0
            usual = grids.cell(self.column_styles, self.column)
            self.open = [self.styles.get(attributes.get("table:style-name", usual), {})]
        elif tag == "span":
            self.open.append(self.open[-1] | self.styles.get(attributes.get("text:style-name", ""), {}))
        elif tag == "table-column":
            first = len(self.column_styles)
            repeats = min(_times(attributes, "table:number-columns-repeated"), grids.COLUMNS - first)
            self.column_styles += [attributes.get("table:default-cell-style-name", "")] * repeats
            if attributes.get("table:visibility", "visible") != "visible":
                self.grid.hidden.update(range(first, first + repeats))
        elif tag in ("p", "h"):
            self.in_paragraph = True
            self.add("\n" if self.paragraphs else "")
            self.paragraphs += 1
        elif tag == "s":
            spaces = _times(attributes, "text:c")
            grids.check_length(spaces, self.grid.place(self.row, self.column))
            self.add(" " * spaces)
        elif tag in ("tab", "line-break"):
            self.add("\t" if tag == "tab" else "\n")

    def add(self, text: str) -> None:
        if self.in_paragraph and not self.aside:
            style = self.open[-1]
            self.parts.append((text, frozenset(filter(style.get, style)) if style else PLAIN))
            self.length += len(text)
            if self.length > 1000:
                grids.check_length(self.length, self.grid.place(self.row, self.column))

    def end(self, tag: str) -> None:
        if self.aside:
            self.aside -= 1
        elif tag == "span":
            self.open = self.open[:-1] or [{}]
        elif tag in ("p", "h"):
            self.in_paragraph = False
        elif tag == "table-row":
            self.row += self.row_repeats
        elif tag in _CELLS:
            repeats = _times(self.cell, "table:number-columns-repeated")
            if tag == "table-cell":
                self._put(repeats)
            self.column += repeats

    def _put(self, repeats: int) -> None:
        grid, cell = self.grid, self.cell
        if any(style for _, style in self.parts):
            text: str = styled_text(self.parts)
        else:
            text = grids.tidy("".join(part for part, _ in self.parts)) if self.paragraphs else _stored(cell)
        is_formula = "table:formula" in cell
        uncalculated = is_formula and not text and not self.paragraphs and "office:string-value" not in cell
        if not text and not uncalculated and not getattr(text, "struck", ""):
            return
        if self.row_repeats > grids.MOST_ROWS:
            raise grids.too_many_rows(grid.file)
        grid.reserve(self.row_repeats * min(repeats, grids.COLUMNS) - 1)
        is_error = cell.get("calcext:value-type") == "error" or (
            is_formula and re.fullmatch(r"#[A-Z/0]+[!?]|#N/A|Err:\d+", text)
        )
        for row in range(self.row, self.row + self.row_repeats):
            for column in range(self.column, self.column + min(repeats, grids.COLUMNS + 1)):
                if uncalculated:
                    grid.put_uncalculated(row, column)
                elif is_error:
                    grid.put_error(row, column, text)
                else:
                    grid.put(row, column, text)
        if (span := _times(cell, "table:number-rows-spanned")) > 1:
            self.merges.append((self.column, self.row, self.row + span - 1))


def _stored(cell: Attributes) -> str:
    """For files from scripts, which may store a value without its text."""
    if "office:value" not in cell:
        kinds = ("string", "date", "time", "boolean")
        return grids.tidy(next(filter(None, (cell.get(f"office:{kind}-value") for kind in kinds)), ""))
    value = float(cell["office:value"])
    if cell.get("office:value-type") == "percentage":
        return show_number(value * 100, "General") + "%"
    return f"{show_number(value, 'General')} {cell.get('office:currency', '')}".strip()
