"""Excel's old binary workbooks."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import xlrd

from printkit.base.problems import PrintkitError
from printkit.lists import grid as grids
from printkit.lists.grid import Grid, Sheet
from printkit.lists.number_format import built_in, show_number
from printkit.lists.runs import Style, styled_text

_FOLLOWS_THE_COUNTRY = (14, 22)


def xls_sheets(data: bytes, file: str) -> list[Sheet]:
    has_pictures = b"\x89PNG\r\n" in data or b"JFIF\0" in data
    with _reading(file):
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, on_demand=True, ragged_rows=True, logfile=io.StringIO()
        )
        return [
            Sheet(name, bool(book._sheet_visibility[index]), partial(_read, book, index, file, has_pictures))
            for index, name in enumerate(book.sheet_names())
        ]


@contextmanager
def _reading(file: str) -> Iterator[None]:
    try:
        yield
    except PrintkitError:
        raise
    except Exception:
        # On a damaged file, xlrd raises whatever its parser happens to run into.
        raise grids.damaged(file) from None


def _read(book: Any, index: int, file: str, has_pictures: bool) -> Grid:
    grid = Grid(file)
    # xlrd does not tell where pictures lie.
    grid.pictures = [(0, 0, "")] * has_pictures
    with _reading(file):
        sheet = book.sheet_by_index(index)
        grids.check_cells(sum(map(sheet.row_len, range(sheet.nrows))), file)
        for row in range(sheet.nrows):
            cells = zip(sheet.row_types(row), sheet.row_values(row), strict=True)
            for column, (kind, value) in enumerate(cells):
                if kind in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                    code = _format(book, sheet.cell_xf_index(row, column))
                    shown = show_number(value, code, bool(book.datemode))
                    grid.put(row + 1, column, _styled(book, sheet, row, column, shown))
                elif kind == xlrd.XL_CELL_BOOLEAN:
                    grid.put(row + 1, column, "TRUE" if value else "FALSE")
                elif kind == xlrd.XL_CELL_ERROR:
                    grid.put_error(row + 1, column, xlrd.error_text_from_code.get(value, "#N/A"))
                # Scripts, which sign no author, store an empty text as the result of every formula.
                elif kind == xlrd.XL_CELL_TEXT and not value and book.user_name.strip() in ("", "None"):
                    grid.put_uncalculated(row + 1, column)
                elif kind == xlrd.XL_CELL_TEXT:
                    grid.put(row + 1, column, _styled(book, sheet, row, column, value))
        for top, bottom, column, _ in sheet.merged_cells:
            grid.fill_down(column, top + 1, bottom)
        grid.hidden = {column for column, about in sheet.colinfo_map.items() if about.hidden}
        book.unload_sheet(index)
    return grid


def _styled(book: Any, sheet: Any, row: int, column: int, text: str) -> str:
    own = book.xf_list[sheet.cell_xf_index(row, column)].font_index
    starts = [(0, own), *sheet.rich_text_runlist_map.get((row, column), ())]
    if len(starts) == 1 and not book.font_list[own].struck_out:
        return grids.tidy(text)
    # The file counts in halves of UTF-16.
    units, ends = text.encode("utf-16-le"), [2 * start for start, _ in starts[1:]]
    return styled_text(
        (units[2 * start : end].decode("utf-16-le", "replace"), _style(book.font_list[font]))
        for (start, font), end in zip(starts, [*ends, None], strict=True)
    )


def _style(font: Any) -> Style:
    has = {"bold": font.weight >= 600, "italic": font.italic, "struck": font.struck_out}
    has |= {"raised": font.escapement == 1, "lowered": font.escapement == 2}
    return frozenset(name for name in has if has[name])


def _format(book: Any, style: int) -> str:
    number = book.xf_list[style].format_key
    written = book.format_map.get(number)
    if number in _FOLLOWS_THE_COUNTRY or written is None or not written.format_str:
        return built_in(number)
    return str(written.format_str)
