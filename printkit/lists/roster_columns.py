"""Finds the names among a class list's columns, and makes one line of text of each row."""

import re
from typing import NamedTuple

from printkit.base.messages import say
from printkit.base.problems import Place, Report
from printkit.lists import words
from printkit.lists.grid import Grid, cell, letter
from printkit.lists.roster_words import is_group, is_header_row, role, without_bullet
from printkit.lists.table import NamedColumns, make_table, report_faults

_GENDERS = set("mfwdx")
_ROWS_SEARCHED = 8


class Row(NamedTuple):
    number: int
    text: str
    # What a column says of its group.
    group: str = ""


def separator_of(data: bytes, is_csv: bool) -> str | None:
    """What parts the columns of a text. In a typed list, commas part names and there are no columns."""
    text = data[:100_000].replace(b"\0", b"").decode(errors="ignore")
    if re.match(r"\W*sep=.", text, re.I):
        return None
    lines = [line for line in text.splitlines() if line.strip()]
    bare = [line for line in re.sub(r'"[^"]*"', "x", text).splitlines() if line.strip()]
    marks = [mark for mark in "\t;|," if any(mark in line for line in bare)]
    for mark in marks:
        if any(
            mark in line and is_header_row(line.split(mark))
            for line in lines[:_ROWS_SEARCHED]
            if ":" not in line
        ):
            return mark
    for mark in marks:
        # A space after the mark is typing, unless a number follows: "Ada, 9".
        after = ("(?! )" if is_csv else "[^ ]") + r"| \d+\w?(?:[,;]|$)| \S+@"
        tight = [line for line in bare if re.search(f"[{mark}](?:{after})", line)]
        has_data = is_csv or any(
            re.search(r"[\d@]", without_bullet(line)) and ":" not in line for line in tight
        )
        if mark in "\t|" or (has_data and 2 * len(tight) >= len(bare)):
            return mark
    return "none"


def header_row(grid: Grid) -> int:
    """Only usual names for columns make a header, so that no pupil is taken for one. 0 if there is none."""
    lines = sorted(grid.rows.items())[:_ROWS_SEARCHED]
    texts = [[text for text in cells if text] for _, cells in lines]

    def stands_above(at: int, header: int) -> bool:
        is_apart = lines[header][0] > lines[header - 1][0] + 1
        text = without_bullet(" ".join(texts[at]))
        is_title = re.search(r"\d|:$", text) or words.CLASS.intersection(words.parts(text))
        return bool(is_title) or is_apart or len(texts[at]) < len(texts[header])

    headers = [
        at
        for at, cells in enumerate(texts)
        if is_header_row(cells)
        and not re.search(r":.", cells[0])
        and all(stands_above(up, at) for up in range(at))
    ]
    return lines[max(headers, key=lambda at: sum(map(_is_known, texts[at])))][0] if headers else 0


def rows_under_header(grid: Grid, header: int, report: Report) -> tuple[list[Row], list[str]]:
    """The rows, and what was decided."""
    for number in sorted(grid.rows):
        if number < header:
            tell_title(" ".join(filter(None, grid.rows.pop(number))), Place(grid.file, row=number), report)
    table = make_table(grid, report, header, _is_known, assume_header=False)
    columns = _name_columns(table)
    report_faults(grid, table, set(table.numbers), columns, report)
    grouping = [name for name in _called(table, "group") if len(set(table.columns[name])) > 1][:1]
    groups = table.columns[grouping[0]] if grouping else [""] * len(table.numbers)
    rows = []
    for at, number in enumerate(table.numbers):
        cells = [table.columns[name][at] for name in columns]
        # Beside a first name, a comma parts nothing.
        text = " ".join(cells).replace(",", " ") if all(cells) and cells[1:] else " ".join(cells)
        others = [each[at] for each in table.columns.values() if each[at]]
        if text.strip() or (len(others) == 1 and is_group(text := others[0])):
            rows.append(Row(number, text, groups[at]))
        else:
            cause = "This row has no name and was left out."
            report.warn("left-out", cause, "Add the name.", Place(table.file, row=number))
    decided = [table.decision(), _source(columns)]
    return rows, decided + [say("groups from column {name:q}", name=name) for name in grouping]


def rows_without_header(grid: Grid, is_typed: bool, report: Report) -> tuple[list[Row], list[str]]:
    for (number, column), fault in grid.faults.items():
        if not any(grid.rows[number][:column]):
            report.add_error(fault._replace(place=grid.place(number, column)))
    lines = [
        (number, [without_bullet(text) for text in cells]) for number, cells in sorted(grid.rows.items())
    ]
    filled = {number: [text for text in cells if text] for number, cells in lines}
    decided: list[str] = [say("no header")]
    for at, (number, cells) in enumerate(lines[:3]):
        if len(filled[number]) > 1 and all(map(is_group, filled[number])):
            for above, _ in lines[:at]:
                tell_title(" ".join(filled[above]), Place(grid.file, row=above), report)
            return _groups_side_by_side(cells, lines[at + 1 :]), decided
    wide = [(number, cells) for number, cells in lines if len(filled[number]) > 1]
    labels = [filled[number][0] for number, _ in wide]
    if len(lines) == 1 or not wide or (all(map(is_group, labels)) and len(set(labels)) == len(labels)):
        return [Row(number, _one_line(texts)) for number, texts in filled.items()], decided

    width = max(len(cells) for _, cells in wide)
    columns = [[cell(cells, at) for _, cells in wide] for at in range(width)]
    group = next(
        (at for at, texts in enumerate(columns) if any(texts) and all(map(is_group, filter(None, texts)))), -1
    )
    used = [at for at, texts in enumerate(columns) if at != group and _holds_names(texts)]
    used = used or [next(at for at, texts in enumerate(columns) if any(texts))]
    between = " "
    if len(used) == 1 and used[0] + 1 < width and _holds_initials(columns[used[0] + 1], columns[used[0]]):
        used.append(used[0] + 1)
    elif len(used) > 1:
        example = next(((n, [cell(c, at) for at in used]) for n, c in wide if cell(c, used[1])), (0, []))
        are_whole = [all(" " in text for text in columns[at] if text) for at in used]
        if len(used) > 2 or all(are_whole):
            between = "; "
        if between != " " or is_typed or any(are_whole):
            parts = [text for text in example[1] if text]
            tell_readings(parts, " ".join(parts), between != " ", Place(grid.file, row=example[0]), report)
    rows = []
    for number, cells in lines:
        names = [text for at in used if (text := cell(cells, at))]
        # A row such as a total has nothing where the names are, and is told by what it has.
        text = between.join(names) or " ".join(filled[number])
        rows.append(Row(number, text, cell(cells, group) if group >= 0 else ""))
    return rows, [*decided, _source([letter(at) for at in used])]


def tell_title(text: str, place: Place, report: Report) -> None:
    cause, fix = "{text:q} was taken for a title, not a pupil.", "If it is a pupil, move it down the list."
    report.warn("left-out", cause, fix, place, "roster", text=text)


def tell_readings(parts: list[str], whole: str, as_several: bool, place: Place, report: Report) -> None:
    if as_several:
        cause = (
            "{parts:q-and} were read as a pupil each, and so on down the list. They could be one, {whole:q}."
        )
        fix = "For that, write each pupil's whole name on a line of its own, with only spaces in it."
    else:
        cause = (
            "This was read as one pupil, {whole:q}, and so on down the list. It could be two, {parts:q-and}."
        )
        fix = "For that, write each pupil on a line of their own."
    report.warn("two-readings", cause, fix, place, "roster", parts=parts[:6], whole=whole)


def _source(columns: list[str]) -> str:
    return say(
        "names from columns {all:q-and}" if columns[1:] else "names from column {all:q-and}", all=columns
    )


def _is_known(name: str) -> bool:
    return bool(role(name)) or words.key(name) in words.ROSTER_HEADERS


def _called(table: NamedColumns, wanted: str) -> list[str]:
    return [name for name, cells in table.columns.items() if role(name) == wanted and any(cells)]


def _name_columns(table: NamedColumns) -> list[str]:
    def fullest(wanted: str) -> list[str]:
        """A column of preferred names is mostly empty, and one called "Student" may hold numbers."""
        names = _called(table, wanted)
        letters = {name: sum(any(map(str.isalpha, text)) for text in table.columns[name]) for name in names}
        return sorted((name for name in names if letters[name]), key=lambda name: -letters[name])[:1]

    first, last, whole = fullest("first"), fullest("last") or fullest("initial"), fullest("whole")
    if last and words.parts(last[0])[0] in ("primer", "apellido"):
        last = _called(table, "last")[:2] or last
    if first and last:
        return first + last
    if whole and (part := first or last):
        pairs = zip(table.columns[part[0]], table.columns[whole[0]], strict=True)
        if all(each in name and (each != name or not name) for each, name in pairs):
            return whole
        # Beside "Vorname", "Name" is the last name; beside "Apellido", "Nombre" is the first.
        return first + whole if first else whole + last
    return first or last or whole or list(table.columns)[:1]


def _one_line(texts: list[str]) -> str:
    if texts[1:] and is_group(texts[0]):
        return f"{texts[0].rstrip(':')}: {'; '.join(texts[1:])}"
    return "; ".join(texts)


def _groups_side_by_side(headings: list[str], lines: list[tuple[int, list[str]]]) -> list[Row]:
    columns = range(max((len(cells) for _, cells in lines), default=0))
    return [
        Row(number, text, cell(headings, at))
        for at in columns
        for number, cells in lines
        if (text := cell(cells, at)) and not text.isdigit()
    ]


def _holds_names(cells: list[str]) -> bool:
    """Not numbers, addresses, a class or a gender."""
    filled = [text for text in cells if text]
    names = [text for text in filled if len(text.rstrip(".")) > 1 and not re.search(r"[\d@]", text)]
    varied = len(filled) < 4 or len(set(filled)) > max(2, len(filled) // 5)
    return varied and 2 * len(names) > len(filled)


def _holds_initials(cells: list[str], names: list[str]) -> bool:
    """F and M are genders, unless they tell two pupils of one name apart."""
    letters = {text.rstrip(".").casefold() for text in cells if text}
    if not letters or not all(len(each) == 1 and each.isalpha() for each in letters):
        return False
    return not letters <= _GENDERS or len(set(zip(names, cells, strict=True))) > len(set(names))
