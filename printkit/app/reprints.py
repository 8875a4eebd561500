"""Tells which pieces differ from those that were downloaded last."""

import hashlib
import json
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printkit.app.job import Job
from printkit.base.files import read_bytes, write_whole
from printkit.base.problems import PrintkitError, Report
from printkit.drawing.items import Group, Image, Run
from printkit.drawing.piece import Piece
from printkit.faces.choosing import choose
from printkit.spec.components import Component, Row

_PRINTED_FILE = "printed.json"

# How many copies of each fingerprint there are on paper.
Printed = dict[str, int]


class Printable(NamedTuple):
    component: Component
    row: Row
    # The first of its copies.
    piece: Piece

    @property
    def id(self) -> str:
        """As --reprint takes it."""
        return f"{self.component.id}.{self.row.id}"


def printables(job: Job) -> list[Printable]:
    """Each item of the job once, in the kit's order."""
    pieces = {(piece.component, piece.item): piece for each in job.sets[::-1] for piece in each.pieces[::-1]}
    options = job.options
    return [
        Printable(component, row, pieces[component.id, row.id])
        for component, rows in choose(job.kits[0], options, options.for_class, options.quick, Report())
        for row in rows
        if (component.id, row.id) in pieces
    ]


def after_download(job: Job, before: Printed | None) -> Printed:
    """A print of some pieces adds to what is on paper. A whole one takes its place."""
    items, now = printables(job), Counter[str]()
    for item, mark in zip(items, _fingerprints(items), strict=True):
        now[mark] += item.row.reprints or item.row.count
    if job.options.reprint:
        return now + Counter(before)
    return now | Counter(before) if job.options.only or job.options.skip else now


def missing_copies(items: list[Printable], printed: Printed) -> list[int]:
    left, missing = Counter(printed), []
    for item, mark in zip(items, _fingerprints(items), strict=True):
        missing.append(max(item.row.count - left[mark], 0))
        left[mark] = max(left[mark] - item.row.count, 0)
    return missing


def read_printed(folder: Path) -> Printed | None:
    """None before the first download. The file is only a memory aid, so a damaged one counts as none."""
    with suppress(PrintkitError, ValueError, TypeError, AttributeError):
        return {mark: int(copies) for mark, copies in json.loads(read_bytes(folder / _PRINTED_FILE)).items()}
    return None


def write_printed(folder: Path, printed: Printed) -> None:
    write_whole({folder / _PRINTED_FILE: json.dumps(printed, indent=0).encode()})


def _fingerprints(items: list[Printable]) -> list[str]:
    """Of what each piece shows. Not of the size of its text, which a change to another card can move."""
    known: dict[int, bytes] = {}

    def digest(group: Group | None) -> bytes:
        if group is not None and id(group) not in known:
            parts = []
            for item in group.items:
                if isinstance(item, Run):
                    style = f"{item.font.name}{item.color}"
                    parts += [
                        f"{letter}{style}".encode(errors="replace")
                        for word in item.words
                        for letter in word.text
                        if not letter.isspace()
                    ]
                elif isinstance(item, Image):
                    if id(item.bitmap) not in known:
                        known[id(item.bitmap)] = hashlib.sha256(item.bitmap.data).digest()
                    parts.append(known[id(item.bitmap)])
                else:
                    parts.append(digest(item) if isinstance(item, Group) else repr(item).encode())
            known[id(group)] = hashlib.sha256(b"".join(parts)).digest()
        return known.get(id(group), b"")

    shown = (repr(piece.outline).encode() + digest(piece.front) + digest(piece.back) for _, _, piece in items)
    return [hashlib.sha256(each).hexdigest()[:16] for each in shown]
