"""The page that makes a deck from a spreadsheet, a word list or pictures."""

from typing import Any

from flask import Blueprint, render_template, request
from werkzeug.exceptions import NotFound

from printkit.base.problems import Report
from printkit.base.units import CARD_SIZES
from printkit.decks.roles import CARD_ROLES, FLASHCARD_ROLES
from printkit.web import decks
from printkit.web.choices import Choices
from printkit.web.form import print_fields, size_labels
from printkit.web.print_request import PrintRequest, telling_lines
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
    upload = current_site().shelf.uploads.find(name)
    if upload is None or upload.kit:
        return render_template("cards.html", most_bytes=UPLOAD_BYTES, is_gone=True), 404
    sizes = size_labels(CARD_SIZES)
    return render_template("deck.html", upload=upload, sizes=sizes, most_bytes=UPLOAD_BYTES, **print_fields())


@blueprint.post("/api/uploads")
def receive() -> dict[str, str]:
    """Answers with the address of the upload's page. `onto` names an upload to add the files to."""
    request.max_content_length, request.max_form_parts = UPLOAD_BYTES, 2 * MOST_FILES
    earlier = _upload(request.args["onto"]) if "onto" in request.args else None
    upload = Upload(((file.filename or "", file.stream) for file in request.files.getlist("files")), earlier)
    current_site().shelf.uploads.keep(upload)
    if upload.kit:
        return {"page": f"/kits/{upload.id}", "settings": ""}
    settings = ""
    with Report().catching():
        if upload.list and decks.looks_like_flash_cards(decks.read_cards(upload, Choices(), Report())):
            settings = "flashcards=1"
    return {"page": f"/cards/{upload.id}", "settings": settings}


@blueprint.get("/api/decks/<name>/columns")
def columns(name: str) -> dict[str, Any]:
    """Each column with its first cells and its place on the card."""
    upload, choices = _upload(name), Choices.of_request()
    if upload.list is None:
        raise NotFound("Pictures have no columns.")
    with telling_lines(upload.list):
        cards = decks.read_cards(upload, choices, Report())
    roles = decks.chosen_roles(choices)
    # The preview tells what is wrong with the roles; here they only have to be shown.
    with Report().catching():
        roles = decks.roles_of(upload, cards, choices)
    places = {column: role for role, columns in roles.items() for column in columns}
    return {
        "places": list((FLASHCARD_ROLES if choices.is_on("flashcards") else CARD_ROLES).items()),
        "columns": [
            {
                "name": column,
                "cells": [cell[:60] for cell in cards.cells(column) if cell][:_SAMPLE_CELLS],
                "place": "count" if column == cards.count_column else places.get(column, ""),
            }
            for column in cards.columns
        ],
    }


def deck_subject(name: str) -> PrintRequest:
    upload, choices = _upload(name), Choices.of_request()
    design = decks.design_choices(choices)
    reading = _readings.get((name, design), lambda: decks.read_deck(upload, design))
    start = "cards", (upload.list or upload.folder).name, *design.as_arguments()
    return PrintRequest(reading, start, choices.without(*dict(design.pairs)))


def _upload(name: str) -> Upload:
    upload = current_site().shelf.uploads.find(name)
    if upload is None or upload.kit:
        raise NotFound("printkit no longer has these files. Go to Own cards and choose them again.")
    return upload
