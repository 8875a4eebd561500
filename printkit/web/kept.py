"""My decks: the page that lists them, and saving from the page of a deck or a kit."""

import io
from datetime import datetime
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

from flask import Blueprint, Response, redirect, render_template, request
from werkzeug.exceptions import BadRequest
from werkzeug.wrappers import Response as AnyResponse

from printkit.app.kept import store
from printkit.app.kept.deck import DECK_FILE, Contents, Files, KeptDeck, read_deck
from printkit.base.messages import say
from printkit.base.problems import PrintkitError, Report
from printkit.base.resources import data_folder, shipped_kits
from printkit.spec.copies import kit_files
from printkit.spec.resolve import resolve
from printkit.web import printed
from printkit.web.attachments import attachment
from printkit.web.errors import telling_about, told
from printkit.web.site import current_site
from printkit.web.uploads import UPLOAD_ID, Upload, files_gone

blueprint = Blueprint("kept", __name__)


@blueprint.get("/decks")
def page() -> str:
    return render_template(
        "kept.html",
        decks=_listed(deleted=False),
        deleted=_listed(deleted=True),
        folder=data_folder("decks"),
    )


@blueprint.get("/decks/<deck_id>")
def open_deck(deck_id: str) -> AnyResponse:
    return redirect(request.script_root + _address(store.get(deck_id)))


@blueprint.before_app_request
def follow_bookmark() -> AnyResponse | None:
    """An address from before the deck's last save leads to the deck as it is now."""
    if request.endpoint not in ("cards.page", "kits.page") or "kept" not in request.args:
        return None
    deck_id, _, revision = request.args["kept"].rpartition(".")
    deck, name = store.get(deck_id), (request.view_args or {})["name"]
    if deck.contents.kit != name and (isinstance(deck.contents.kit, str) or not UPLOAD_ID.fullmatch(name)):
        # Another game with the same list is not this deck.
        query = urlencode([pair for pair in request.args.items(multi=True) if pair[0] != "kept"])
        return redirect(f"{request.script_root}{quote(request.path)}?{query}")
    uploads = current_site().catalog.uploads
    ids = filter(UPLOAD_ID.fullmatch, (name, request.args.get("list", "")))
    if revision == deck.revision and all(map(uploads.find, ids)):
        return None
    return redirect(request.script_root + _address(deck))


@blueprint.get("/api/kept/<deck_id>")
def latest(deck_id: str) -> dict[str, str]:
    return {"kept": f"{deck_id}.{store.get(deck_id).revision}"}


@blueprint.post("/api/kept")
def save() -> dict[str, str]:
    """Takes the page's `path` and `settings`, and either a new deck's `name` or the `kept` of its address."""
    path, settings = _text("path"), parse_qsl(_text("settings"))
    kind, _, name = path.rpartition("/")
    if kept := _text("kept"):
        deck_id, _, revision = kept.rpartition(".")
        store.check_revision(deck_id, revision)
        deck = store.save(deck_id, revision, _contents(kind, name, settings))
    else:
        wanted = store.free_name(_text("name")) if _text("copy") else _text("name")
        deck = store.create(wanted, _contents(kind, name, settings))
        printed.hand_over(name, dict(settings).get("list", ""), deck)
    return {"name": deck.name, "kept": f"{deck.id}.{deck.revision}", "page": _address(deck, refresh=False)}


@blueprint.post("/api/kept/<deck_id>/<any(rename, copy, delete, restore, erase):action>")
def change(deck_id: str, action: str) -> dict[str, str]:
    if action == "rename":
        store.rename(deck_id, _text("name"))
    elif action == "copy":
        store.add_copy(store.get(deck_id))
    else:
        {"delete": store.delete, "restore": store.bring_back, "erase": store.erase}[action](deck_id)
    return {}


@blueprint.get("/api/kept/<deck_id>/file")
def as_file(deck_id: str) -> Response:
    return attachment(*store.packed(deck_id))


def _text(key: str) -> str:
    body = request.get_json()
    if not isinstance(body, dict) or not isinstance(text := body.get(key, ""), str):
        raise BadRequest
    return text


def _contents(kind: str, name: str, settings: list[tuple[str, str]]) -> Contents:
    if kind.endswith("cards"):
        return Contents(None, _files(name), tuple(settings))
    source = None
    if UPLOAD_ID.fullmatch(words := dict(settings).get("list", "")):
        source, settings = _files(words), [pair for pair in settings if pair[0] != "list"]
    if name not in shipped_kits() and name in current_site().catalog.names():
        name = _copy_of_own_kit(name).id
    return Contents(name if name in shipped_kits() else _files(name), source, tuple(settings))


def _files(name: str) -> Files:
    if upload := current_site().catalog.uploads.find(name):
        return Files(upload.id, upload.source)
    raise files_gone()


def _copy_of_own_kit(name: str) -> Upload:
    """The kit that the server was started with may move or change, so the deck gets its files."""
    catalog, report = current_site().catalog, Report()
    kit = resolve(catalog[name].current().open(report), report)
    report.raise_errors()
    files = kit_files(kit, report)
    return catalog.uploads.add(Upload((f"{name}/{file}", io.BytesIO(data)) for file, data in files.items()))


def _address(deck: KeptDeck, refresh: bool = True) -> str:
    kit, source, settings = deck.contents
    uploads = current_site().catalog.uploads
    for files in deck.contents.files if refresh else ():
        # Someone may have edited the files in the deck's folder.
        if (upload := uploads.find(files.id)) and any(
            path.stat().st_mtime > upload.made for path in deck.paths
        ):
            uploads.drop(files.id)
        uploads.get(files.id, partial(Upload, files))
    pairs = [
        *([("list", source.id)] if kit and source else []),
        *settings,
        ("kept", f"{deck.id}.{deck.revision}"),
    ]
    name = kit.id if isinstance(kit, Files) else kit or (source.id if source else "")
    return f"/{'kits' if kit else 'cards'}/{quote(name, safe='')}?{urlencode(pairs)}"


def _listed(deleted: bool) -> list[dict[str, Any]]:
    """The latest first. A damaged deck is listed with its problem, and can still be deleted."""
    decks = []
    telling_about(data_folder("decks") / DECK_FILE)
    for deck_id, folder in store.folders(deleted).items():
        shown: dict[str, Any] = {"id": deck_id, "name": deck_id}
        shown["saved"] = datetime.fromtimestamp((folder / DECK_FILE).stat().st_mtime).astimezone()
        try:
            deck = read_deck(folder)
            shown |= {"name": deck.name, "about": _in_words(deck.contents)}
        except PrintkitError as error:
            shown["problems"] = told(error.problems)
        decks.append(shown)
    return sorted(decks, key=lambda deck: deck["saved"], reverse=True)


def _in_words(contents: Contents) -> str:
    kit, source, settings = contents
    if isinstance(kit, Files):
        return say("Your own kit")
    if kit:
        spec = current_site().catalog[kit].current().spec if kit in current_site().catalog.names() else None
        title = spec.title if spec else kit
        return say("{title}, with your list" if source else "{title}, with your settings", title=title)
    if source and source.source.is_dir():
        return say("Finished card pictures")
    is_flash = ("flashcards", "1") in settings
    return say(
        "Flash cards from {file}" if is_flash else "Cards from {file}", file=source and source.source.name
    )
