"""The spec of a deck from an upload, made as printkit cards makes it."""

from pathlib import Path
from typing import Any

from printkit.app.loading import spec_from
from printkit.base.files import find
from printkit.base.messages import quoted
from printkit.base.problems import Place, Report, refuse
from printkit.base.units import CARD_SIZES, length, size
from printkit.decks.documents import Document, list_document
from printkit.decks.folders import folder_document
from printkit.decks.roles import Roles, guess_roles, tell_roles
from printkit.lists import CardList, read_list, words
from printkit.lists.table import find_column
from printkit.spec.pictures import SUFFIXES
from printkit.web.choices import Choices
from printkit.web.uploads import Upload
from printkit.web.watching import Reading

_READING = ("sheet", "header-row", "count-column", "encoding", "separator")
_DESIGN = (*_READING, "size", "flashcards", "back-image", "image-bleed")


def design_choices(choices: Choices) -> Choices:
    """The settings that only printkit cards has."""
    return Choices(tuple(pair for pair in choices.pairs if pair[0] in _DESIGN or pair[0].startswith("use.")))


def read_deck(upload: Upload, choices: Choices) -> Reading:
    report, spec = Report(), None
    path = upload.list or upload.folder / f"{upload.folder.name}.json"
    with report.catching():
        document = _document(upload, choices, report)
        spec = spec_from(document, path, report, confined=True)
    return Reading(path, spec, tuple(report.errors))


def read_cards(upload: Upload, choices: Choices, report: Report) -> CardList:
    assert upload.list
    chosen = [column for columns in chosen_roles(choices).values() for column in columns]
    named = [column.casefold() for column in chosen if len(column) > 2]
    return read_list(upload.list, report, expected=named, assume_header=False, **_reading(choices))


def roles_of(upload: Upload, cards: CardList, choices: Choices) -> Roles:
    _check_inside(upload, cards, choices.every("use.picture"))
    return guess_roles(cards, choices.is_on("flashcards"), chosen_roles(choices))


def looks_like_flash_cards(cards: CardList) -> bool:
    columns = [name for name in cards.columns if name != cards.count_column]
    if len(columns) >= 2 and words.key(columns[0]) in words.FRONT | words.LANGUAGES:
        return True
    is_pair = len(columns) == 2 and not any(
        cell.lower().endswith(SUFFIXES) for cell in cards.cells(columns[1])
    )
    return is_pair and (cards.header_row is None or Path(cards.file).suffix == ".txt")


def _document(upload: Upload, choices: Choices, report: Report) -> Document:
    card_size, back, bleed = choices.get("size") or "poker", None, 0.0
    with report.catching(setting="size"):
        size(card_size, CARD_SIZES)
    with report.catching(setting="back_image"):
        back = find(name, upload.folder, confined=True) if (name := choices.get("back-image")) else None
    with report.catching(setting="image_bleed"):
        if not 0 <= (bleed := length(choices.get("image-bleed") or 0)) <= 20:
            raise refuse(f"{bleed:g} mm is out of range.", "Use 0 to 20 mm.")
    report.raise_errors()
    if upload.list is None:
        return folder_document(upload.folder, report, card_size, back_image=back, image_bleed=bleed)
    cards = read_cards(upload, choices, report)
    report.raise_errors()
    roles = roles_of(upload, cards, choices)
    tell_roles(cards, roles, report)
    return list_document(
        cards, roles, card_size, reading=_reading(choices), back_image=back, image_bleed=bleed
    )


def _reading(choices: Choices) -> dict[str, Any]:
    reading: dict[str, Any] = {name.replace("-", "_"): choices.get(name) for name in _READING}
    if (row := reading["header_row"]) is not None:
        if not (row.isdecimal() and len(row) < 10):
            fix = "Give its number, or 0 if no row names the columns."
            raise refuse(f"{quoted(row)} is not a row.", fix, setting="header_row")
        reading["header_row"] = int(row)
    return reading


def chosen_roles(choices: Choices) -> Roles:
    return {role: choices.every(f"use.{role}") for role in choices.under("use.")}


def _check_inside(upload: Upload, cards: CardList, chosen: tuple[str, ...]) -> None:
    """Guessing the roles looks for the files that cells name, which must not tell what lies outside."""
    wanted = [
        find_column(name, cards.positions, cards.file, "use") for name in chosen if name.lower() != "none"
    ]
    for column in wanted if chosen else cards.columns:
        is_picture = bool(chosen) or not words.PICTURE.isdisjoint([words.key(column), *words.parts(column)])
        for row in cards.rows:
            cell = row.fields[column.casefold()]
            if cell and (is_picture or cell.lower().endswith(SUFFIXES)) and not upload.holds(cell):
                fix = "Write only the picture's own name in the cell, and add the picture here."
                place = Place(cards.file, row=row.number, column=column)
                raise refuse(f"{quoted(cell)} lies outside the upload.", fix, place)
