"""Lists saved as JSON: of objects, of rows or of texts, or one object on each line."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from printkit.base import limits
from printkit.base.problems import Place, refuse
from printkit.lists import grid as grids
from printkit.lists.grid import Grid, Sheet

_SHAPE = 'Write a list of objects: [{"title": "Apple", "count": 2}].'
_STRING = r'"(?:[^"\\]++|\\.)*+"?'


def json_sheets(text: str, file: str) -> list[Sheet]:
    """An object that holds several lists is read like a workbook of several sheets."""
    _check_size(text, file)
    document = _parse(text, file)
    if isinstance(document, dict):
        if "printkit" in document and "components" in document:
            cause = "This is a spec, not a card list."
            raise refuse("not-a-list", cause, "Print it with printkit build.", Place(file))
        lists = {
            name: rows
            for name, rows in document.items()
            if isinstance(rows, list)
            and (len(document) == 1 or any(isinstance(r, dict | list) for r in rows))
        }
        if lists:
            return [_sheet(name, rows, file) for name, rows in lists.items()]
        if all(isinstance(value, dict) for value in document.values()):
            document = [{"id": name, **fields} for name, fields in document.items()]
        elif all(isinstance(value, list) for value in document.values()):
            raise refuse("not-a-list", "The file holds columns, not rows.", _SHAPE, Place(file))
        else:
            document = [list(pair) for pair in document.items()]
    if not isinstance(document, list):
        raise refuse("not-a-list", "The file holds no list.", _SHAPE, Place(file))
    return [_sheet("", document, file)]


def _check_size(text: str, file: str) -> None:
    if text.count("[") + text.count("{") <= limits.NESTING and len(text) < grids.CELLS:
        return
    if text.count('"') > 4 * grids.CELLS // 3:
        grids.check_cells(text.count('"'), file)
    signs = re.sub(_STRING, "", text, flags=re.S).encode("ascii", "ignore")
    grids.check_cells(signs.count(b","), file)
    brackets = signs.translate(
        bytes.maketrans(b"[{]}", b"\1\1\xff\xff"), bytes(set(range(256)) - set(b"[]{}"))
    )
    if brackets.count(1) > 10 * limits.ROWS and not brackets.startswith(b"\1" * (limits.NESTING + 1)):
        raise grids.too_many_rows(file)
    if any(map(limits.NESTING.__lt__, accumulate(memoryview(brackets).cast("b")))):
        raise grids.too_deep(file)


def _parse(text: str, file: str) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        if len(found) < len(pairs):
            name = next(name for (name, _), kept in zip(pairs, [*found, None], strict=False) if name != kept)
            cause = "An object has the key {name:q} twice."
            raise refuse("duplicate-key", cause, "Rename or remove one.", Place(file), name=name)
        return found

    decoder = json.JSONDecoder(
        object_pairs_hook=without_repeats,
        parse_int=str,
        parse_float=lambda number: re.sub(r"\.0+$", "", number),
        parse_constant=lambda _: "",
        strict=False,
    )
    values, position = [], 0
    try:
        while start := re.compile(r"\S").search(text, position):
            value, position = decoder.raw_decode(text, start.start())
            values.append(value)
            if len(values) > grids.MOST_ROWS:
                raise grids.too_many_rows(file)
    except json.JSONDecodeError as error:
        fix = "Look for a missing or spare comma, quote or bracket; JSON has no comments."
        cause = "This is not valid JSON: {reason}."
        raise refuse("bad-json", cause, fix, Place(file, line=error.lineno), reason=error.msg) from None
    return values[0] if len(values) == 1 and not file.lower().endswith((".jsonl", ".ndjson")) else values


def _sheet(name: str, rows: list[Any], file: str) -> Sheet:
    return Sheet(name, False, lambda: _grid(rows, file))


def _grid(rows: list[Any], file: str) -> Grid:
    if len(rows) > grids.MOST_ROWS:
        raise grids.too_many_rows(file)
    grid = Grid(file)
    columns: dict[str, int] = {}
    keyed = any(isinstance(row, dict) for row in rows)
    grid.header = 0 if keyed else None
    for number, row in enumerate(rows, 1):
        if not keyed:
            for column, value in enumerate(row if isinstance(row, list) else [row]):
                grid.put(number, column, _text(value))
        elif isinstance(row, dict):
            taken: set[str] = set()
            for name, value in _flat(row):
                # "Name" in one object and "name" in the next are one column; both in one object are two.
                same = name.strip().casefold()
                same = f"\0{name}" if same in taken else same
                taken.add(same)
                if same not in columns:
                    columns[same] = len(columns)
                    grid.put(0, columns[same], _text(name) or grids.letter(columns[same]))
                grid.put(number, columns[same], _text(value))
        elif row is not None:
            cause = "This entry is not an object, as the others are."
            raise refuse("not-a-list", cause, _SHAPE, Place(file, row=number))
    return grid


def _flat(fields: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in fields.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{name}_"[:200])
        else:
            yield prefix + name, value


def _text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_text, value)))
    if isinstance(value, dict):
        return ", ".join(f"{_text(name)}: {_text(part)}" for name, part in value.items())
    if isinstance(value, str):
        # JSON can spell half of a surrogate pair, which is no character.
        return grids.tidy(value if value.isascii() else value.encode("utf-8", "replace").decode())
    return "" if value is None else str(value).lower()
