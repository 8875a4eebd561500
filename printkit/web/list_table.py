"""A list as a table to edit. Each edit makes a new upload, whose list is a CSV file."""

import io
from pathlib import Path
from typing import IO, Any

from flask import Blueprint, request
from werkzeug.exceptions import BadRequest

from printkit.app.copying import files_in
from printkit.app.list_editing import CardTable
from printkit.base import limits
from printkit.base.files import FileNames, read_bytes, safe_stem
from printkit.base.problems import Report, refuse
from printkit.decks.pictures import check_inside
from printkit.decks.roles import guess_roles
from printkit.lists import CardList, words
from printkit.lists.pasted import unpacked
from printkit.lists.ready import ready_list
from printkit.spec.pictures import SUFFIXES
from printkit.web.cards import list_options, read_leniently
from printkit.web.site import current_site
from printkit.web.uploads import UPLOAD_BYTES, Upload, files_gone

blueprint = Blueprint("list_table", __name__)


@blueprint.get("/api/lists/<name>")
def table(name: str) -> dict[str, Any]:
    """`name` is an upload's id, or that of a ready list."""
    current_site().catalog.uploads.hold(name)
    cards = _cards(name)
    pictures = [column for column in cards.columns if words.key(column) in words.PICTURE]
    with Report().catching():
        chosen = {role: names for role, names in (list_options().use or {}).items() if role == "picture"}
        check_inside(cards, chosen.get("picture", ()))
        pictures = [*guess_roles(cards, False, chosen).get("picture", ()), *pictures]
    return CardTable.of(cards)._asdict() | {
        "numbers": [row.number for row in cards.rows],
        "picture": next(iter(pictures), None),
    }


@blueprint.post("/api/lists/<name>")
def edit(name: str) -> dict[str, Any]:
    """Answers with the new upload, and the settings that its list is to be read with."""
    request.max_content_length = limits.FILE_BYTES
    edited, earlier = _posted_table(), _upload(name)
    stem = earlier.source.stem if earlier else safe_stem(name)
    files = [(f"{stem}.csv", io.BytesIO(edited.as_csv())), *(_pasted_pictures(earlier) if earlier else ())]
    upload = current_site().catalog.uploads.add_edit(Upload(files, earlier), earlier)
    return {"id": upload.id, "numbers": edited.numbers(), "reading": edited.reading(upload.source)}


@blueprint.post("/api/lists/<name>/picture")
def add_picture(name: str) -> dict[str, str]:
    """The picture gets a name of its own: a phone calls them all image.jpg, and undoing needs the old one."""
    request.max_content_length = UPLOAD_BYTES
    file, earlier = request.files["picture"], _upload(name)
    given = Path(file.filename or "")
    if not earlier or given.suffix.lower() not in SUFFIXES:
        cause, fix = "{name:q100} is not a picture that printkit can print.", "Use PNG, JPEG, WebP or SVG."
        raise refuse("not-a-picture", cause, fix, name=given.name)
    names = FileNames()
    for path in files_in(earlier.folder):
        names.new(path.stem, path.suffix)
    free = names.new(given.stem, given.suffix)
    upload = current_site().catalog.uploads.add_edit(Upload([(free, file.stream)], earlier), earlier)
    return {"id": upload.id, "name": free}


def _upload(name: str) -> Upload | None:
    """None for a ready list."""
    upload = current_site().catalog.uploads.find(name)
    if upload and upload.list:
        return upload
    if ready_list(name, Report()):
        return None
    raise files_gone()


def _cards(name: str) -> CardList:
    upload = _upload(name)
    cards = read_leniently(upload.source, list_options()) if upload else ready_list(name, Report())
    assert cards
    return cards


def _posted_table() -> CardTable:
    match request.get_json():
        case {"columns": list(columns), "rows": list(rows), "has_header": bool(has_header)} if all(
            isinstance(row, list) and len(row) == len(columns) and all(isinstance(cell, str) for cell in row)
            for row in (columns, *rows)
        ):
            return CardTable(columns, rows, has_header)
    raise BadRequest


def _pasted_pictures(upload: Upload) -> list[tuple[str, IO[bytes]]]:
    """Pictures that lie in a workbook's cells become files, since the workbook goes."""
    if upload.source.suffix.lower() not in (".xlsx", ".ods"):
        return []
    cells = {text for row in _cards(upload.id).rows for text in row.fields.values()}
    return [
        (cell, io.BytesIO(read_bytes(path)))
        for cell in cells
        if cell.startswith(f"{upload.source.name}#")
        and (path := unpacked(cell, upload.folder, confined=True))
    ]
