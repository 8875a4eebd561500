"""Pages as a PDF file."""

import io
import zlib
from collections.abc import Sequence
from typing import Any, Literal

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from printkit.base.problems import Report
from printkit.base.units import POINT
from printkit.drawing.items import Bitmap, Group
from printkit.drawing.page import Page
from printkit.export.numbers import number
from printkit.export.pdf.content import Content
from printkit.export.pdf.fonts import PdfFonts
from printkit.export.pdf.objects import RawObject, file_bytes

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", None: "Simplex"}
# A form's box clips. This one is larger than any piece, which spares measuring what the form draws.
_FORM = "/Type/XObject/Subtype/Form/BBox[-9999 -9999 9999 9999]"


def to_pdf(
    pages: Sequence[Page],
    title: str,
    duplex: Literal["long", "short"] | None = None,
    report: Report | None = None,
) -> bytes:
    """The same pages always give the same bytes."""
    document = _Document(title)
    for page in (report or Report()).track("Writing pages", pages, len(pages)):
        document.add_page(page)
    return document.finish(duplex)


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        # reportlab's own preamble names Helvetica, which would not be embedded.
        self._preamble = ""


class _Document:
    def __init__(self, title: str) -> None:
        self.canvas = _Canvas(io.BytesIO(), invariant=1, pageCompression=1)
        self.canvas.setTitle(_printable(title))
        self.canvas.setCreator("printkit")
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.file: Any = self.canvas._doc  # type: ignore[attr-defined]
        self.fonts = PdfFonts(self.canvas)
        self.content = Content(self.fonts.show, self._store)
        self.page_tree = self._reference(self.file.Pages)
        self.resources: dict[frozenset[str], str] = {}
        self.bookmark: tuple[str, ...] = ()
        self.bookmarks = 0
        # The finest version of each picture so far, and the object that it will become.
        self.images: dict[object, tuple[Bitmap, RawObject]] = {}

    def add_page(self, page: Page) -> None:
        width, height, scale = number(page.width / POINT), number(page.height / POINT), number(1 / POINT, 7)
        operators, used = self.content.stream(page.drawing)
        stream = _compressed(f"{scale} 0 0 -{scale} 0 {height} cm\n{operators}")
        # The file's identifier follows its content, so that viewers do not take one build for another.
        self.file.updateSignature(stream)
        entries = f"/Type/Page/Parent {self.page_tree}/MediaBox[0 0 {width} {height}]"
        contents = self.add("/Filter/FlateDecode", stream)
        for titles in page.bookmarks:
            self._add_bookmark(titles)
        self.file.addPage(RawObject(f"{entries}/Resources {self._resources(used)}/Contents {contents}"))

    def finish(self, duplex: Literal["long", "short"] | None) -> bytes:
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("Duplex", _DUPLEX[duplex])
        self.canvas.setViewerPreference("DisplayDocTitle", "true")
        self.fonts.finish()
        if self.images:
            from printkit.export.pdf.images import Images

            images = Images(self.add)
            for bitmap, waiting in self.images.values():
                waiting.entries, waiting.stream = images.describe(bitmap)
        self.file.format = lambda: file_bytes(self.file)
        return bytes(self.file.GetPDFData(self.canvas))

    def add(self, entries: str, stream: bytes | None = None) -> str:
        """Put an object into the file, and give the reference to it."""
        return self._reference(RawObject(entries, stream))

    def _reference(self, target: object) -> str:
        return str(self.file.Reference(target).format(self.file).decode())

    def _store(self, thing: Group | Bitmap | float) -> str:
        if isinstance(thing, Group):
            operators, used = self.content.stream(thing)
            entries = f"{_FORM}/Resources {self._resources(used)}/Filter/FlateDecode"
            return self.add(entries, _compressed(operators))
        if isinstance(thing, Bitmap):
            key = thing.original or thing
            known, waiting = self.images.get(key) or (thing, RawObject(""))
            self.images[key] = max(known, thing, key=lambda bitmap: bitmap.width * bitmap.height), waiting
            return self._reference(waiting)
        return self.add(f"/Type/ExtGState/ca {number(thing)}/CA {number(thing)}")

    def _resources(self, used: frozenset[str]) -> str:
        """Streams that use the same objects share a dictionary."""
        if used not in self.resources:
            fonts = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts).format(self.file).decode()
            entries = f"/Font {fonts}"
            for kind, prefix in (("XObject", "/X"), ("ExtGState", "/G")):
                if names := sorted(name for name in used if name.startswith(prefix)):
                    entries += f"/{kind}<<{''.join(f'{name} {name[2:]} 0 R' for name in names)}>>"
            self.resources[used] = self.add(entries)
        return self.resources[used]

    def _add_bookmark(self, titles: tuple[str, ...]) -> None:
        """Opens only the levels that differ from those of the bookmark before."""
        for level, title in enumerate(titles):
            if titles[: level + 1] != self.bookmark[: level + 1]:
                self.bookmarks += 1
                key = f"b{self.bookmarks}"
                self.canvas.bookmarkPage(key)
                self.canvas.addOutlineEntry(_printable(title), key, level, closed=True)
        if titles != self.bookmark[: len(titles)]:
            self.bookmark = titles


def _compressed(operators: str) -> bytes:
    return zlib.compress(operators.encode("latin-1"))


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
