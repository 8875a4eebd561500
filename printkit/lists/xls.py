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

_FOLLOWS_THE_COUNTRY = (14, 22)


def xls_sheets(data: bytes, file: str) -> list[Sheet]:
    with _reading(file):
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, on_demand=True, ragged_rows=True, logfile=io.StringIO()
        )
        return [
            Sheet(name, bool(book._sheet_visibility[index]), partial(_read, book, index, file))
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


def _read(book: Any, index: int, file: str) -> Grid:
    grid = Grid(file)
    with _reading(file):
        sheet = book.sheet_by_index(index)
        grids.check_cells(sum(map(sheet.row_len, range(sheet.nrows))), file)
        for row in range(sheet.nrows):
            cells = zip(sheet.row_types(row), sheet.row_values(row), strict=True)
            for column, (kind, value) in enumerate(cells):
                if kind in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                    code = _format(book, sheet.cell_xf_index(row, column))
                    grid.put(row + 1, column, show_number(value, code, bool(book.datemode)))
                elif kind == xlrd.XL_CELL_BOOLEAN:
                    grid.put(row + 1, column, "TRUE" if value else "FALSE")
                elif kind == xlrd.XL_CELL_ERROR:
                    grid.put_error(row + 1, column, xlrd.error_text_from_code.get(value, "#N/A"))
                # Scripts, which sign no author, store an empty text as the result of every formula.
                elif kind == xlrd.XL_CELL_TEXT and not value and book.user_name.strip() in ("", "None"):
                    grid.put_uncalculated(row + 1, column)
                elif kind == xlrd.XL_CELL_TEXT:
                    grid.put(row + 1, column, grids.tidy(value))
        for top, bottom, column, _ in sheet.merged_cells:
            grid.fill_down(column, top + 1, bottom)
        book.unload_sheet(index)
    return grid


def _format(book: Any, style: int) -> str:
    number = book.xf_list[style].format_key
    written = book.format_map.get(number)
    if number in _FOLLOWS_THE_COUNTRY or written is None or not written.format_str:
        return built_in(number)
    return str(written.format_str)
