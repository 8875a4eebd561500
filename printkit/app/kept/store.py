"""The user's decks. A save writes new files beside the old, and takes effect when deck.json is replaced."""

import io
import secrets
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from printkit.app.copying import copy_source
from printkit.app.kept.deck import DECK_FILE, Contents, Files, KeptDeck, deck_json, read_deck
from printkit.base.files import locked, safe_stem, unwritable, write_whole
from printkit.base.messages import say
from printkit.base.names import folded
from printkit.base.problems import PrintkitError, refuse
from printkit.base.resources import data_folder, shipped_kits

LONGEST_NAME = 80


def folders(deleted: bool = False) -> dict[str, Path]:
    """By id. A request picks one of these, and never spells a path."""
    return {path.parent.name: path.parent for path in _home(deleted).glob(f"*/{DECK_FILE}")}


def readable_decks() -> Iterator[KeptDeck]:
    for folder in folders().values():
        with suppress(PrintkitError):
            yield read_deck(folder)


def called(name: str) -> KeptDeck | None:
    return next((deck for deck in readable_decks() if folded(deck.name) == folded(name)), None)


def get(deck_id: str) -> KeptDeck:
    return read_deck(_folder(deck_id))


def kept_files(files_id: str) -> Files | None:
    every = (files for deck in readable_decks() for files in deck.contents.files)
    return next((files for files in every if files.id == files_id), None)


def create(name: str, contents: Contents) -> KeptDeck:
    with _changing():
        name = _checked(name)
        folder = _home() / f"{safe_stem(name).lower()[:30]}-{secrets.token_hex(3)}"
        try:
            return _write(folder, name, contents, may_link=False)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise


def add_copy(deck: KeptDeck) -> KeptDeck:
    """Of one of the decks, or of one that came from elsewhere. A name that is taken gets a number."""
    kit, source, settings = deck.contents
    kit = kit._replace(id=secrets.token_hex(8)) if isinstance(kit, Files) else kit
    with _changing():
        return create(
            free_name(deck.name), Contents(kit, source and source._replace(id=secrets.token_hex(8)), settings)
        )


def save(deck_id: str, revision: str, contents: Contents) -> KeptDeck:
    """Replaces only the revision that the asker has seen."""
    with _changing():
        deck = check_revision(deck_id, revision)
        if deck_json("", contents) == deck_json("", deck.contents):
            return deck
        return _write(deck.folder, deck.name, contents, may_link=True)


def check_revision(deck_id: str, revision: str) -> KeptDeck:
    with _changing():
        if (deck := get(deck_id)).revision != revision:
            cause = "{name:q100} was changed in another tab or on another device."
            raise refuse("deck-changed", cause, name=deck.name)
        return deck


def rename(deck_id: str, name: str) -> KeptDeck:
    with _changing():
        deck = get(deck_id)
        write_whole({deck.folder / DECK_FILE: deck_json(_checked(name, deck), deck.contents)})
        return get(deck_id)


def delete(deck_id: str) -> None:
    with _changing():
        folder = _folder(deck_id)
        _home(deleted=True).mkdir(exist_ok=True)
        folder.rename(_home(deleted=True) / deck_id)


def bring_back(deck_id: str) -> None:
    with _changing():
        folder = _folder(deck_id, deleted=True)
        with suppress(PrintkitError):
            deck = read_deck(folder)
            write_whole({folder / DECK_FILE: deck_json(free_name(deck.name), deck.contents)})
        folder.rename(_home() / deck_id)


def erase(deck_id: str) -> None:
    """Only a deck that is deleted already."""
    with _changing():
        shutil.rmtree(_folder(deck_id, deleted=True))


def packed(deck_id: str) -> tuple[Path, bytes]:
    """The deck as one file: a zip of its folder."""
    file = io.BytesIO()
    with _changing(), zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        deck = get(deck_id)
        stem = safe_stem(deck.name)
        for path in (deck.folder / DECK_FILE, *deck.paths):
            archive.write(path, f"{stem}/{path.relative_to(deck.folder).as_posix()}")
    return Path(f"{stem}.printkit.zip"), file.getvalue()


def free_name(name: str) -> str:
    taken = {folded(each) for each in (*shipped_kits(), *(deck.name for deck in readable_decks()))}
    name = " ".join(name.split())[:LONGEST_NAME]
    names = (name if number == 1 else f"{name[: LONGEST_NAME - 5]} {number}" for number in count(1))
    return next(each for each in names if folded(each) not in taken)


def _home(deleted: bool = False) -> Path:
    return data_folder("decks") / ("deleted" if deleted else "")


def _folder(deck_id: str, deleted: bool = False) -> Path:
    if folder := folders(deleted).get(deck_id):
        return folder
    fix = "If it was deleted, you can bring it back under My decks."
    raise refuse("no-deck", "This deck is not among your decks.", fix)


@contextmanager
def _changing() -> Iterator[None]:
    with locked(_home() / DECK_FILE):
        try:
            yield
        except OSError as error:
            raise unwritable(_home(), error) from None


def _checked(name: str, own: KeptDeck | None = None) -> str:
    name = " ".join("".join(letter if letter.isprintable() else " " for letter in name).split())
    if not 0 < len(name) <= LONGEST_NAME:
        cause = "A deck needs a name, of at most {most} letters."
        raise refuse("bad-name", cause, setting="name", most=LONGEST_NAME)
    other = called(name)
    if (other and not (own and other.id == own.id)) or folded(name) in shipped_kits():
        cause = say("You have a deck called {name:q100}.", name=name)
        cause = cause if other else say("One of printkit's games is called {name:q100}.", name=name)
        raise refuse(
            "name-taken", cause, "Take another name, such as {free:q100}.", None, "name", free=free_name(name)
        )
    return name


def _write(folder: Path, name: str, contents: Contents, may_link: bool) -> KeptDeck:
    before = (
        {each.id for each in read_deck(folder).contents.files} if (folder / DECK_FILE).exists() else set()
    )
    _clear(folder, before)
    try:
        for files in contents.files:
            if files.id not in before:
                copy_source(files.source, folder / f"files-{files.id}", may_link)
        write_whole({folder / DECK_FILE: deck_json(name, contents)})
    except BaseException:
        _clear(folder, before)
        raise
    _clear(folder, {each.id for each in contents.files})
    return read_deck(folder)


def _clear(folder: Path, wanted: set[str]) -> None:
    """Removes the files of an earlier save, or of one that was cut short."""
    for path in folder.glob(f"files-{'[0-9a-f]' * 16}"):
        if path.name.removeprefix("files-") not in wanted:
            shutil.rmtree(path, ignore_errors=True)
