"""Finds a spec, and reads it with its card lists."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printkit.base.files import find, read_bytes
from printkit.base.messages import quoted
from printkit.base.problems import Place, Problem, Report, refuse, suggest
from printkit.base.resources import SPEC_FILE, SPECS, shipped_kits
from printkit.spec.kit import Pointer
from printkit.spec.pictures import find_file
from printkit.spec.rows import Table, read_table
from printkit.spec.source import Source
from printkit.spec.validate import validate

LIST_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


@dataclass(frozen=True, eq=False)
class Spec:
    """A spec as it is written, before any param or count is chosen."""

    path: Path
    document: Mapping[str, Any]
    source: Source
    # The rows of each component, by its index.
    tables: Mapping[int, Table]
    # The keys that were wrong or missing. What depends on them is not checked further.
    damaged: frozenset[Pointer]
    # An upload may reach no file outside its folder.
    confined: bool
    # What reading it had to say.
    notes: tuple[str, ...]
    warnings: tuple[Problem, ...]

    @property
    def name(self) -> str:
        return self.path.resolve().parent.name if self.path.name == SPEC_FILE else self.path.stem

    def file(self, name: str) -> Path:
        return find_file(name, self.path.parent, self.confined)


def read_spec(kit: str | os.PathLike[str], report: Report, confined: bool = False) -> Spec:
    """`kit` is a shipped kit's name, a spec file or a folder that holds one."""
    path = locate(kit, report)
    source = Source.decode(str(path), read_bytes(path))
    return _checked(source.parse(report), source, path, report, confined)


def spec_from(document: dict[str, Any], path: Path, report: Report, confined: bool = False) -> Spec:
    """A spec made in code. Its paths start from the folder of `path`, which need not exist."""
    return _checked(document, Source(str(path)), path, report, confined)


def _checked(document: Any, source: Source, path: Path, report: Report, confined: bool) -> Spec:
    damaged = set(validate(document, source, report))
    tables = {}
    for index, component in enumerate(document.get("components", ())):
        pointer = ("components", index, "items")
        table = read_table(component, pointer, source, lambda name: find(name, path.parent, confined), report)
        if table is None:
            damaged.add(pointer)
        tables[index] = table or Table((), {})
    return Spec(
        path, document, source, tables, frozenset(damaged), confined, (*report.notes,), (*report.warnings,)
    )


def locate(kit: str | os.PathLike[str], report: Report) -> Path:
    path, name = Path(kit), str(kit).lower()
    is_shipped = isinstance(kit, str) and name in shipped_kits()
    with suppress(OSError, ValueError):
        if is_shipped and (path / SPEC_FILE).is_file():
            if path.resolve() != (SPECS / name).resolve():
                report.note(f"Using the folder {path}, not the shipped kit of that name.")
            return path / SPEC_FILE
        if is_shipped:
            return SPECS / name / SPEC_FILE
        if path.is_dir():
            return _spec_in(path)
        if path.suffix.lower() in LIST_SUFFIXES:
            fix = f'Use: printkit cards "{path}". Add --save-spec kit.json to get a spec for other commands.'
            raise refuse("This is a card list, not a spec.", fix, Place(str(path)))
        if path.exists() or path.suffix or len(path.parts) > 1:
            return path
    fix = f"{suggest(name, shipped_kits())} For your own kit, give its folder or its spec file."
    raise refuse(f"There is no kit called {quoted(kit)}.", fix)


def _spec_in(folder: Path) -> Path:
    if (folder / SPEC_FILE).exists():
        return folder / SPEC_FILE
    files = sorted(path for path in folder.glob("*.json") if not path.name.endswith("schema.json"))
    specs = [path for path in files if len(files) == 1 or b'"printkit"' in read_bytes(path)]
    if len(specs) == 1:
        return specs[0]
    if specs:
        fix = f"Name one of them, such as {specs[0]}."
        raise refuse("The folder holds several specs.", fix, Place(str(folder)))
    fix = "Start one with printkit new, or make a deck of its pictures with printkit cards."
    raise refuse("The folder holds no spec.", fix, Place(str(folder)))
