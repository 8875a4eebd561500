"""Text in a PDF: the operators that show it, and subsets of its fonts that a viewer can search."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Hashable, Iterator

from printkit.base.problems import refuse
from printkit.drawing.font import Font, Glyph, Word
from printkit.drawing.items import Run
from printkit.export.notation import number, numbers
from printkit.export.pdf.file import PdfFile

# Codes avoid the bytes that a PDF string would have to escape.
_BYTES = [byte for byte in range(256) if byte not in b"\r\n()\\"]
# Stands for the text of a glyph that has none. Without it, viewers would copy the glyph's code.
_NO_TEXT = "\u2060"
_IDENTITY = "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"


class PdfFonts:
    """The fonts of one document."""

    def __init__(self) -> None:
        self._embedded: dict[Hashable, _Embedded] = {}
        self._openings: dict[tuple[Font, float], tuple[str, Callable[[Word], str]]] = {}

    def show(self, run: Run) -> str:
        """Operators for a space in millimetres with y downwards. The fill colour is the caller's to set."""
        font, size, x, y, color, words = run
        opening, encode = self._openings.get((font, size)) or self._open(font, size)
        text = f"{opening}{x:.2f} {y:.2f} Tm[({''.join(map(encode, words))})]TJ ET"
        if font.is_color:
            return f"q 3 Tr {text} Q"
        if font.thickening:
            pen = f"{numbers(color[:3])} RG {number(font.thickening * size, 4)} w 1 j"
            return f"q {pen} 2 Tr {text} Q"
        return text

    def _open(self, font: Font, size: float) -> tuple[str, Callable[[Word], str]]:
        if font.source not in self._embedded:
            self._embedded[font.source] = _Embedded(font, f"T{len(self._embedded) + 1}")
        embedded = self._embedded[font.source]
        em = number(size, 4)
        opening = f"BT/{embedded.name} 1 Tf {em} 0 {number(size * font.slant, 4)} -{em} "
        self._openings[font, size] = opening, embedded.__getitem__
        return self._openings[font, size]

    def write(self, file: PdfFile) -> None:
        """Put the fonts into the file, once all text is shown."""
        for embedded in self._embedded.values():
            file.fonts[embedded.name] = embedded.write(file)


class _Embedded(dict[Word, str]):
    """One font's words, each as it stands inside the string of a TJ operator.

    A glyph has a code for each text that it stands for, so that copying gives what was typed.
    """

    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self.codes: dict[tuple[int, str], int] = {}
        self.glyphs: dict[Glyph, str] = {}

    def __missing__(self, word: Word) -> str:
        known = self.glyphs
        glyphs = [known.get(glyph) or self._encode(glyph) for glyph in word.glyphs]
        if word.text.isascii() or all(glyph.text for glyph in word.glyphs):
            shown = "".join(glyphs)
        elif _runs_backwards(word.text):
            # A mark's letter carries its text. A viewer would reverse a whole word that was spelt out.
            pairs = zip(glyphs, word.glyphs, strict=True)
            shown = "".join(code if glyph.text else _copied_as("", code) for code, glyph in pairs)
        else:
            shown = _copied_as(word.text, "".join(glyphs))
        self[word] = shown
        return shown

    def _encode(self, glyph: Glyph) -> str:
        text, blanks = glyph.text, ""
        if _runs_backwards(text):
            # Viewers disagree on the order of a backward glyph's letters, so all but one get a blank glyph.
            text = text.strip("\u200d")[::-1]
            blank = self.font.glyph("\u200b")
            if blank and not self.font.advance(blank) and not self.font.outline(blank):
                text, blanks = text[-1], "".join(self._code(blank, letter) for letter in text[:-1])
        shown = self._code(glyph.id, text)
        if glyph.dy:
            shown = f")]TJ {number(-glyph.dy)} Ts[({shown})]TJ 0 Ts[("
        before, after = -glyph.dx, self.font.advance(glyph.id) + glyph.dx - glyph.advance
        shown = self.glyphs[glyph] = blanks + _moved_back(before) + shown + _moved_back(after)
        return shown

    def _code(self, glyph: int, text: str) -> str:
        if (glyph, text) not in self.codes:
            high, low = divmod(len(self.codes) + 1, len(_BYTES))
            if high >= len(_BYTES):
                cause = "The font {font} has more glyphs in use than one PDF can hold."
                raise refuse("limit", cause, "Build the kit in parts, with {--only}.", font=self.font.name)
            self.codes[glyph, text] = _BYTES[high] << 8 | _BYTES[low]
        return self.codes[glyph, text].to_bytes(2).decode("latin-1")

    def write(self, file: PdfFile) -> str:
        font, add = self.font, file.add_compressed
        subset = font.subset(sorted({glyph for glyph, _ in self.codes}))
        # The tag tells apart subsets and fonts of one name.
        tag = "".join(
            chr(65 + byte % 26) for byte in hashlib.sha256(subset.data + self.name.encode()).digest()[:6]
        )
        name = f"/{tag}+{re.sub(r'[^A-Za-z0-9-]', '', font.name)[:100] or 'Font'}"
        places = {code: subset.ids[glyph] for (glyph, _), code in self.codes.items()}
        if subset.is_cff:
            program = f"/FontFile3 {add('/Subtype/CIDFontType0C', subset.data)}"
            # CFF has no CIDToGIDMap, so here the encoding leads from codes to glyphs.
            pairs = [f"<{code:04x}> {place}" for code, place in places.items()]
            encoding = add(f"/Type/CMap/CMapName/{tag}{_IDENTITY}", _cmap(tag, "cidchar", pairs))
            kind = "/CIDFontType0"
            widths = {place: font.advance(glyph) for glyph, place in subset.ids.items()}
        else:
            program = f"/FontFile2 {add(f'/Length1 {len(subset.data)}', subset.data)}"
            table = b"".join(places.get(code, 0).to_bytes(2) for code in range(max(places, default=0) + 1))
            encoding, kind = "/Identity-H", f"/CIDFontType2/CIDToGIDMap {add('', table)}"
            widths = {code: font.advance(glyph) for (glyph, _), code in self.codes.items()}
        descriptor = file.add(
            f"/Type/FontDescriptor/FontName{name}/Flags 4/FontBBox[-1000 -600 2500 1400]/ItalicAngle 0"
            f"/Ascent 900/Descent -240/CapHeight {round(font.cap_height * 1000)}/StemV 80{program}"
        )
        listed = "".join(f"{key}[{number(width * 1000, 2)}]" for key, width in widths.items())
        glyphs = file.add(
            f"/Type/Font/Subtype{kind}/BaseFont{name}{_IDENTITY}/FontDescriptor {descriptor}/W[{listed}]"
        )
        texts = [
            f"<{code:04x}> <{(text[:100] or _NO_TEXT).encode('utf-16-be').hex()}>"
            for (_, text), code in self.codes.items()
        ]
        meanings = add("", _cmap(f"{tag}-UCS", "bfchar", texts))
        return file.add(
            f"/Type/Font/Subtype/Type0/BaseFont{name}/Encoding {encoding}"
            f"/DescendantFonts[{glyphs}]/ToUnicode {meanings}"
        )


def _moved_back(ems: float) -> str:
    amount = number(ems * 1000, 1)
    return "" if amount == "0" else f"){amount}("


def _runs_backwards(text: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def _copied_as(text: str, shown: str) -> str:
    """For glyphs that, read in turn, would not give the text: marks are stacked, or letters reordered."""
    return f")]TJ/Span<</ActualText<feff{text.encode('utf-16-be').hex()}>>>BDC[({shown})]TJ EMC[("


def _cmap(name: str, kind: str, pairs: list[str]) -> bytes:
    def sections() -> Iterator[str]:
        for start in range(0, len(pairs), 100):
            some = pairs[start : start + 100]
            yield "\n".join([f"{len(some)} begin{kind}", *some, f"end{kind}"])

    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        f"{_IDENTITY} def /CMapName /{name} def /CMapType {2 if kind == 'bfchar' else 1} def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
        *sections(),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return "\n".join(lines).encode()
