"""A grid without what surrounds the list: titles, stray cells, repeated headers, notes underneath."""

from collections.abc import Callable, Collection
from itertools import zip_longest
from typing import NamedTuple

from printkit.base import limits
from printkit.base.messages import counted, quoted
from printkit.base.names import folded
from printkit.base.problems import Place, Report, refuse, suggest
from printkit.lists import grid as grids
from printkit.lists import words
from printkit.lists.grid import Grid, Line, cell, letter
from printkit.lists.header import find_start

HEADER_FIX = "(--header-row, or list.header_row)"
# More problems of one kind than this are counted, not listed.
MOST_TOLD = 20


class Table(NamedTuple):
    """Each of `columns` has a cell for each of the rows in `numbers`."""

    file: str
    # None without a header.
    header_row: int | None
    numbers: list[int]
    columns: dict[str, tuple[str, ...]]
    # Where each column lies in the sheet, from 0.
    positions: dict[str, int]
    # Whether the header, or the lack of one, is more than a default.
    sure: bool

    def decision(self) -> str:
        if self.header_row is None:
            return "no header (columns go by their letters)"
        return f"header in row {self.header_row}" if self.header_row else "columns from the keys"


def make_table(
    grid: Grid, report: Report, header_row: int | None, known: Callable[[str], bool], assume_header: bool
) -> Table:
    lines = sorted(grid.rows.items())
    if not lines:
        raise refuse("The list is empty.", "Type one row for each entry, and save it.", Place(grid.file))
    header, lines, sure = _split(grid, lines, report, header_row, known, assume_header)
    names = header[1] if header else []
    if header:
        lines = _without_repeats(lines, names, report, grid.file)
    lines = _without_footnotes(lines, report, grid.file)
    if len(lines) > limits.ROWS:
        raise grids.too_many_rows(grid.file)
    numbers, rows = [number for number, _ in lines], [cells for _, cells in lines]
    grids.check_cells(len(rows) * max(len(names), *map(len, rows), 0), grid.file)

    by_position = dict(enumerate(zip_longest(*rows, fillvalue="")))
    for position in range(len(by_position), len(names)):
        by_position[position] = ("",) * len(lines)
    strays = [at for at in by_position if _is_stray(at, by_position, names)]
    for position in strays:
        _tell_strays(grid, position, numbers, by_position.pop(position), report)
    if strays:
        kept = [at for at, cells in enumerate(zip(*by_position.values(), strict=True)) if any(cells)]
        if len(kept) < len(numbers):
            numbers = [numbers[at] for at in kept]
            by_position = {p: tuple(cells[at] for at in kept) for p, cells in by_position.items()}
    positions = _name_columns(names, by_position, report, grid.file)
    columns = {name: by_position[position] for name, position in positions.items()}
    return Table(grid.file, header[0] if header else None, numbers, columns, positions, sure)


def find_column(name: str, positions: dict[str, int], file: str, setting: str) -> str:
    """The column that the user means by a header, a letter or a number from 1."""
    wanted = folded(name)
    spellings = {str(at + 1): column for column, at in positions.items()}
    spellings |= {letter(at).lower(): column for column, at in positions.items()}
    spellings |= {column.casefold(): column for column in positions}
    if wanted in spellings:
        return spellings[wanted]
    raise refuse(f"There is no column {quoted(name)}.", suggest(name, positions), Place(file), setting)


def report_faults(
    grid: Grid, table: Table, rows: Collection[int], columns: Collection[str], report: Report
) -> None:
    """Tell the cells without a usable value, among those that will be used."""
    names = {table.positions[name]: name for name in columns}
    faults = [
        (row, at) for row, at in grid.faults if at in names and (row in rows or row == table.header_row)
    ]
    for row, at in faults[:MOST_TOLD]:
        report.error(*grid.faults[row, at], Place(table.file, row=row, column=names[at]))
    if len(faults) > MOST_TOLD:
        more = counted(len(faults) - MOST_TOLD, "more cell")
        report.error(f"The same goes for {more}.", "", Place(table.file, row=faults[MOST_TOLD][0]))


def _split(
    grid: Grid,
    lines: list[Line],
    report: Report,
    header_row: int | None,
    known: Callable[[str], bool],
    assume_header: bool,
) -> tuple[Line | None, list[Line], bool]:
    if grid.header is not None:
        return lines[0], lines[1:], True
    if header_row == 0:
        return None, lines, True
    if header_row is not None:
        if header_row not in grid.rows:
            fix = f"Give the row that names the columns, or 0 if none does {HEADER_FIX}."
            raise refuse(f"Row {header_row} is empty.", fix, Place(grid.file), "header_row")
        return (header_row, grid.rows[header_row]), [line for line in lines if line[0] > header_row], True
    at, is_header, sure = find_start(lines, known)
    if is_header or (is_header is None and assume_header and at + 1 < len(lines)):
        return lines[at], lines[at + 1 :], sure
    # With no header to go by, a title must be far narrower than the list, or set apart from it.
    if (
        at == 0
        and len(lines) > 3
        and all(line[0] == lines[0][0] + n + 2 for n, line in enumerate(lines[1:4]))
    ):
        at = int(_filled(lines[0]) == 1)
    far_narrower = all(3 * _filled(line) <= _filled(lines[at]) for line in lines[:at])
    if at and (far_narrower or lines[at][0] > lines[at - 1][0] + 1):
        for number, cells in lines[:at]:
            cause = f"{quoted(next(filter(None, cells)))} was taken for a title and left out."
            report.warn(
                cause,
                f"If it belongs to the list, give 0 as the header's row {HEADER_FIX}.",
                Place(grid.file, row=number),
            )
        lines = lines[at:]
    return None, lines, sure


def _filled(line: Line) -> int:
    return sum(map(bool, line[1]))


def _without_repeats(lines: list[Line], names: list[str], report: Report, file: str) -> list[Line]:
    """Lists that were pasted together have their header more than once."""
    folded = [name.casefold() for name in names if name]
    at = next(at for at, name in enumerate(names) if name)
    repeats = {
        number
        for number, cells in lines
        if at < len(cells)
        and cells[at].casefold() == folded[0]
        and [text.casefold() for text in cells if text] == folded
    }
    if repeats and len(folded) == 1:
        cause = f"{quoted(names[at])} repeats the header and was left out."
        report.warn(cause, "If it belongs to the list, rename the header.", Place(file, row=min(repeats)))
    return [line for line in lines if line[0] not in repeats] if repeats else lines


def _without_footnotes(lines: list[Line], report: Report, file: str) -> list[Line]:
    """Single cells under an empty row, at the end of a list whose own rows all hold more."""
    end = len(lines)
    while end and len(lines) - end < 5 and _filled(lines[end - 1]) == 1:
        end -= 1
    if end < 2 or end == len(lines) or 1 in map(_filled, lines[:end]):
        return lines
    end = next((at for at in range(end, len(lines)) if lines[at][0] > lines[at - 1][0] + 1), len(lines))
    if lines[1][0] > lines[0][0] + 1:
        return lines
    for number, cells in lines[end:]:
        cause = f"{quoted(next(filter(None, cells)))} stands alone under the list and was left out."
        report.warn(
            cause, "If it belongs to the list, delete the empty row above it.", Place(file, row=number)
        )
    return lines[:end]


def _is_stray(position: int, columns: dict[int, tuple[str, ...]], names: list[str]) -> bool:
    if cell(names, position):
        return False
    cells = columns[position]
    filled = len(cells) - cells.count("")
    if names:
        return 2 * filled <= len(cells)
    beside_list = position and any(columns[position - 1])
    return not filled or (filled == 1 and len(cells) > 2 and not beside_list)


def _tell_strays(
    grid: Grid, position: int, numbers: list[int], cells: tuple[str, ...], report: Report
) -> None:
    if filled := [(number, text) for number, text in zip(numbers, cells, strict=True) if text]:
        more = f", like {counted(len(filled) - 1, 'more cell')} below it" if len(filled) > 1 else ""
        report.warn(
            f"{quoted(filled[0][1])} is under no header and was left out{more}.",
            "To use it, name its column. If a comma split it from its cell, put that cell in quotes.",
            grid.place(filled[0][0], position),
        )


def _name_columns(names: list[str], used: Collection[int], report: Report, file: str) -> dict[str, int]:
    positions: dict[str, int] = {}
    # A brace or a leading = would keep a spec from naming the column.
    written = {
        at: " ".join(cell(names, at).replace("{", "(").replace("}", ")").lstrip("= ").split()) for at in used
    }
    reserved = {name.casefold() for name in written.values()}
    taken: set[str] = set()
    for position, own in written.items():
        base = name = own or letter(position)
        repeat = 1
        while name.casefold() in taken or (name != own and name.casefold() in reserved):
            repeat += 1
            name = f"{base} {repeat}"
        if own and name != own and words.key(own) not in words.COUNT:
            cause = f"The header {quoted(own)} is used twice, so this column is called {quoted(name)}."
            report.warn(cause, "Give each column its own name.", Place(file, column=letter(position)))
        taken.add(name.casefold())
        positions[name] = position
    return positions
