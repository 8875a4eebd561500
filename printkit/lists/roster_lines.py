"""Reads a class list's lines: headings of groups, one name or several, and lines that are no pupil."""

import re
from collections import Counter
from typing import NamedTuple

from printkit.base.problems import Place, Report
from printkit.lists.roster_columns import Row, tell_readings, tell_title
from printkit.lists.roster_words import (
    is_class,
    is_group,
    is_header_row,
    is_no_pupil,
    is_remark,
    without_bullet,
)

# What parts pupils whatever the commas mean.
_BETWEEN = re.compile(r"[;、]|,? (?:and|und|et|&|\+) | \d{1,3}[.)] ?(?=[^\W\d])| [•·/] ")
# These words for "and" also occur in surnames, so they count only at the end of a list.
_LAST_AND = re.compile(r" (?:y|e|en|og|och|i) (?=[^,]*$)")
_COMMA = re.compile("[,，،]")
_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv)\.?", re.I)
_INITIAL = re.compile(r"[A-Z]\.?")
_ADDRESS = re.compile(r" ?<[^<>\s]+@[^<>\s]+>")
_HEADING = re.compile(r"([^:,]{1,60}): ?(.*)")
_GROUP_HEADING = re.compile(r"([^,]{1,40}?)(?: ?[-–—=] | ?[–—=])(.+)|(\w+ \d+)[-.),]? ?([^\W\d].*,.*)")
_GROUP_AFTER = re.compile(r"([^,:]+?) ?[-–—,(:=] ?(\w+ \w{1,8})\)?")
_MOST_TOLD = 5


class Pupil(NamedTuple):
    name: str
    row: int
    group: str


def read_lines(rows: list[Row], is_typed: bool, has_header: bool, file: str, report: Report) -> list[Pupil]:
    """In a table or in quotes, "Abbot, Mia" is one pupil. In a typed list it may be two."""
    rows = _without_headings(_tidied(rows), has_header, file, report)
    entries = [(row, text) for row in rows for text in _BETWEEN.split(row.text) if text.strip(" ,")]
    split = [_parts(text) for _, text in entries]
    is_last_first = _is_last_first(rows, split, is_typed, file, report)
    is_spaced = any(", " in row.text for row in rows)
    pupils = []
    for (row, _), parts in zip(entries, split, strict=True):
        names = [_turned(parts, is_spaced)] if is_last_first and len(parts) == 2 else parts
        pupils += [Pupil(name, row.number, row.group) for name in names]
    # Where pupils are called "Player 1" and "Player 2", such words make no other kind of row.
    shapes = Counter(_shape(pupil.name) for pupil in pupils)
    others = {
        pupil: None
        for pupil in pupils
        if is_no_pupil(pupil.name) and 2 * shapes[_shape(pupil.name)] <= max(len(pupils), 2)
    }
    _tell_left_out([(pupil.row, pupil.name) for pupil in others], file, report)
    return [pupil for pupil in pupils if pupil not in others]


def _shape(name: str) -> str:
    return re.sub(r"\d+| [A-Z]$", "#", name)


def _tidied(rows: list[Row]) -> list[Row]:
    def tidy(text: str) -> str:
        text = " ".join(re.sub(r"\*\*|^#+ |[\u200b\u200e\u200f]", "", text).split())
        return without_bullet(_ADDRESS.sub("", text))

    return [row._replace(text=tidy(row.text)) for row in rows]


def _without_headings(rows: list[Row], has_header: bool, file: str, report: Report) -> list[Row]:
    """Each row takes its group from the heading above it, or at its start."""
    kept: list[Row] = []
    headings: dict[str, tuple[int, str]] = {}
    group, remarks, is_in_remark = "", [], False
    has_digits = sum(
        bool(re.search(r"\d", row.text)) and not is_group(row.text.split(":")[0]) for row in rows
    )
    for at, row in enumerate(rows):
        if (after := _GROUP_AFTER.fullmatch(row.text)) and is_group(after[2]) and not is_group(after[1]):
            kept.append(Row(row.number, after[1], after[2]))
            continue
        label, text = _heading(row.text)
        is_apart = at > 0 and row.number > rows[at - 1].number + 1
        is_in_remark = is_remark(label) and not text if label else is_in_remark and not is_apart
        if is_in_remark or is_remark(label):
            remarks.append((row.number, row.text))
            continue
        is_at_top = not (has_header or kept or group or row.group) and at < min(3, len(rows) - 1)
        is_numbered = bool(re.search(r"\d", text)) and has_digits <= min(3, len(rows) // 2)
        stands_alone = at == 0 and [each.number - row.number for each in rows[1:4]] == [2, 3, 4]
        if not label and is_at_top and (is_class(text) or is_numbered or stands_alone):
            tell_title(text, Place(file, row=row.number), report)
            continue
        if label and not is_header_row([label]):
            group = f"{label} {row.number}"
            headings[group] = row.number, label
        if text:
            kept.append(Row(row.number, text, row.group or group))
    groups = {row.group for row in kept}
    remarks += [line for name, line in headings.items() if name not in groups or len(groups) == 1]
    _tell_left_out(sorted(remarks), file, report)
    return kept


def _heading(text: str) -> tuple[str, str]:
    """ "Group 1: Ada, Ben" is the label "Group 1" and the rest. Either may be empty."""
    match = _HEADING.fullmatch(text)
    if match and (
        not match[2] or "," in text or is_group(match[1]) or is_remark(match[1]) or _BETWEEN.search(text)
    ):
        return match[1], match[2]
    if (match := _GROUP_HEADING.fullmatch(text)) and is_group(match[1] or match[3]):
        rest = match[2] or match[4]
        # "Team 1 - Lions" names the group.
        return (match[1] or match[3], rest) if "," in rest or _BETWEEN.search(rest) else (text, "")
    return (text, "") if is_group(text) and not re.search(r"\w \(\w+ \w+\)$|. - ", text) else ("", text)


def _parts(text: str) -> list[str]:
    """What stands between commas. An initial or a "Jr." stays with its name."""
    if "," in text:
        text = _LAST_AND.sub(",", text)
    parts: list[str] = []
    for part in _COMMA.split(text):
        part = without_bullet(part.strip(' "“”„'))
        if parts and (_SUFFIX.fullmatch(part) or _INITIAL.fullmatch(part)):
            parts[-1] += f" {part}"
        elif part:
            parts.append(part)
    # A list written as a sentence ends in a full stop.
    if parts and re.search(r"[^\W\d]{2}(?<![JS]r)\.$", parts[-1]):
        parts[-1] = parts[-1][:-1]
    return parts


def _turned(parts: list[str], is_spaced: bool) -> str:
    """ "Abbot, Mia" has the surname first. "Mia,Abbot" is two columns, in their order."""
    if not is_spaced:
        return " ".join(parts)
    last, first = parts
    given, _, suffix = first.rpartition(" ")
    return f"{given} {last} {suffix}" if given and _SUFFIX.fullmatch(suffix) else f"{first} {last}"


def _is_last_first(
    rows: list[Row], split: list[list[str]], is_typed: bool, file: str, report: Report
) -> bool:
    """One reading for the whole list: do its commas stand inside names, or between them?"""
    pairs = [parts for parts in split if len(parts) == 2]
    if not pairs or not is_typed:
        return bool(pairs)
    longer = sum(len(parts) > 2 for parts in split)
    has_and = any(_BETWEEN.search(row.text) and ";" not in row.text for row in rows)
    # One line for each group, or for the whole class.
    if len({row.group for row in rows}) == len(rows) and not any(";" in row.text for row in rows):
        return False
    if longer >= len(pairs) or (has_and and len(pairs) == 1):
        return False
    are_several = (
        longer > 0
        or any(row.text.endswith(",") for row in rows)
        or any(len(parts) == 1 and " " not in parts[0] and not is_no_pupil(parts[0]) for parts in split)
        or all(" " in part for parts in pairs for part in parts)
    )
    row = next(row for row in rows if all(part.split()[0] in row.text for part in pairs[0]))
    tell_readings(
        pairs[0],
        _turned(pairs[0], any(", " in each.text for each in rows)),
        are_several,
        Place(file, row=row.number),
        report,
    )
    return not are_several


def _tell_left_out(lines: list[tuple[int, str]], file: str, report: Report) -> None:
    if not lines:
        return
    cause = "{texts:q-and} was not taken for a pupil."
    if len(lines) > _MOST_TOLD:
        cause = "{texts:q-and} were not taken for pupils, nor were {more} more."
    elif lines[1:]:
        cause = "{texts:q-and} were not taken for pupils."
    fix, texts = "If a pupil is missing, write their whole name alone on a line.", [text for _, text in lines]
    place, more = Place(file, row=lines[0][0]), len(lines) - _MOST_TOLD
    report.warn("left-out", cause, fix, place, "roster", texts=texts[:_MOST_TOLD], more=more)
