"""What a font is and does, whichever library reads it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable
from pathlib import Path
from typing import NamedTuple

from printkit.base.problems import Place, PrintkitError, Problem, refuse
from printkit.base.resources import FONTS
from printkit.drawing.color import Color
from printkit.drawing.font import Subset
from printkit.drawing.geometry import Outline, Point, Segment
from printkit.drawing.items import Group
from printkit.text.characters import leaves_ink

# A glyph, the index of its first character, and (dx, dy, advance, 0) in the font's units, y upwards.
Placed = tuple[int, int, tuple[int, int, int, int]]
# Left, bottom, right and top, y upwards.
Shape = tuple[float, float, float, float]

# The em of a colour glyph's picture, in mm.
PICTURE_EM = 10.0
_SLANT = 0.2
_THICKENING = 0.03


class Face(NamedTuple):
    """One of the fonts in a file. Only a collection has more than one."""

    path: Path
    number: int = 0


class FaceNames(NamedTuple):
    """What a face says of itself. A normal `weight` is 400, and a normal `width` 100."""

    path: Path
    number: int
    family: str
    wider_family: str
    full_name: str
    weight: float
    width: float
    italic: bool


class BaseFont(ABC):
    """A face in the style asked for: where the file is not bold or italic, that is imitated."""

    name: str
    source: Hashable
    units: int
    glyph_count: int
    tables: set[str]
    is_bold: bool
    is_italic: bool
    is_color = False
    # Whether any of a colour font's pictures was asked for, and where it tells what they lose.
    was_drawn = False
    warn: Callable[[Problem], None]

    def __init__(self, face: Face, bold: bool, italic: bool, data: bytes | None) -> None:
        path = face.path
        self.path, self.face, self.bold, self.is_bundled = path, face, bold, path.parent == FONTS
        self._open(data)
        if self.tables & {"sbix", "CBDT"} and "COLR" not in self.tables:
            cause = "This is a colour font made of pixels, which cannot be printed."
            raise refuse("bad-font", cause, "Use a plain font, or a COLR one.", Place(str(path)))
        if not any(map(self._bounds, range(1, min(self.glyph_count, 1000)))):
            raise broken_font(path, "This font file is damaged, or has no outlines.")
        self.slant = _SLANT if italic and not self.is_italic else 0.0
        self.thickening = _THICKENING if bold and not self.is_bold and not self.is_color else 0.0
        # Twemoji fills its em from edge to edge.
        self.margin = 0.06 if self.is_color and self.is_bundled else 0.0
        capital = self._bounds(glyph) if (glyph := self.glyph("H")) else None
        self.cap_height = (capital[3] + capital[1]) / self.units if capital else 0.7

    def ink(self, glyph: int) -> Shape | None:
        """The bounds of what a glyph draws, in ems."""
        if not (bounds := self._bounds(glyph)):
            return None
        left, bottom, right, top = (edge / self.units for edge in bounds)
        more = self.thickening
        return left + bottom * self.slant - more, bottom - more, right + top * self.slant + more, top + more

    def has(self, character: str) -> bool:
        """Some fonts, trial versions above all, have blanks in place of the letters that they lack."""
        glyph = self.glyph(character)
        return bool(glyph and (self._bounds(glyph) or not leaves_ink(character)))

    def picture(self, glyph: int, color: Color) -> Group:
        """A colour font's glyph, with an em of PICTURE_EM. `color` is that of the text."""
        raise NotImplementedError

    @abstractmethod
    def _open(self, data: bytes | None) -> None: ...

    @abstractmethod
    def _bounds(self, glyph: int) -> Shape | None: ...

    @abstractmethod
    def glyph(self, character: str) -> int:
        """0 if the font lacks the character."""

    @abstractmethod
    def place(self, text: str, rightwards: bool, simple: bool) -> list[Placed]:
        """Glyphs from left to right. A `simple` text is in a script whose letters stand apart."""

    @abstractmethod
    def advance(self, glyph: int) -> float: ...

    @abstractmethod
    def outline(self, glyph: int) -> Outline: ...

    @abstractmethod
    def subset(self, glyphs: Collection[int]) -> Subset: ...


def broken_font(path: Path, cause: str = "This font file is damaged.") -> PrintkitError:
    fix = "Use a whole TTF, OTF or TTC file: download it again, or choose another font."
    return refuse("bad-font", cause, fix, Place(str(path)))


class OutlinePen:
    """Collects a glyph's outline in ems, y downwards. The method names are those that font libraries call."""

    def __init__(self, units: int, slant: float) -> None:
        self.units, self.slant = units, slant
        self.segments: list[Segment] = []
        self.at: Point = (0, 0)

    def _add(self, verb: str, *points: Point) -> None:
        self.at = points[-1]
        numbers = (part / self.units for x, y in points for part in (x + y * self.slant, -y))
        self.segments.append((verb, tuple(numbers)))

    def moveTo(self, point: Point) -> None:
        self._add("M", point)

    def lineTo(self, point: Point) -> None:
        self._add("L", point)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self._add("C", first, second, end)

    def qCurveTo(self, control: Point, end: Point) -> None:
        first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self.at, end))
        self._add("C", first, second, end)

    def closePath(self) -> None:
        self.segments.append(("Z", ()))
