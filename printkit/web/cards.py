"""The page that makes a deck from a spreadsheet, a word list or pictures."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from flask import Blueprint, render_template, request
from werkzeug.exceptions import NotFound

from printkit.app import decks
from printkit.app.kept import store
from printkit.app.kept.opening import design_of
from printkit.base.files import read_bytes
from printkit.base.messages import say
from printkit.base.problems import PrintkitError, Report
from printkit.decks.roles import CARD_ROLES, FLASHCARD_ROLES, looks_like_flash_cards
from printkit.lists import CardList
from printkit.lists.table import find_column
from printkit.options.deck import DeckOptions, ListOptions
from printkit.options.table import table
from printkit.web.choices import Choices
from printkit.web.errors import telling_about
from printkit.web.form import option_fields
from printkit.web.print_request import PrintRequest
from printkit.web.recent import Recent
from printkit.web.site import current_site
from printkit.web.unpacking import MOST_FILES
from printkit.web.uploads import TYPED_FILE, UPLOAD_BYTES, Upload, files_gone
from printkit.web.watching import Reading

blueprint = Blueprint("cards", __name__)

blueprint.app_context_processor(lambda: {"most_bytes": UPLOAD_BYTES})

_SAMPLE_CELLS = 3
_readings: Recent[Reading] = Recent(10)


@blueprint.get("/cards")
def start() -> str:
    return render_template("cards.html")


@blueprint.get("/cards/<name>")
def page(name: str) -> Any:
    upload = current_site().catalog.uploads.find(name)
    if upload is None or upload.kit:
        return render_template("cards.html", is_gone=True), 404
    return render_template("deck.html", upload=upload, form=option_fields())


@blueprint.get("/cards/<name>/words")
def words(name: str) -> str:
    """The words that were typed, to change them."""
    source = _upload(name).source
    typed = read_bytes(source).decode(errors="replace") if source.name == TYPED_FILE else ""
    return render_template("cards.html", typed=typed, onto=name)


@blueprint.post("/api/uploads")
def receive() -> dict[str, Any]:
    """Answers with the address of the upload's page. `onto` names an upload to add the files to."""
    request.max_content_length, request.max_form_parts = UPLOAD_BYTES, 2 * MOST_FILES
    uploads = current_site().catalog.uploads
    earlier = (uploads.find(name) or _upload(name)) if (name := request.args.get("onto")) else None
    upload = Upload(((file.filename or "", file.stream) for file in request.files.getlist("files")), earlier)
    answer = {"id": upload.id, "settings": "", "told": upload.told}
    if upload.deck:
        try:
            return answer | {"id": "", "page": f"/decks/{quote(store.add_copy(upload.deck).id)}"}
        finally:
            upload.delete()
    uploads.add(upload)
    with Report().catching():
        if upload.list and looks_like_flash_cards(decks.read_cards(upload.list, DeckOptions(), Report())):
            answer["settings"] = "flashcards=1"
    return answer | {"page": f"/{'kits' if upload.kit else 'cards'}/{upload.id}"}


@blueprint.get("/api/decks/<name>/columns")
def columns(name: str) -> dict[str, Any]:
    """Each column with its first cells and its place on the card. `lost` are chosen, but not in the list."""
    upload = _upload(name)
    if upload.list is None:
        raise NotFound(say("Pictures have no columns."))
    telling_about(upload.list)
    options = list_options()
    cards = read_leniently(upload.list, options)
    chosen = {**(options.use or {}), "count": tuple(filter(None, [options.count_column]))}
    lost = [name for names in chosen.values() for name in names if not _is_column(name, cards)]
    # A place whose columns are all gone is guessed anew, which most often finds the one that was renamed.
    roles = {
        role: left
        for role, names in (options.use or {}).items()
        if (left := tuple(n for n in names if n not in lost))
    }
    # The preview tells what is wrong with the roles; here they only have to be shown.
    with Report().catching():
        roles = decks.roles_of(cards, replace(options, use=roles), confined=True)
    colors = roles.pop("color", ())
    places = {column: role for role, columns in roles.items() for column in columns}
    room = FLASHCARD_ROLES if options.flashcards else CARD_ROLES
    return {
        "places": [pair for pair in room.items() if pair[0] != "color"],
        "color": next((name for name in colors if name in cards.columns), ""),
        "lost": lost,
        "columns": [
            {
                "name": column,
                "cells": [cell[:60] for cell in cards.cells(column) if cell][:_SAMPLE_CELLS],
                "place": "count" if column == cards.count_column else places.get(column, ""),
            }
            for column in cards.columns
        ],
    }


def list_options() -> DeckOptions:
    """Those of the address that bear on the columns, whatever is wrong with the card's size or its bleed."""
    given = Choices.of_request().given(DeckOptions)
    return decks.deck_options(
        {key: given[key] for key in ("flashcards", "use", *table(ListOptions))}, Report()
    )


def read_leniently(path: Path, options: DeckOptions) -> CardList:
    """A count column that is gone, or in doubt, must not hide the list that could mend it."""
    for count_column in (options.count_column, None):
        with suppress(PrintkitError):
            return decks.read_cards(
                path, replace(options, count_column=count_column), Report(), check_cells=False
            )
    return decks.read_cards(path, replace(options, count_column="none"), Report(), check_cells=False)


def _is_column(name: str, cards: CardList) -> bool:
    with suppress(PrintkitError):
        return name.lower() == "none" or bool(find_column(name, cards.positions, cards.file, "use"))
    return False


def deck_request(name: str) -> PrintRequest:
    source, choices = _upload(name).source, Choices.of_request()
    design = choices.only(DeckOptions)
    reading = _readings.get((source, design), lambda: _read_deck(source, design))
    telling_about(reading.path)
    start = "cards", source.name, *design.as_arguments(DeckOptions)
    return PrintRequest(reading, start, choices.without(*dict(design.pairs)))


def _read_deck(source: Path, design: Choices) -> Reading:
    report, spec = Report(), None
    with report.catching():
        spec = decks.deck_spec(source, design_of(design.given(DeckOptions), report), report, confined=True)
    return Reading(decks.spec_path(source, confined=True), spec, tuple(report.errors))


def _upload(name: str) -> Upload:
    upload = current_site().catalog.uploads.find(name)
    if upload is None or upload.kit:
        raise files_gone()
    return upload
