"""The page that makes a deck from a spreadsheet, a word list or pictures."""

from pathlib import Path
from typing import Any

from flask import Blueprint, render_template, request
from werkzeug.exceptions import NotFound

from printkit.app import decks
from printkit.base.problems import Report
from printkit.decks.roles import CARD_ROLES, FLASHCARD_ROLES, looks_like_flash_cards
from printkit.options.deck import DeckOptions, ListOptions
from printkit.options.table import table
from printkit.web.choices import Choices
from printkit.web.errors import telling_about
from printkit.web.form import option_fields
from printkit.web.print_request import PrintRequest
from printkit.web.recent import Recent
from printkit.web.site import current_site
from printkit.web.unpacking import MOST_FILES
from printkit.web.uploads import Upload
from printkit.web.watching import Reading

blueprint = Blueprint("cards", __name__)

UPLOAD_BYTES = 100_000_000
_SAMPLE_CELLS = 3
_readings: Recent[Reading] = Recent(10)


@blueprint.get("/cards")
def start() -> str:
    return render_template("cards.html", most_bytes=UPLOAD_BYTES)


@blueprint.get("/cards/<name>")
def page(name: str) -> Any:
    upload = current_site().catalog.uploads.find(name)
    if upload is None or upload.kit:
        return render_template("cards.html", most_bytes=UPLOAD_BYTES, is_gone=True), 404
    return render_template("deck.html", upload=upload, most_bytes=UPLOAD_BYTES, form=option_fields())


@blueprint.post("/api/uploads")
def receive() -> dict[str, str]:
    """Answers with the address of the upload's page. `onto` names an upload to add the files to."""
    request.max_content_length, request.max_form_parts = UPLOAD_BYTES, 2 * MOST_FILES
    earlier = _upload(request.args["onto"]) if "onto" in request.args else None
    upload = Upload(((file.filename or "", file.stream) for file in request.files.getlist("files")), earlier)
    current_site().catalog.uploads.get(upload.id, lambda: upload)
    if upload.kit:
        return {"page": f"/kits/{upload.id}", "settings": ""}
    settings = ""
    with Report().catching():
        if upload.list and looks_like_flash_cards(decks.read_cards(upload.list, DeckOptions(), Report())):
            settings = "flashcards=1"
    return {"page": f"/cards/{upload.id}", "settings": settings}


@blueprint.get("/api/decks/<name>/columns")
def columns(name: str) -> dict[str, Any]:
    """Each column with its first cells and its place on the card."""
    upload = _upload(name)
    if upload.list is None:
        raise NotFound("Pictures have no columns.")
    telling_about(upload.list)
    given = Choices.of_request().given(DeckOptions)
    # The columns are shown whatever is wrong with the card's size or its bleed.
    options = decks.deck_options(
        {key: given[key] for key in ("flashcards", "use", *table(ListOptions))}, Report()
    )
    cards, roles = decks.read_cards(upload.list, options, Report()), options.use or {}
    # The preview tells what is wrong with the roles; here they only have to be shown.
    with Report().catching():
        roles = decks.roles_of(cards, options, confined=True)
    places = {column: role for role, columns in roles.items() for column in columns}
    return {
        "places": list((FLASHCARD_ROLES if options.flashcards else CARD_ROLES).items()),
        "columns": [
            {
                "name": column,
                "cells": [cell[:60] for cell in cards.cells(column) if cell][:_SAMPLE_CELLS],
                "place": "count" if column == cards.count_column else places.get(column, ""),
            }
            for column in cards.columns
        ],
    }


def deck_request(name: str) -> PrintRequest:
    upload, choices = _upload(name), Choices.of_request()
    source, design = upload.list or upload.folder, choices.only(DeckOptions)
    reading = _readings.get((name, design), lambda: _read_deck(source, design))
    telling_about(reading.path)
    start = "cards", source.name, *design.as_arguments(DeckOptions)
    return PrintRequest(reading, start, choices.without(*dict(design.pairs)))


def _read_deck(source: Path, design: Choices) -> Reading:
    report, spec = Report(), None
    with report.catching():
        spec = decks.deck_spec(
            source, decks.deck_options(design.given(DeckOptions), report), report, confined=True
        )
    return Reading(decks.spec_path(source, confined=True), spec, tuple(report.errors))


def _upload(name: str) -> Upload:
    upload = current_site().catalog.uploads.find(name)
    if upload is None or upload.kit:
        raise NotFound("printkit no longer has these files. Go to Own cards and choose them again.")
    return upload
