"""PDF objects that are written out by hand, since reportlab's own take far longer."""

from collections.abc import Iterator
from typing import Any

from reportlab.pdfbase import pdfdoc

# The comment tells programs that the file is binary.
_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"


class RawObject(pdfdoc.PDFObject):
    """A dictionary's entries, and its stream if any."""

    __RefOnly__ = 1

    def __init__(self, entries: str, stream: bytes | None = None) -> None:
        self.entries, self.stream = entries, stream


def file_bytes(file: Any) -> bytes:
    """A reportlab document as a file. Its own `format` would hold one more copy of every picture."""
    parts, offsets, size = [_HEADER], list[int](), len(_HEADER)
    # Writing one of reportlab's objects may add others.
    while (number := len(offsets) + 1) in file.numberToId:
        offsets.append(size)
        target = file.idToObject[file.numberToId[number]]
        for part in (b"%d 0 obj\n" % number, *_body(target, file), b"\nendobj\n"):
            parts.append(part)
            size += len(part)
    parts.append(b"xref\n0 %d\n0000000000 65535 f \n" % number)
    parts += (b"%010d 00000 n \n" % offset for offset in offsets)
    root, info = file.Reference(file.Catalog), file.Reference(file.info)
    trailer: Any = pdfdoc.PDFTrailer(startxref=size, Size=number, Root=root, Info=info, ID=file.ID())
    return b"".join([*parts, trailer.format(file)])


def _body(target: Any, file: Any) -> Iterator[bytes]:
    if not isinstance(target, RawObject):
        yield pdfdoc.format(target, file, toplevel=1)
    elif target.stream is None:
        yield f"<<{target.entries}>>".encode()
    else:
        yield f"<<{target.entries}/Length {len(target.stream)}>>\nstream\n".encode()
        yield target.stream
        yield b"\nendstream"
