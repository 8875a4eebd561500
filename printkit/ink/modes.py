"""What each ink mode makes of one fill, line or letter. Lengths are in mm as printed."""

from functools import lru_cache
from typing import NamedTuple

from printkit.drawing.color import BLACK, WHITE, Color, distance, over
from printkit.ink.ground import Ground, Tone, tone_of

# Colours closer than this are not told apart on paper.
_SAME = 0.035
_DARK, _PALE = 0.33, 0.82
# The most ink that a saver fill keeps: any fill, and one whose colour has a meaning.
_TINT, _TELLING_TINT = 0.075, 0.17
# The most ink that a saver line keeps, and letters larger than this.
_LINE, _LARGE_LETTERS = 0.52, 4.8
# The opacity of a see-through fill in saver.
_WASH = 0.2
# Saver leaves larger fills white.
_HEAVY_AREA = 700
# Mono turns a smaller light shape on a dark background solid, and outlines a larger one.
_SYMBOL_AREA = 120


class Shape(NamedTuple):
    """What decides a fill's fate."""

    color: Color
    area: float
    thickness: float
    ground: Ground
    is_background: bool
    has_line: bool
    keep_ink: bool
    pattern: str

    @property
    def is_detail(self) -> bool:
        """A pupil, a pip or a thin bar: little ink, and no room for an outline."""
        return not self.is_background and (self.thickness < 1.1 or (self.thickness < 2.6 and self.area < 30))

    @property
    def is_light_on_dark(self) -> bool:
        """It shows only by the dark ground under it, which is now gone."""
        under = self.ground.color.lightness
        was_dark = under < (0.6 if self.ground.is_background else _DARK) and self.ground.tone != "dark"
        return was_dark and not self.has_line and self.color.lightness > max(under + 0.3, 0.7)


class Look(NamedTuple):
    fill: Color | None
    tone: Tone = "light"
    # The colour of the outline that it gets if it has none.
    edge: Color | None = None
    hatch: str = ""


def ink_of(color: Color) -> float:
    """0 for white and 1 for black; a pure cyan, magenta or yellow is a third."""
    return 1 - (color.red + color.green + color.blue) / 3


def differ(one: Color, other: Color) -> bool:
    return distance(one, other) > _SAME


@lru_cache(maxsize=1024)
def darkened(color: Color, lightness: float = 0.38) -> Color:
    """The same hue, dark enough to show on white."""
    if color.lightness <= lightness:
        return color
    grey = 0.6 * min(color[:3]) if max(color[:3]) - min(color[:3]) > 0.1 else 0
    vivid = Color(*(part - grey for part in color[:3]))
    return Color(*(part * min(lightness / vivid.lightness, 1) for part in vivid[:3]))


@lru_cache(maxsize=1024)
def tinted(color: Color, most: float) -> Color:
    """About `most` ink for a strong colour. What was lighter stays lighter, as grey does beside black."""
    ink = ink_of(color)
    return faded(color, most * min(3.2 * ink, 0.55 + 0.7 * ink))


@lru_cache(maxsize=1024)
def faded(color: Color, most: float) -> Color:
    share = most / ink_of(color) if ink_of(color) > most else 1
    return Color(*(1 - share * (1 - part) for part in color[:3]))


class Saver:
    def fill(self, shape: Shape) -> Look:
        color, ground = shape.color, shape.ground
        if shape.is_light_on_dark and (shape.is_detail or shape.keep_ink):
            return Look(self._visible(color, ground), "dark")
        if shape.keep_ink or (shape.is_detail and (color.lightness < _DARK or ground.tone == "dark")):
            return Look(color, tone_of(color))
        shows = differ(color, ground.color)
        edge = self.rim(color if differ(color, WHITE) else ground.color) if shows else None
        if shape.pattern:
            return Look(tinted(color, _TELLING_TINT), edge=edge)
        if shape.is_background or shape.area > _HEAVY_AREA:
            return Look(WHITE, edge=edge)
        return Look(tinted(color, _TELLING_TINT if shape.is_detail else _TINT), edge=edge)

    def wash(self, fill: Color, shape: Shape, look: Look) -> Look:
        """A see-through fill keeps its tint on white, and hardly dims what is below it."""
        if shape.keep_ink:
            return look._replace(fill=fill._replace(alpha=min(fill.alpha, 0.5)))
        if look.fill is None or look.fill == WHITE:
            return look._replace(fill=None)
        red, green, blue = (max(1 - (1 - part) / _WASH, 0) for part in look.fill[:3])
        return look._replace(fill=Color(red, green, blue, _WASH))

    def letters(self, color: Color, size: float, ground: Ground) -> Color:
        ink = self._visible(color, ground)
        return faded(ink, _LINE) if size > _LARGE_LETTERS and ground.printed.lightness > _PALE else ink

    def _visible(self, color: Color, ground: Ground) -> Color:
        if ground.tone == "dark" or color.lightness < 0.5:
            return color
        shows_as_well = distance(color, ground.printed) >= min(distance(color, ground.color), 0.5)
        if color.lightness < ground.color.lightness and shows_as_well:
            return color
        is_white = min(color[:3]) > 0.75
        return darkened(ground.color if is_white else over(color, ground.color), 0.25)

    def line(self, color: Color, width: float, ground: Ground) -> tuple[Color, float]:
        ink = self._visible(color, ground)
        # Printers and screens widen a hairline, which would make a small picture dark.
        most = _LINE * min(0.3 + 4 * width, 1)
        if ground.tone == "dark":
            return ink, width
        return faded(ink, most), min(width, 0.15 + 0.22 * width)

    def core(self, color: Color) -> Color:
        """The inside of a line so broad that it is drawn hollow."""
        return tinted(color, _TINT)

    def rim(self, color: Color) -> Color:
        return faded(darkened(color, 0.5), _LINE)


class Mono:
    def fill(self, shape: Shape) -> Look:
        color, ground = shape.color, shape.ground
        shows = differ(color, ground.color)
        if shape.pattern:
            return Look(WHITE, "busy", BLACK, shape.pattern)
        if ground.tone == "dark" and (shape.keep_ink or shape.is_detail):
            is_alike = abs(color.lightness - ground.color.lightness) < 0.12 and not (shape.keep_ink and shows)
            return Look(BLACK, "dark") if is_alike else Look(WHITE)
        is_dark = color.lightness < (_DARK if shape.has_line else 0.5)
        if shape.keep_ink and (color.lightness < 0.97 or shape.is_light_on_dark):
            return Look(BLACK, "dark")
        is_symbol = shape.is_detail or (ground.is_background and shape.area < _SYMBOL_AREA)
        if (shape.is_detail and shows and is_dark) or (is_symbol and shape.is_light_on_dark):
            return Look(BLACK, "dark")
        return Look(WHITE, edge=BLACK if shows else None)

    def wash(self, fill: Color, shape: Shape, look: Look) -> Look:
        """A see-through fill is only outlined."""
        return look._replace(fill=None, edge=BLACK if look.fill == BLACK else look.edge)

    def letters(self, color: Color, size: float, ground: Ground) -> Color:
        return WHITE if ground.tone == "dark" else BLACK

    def line(self, color: Color, width: float, ground: Ground) -> tuple[Color, float]:
        if ground.tone == "dark" and color.lightness > ground.color.lightness + 0.12:
            return WHITE, width
        # A line that was faint is now thin instead.
        strength = (
            min(1.4 * abs(color.lightness - ground.color.lightness), 1) if color.lightness > _DARK else 1
        )
        return BLACK, max(
            width * max(strength * (0.6 if color.lightness > _PALE else 1), 0.25), min(width, 0.15)
        )

    def core(self, color: Color) -> Color:
        return WHITE

    def rim(self, color: Color) -> Color:
        return BLACK
