"""What was downloaded last: in a kept deck's folder, and for anything else until the server stops."""

from contextlib import suppress
from pathlib import Path

from flask import request

from printkit.app.job import Job
from printkit.app.kept import store
from printkit.app.kept.deck import KeptDeck
from printkit.app.reprints import Printed, after_download, read_printed, write_printed
from printkit.base.problems import PrintkitError
from printkit.web.site import current_site


def last_printed(name: str) -> Printed | None:
    if folder := kept_folder():
        return read_printed(folder)
    return current_site().printed.get(_key(name, request.args.get("list", "")))


def note_download(name: str, job: Job) -> None:
    printed = after_download(job, last_printed(name))
    if folder := kept_folder():
        # A full disk must not keep the PDF from the user.
        with suppress(PrintkitError):
            write_printed(folder, printed)
    else:
        current_site().printed[_key(name, request.args.get("list", ""))] = printed


def hand_over(name: str, words: str, deck: KeptDeck) -> None:
    """A deck is often printed first and kept afterwards."""
    if printed := current_site().printed.get(_key(name, words)):
        write_printed(deck.folder, printed)


def kept_folder() -> Path | None:
    """Of the deck that the request's address names."""
    return store.folders().get(request.args["kept"].rpartition(".")[0]) if "kept" in request.args else None


def _key(*names: str) -> tuple[str, ...]:
    """An edited list is still the same deck."""
    return tuple(
        upload.origin if (upload := current_site().catalog.uploads.find(name)) else name for name in names
    )
