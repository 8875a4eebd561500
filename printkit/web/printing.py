"""The preview and the downloads, of a kit or of a deck."""

import hashlib
import secrets
from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, request
from werkzeug.exceptions import BadRequest, NotFound

from printkit.app.build import output_path
from printkit.app.job import Job
from printkit.app.kept.deck import read_deck
from printkit.app.pipeline import pdf_files
from printkit.app.preview import all_warnings, as_jpegs, overview
from printkit.app.settings import ROSTER_FILE, settle
from printkit.base.files import safe_stem
from printkit.base.messages import say
from printkit.base.problems import Report
from printkit.base.shell import command_line
from printkit.options import Options
from printkit.printer.profiles import saved_profiles
from printkit.web.attachments import attachment, zip_attachment
from printkit.web.cards import deck_request
from printkit.web.errors import for_page, told
from printkit.web.form import count_defaults, print_defaults
from printkit.web.kits import kit_request
from printkit.web.pictures import pixels_asked
from printkit.web.print_request import PrintRequest
from printkit.web.printed import kept_folder, note_download
from printkit.web.recent import Recent

blueprint = Blueprint("printing", __name__)

PRINTABLE = "/api/<any(kits, decks):kind>/<name>"
_SECRET = secrets.token_bytes(16)
_TOGETHER, _SMALL = 6, 1000
_drawn: Recent[list[bytes]] = Recent(40)
_jobs: Recent[Job] = Recent(10)
# Many more than the jobs, so that a tab which was left open can still have its pages drawn.
_previewed: Recent[PrintRequest] = Recent(200)


@blueprint.post(f"{PRINTABLE}/preview")
def preview(kind: str, name: str) -> dict[str, Any]:
    wanted = print_request(kind, name)
    key, job = planned(wanted)
    from_profile = print_defaults(settle(Report(), printer=wanted.choices.get("printer")))
    shown = overview(job)
    return (
        shown
        | {
            "advice": for_page(shown["advice"]),
            "command": _command(wanted),
            "pictures": f"/previews/{key}",
            "warnings": told(all_warnings(job)),
            "defaults": count_defaults(job.kit) | from_profile,
        }
        | wanted.for_page(job)
    )


@blueprint.get("/previews/<key>/<int:index>.jpg")
def page_picture(key: str, index: int) -> Response:
    longest = pixels_asked(640)
    # Small pages are drawn a screenful at a time, since they share their art and their fonts.
    together = _TOGETHER if longest <= _SMALL else 1
    first = index - index % together

    def draw() -> list[bytes]:
        return as_jpegs(previewed(key).pages[first : first + together], longest)

    drawn = _drawn.get((key, first, longest), draw)
    if index - first >= len(drawn):
        raise out_of_date()
    return Response(drawn[index - first], mimetype="image/jpeg")


@blueprint.post(f"{PRINTABLE}/pdf/<int:index>")
def pdf(kind: str, name: str, index: int) -> Response:
    _, job = planned(print_request(kind, name))
    title = read_deck(folder).name if (folder := kept_folder()) else ""
    files = list(pdf_files(job, output_path(safe_stem(title) if title else job.kit.name)).items())
    if index >= len(files):
        raise NotFound(say("These settings give one file, not fronts and backs."))
    if index == 0:
        note_download(name, job)
    return attachment(*files[index])


@blueprint.post(f"{PRINTABLE}/kit")
def customised_kit(kind: str, name: str) -> Response:
    """The folder that printkit new --from writes."""
    wanted, report = print_request(kind, name), Report()
    files = wanted.kit_files(kit := wanted.kit(Report()), report)
    if report.warnings:
        files["MISSING.txt"] = "\n".join(for_page(str(each)) for each in report.warnings).encode()
    folder = safe_stem(kit.name if kind == "decks" or kit.name.startswith("my-") else f"my-{kit.name}")
    return zip_attachment(Path(f"{folder}.zip"), {f"{folder}/{file}": data for file, data in files.items()})


def print_request(kind: str, name: str, with_reprint: bool = True) -> PrintRequest:
    """The settings are in the address. The pupils' names come in the body, which no history or log keeps."""
    body = request.get_json() if request.content_length else {}
    if not isinstance(body, dict) or not isinstance(roster := body.get("names", ""), str):
        raise BadRequest(say("The names must be one text."))
    wanted = (kit_request if kind == "kits" else deck_request)(name).for_class(roster)
    # A reprint names all that it prints, whatever else is ticked.
    idle = ("only", "skip") if with_reprint and wanted.choices.get("reprint") else ("reprint",)
    return replace(wanted, choices=wanted.choices.without("kept", *idle))


def planned(wanted: PrintRequest) -> tuple[str, Job]:
    profiles = None if wanted.choices.get("printer") == "none" else saved_profiles()
    known_by = ascii((wanted.reading.version, wanted.choices, wanted.roster, profiles))
    # The key stands in addresses, and without the secret it gives no name away.
    key = hashlib.blake2b(known_by.encode(), key=_SECRET, digest_size=12).hexdigest()
    job = _jobs.get(key, wanted.plan)
    _previewed.get(key, lambda: wanted)
    return key, job


def previewed(key: str) -> Job:
    if wanted := _previewed.find(key):
        return _jobs.get(key, wanted.plan)
    raise out_of_date()


def out_of_date() -> NotFound:
    return NotFound(say("This preview is out of date. Load the page again."))


def _command(wanted: PrintRequest) -> str:
    if not (folder := kept_folder()):
        return wanted.command()
    words = [
        "printkit",
        "build",
        read_deck(folder).name,
        *wanted.choices.named("reprint").as_arguments(Options),
    ]
    return command_line([*words, *(["--roster", ROSTER_FILE] if wanted.roster else [])])
