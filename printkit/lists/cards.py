"""A card list: named fields and a count for each row."""

from collections.abc import Collection, Sequence
from itertools import islice, repeat
from pathlib import Path
from typing import NamedTuple

from printkit.base.messages import counted, joined, say
from printkit.base.problems import Place, Report, refuse
from printkit.lists import words
from printkit.lists.counts import find_count_column, read_counts
from printkit.lists.grid import Grid, letter, name_lines
from printkit.lists.sources import read_grid
from printkit.lists.table import HEADER_FIX, NamedColumns, make_table, report_faults

_ERROR_CODES = frozenset(["#REF!", "#DIV/0!", "#N/A", "#NAME?", "#VALUE!", "#NUM!", "#NULL!", "#ERROR!"])


class ListRow(NamedTuple):
    """`number` is the row in the sheet. Field names are casefolded. `count` is None where none is given."""

    number: int
    fields: dict[str, str]
    count: int | None  # type: ignore[assignment]


class CardList(NamedTuple):
    # As the header writes them; A, B, C... where it does not.
    columns: tuple[str, ...]
    count_column: str | None
    rows: tuple[ListRow, ...]
    file: str
    # None without a header, and 0 where JSON's keys name the columns.
    header_row: int | None
    # Where each column lies in the sheet, from 0.
    positions: dict[str, int]
    # None unless the file has several.
    sheet: str | None
    # Whether a header or a title stands above the first card.
    has_heading: bool

    @property
    def total(self) -> int:
        return sum(1 if row.count is None else row.count for row in self.rows)

    def cells(self, column: str) -> list[str]:
        """A column's cells, in the rows that print."""
        key = column.casefold()
        return [row.fields[key] for row in self.rows if row.count != 0]


def read_list(
    path: Path,
    report: Report,
    *,
    sheet: str | int | None = None,
    header_row: int | None = None,
    count_column: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    expected: Collection[str] = (),
    assume_header: bool = True,
) -> CardList:
    """Read a list, and note what was decided. A bad cell is an error in `report`; a bad file raises.

    `expected` are the casefolded field names that a spec uses, which tell a header from a card.
    Where nothing tells, `assume_header` decides, with a warning.
    """
    expected = {*expected, (count_column or "none").casefold()} - {"none"}

    by_letter = True

    def is_expected(name: str) -> bool:
        return (len(name) > 1 or not by_letter) and name.casefold() in expected

    def is_known(name: str) -> bool:
        return is_expected(name) or words.key(name) in words.HEADERS

    def rate(cells: list[str]) -> int:
        usual = any(words.key(name) in words.CARD_HEADERS for name in cells)
        if names := {name for name in expected if len(name) > 1}:
            return 2 if sum(map(is_expected, set(cells))) >= min(2, len(names)) else usual
        return usual and min(2, sum(map(is_known, set(cells))))

    grid, decided = read_grid(path, report, rate, sheet, encoding, separator, pairs=True)
    by_letter = _goes_by_letter(grid, expected)
    if grid.is_typed and header_row is None and any(map(is_expected, next(iter(grid.rows.values()), []))):
        header_row = min(grid.rows)
    table = make_table(grid, report, header_row, is_known, assume_header and not by_letter)
    if not table.numbers:
        fix = "Add a row for each card. If that row is a card, give 0 as the header's row {how}."
        cause = "The list has a header and no cards."
        raise refuse("empty-list", cause, fix, Place(table.file), "header_row", how=HEADER_FIX)
    if not table.sure:
        _tell_doubt(table, report)
    if grid.is_typed and len(table.columns) > 1:
        _tell_unsplit(grid, table, report)

    column = find_count_column(table, count_column, report)
    counts: Sequence[int | None] = [None] * len(table.numbers)
    if column:
        faulty = {row for row, at in grid.faults if at == table.positions[column]}
        counts = read_counts(table, column, report, faulty)
    keys = [name.casefold() for name in table.columns]
    fields = map(dict, map(zip, repeat(keys), zip(*table.columns.values(), strict=True)))
    rows = list(map(ListRow, table.numbers, fields, counts))
    if column and _is_total(rows, column):
        cause = "This row adds up the counts, so it is no card and was left out."
        fix = "If it is a card, move it up."
        report.warn("left-out", cause, fix, Place(table.file, row=rows.pop().number))
    if grid.faults:
        report_faults(grid, table, {row.number for row in rows if row.count != 0}, table.columns, report)
    else:
        _tell_error_codes(table, report)

    counting = say("count column {column:q}" if column else "no count column", column=column)
    facts = joined([*decided, table.decision(), counting, counted(len(rows), "row")])
    report.note("{file}: {facts}.", file=path.name, facts=facts)
    about = table.file, table.header_row, table.positions, grid.sheet
    return CardList(tuple(table.columns), column, tuple(rows), *about, min(grid.rows) < rows[0].number)


def _goes_by_letter(grid: Grid, expected: Collection[str]) -> bool:
    """Whether {A} and {B} mean the sheet's columns, and not headers such as Q and A."""
    letters = {name for name in expected if len(name) == 1}
    top = list(islice(grid.rows.values(), 30))
    columns = {letter(at).lower() for at in range(max(map(len, top), default=0))}
    is_header = len(letters) > 1 and bool(top) and letters <= {text.lower() for text in top[0]}
    return bool(letters) and letters <= columns and not is_header


def _tell_doubt(table: NamedColumns, report: Report) -> None:
    if table.header_row:
        row, cells = table.header_row, list(table.columns)
        cause = "{text:q} could be a header or a card, and was taken for the header."
        fix = "If it is a card, give 0 as the header's row {how}."
    else:
        row, cells = table.numbers[0], [cells[0] for cells in table.columns.values()]
        cause = "{text:q} could be a header or a card, and was taken for a card."
        fix = "If it is the header, give {row} as the header's row {how}."
    text, place = ", ".join(filter(None, cells)), Place(table.file, row=row)
    report.warn("header-doubt", cause, fix, place, "header_row", text=text, row=row, how=HEADER_FIX)


def _tell_unsplit(grid: Grid, table: NamedColumns, report: Report) -> None:
    if lines := {at: grid.rows[at][0] for at in table.numbers if len(grid.rows[at]) == 1}:
        cause = "No second side was found for {lines:and}."
        fix = "Put a dash with spaces between the two sides, as in dog - el perro, or delete the line."
        report.warn("unsplit-lines", cause, fix, Place(table.file, row=min(lines)), lines=name_lines(lines))


def _is_total(rows: list[ListRow], column: str) -> bool:
    *cards, last = rows
    labels = [
        text
        for name, text in last.fields.items()
        if name != column.casefold() and any(map(str.isalpha, text))
    ]
    if len(cards) < 2 or not all(words.TOTAL.intersection(words.parts(text)[:1]) for text in labels):
        return False
    if not labels and not all(any(map(str.isalpha, "".join(card.fields.values()))) for card in cards[:20]):
        return False
    given = sum(card.count or 0 for card in cards)
    return last.count in (given, given + sum(card.count is None for card in cards))


def _tell_error_codes(table: NamedColumns, report: Report) -> None:
    """In a text file, a formula's error is saved as a text like any other."""
    for name, cells in table.columns.items():
        if "#" in "".join(cells) and not _ERROR_CODES.isdisjoint(cells):
            at = next(at for at, text in enumerate(cells) if text in _ERROR_CODES)
            cause = "{text} looks like a formula's error, and prints as it is."
            place = Place(table.file, row=table.numbers[at], column=name)
            report.warn("cell-error", cause, "Mend the formula and save again.", place, text=cells[at])
