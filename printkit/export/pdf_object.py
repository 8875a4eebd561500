"""PDF objects that are written out by hand, since reportlab's own take far longer."""

from reportlab.pdfbase.pdfdoc import PDFObject


class RawObject(PDFObject):
    """A dictionary's entries, and its stream if any. The stream is not copied until the file is written."""

    __RefOnly__ = 1

    def __init__(self, entries: str, stream: bytes | None = None) -> None:
        self.entries, self.stream = entries, stream

    def format(self, document: object) -> bytes:
        if self.stream is None:
            return f"<<{self.entries}>>".encode()
        head = f"<<{self.entries}/Length {len(self.stream)}>>\nstream\n"
        return b"".join([head.encode(), self.stream, b"\nendstream"])
