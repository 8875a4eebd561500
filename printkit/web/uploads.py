"""What users have dropped on the page. It lies in temporary folders until the server stops."""

import re
import secrets
import shutil
import time
from collections.abc import Hashable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from werkzeug.exceptions import NotFound

from printkit.app.copying import copy_source, files_in, folder_of
from printkit.app.decks import is_pdf
from printkit.app.kept import store
from printkit.app.kept.deck import Files, KeptDeck, is_deck_file, read_deck
from printkit.base import limits
from printkit.base.messages import say
from printkit.base.problems import refuse
from printkit.base.resources import SPEC_FILE
from printkit.spec.pictures import SUFFIXES
from printkit.web.merging import LIST_SUFFIXES, add_files, is_list, place_pictures, source_among
from printkit.web.recent import Recent
from printkit.web.unpacking import unpack
from printkit.web.watching import WatchedKit

UPLOAD_BYTES = 100_000_000
UPLOAD_ID = re.compile("[0-9a-f]{16}")
# Typed words are sent as this file, of which the user knows nothing.
TYPED_FILE = "words.txt"

Dropped = list[tuple[str, IO[bytes]]]


class Upload:
    """A kit, a card list with its pictures, a PDF, or finished card pictures. It never changes."""

    def __init__(
        self, files: Iterable[tuple[str, IO[bytes]]] | Files, earlier: "Upload | None" = None
    ) -> None:
        """Dropped files are added to those of `earlier`. A kept deck's are copied, under their id."""
        self.id = files.id if isinstance(files, Files) else secrets.token_hex(8)
        # The id of the first upload that this one has grown from.
        self.origin: str = earlier.origin if earlier else self.id
        self.made = time.time()
        # What became of the added files, in sentences.
        self.told: list[str] = []
        # Set if the files are those of a kept deck from elsewhere.
        self.deck: KeptDeck | None = None
        self._home = TemporaryDirectory(prefix="printkit-", ignore_cleanup_errors=True)
        home = Path(self._home.name).resolve()
        try:
            self.source = (
                copy_source(files.source, home)
                if isinstance(files, Files)
                else self._unpack(list(files), earlier, home)
            )
        except BaseException:
            self.delete()
            raise
        self.folder = folder_of(self.source)
        is_kit = self.source.name == SPEC_FILE
        self.kit = WatchedKit(self.source, self.folder.name, confined=True) if is_kit else None
        self.list = self.source if is_list(self.source) else None
        self.pdf = self.source if is_pdf(self.source) else None

    def delete(self) -> None:
        self._home.cleanup()

    def pictures(self) -> list[str]:
        """Each once, though it may lie in two places."""
        found = [path for path in files_in(self.folder) if path.suffix.lower() in SUFFIXES]
        distinct = {(path.name, path.stat().st_size): path for path in found}
        return [path.relative_to(self.folder).as_posix() for path in distinct.values()]

    def _unpack(self, files: Dropped, earlier: "Upload | None", home: Path) -> Path:
        # A deck of loose pictures is named after its folder.
        batches = [
            (start, unpack(batch, start))
            for number, batch in enumerate(_oldest_first(files))
            for start in [home / str(number) / "cards"]
        ]
        new = [path for _, paths in batches for path in paths]
        if deck := next(filter(is_deck_file, new), None):
            return self._with_deck(read_deck(deck.parent), batches[1:])
        root, found = batches[0][0], [source_among(paths) for _, paths in batches]
        source = found[0]
        starts_anew = any(each and _stands_alone(each) for each in found)
        if earlier and not starts_anew and (any(found) or earlier.kit):
            root = home / "all"
            source = copy_source(earlier.source, root)
        elif len(batches) > 1 and found[1] and (source is None or _stands_alone(found[1])):
            # The archive holds what the loose file uses.
            shutil.copytree(batches[1][0], root, dirs_exist_ok=True)
            source, batches = root / found[1].relative_to(batches[1][0]), []
        else:
            batches = batches[1:]
        if source is None:
            fix = "Use a spreadsheet (xlsx, ods, xls, CSV), pictures (PNG, JPEG, WebP, SVG), a PDF or a zip."
            raise refuse("nothing-usable", "Nothing here can be made into cards.", fix)
        return self._completed(source, batches, root)

    def _with_deck(self, deck: KeptDeck, batches: list[tuple[Path, list[Path]]]) -> Path:
        """Files that come with a kept deck go to its list, or else to its kit."""
        kit, files, _ = deck.contents
        if files:
            files = files._replace(source=self._completed(files.source, batches, folder_of(files.source)))
        elif isinstance(kit, Files):
            self._completed(kit.source, batches, kit.source.parent)
        elif batches:
            cause = "This deck has no files of its own that others could replace."
            raise refuse("nothing-usable", cause, "Choose the deck's file by itself.")
        self.deck = deck._replace(contents=deck.contents._replace(source=files))
        return deck.folder

    def _completed(self, source: Path, batches: list[tuple[Path, list[Path]]], root: Path) -> Path:
        for start, paths in batches:
            try:
                source = add_files(source, paths, start, self.told)
            except OSError as error:
                cause = "The files cannot be added: {reason}."
                raise refuse("not-kept", cause, "Rename them.", reason=error.strerror) from None
            shutil.rmtree(start, ignore_errors=True)
        size = sum(
            path.stat().st_size for path in {each.stat().st_ino: each for each in files_in(root)}.values()
        )
        limits.enforce(size / 1e6, limits.UNPACKED_BYTES // 1_000_000, "MB of files", "Use smaller pictures.")
        if is_list(source):
            place_pictures(source, root)
        return source


def files_gone() -> NotFound:
    return NotFound(say("printkit no longer has these files. Go to Own cards and choose them again."))


def _stands_alone(source: Path) -> bool:
    return source.name == SPEC_FILE or is_pdf(source)


def _oldest_first(files: Dropped) -> list[Dropped]:
    """A loose file that comes with an archive, or with the folder of a list or a kit, is a correction."""
    packed = [file for file in files if not re.fullmatch(r"[^/]*\.(?!zip$)[^./]+", file[0], re.I)]
    if packed != files and any(name.lower().endswith((".zip", *LIST_SUFFIXES)) for name, _ in packed):
        return [packed, [file for file in files if file not in packed]]
    return [files]


class Uploads(Recent[Upload]):
    """Those of kept decks come back when they are asked for, as after a restart."""

    def __init__(self) -> None:
        super().__init__(12, Upload.delete)
        # The upload that each edit was made from, until a page opens that edit.
        self._edited_from: dict[str, str] = {}

    def find(self, key: Hashable) -> Upload | None:
        if upload := super().find(key):
            return upload
        files = store.kept_files(key) if isinstance(key, str) and UPLOAD_ID.fullmatch(key) else None
        return self.get(key, lambda: Upload(files)) if files else None

    def add(self, upload: Upload) -> Upload:
        return self.get(upload.id, lambda: upload)

    def add_edit(self, upload: Upload, earlier: Upload | None) -> Upload:
        """The edit before the last one goes, so that typing does not push out the files of other tabs."""
        if earlier:
            self._edited_from[upload.id] = earlier.id
            if (stale := self._edited_from.get(earlier.id)) in self._edited_from:
                del self._edited_from[stale]
                self.drop(stale)
        return self.add(upload)

    def hold(self, key: str) -> None:
        self._edited_from.pop(key, None)
