"""Which column says how many of each card, and what its cells mean."""

import re
from collections.abc import Sequence

from printkit.base import limits
from printkit.base.messages import counted, say
from printkit.base.problems import Place, Report, refuse
from printkit.lists import words
from printkit.lists.table import MOST_TOLD, NamedColumns, find_column

_FIX = say("({--count-column}{in_spec})", in_spec=say(", or list.count_column"))
_COUNT = re.compile(r"[x×+]? ?(\d{1,15}|\d{1,3}(?:[ '\xa0\u202f]\d{3}){1,3})(?:[.,]0{1,2})? ?[x×]?", re.I)


def parse_count(text: str) -> int | None:
    """3 from "3", "3.0" or "3x". "1,000" and "1.000" could be one or a thousand, and are no count."""
    match = _COUNT.fullmatch(text)
    return int(re.sub(r"\D", "", match[1])) if match else None


def is_numbering(cells: Sequence[str]) -> bool:
    """Whether the cells count up, as the numbers of the rows do."""
    numbers = [int(text) for text in cells[:200] if text.isdecimal() and len(text) < 10]
    return len(numbers) == len(cells[:200]) > 1 and numbers == list(
        range(numbers[0], numbers[0] + len(numbers))
    )


def find_count_column(table: NamedColumns, choice: str | None, report: Report) -> str | None:
    """Only a header makes a count column: numbers alone never do."""
    if choice is not None:
        if choice.strip().lower() in ("none", ""):
            return None
        return find_column(choice, table.positions, table.file, "count_column")
    if table.header_row is None:
        return None
    # "Qty (per deck)" is a count, and so is the second "Qty", which was renamed "Qty 2".
    keys = {name: words.key(re.sub(r"\(.*| \d+$", "", name)) for name in table.columns}
    named = [name for name, key in keys.items() if key in words.COUNT]
    named = [name for name in named if any(table.columns[name])] or named
    if len({table.columns[name] for name in named}) > 1:
        cause = "The columns {names:q-and} could each be the count."
        fix = "Name the right one, or none {how}."
        raise refuse("count-doubt", cause, fix, Place(table.file), "count_column", names=named, how=_FIX)
    if named:
        return named[0]
    for name, key in keys.items():
        cells = table.columns[name]
        unsure = key in words.PERHAPS_COUNT or words.COUNT.intersection(words.parts(name))
        if not unsure or not any(cells) or is_numbering(cells):
            continue
        if any(parse_count(text) is None for text in set(cells) if text):
            continue
        place = Place(table.file, column=name)
        # In a French list, and beside the cards' names, this is the usual word.
        if key in ("nombre", "nb") and words.TITLE.intersection(set(keys.values()) - {key}):
            fix = "If it is not, say none {how}."
            report.warn("count-doubt", "This was taken for the count.", fix, place, "count_column", how=_FIX)
            return name
        cause = "This may be a count or just a number, so each row prints once."
        fix = "Name it as the count, or say none {how}."
        report.warn("count-doubt", cause, fix, place, "count_column", how=_FIX)
    return None


def read_counts(table: NamedColumns, column: str, report: Report, skip: set[int]) -> list[int | None]:
    """None for an empty cell. The rows in `skip` have been reported already."""
    cells = table.columns[column]
    values = {text: parse_count(text) for text in set(cells)}
    wrong = {text for text, count in values.items() if text and (count is None or count > limits.PIECES)}
    bad = [
        pair for pair in zip(table.numbers, cells, strict=True) if pair[1] in wrong and pair[0] not in skip
    ]
    for number, text in bad[:MOST_TOLD]:
        place = Place(table.file, row=number, column=column)
        if count := values[text]:
            with report.catching():
                limits.enforce(count, limits.PIECES, "pieces in one build", "Lower the count.", place)
        else:
            fix = "Write a whole number, or 0 for none. If this column is no count, say none {how}."
            report.error("bad-count", "{text:q} is not a count.", fix, place, text=text, how=_FIX)
    if len(bad) > MOST_TOLD:
        place = Place(table.file, row=bad[MOST_TOLD][0], column=column)
        cause = "The same goes for {rows}."
        report.error("bad-count", cause, "", place, rows=counted(len(bad) - MOST_TOLD, "more row"))
    return [None if text in wrong else values[text] for text in cells]
