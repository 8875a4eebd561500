"""What users have dropped on the page. It lies in temporary folders until the server stops."""

import secrets
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from printkit.base import limits
from printkit.base.problems import PrintkitError, Report, refuse
from printkit.base.resources import SPEC_FILE
from printkit.decks.pictures import stays_inside
from printkit.lists import read_list
from printkit.spec.pictures import SUFFIXES
from printkit.web.unpacking import unpack
from printkit.web.watching import WatchedKit

LIST_SUFFIXES = (".xlsx", ".ods", ".xls", ".csv", ".tsv", ".json", ".txt")


class Upload:
    """A kit, a card list with its pictures, or finished card pictures. It never changes."""

    def __init__(self, files: Iterable[tuple[str, IO[bytes]]], earlier: "Upload | None" = None) -> None:
        """The files are added to those of `earlier`. A new list takes the place of its list."""
        self.id = secrets.token_hex(8)
        self._home = TemporaryDirectory(prefix="printkit-", ignore_cleanup_errors=True)
        # A deck of loose pictures is named after this folder.
        self._root = Path(self._home.name).resolve() / "cards"
        try:
            self._root.mkdir()
            self._sort_out(unpack(files, self._root), earlier)
        except BaseException:
            self.delete()
            raise

    def delete(self) -> None:
        self._home.cleanup()

    def _sort_out(self, new: list[Path], earlier: "Upload | None") -> None:
        spec = min((path for path in new if path.name == SPEC_FILE), key=_depth, default=None)
        self.kit = WatchedKit(spec, spec.parent.name, confined=True) if spec else None
        self.list = None if spec else _the_list(new)
        pictures = [path for path in new if path.suffix.lower() in SUFFIXES]
        if not (main := spec or self.list or min(pictures, key=_depth, default=None)):
            fix = (
                "Use a spreadsheet (xlsx, ods, xls or CSV), pictures (PNG, JPEG, WebP or SVG), or a zip file."
            )
            raise refuse("nothing-usable", "Nothing here can be made into cards.", fix)
        # Nothing that the upload names may lie outside this.
        self.folder = main.parent
        if earlier and not (spec or earlier.kit):
            self._take_over(earlier)
        if self.list and _pictures_in(self._root):
            self._place_pictures(self.list)

    def _take_over(self, earlier: "Upload") -> None:
        if earlier.list and not self.list:
            self.folder = self._root
            self.list = Path(shutil.copy(earlier.list, self._root))
        for path in _pictures_in(earlier.folder):
            _copy_if_new(path, self.folder / path.relative_to(earlier.folder))
        size = sum(path.stat().st_size for path in self._root.rglob("*"))
        limits.enforce(size / 1e6, limits.UNPACKED_BYTES // 1_000_000, "MB of files", "Use smaller pictures.")

    def _place_pictures(self, cards: Path) -> None:
        """A browser's file picker drops the folders, so cat.png is put where a cell says art/cat.png."""
        paths = _pictures_in(self._root)
        by_name = {path.name: path for path in paths}
        for path in paths:
            if not path.is_relative_to(self.folder):
                _copy_if_new(path, self.folder / path.relative_to(self._root))
        with suppress(PrintkitError):
            rows = read_list(cards, Report(), assume_header=False).rows
            for cell in {text.replace("\\", "/") for row in rows for text in row.fields.values()}:
                # Each picture goes to one place, so that a list cannot fill the disk.
                if "/" in cell and stays_inside(cell) and (name := cell.rpartition("/")[2]) in by_name:
                    _copy_if_new(by_name.pop(name), self.folder / cell)

    def pictures(self) -> list[str]:
        """Each once, though it may lie in two places."""
        found = sorted(_pictures_in(self.folder))
        distinct = {(path.name, path.stat().st_size): path for path in found if path.is_file()}
        return [path.relative_to(self.folder).as_posix() for path in distinct.values()]


def _pictures_in(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES]


def _the_list(files: list[Path]) -> Path | None:
    lists = [path for path in files if path.suffix.lower() in LIST_SUFFIXES]
    # Beside a spreadsheet, a text file is a licence or a note.
    lists = [path for path in lists if path.suffix.lower() not in (".txt", ".json")] or lists
    if len(lists) > 1:
        cause, fix = "There is more than one list: {names:q-and}.", "Choose one, with its pictures."
        raise refuse("several-lists", cause, fix, names=[path.name for path in lists[:4]])
    return lists[0] if lists else None


def _copy_if_new(source: Path, target: Path) -> None:
    """A picture that cannot be put there is told later, as missing."""
    with suppress(OSError, ValueError):
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)


def _depth(path: Path) -> int:
    return len(path.parts)
