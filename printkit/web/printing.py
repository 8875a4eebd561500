"""The preview and the downloads, of a kit or of a deck."""

import hashlib
import io
import secrets
import zipfile
from collections import Counter
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, request, send_file
from werkzeug.exceptions import BadRequest, NotFound

from printkit.api import output_path
from printkit.app.job import Job, how_to_print
from printkit.app.pipeline import pdf_files
from printkit.app.settings import settle
from printkit.base.files import safe_stem
from printkit.base.messages import counted, listed
from printkit.base.problems import Report
from printkit.base.units import paper_name
from printkit.drawing.page import Page
from printkit.export.png import View, pixels_at, render
from printkit.games import unplayable
from printkit.printer.profiles import saved_profiles
from printkit.spec.copies import kit_files
from printkit.web.cards import deck_subject
from printkit.web.errors import told
from printkit.web.form import count_defaults, print_defaults
from printkit.web.kits import kit_subject
from printkit.web.pictures import pixels_asked
from printkit.web.print_request import PrintRequest, from_beside, telling_lines
from printkit.web.recent import Recent

blueprint = Blueprint("printing", __name__)

_SUBJECT = "/api/<any(kits, decks):kind>/<name>"
_SECRET = secrets.token_bytes(16)
_FINEST_DPI = 600
_TOGETHER, _SMALL = 6, 1000
_drawn: Recent[list[bytes]] = Recent(40)
_jobs: Recent[Job] = Recent(10)
# Many more than the jobs, so that a tab which was left open can still have its pages drawn.
_previewed: Recent[PrintRequest] = Recent(200)


@blueprint.post(f"{_SUBJECT}/preview")
def preview(kind: str, name: str) -> dict[str, Any]:
    subject = _subject(kind, name)
    key, job = _planned(subject)
    _previewed.get(key, lambda: subject)
    kit, options = job.kit, job.options
    warnings = [*job.report.warnings, *(unplayable(kit) if kit.game else ())]
    in_two_files = options.backs == "separate" and job.is_two_sided
    return {
        "sheets": job.sheets,
        "paper": paper_name(options.paper),
        "pieces": sum(not piece.whole_page for each in job.sets if each.number for piece in each.pieces),
        "sets": _sets_in_words(job),
        "pupils": len(options.names),
        "advice": how_to_print(options, job.pages),
        "files": ["fronts", "backs"] if in_two_files else ["PDF"],
        "command": subject.command(),
        "pictures": f"/previews/{key}",
        "pages": [[_page_title(page), page.width, page.height] for page in job.pages],
        "two_sided": job.is_two_sided,
        "warnings": told([from_beside(subject.path, each) for each in warnings]),
        "notes": job.report.notes,
        "defaults": count_defaults(kit)
        | print_defaults(settle(Report(), printer=subject.choices.get("printer"))),
    }


@blueprint.get("/previews/<key>/<int:index>.jpg")
def page_picture(key: str, index: int) -> Response:
    longest = pixels_asked(640)
    # Small pages are drawn a screenful at a time, since they share their art and their fonts.
    together = _TOGETHER if longest <= _SMALL else 1
    first = index - index % together

    def draw() -> list[bytes]:
        subject = _previewed.find(key)
        pages = _jobs.get(key, subject.plan).pages if subject else []
        return _as_jpegs(pages[first : first + together], longest)

    drawn = _drawn.get((key, first, longest), draw)
    if index - first >= len(drawn):
        raise NotFound("This preview is out of date. Load the page again.")
    return Response(drawn[index - first], mimetype="image/jpeg")


@blueprint.post(f"{_SUBJECT}/pdf/<int:index>")
def pdf(kind: str, name: str, index: int) -> Response:
    _, job = _planned(_subject(kind, name))
    files = list(pdf_files(job, output_path(job.kit.name, None)).items())
    if index >= len(files):
        raise NotFound("These settings give one file, not fronts and backs.")
    return attachment(*files[index])


@blueprint.post(f"{_SUBJECT}/kit")
def customised_kit(kind: str, name: str) -> Response:
    """The folder that printkit new --from writes."""
    subject, report, packed = _subject(kind, name), Report(), io.BytesIO()
    with telling_lines(subject.path):
        kit = subject.kit(report)
        copying = Report()
        files = kit_files(kit, copying)
    if copying.warnings:
        files["MISSING.txt"] = "\n".join(str(from_beside(subject.path, w)) for w in copying.warnings).encode()
    folder = safe_stem(kit.name if kind == "decks" or kit.name.startswith("my-") else f"my-{kit.name}")
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for file, data in files.items():
            archive.writestr(f"{folder}/{file}", data)
    return attachment(Path(f"{folder}.zip"), packed.getvalue())


def attachment(path: Path, data: bytes) -> Response:
    response = send_file(io.BytesIO(data), as_attachment=True, download_name=path.name)
    response.headers["Cache-Control"] = "no-store"
    return response


def _subject(kind: str, name: str) -> PrintRequest:
    """The settings are in the address. The pupils' names come in the body, which no history or log keeps."""
    body = request.get_json() if request.content_length else {}
    if not isinstance(body, dict) or not isinstance(roster := body.get("names", ""), str):
        raise BadRequest("The names must be one text.")
    return (kit_subject if kind == "kits" else deck_subject)(name).for_class(roster)


def _planned(subject: PrintRequest) -> tuple[str, Job]:
    profiles = None if subject.choices.get("printer") == "none" else saved_profiles()
    known_by = ascii((subject.reading.version, subject.choices, subject.roster, profiles))
    # The key stands in addresses, and without the secret it gives no name away.
    key = hashlib.blake2b(known_by.encode(), key=_SECRET, digest_size=12).hexdigest()
    with telling_lines(subject.path):
        return key, _jobs.get(key, subject.plan)


def _as_jpegs(pages: list[Page], longest: int) -> list[bytes]:
    """PNG would take six times as long to write."""
    views = [
        View(page.drawing, page.width, page.height, pixels_at(page.width, page.height, _FINEST_DPI, longest))
        for page in pages
    ]
    files = [io.BytesIO() for _ in pages]
    for picture, file in zip(render(views), files, strict=True):
        picture.save(file, "JPEG", quality=92, subsampling=0)
    return [file.getvalue() for file in files]


def _page_title(page: Page) -> str:
    if page.side == "front":
        return f"Sheet {page.sheet}, on {page.stock}"
    return f"Back of sheet {page.sheet}" + ("" if page.drawing.items else ", blank")


def _sets_in_words(job: Job) -> str:
    if not job.options.for_class:
        return ""
    if "players" not in job.kit.params:
        return counted(len(job.kits), "set")
    sizes = Counter(kit.players for kit in job.kits)
    return listed([f"{counted(sets, 'set')} for {counted(size, 'player')}" for size, sets in sizes.items()])
