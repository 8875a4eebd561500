"""Reads and writes PO files, as Poedit and Weblate do."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from printkit.base.files import read_bytes
from printkit.base.problems import Place, refuse

_LINE = re.compile(r'(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?)?\s*"((?:[^"\\]|\\.)*)"')
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
USUAL_FORMS = "nplurals=2; plural=(n != 1);"


class Entry(NamedTuple):
    source: str
    # The source for any number but one, if it counts something.
    other: str = ""
    forms: tuple[str, ...] = ()
    # Its lines that start with #, as they stand.
    comments: tuple[str, ...] = ()
    line: int = 0

    @property
    def is_translated(self) -> bool:
        is_fuzzy = any(each.startswith("#,") and "fuzzy" in each for each in self.comments)
        return bool(self.forms) and all(self.forms) and not is_fuzzy


class Catalog(NamedTuple):
    # By their source. The header is the entry for "".
    entries: dict[str, Entry]
    # The lines of entries that are kept only as comments.
    retired: tuple[str, ...] = ()

    def header(self, name: str) -> str:
        text = "".join(self.entries.get("", Entry("")).forms)
        found = re.search(rf"(?mi)^{name}: *(.*)", text)
        return found[1].strip() if found else ""

    @property
    def forms(self) -> int:
        found = re.search(r"nplurals *= *([1-6])\b", self.header("Plural-Forms"))
        return int(found[1]) if found else 2

    def plural_rule(self) -> Callable[[int], int]:
        from gettext import c2py

        written = re.search(r"plural *=([^;]*)", self.header("Plural-Forms") or USUAL_FORMS)
        rule = c2py(written[1] if written else "")
        if any(rule(number) not in range(self.forms) for number in range(120)):
            raise ValueError
        return lambda number: int(rule(abs(number)))


def read_po(path: Path) -> Catalog:
    try:
        lines = read_bytes(path).decode("utf-8-sig").splitlines()
    except UnicodeError:
        raise refuse(
            "bad-translation", "The file is not UTF-8 text.", "Save it in UTF-8.", Place(str(path))
        ) from None
    entries: dict[str, Entry] = {}
    parts: dict[str, str] = {}
    comments: list[str] = []
    retired: list[str] = []
    key, first = "", 0
    for number, line in enumerate([*map(str.strip, lines), "#"], 1):
        found = _LINE.fullmatch(line)
        if key.startswith("msgstr") and (
            line.startswith("#") or (found and found[1] in ("msgctxt", "msgid"))
        ):
            forms = tuple(text for name, text in sorted(parts.items()) if name.startswith("msgstr"))
            source = parts.get("msgid", "")
            entries[source] = Entry(source, parts.get("msgid_plural", ""), forms, tuple(comments), first)
            parts, comments, key = {}, [], ""
        if line.startswith("#"):
            comments += [] if line.startswith("#~") else [line]
            retired += [line] if line.startswith("#~") else []
        elif found and (key := found[1] or key):
            first = number if found[1] == "msgid" else first
            parts[key] = parts.get(key, "") + re.sub(
                r"\\(.)", lambda each: _ESCAPES.get(each[1], each[1]), found[2]
            )
        elif line:
            fix = 'Keep each text between straight quotes, and write a quote inside it as \\".'
            raise refuse("bad-translation", "This line cannot be read.", fix, Place(str(path), number))
    catalog = Catalog(entries, tuple(retired))
    try:
        catalog.plural_rule()
    except (ValueError, ArithmeticError):
        cause, fix = "The rule for plurals cannot be read.", 'Write it like "Plural-Forms: {usual}".'
        raise refuse("bad-translation", cause, fix, Place(str(path)), usual=USUAL_FORMS) from None
    return catalog


def updated_po(earlier: Catalog, wanted: Iterable[Entry]) -> bytes:
    """The `wanted` entries, with what was translated before. Those no longer wanted stay as comments."""
    blocks, unused = [_written(earlier.entries[""])], dict(earlier.entries)
    del unused[""]
    for entry in wanted:
        known = unused.pop(entry.source, entry)
        own = tuple(each for each in known.comments if not each.startswith(("#.", "#:")))
        forms = (*known.forms, *[""] * earlier.forms)[: earlier.forms if entry.other else 1]
        blocks.append(_written(entry._replace(forms=forms, comments=(*entry.comments, *own))))
    stale = (_written(entry._replace(comments=())) for entry in unused.values() if any(entry.forms))
    blocks += [re.sub("(?m)^", "#~ ", each) for each in stale]
    blocks += filter(None, re.split(r"\n(?=#~ msgid )", "\n".join(earlier.retired)))
    return ("\n\n".join(blocks) + "\n").encode()


def new_catalog(code: str, plural_forms: str) -> Catalog:
    header = f"Language: {code}\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n"
    header += f"Content-Transfer-Encoding: 8bit\nPlural-Forms: {plural_forms}\n"
    return Catalog({"": Entry("", forms=(header,))})


def _written(entry: Entry) -> str:
    def quoted(text: str) -> str:
        lines = re.findall(r".*\n|.+", text)
        return "\n".join(
            json.dumps(each, ensure_ascii=False) for each in (["", *lines] if len(lines) > 1 else [text])
        )

    lines = [*entry.comments, f"msgid {quoted(entry.source)}"]
    if not entry.other:
        return "\n".join([*lines, f"msgstr {quoted(entry.forms[0])}"])
    forms = (f"msgstr[{at}] {quoted(form)}" for at, form in enumerate(entry.forms))
    return "\n".join([*lines, f"msgid_plural {quoted(entry.other)}", *forms])
