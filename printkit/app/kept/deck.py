"""A kept deck's folder: deck.json, and the files that it names."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from printkit.app.copying import files_in, folder_of
from printkit.base.files import read_bytes
from printkit.base.problems import Place, PrintkitError, refuse

DECK_FILE = "deck.json"
VERSION_KEY, VERSION = "printkit_deck", 1
_FILES = re.compile(r"files-([0-9a-f]{16})(?:/(?!\.\.?(?:/|$))[^/\\\x00-\x1f]+){1,2}")
# Pupils' names are never kept, and a reprint is wanted only once.
_NOT_KEPT = ("names", "roster", "reprint", "kept", "token")

Settings = tuple[tuple[str, str], ...]


class Files(NamedTuple):
    """A list, a spec, a PDF or a folder of pictures, with all that lies in its folder."""

    # Other files have another id.
    id: str
    source: Path

    @property
    def written(self) -> str:
        return f"files-{self.id}/{self.source.relative_to(folder_of(self.source).parent).as_posix()}"


class Contents(NamedTuple):
    # A shipped kit's name, or the user's own kit. None for plain cards.
    kit: str | Files | None
    # What the cards are made from, or the list that the kit takes.
    source: Files | None
    # As in the page's address.
    settings: Settings

    @property
    def files(self) -> list[Files]:
        return [each for each in (self.kit, self.source) if isinstance(each, Files)]


class KeptDeck(NamedTuple):
    folder: Path
    name: str
    contents: Contents

    @property
    def id(self) -> str:
        """It stays when the deck is renamed, so that bookmarks do."""
        return self.folder.name

    @property
    def paths(self) -> list[Path]:
        return [path for each in self.contents.files for path in files_in(folder_of(each.source))]

    @property
    def revision(self) -> str:
        """Changes with all but the name, whether a page or an editor made the change."""
        stamps = [(path.name, path.stat().st_size, int(path.stat().st_mtime)) for path in self.paths]
        return hashlib.sha256(deck_json("", self.contents) + ascii(stamps).encode()).hexdigest()[:10]


def deck_json(name: str, contents: Contents) -> bytes:
    kit, source, pairs = contents
    settings: dict[str, list[str]] = {}
    for key, value in pairs:
        if key not in _NOT_KEPT:
            settings.setdefault(key, []).append(value)
    document = {
        VERSION_KEY: VERSION,
        "name": name,
        "kit": kit.written if isinstance(kit, Files) else kit,
        "source": source and source.written,
        "settings": {key: each if len(each) > 1 else each[0] for key, each in sorted(settings.items())},
    }
    return (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode(errors="replace")


def is_deck_file(path: Path) -> bool:
    """A card list may be called deck.json too."""
    return path.name == DECK_FILE and f'"{VERSION_KEY}"'.encode() in read_bytes(path)


def read_deck(folder: Path) -> KeptDeck:
    place = Place(str(folder / DECK_FILE))
    try:
        document = json.loads(read_bytes(folder / DECK_FILE))
        if document[VERSION_KEY] > VERSION:
            cause = "This deck was kept by a newer printkit."
            raise refuse("newer-version", cause, "Update printkit to open it.", place)
        kit, source, name = document.get("kit"), document.get("source"), document["name"].strip()
        contents = Contents(
            _files(folder, kit) if kit and "/" in kit else kit and kit.strip(),
            _files(folder, source) if source else None,
            _settings(document.get("settings", {})),
        )
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise _damaged(place) from None
    if not (name and (contents.kit or contents.source)):
        raise _damaged(place)
    return KeptDeck(folder, name, contents)


def _damaged(place: Place) -> PrintkitError:
    fix = "If you changed this file, take the change back. Or open a copy that you downloaded."
    return refuse("damaged-deck", "This deck's file is damaged.", fix, place)


def _settings(written: dict[str, Any]) -> Settings:
    return tuple(
        (key, str(int(value) if isinstance(value, bool) else value))
        for key, values in written.items()
        for value in (values if isinstance(values, list) else [values])
        if key not in _NOT_KEPT and value not in (None, "")
    )


def _files(folder: Path, written: str) -> Files:
    found, source = _FILES.fullmatch(written), folder / written
    if not found or not source.resolve().is_relative_to(folder.resolve()):
        raise ValueError(written)
    if not source.exists():
        cause, place = "The deck's file {name:q200} is missing.", Place(str(folder / DECK_FILE))
        raise refuse(
            "no-file", cause, "Put it back, or open a copy that you downloaded.", place, name=written
        )
    if (files := Files(found[1], source)).written != written:
        raise ValueError(written)
    return files
