"""A class list: one name for each pupil."""

import re
from collections import Counter
from pathlib import Path

from printkit.problems import Place, Report, counted, listed, quoted, refuse
from printkit.spec.lists import words
from printkit.spec.lists.grid import Grid
from printkit.spec.lists.sources import read_grid
from printkit.spec.lists.table import Table, make_table, report_faults

_NAMES = words.FIRST_NAME | words.LAST_NAME | words.PERSON
_BULLET = re.compile(r"^(?:\d{1,4}[.)]? +|\d{1,4}[.)]|[-*•] +)")


def read_roster(path: Path, report: Report) -> list[str]:
    """The pupils' names in the file's order. The note says what was taken for a header."""
    grid, decided = read_grid(path, report, lambda name: words.key(name) in _NAMES)
    if len(grid.rows) == 1 and len(names := [name for name in next(iter(grid.rows.values())) if name]) > 3:
        if not any(map(_is_header, names)):
            # All the names were typed on one line.
            grid = Grid(grid.file)
            grid.rows = {number: [name] for number, name in enumerate(names, 1)}
    # Only a usual name for a column makes a header, so that no pupil is taken for one.
    table = make_table(grid, report, _header_row(grid), _is_header, assume_header=False)
    columns = _name_columns(table)
    report_faults(grid, table, set(table.numbers), columns, report)

    names = []
    for number, *cells in zip(table.numbers, *(table.columns[name] for name in columns), strict=True):
        if name := _BULLET.sub("", " ".join(" ".join(cells).split())):
            names.append(name)
        else:
            report.warn(
                "This row has no name and was left out.", "Add the name.", Place(table.file, row=number)
            )
    if not names:
        raise refuse("The roster has no names.", "Write one pupil on each line.", Place(table.file), "roster")
    if twice := [quoted(name) for name, times in Counter(names).items() if times > 1]:
        cause = f"More than one pupil is called {listed(twice[:5])}."
        report.warn(cause, "Add an initial to tell them apart.", Place(table.file), "roster")
    header = table.decision() if table.header_row is not None else "no header"
    source = f"names from {'columns' if len(columns) > 1 else 'column'} {listed(list(map(quoted, columns)))}"
    span = f"{counted(len(names), 'pupil')} from {quoted(names[0])} to {quoted(names[-1])}"
    report.note(f"{path.name}: {', '.join([*decided, header, source, span])}.")
    if table.header_row:
        for number in (number for number in sorted(grid.rows) if number < table.header_row):
            text = " ".join(filter(None, grid.rows[number]))
            report.note(
                f"{path.name}: {quoted(text)} in row {number} is above the header, so it is no pupil."
            )
    return names


def _is_header(name: str) -> bool:
    parts = words.parts(name)
    return words.key(name) in words.ROSTER_HEADERS or (len(parts) > 1 and parts[-1] == "name")


def _header_row(grid: Grid) -> int:
    """The top row with the most usual names for columns, if one of them is a name column; else 0."""

    def score(number: int) -> int:
        cells = [name for name in grid.rows[number] if name]
        named = [name for name in cells if _is_header(name)]
        has_name = any(words.key(name) in _NAMES or "name" in words.parts(name) for name in named)
        return len(named) if has_name else 0

    best = max(sorted(grid.rows)[:8], key=score, default=0)
    return best if best and score(best) else 0


def _name_columns(table: Table) -> list[str]:
    def called(names: frozenset[str]) -> list[str]:
        return [name for name, cells in table.columns.items() if words.key(name) in names and any(cells)]

    if table.header_row is not None:
        first, last, whole = called(words.FIRST_NAME), called(words.LAST_NAME), called(words.PERSON)
        # Beside "Vorname", "Name" is the last name; beside "Apellido", "Nombre" is the first.
        if first and last:
            return [first[0], last[0]]
        if first and whole:
            pairs = zip(table.columns[first[0]], table.columns[whole[0]], strict=True)
            return whole[:1] if all(part in name for part, name in pairs) else [first[0], whole[0]]
        if last and whole:
            return [whole[0], last[0]]
        if found := first or last or whole or [name for name in table.columns if "name" in words.parts(name)]:
            return found[:1]
    texts = [name for name, cells in table.columns.items() if _holds_names(cells)]
    if not texts:
        return list(table.columns)[:1]
    # Two columns of names are first and last, unless the first has whole names already.
    cells = table.columns[texts[0]]
    return texts[:1] if all(" " in name for name in cells) and len(cells) > 1 else texts[:2]


def _holds_names(cells: tuple[str, ...]) -> bool:
    """Not numbers, addresses, a class or a gender."""
    filled = [text for text in cells if text]
    names = [text for text in filled if len(text) > 1 and not re.search(r"[\d@]", _BULLET.sub("", text))]
    varied = len(filled) < 4 or len(set(filled)) > max(2, len(filled) // 5)
    return varied and 2 * len(names) > len(filled)
