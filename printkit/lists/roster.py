"""A class list: one name for each pupil."""

import re
from collections import Counter
from pathlib import Path

from printkit.base.messages import counted, joined, say
from printkit.base.problems import Place, Report, refuse
from printkit.lists import words
from printkit.lists.grid import Grid
from printkit.lists.sources import read_grid
from printkit.lists.table import NamedColumns, make_table, report_faults

_NAMES = words.FIRST_NAME | words.LAST_NAME | words.PERSON
_BULLET = re.compile(r"^(?:\d{1,4}[.)]? +|\d{1,4}[.)]|[-*•] +)")


def read_roster(path: Path, report: Report) -> list[str]:
    """The pupils' names in the file's order. The note says what was taken for a header."""
    grid, decided = read_grid(path, report, lambda cells: 2 * _is_header_row(cells))
    _unfold_one_line(grid)
    _drop_titles(grid, report)
    # Only a usual name for a column makes a header, so that no pupil is taken for one.
    top = min(grid.rows, default=0)
    header_row = top if top and _is_header_row(grid.rows[top]) else 0
    table = make_table(grid, report, header_row, _is_header, assume_header=False)
    columns = _name_columns(table, report)
    report_faults(grid, table, set(table.numbers), columns, report)

    names = []
    for number, *cells in zip(table.numbers, *(table.columns[name] for name in columns), strict=True):
        if name := _BULLET.sub("", " ".join(" ".join(cells).split())):
            names.append(name)
        else:
            cause = "This row has no name and was left out."
            report.warn("left-out", cause, "Add the name.", Place(table.file, row=number))
    if not names:
        cause = "The roster has no names."
        raise refuse("empty-list", cause, "Write one pupil on each line.", Place(table.file), "roster")
    if twice := [name for name, times in Counter(names).items() if times > 1]:
        cause = say("More than one pupil is called {names:q-and}.", names=twice[:5])
        report.warn("same-name", cause, "Add an initial to tell them apart.", Place(table.file), "roster")
    header = table.decision() if table.header_row is not None else say("no header")
    source = say(
        "names from columns {all:q-and}" if columns[1:] else "names from column {all:q-and}", all=columns
    )
    pupils = counted(len(names), "pupil")
    span = say("{pupils} from {first:q} to {last:q}", pupils=pupils, first=names[0], last=names[-1])
    report.note("{file}: {facts}.", file=path.name, facts=joined([*decided, header, source, span]))
    return names


def _is_header(name: str) -> bool:
    parts = words.parts(name)
    return words.key(name) in words.ROSTER_HEADERS or (len(parts) > 1 and parts[-1] == "name")


def _is_header_row(cells: list[str]) -> bool:
    return any(words.key(name) in _NAMES or words.parts(name)[-1:] == ["name"] for name in cells)


def _unfold_one_line(grid: Grid) -> None:
    """All the names may be typed on one line, with commas."""
    if len(grid.rows) == 1 and not _is_header_row(cells := next(iter(grid.rows.values()))):
        grid.rows = {number: [name] for number, name in enumerate(filter(None, cells), 1)}


def _drop_titles(grid: Grid, report: Report) -> None:
    """Lines such as "Class 4B" above the names. Each is told, in case it was a pupil."""
    lines = sorted(grid.rows.items())[:40]
    texts = [[text for text in cells if text] for _, cells in lines]

    def is_title(at: int) -> bool:
        text = _BULLET.sub("", " ".join(texts[at]))
        return bool(re.search(r"\d|:$", text) or words.CLASS.intersection(words.parts(text)))

    def stands_above(at: int, header: int) -> bool:
        is_apart = lines[header][0] > lines[header - 1][0] + 1
        return is_title(at) or is_apart or len(texts[at]) < len(texts[header])

    headers = [at for at, cells in enumerate(texts[:8]) if _is_header_row(cells)]
    headers = [at for at in headers if all(stands_above(above, at) for above in range(at))]
    if headers:
        start = max(headers, key=lambda at: sum(map(_is_header, texts[at])))
    else:
        start = 0
        while start < min(3, len(lines) - 1) and len(texts[start]) == 1 and is_title(start):
            start += 1
        # Where pupils are called "Kid 1" and "Kid 2", a digit makes no title.
        if any(len(texts[at]) == 1 and is_title(at) for at in range(start, len(lines))) or start > 2:
            start = 0
    for (number, _), cells in zip(lines[:start], texts, strict=False):
        cause = "{text:q} was taken for a title, not a pupil."
        fix = "If it is a pupil, move it down the list."
        report.warn("left-out", cause, fix, Place(grid.file, row=number), text=" ".join(cells))
        del grid.rows[number]


def _name_columns(table: NamedColumns, report: Report) -> list[str]:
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
    used = 1 if all(" " in name for name in cells) and len(cells) > 1 else 2
    for name in texts[used:]:
        cause = "This column, with {text:q}, was left out."
        place, text = Place(table.file, column=name), next(filter(None, table.columns[name]))
        report.warn("left-out", cause, "Give each pupil a row of their own.", place, "roster", text=text)
    return texts[:used]


def _holds_names(cells: tuple[str, ...]) -> bool:
    """Not numbers, addresses, a class or a gender."""
    filled = [text for text in cells if text]
    names = [text for text in filled if len(text) > 1 and not re.search(r"[\d@]", _BULLET.sub("", text))]
    varied = len(filled) < 4 or len(set(filled)) > max(2, len(filled) // 5)
    return varied and 2 * len(names) > len(filled)
