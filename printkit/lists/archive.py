"""The zipped XML that xlsx and ods are made of, opened with the limits in mind."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from printkit.base import limits
from printkit.base.problems import Place, refuse
from printkit.lists import grid as grids

Attributes = dict[str, str]
# The kind and the part, by the link's id.
Links = dict[str, tuple[str, str]]


class Archive:
    def __init__(self, data: bytes, file: str) -> None:
        self.file = file
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
            raise grids.damaged(file) from None
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()}
        if sum(part.file_size for part in self._zip.infolist()) > limits.UNPACKED_BYTES:
            raise grids.too_large_unpacked(file)

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def __iter__(self) -> Iterator[str]:
        return iter(self._parts)

    def picture_name(self, part: str) -> str:
        """What a cell calls this part; nothing if it is no picture that can be printed."""
        found, suffix = self._parts.get(part.lower()), posixpath.splitext(part.lower())[1]
        if not found or suffix not in (".png", ".jpg", ".jpeg", ".webp", ".svg"):
            return ""
        return f"{Path(self.file).name}#{found.CRC:08x}{suffix}"

    def tree(self, part: str) -> Element:
        """A small part as a whole. Tags and attributes have no prefix."""
        xml, builder = self.read(part), TreeBuilder()
        if xml.count(b"<") > grids.CELLS // 5:
            raise grids.damaged(self.file)

        def start(tag: str, attributes: Attributes) -> None:
            builder.start(tag, {name.rpartition(":")[2]: value for name, value in attributes.items()})

        self.walk(xml, start, builder.end, builder.data)
        return builder.close()

    def links(self, part: str) -> Links:
        """The parts that an xlsx part refers to; "" stands for the file itself."""
        folder, name = posixpath.split(part)
        if (listing := posixpath.join(folder, "_rels", f"{name}.rels")) not in self:
            return {}
        return {
            link.get("Id", ""): (
                link.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/"),
            )
            for link in self.tree(listing)
        }

    def read(self, name: str) -> bytes:
        part = self._parts.get(name.lower())
        # Other methods unpack without bound, whatever size the archive declares.
        if part is None or part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise grids.damaged(self.file)
        try:
            with self._zip.open(part) as stream:
                xml = stream.read(part.file_size)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
            raise grids.damaged(self.file) from None
        if b"<!DOCTYPE" in xml and not self.picture_name(name):
            self._refuse_entities()
        return xml

    def walk(
        self,
        xml: bytes,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], object] = lambda tag: None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        """Stream the elements to the callbacks, which get tags without their prefix."""
        depth = 0

        def opened(tag: str, attributes: Attributes) -> None:
            nonlocal depth
            depth += 1
            if depth > limits.NESTING:
                raise grids.too_deep(self.file)
            start(tag.rpartition(":")[2], attributes)

        def closed(tag: str) -> None:
            nonlocal depth
            depth -= 1
            end(tag.rpartition(":")[2])

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._refuse_entities
        parser.StartElementHandler = opened
        parser.EndElementHandler = closed
        parser.CharacterDataHandler = text
        try:
            parser.Parse(xml, True)
        except (expat.ExpatError, ValueError, LookupError):
            # The callbacks fail like this on a number or a reference that no program would write.
            raise grids.damaged(self.file) from None

    def check_rows(self, xml: bytes, value_end: bytes, row_end: bytes) -> None:
        """Refuse too many filled rows from a quick look, since parsing them takes seconds."""
        if xml.count(row_end) <= grids.MOST_ROWS:
            return
        value, position = re.compile(value_end), 0
        for _ in range(grids.MOST_ROWS + 1):
            found = value.search(xml, position)
            if not found or (position := xml.find(row_end, found.end())) < 0:
                return
        raise grids.too_many_rows(self.file)

    def _refuse_entities(self, *_: object) -> None:
        cause = "The workbook declares XML entities or a document type, which printkit does not read."
        fix = "Open it in a spreadsheet program and save a copy."
        raise refuse("xml-entities", cause, fix, Place(self.file))
