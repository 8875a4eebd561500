"""SVG path data, such as "M0 0 h10 a5 5 0 0 1 0 10 z", as an outline."""

import math
import re
from collections.abc import Iterator
from typing import Any

from printkit.base.messages import counted, say
from printkit.base.problems import PrintkitError, refuse
from printkit.drawing.geometry import Outline, Point, Segment, apply, chain, rotation, scaling, translation

NUMBER = r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"

_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_COMMAND = re.compile(r"([MLHVCSQTAZmlhvcsqtaz])")
_NUMBER = re.compile(NUMBER)
# An arc's two flags are one digit each and need nothing after them: "a5 5 0 0110 0".
_ARC = re.compile(r"[\s,]*+".join([f"((?>{NUMBER}))"] * 3 + ["([01])"] * 2 + [f"((?>{NUMBER}))"] * 2))
_SEPARATORS = " ,\t\r\n\f"
_LARGEST = 1e9


def parse_path(d: str) -> Outline:
    """Every subpath of the result starts with "M" and draws something. Data that draws nothing is refused."""
    if outline := parse_segments(d):
        return outline
    raise _bad("The path {path:q} draws nothing.", path=d)


def parse_segments(d: str) -> Outline:
    """As `parse_path`, but data that draws nothing gives an empty outline."""
    lead, *parts = _COMMAND.split(d)
    if lead.strip() or (parts and parts[0] not in "Mm"):
        raise _bad('The path {path:q} does not start with "M" and a point.', path=d)
    pen = _Pen()
    for letter, text in zip(parts[::2], parts[1::2], strict=True):
        verb = letter.upper()
        for numbers in _steps(letter, text):
            pen.step(verb, numbers, relative=letter.islower())
            verb = "L" if verb == "M" else verb
    return tuple(pen.segments)


def _bad(cause: str, /, **values: Any) -> PrintkitError:
    return refuse("bad-path", cause, 'Write SVG path data, such as "M0 0 L10 0 L5 8 Z".', **values)


def _steps(letter: str, text: str) -> list[list[float]]:
    """The numbers after a command, one list for each time that it repeats."""
    wanted = _ARGUMENTS[letter.upper()]
    if letter in "Aa":
        words, rest = _arc_words(text)
    else:
        words, rest = _NUMBER.findall(text), _NUMBER.sub("", text)
    if rest.strip(_SEPARATORS) or (len(words) % wanted or not words if wanted else words):
        takes = counted(wanted, "number") if wanted else say("no numbers")
        cause = 'The path cannot be read at {text:q}: "{letter}" takes {takes}.'
        raise _bad(cause, text=letter + text.rstrip(), letter=letter, takes=takes)
    numbers = list(map(float, words))
    if numbers and max(map(abs, numbers)) > _LARGEST:
        raise _bad("The path has a number that is too large, at {text:q}.", text=letter + text)
    return [numbers[at : at + wanted] for at in range(0, len(numbers), wanted)] if wanted else [[]]


def _arc_words(text: str) -> tuple[list[str], str]:
    words: list[str] = []
    at = 0
    while True:
        while at < len(text) and text[at] in _SEPARATORS:
            at += 1
        if not (arc := _ARC.match(text, at)):
            return words, text[at:]
        words += arc.groups()
        at = arc.end()


class _Pen:
    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self.at: Point = (0, 0)
        self.start: Point = (0, 0)
        self.down = False
        # The last control point, and the command that may mirror it.
        self.handle: tuple[str, Point] = ("", (0, 0))

    def step(self, verb: str, numbers: list[float], relative: bool) -> None:
        x, y = self.at
        dx, dy = self.at if relative else (0, 0)
        (follower, (hx, hy)), self.handle = self.handle, ("", self.at)
        if verb == "H":
            self._draw("L", (numbers[0] + dx, y))
        elif verb == "V":
            self._draw("L", (x, numbers[0] + dy))
        elif verb == "A":
            for segment in _arc(self.at, (numbers[5] + dx, numbers[6] + dy), *numbers[:5]):
                self._draw(*segment)
        elif verb == "Z":
            if self.down:
                self.segments.append(("Z", ()))
            self.at, self.down = self.start, False
        else:
            if relative:
                numbers = [number + (dy if index % 2 else dx) for index, number in enumerate(numbers)]
            if verb in "ST":
                numbers = [*((2 * x - hx, 2 * y - hy) if follower == verb else self.at), *numbers]
            self._through(verb, numbers)

    def _through(self, verb: str, numbers: list[float]) -> None:
        if verb == "M":
            self.at = self.start = (numbers[0], numbers[1])
            self.down = False
        elif verb == "L":
            self._draw("L", tuple(numbers))
        elif verb in "CS":
            self._draw("C", tuple(numbers))
            self.handle = ("S", (numbers[2], numbers[3]))
        else:
            (x0, y0), (x1, y1, x2, y2) = self.at, numbers
            first, second = ((x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3), ((x2 + 2 * x1) / 3, (y2 + 2 * y1) / 3)
            self._draw("C", (*first, *second, x2, y2))
            self.handle = ("T", (x1, y1))

    def _draw(self, verb: str, numbers: tuple[float, ...]) -> None:
        if not self.down:
            self.segments.append(("M", self.at))
            self.down = True
        self.segments.append((verb, numbers))
        self.at = (numbers[-2], numbers[-1])


def _arc(
    start: Point, end: Point, rx: float, ry: float, degrees: float, large: float, clockwise: float
) -> Iterator[Segment]:
    """Worked out on the unit circle, which the ellipse is a stretched and turned copy of."""
    if math.dist(start, end) < 1e-9:
        return
    rx, ry = abs(rx), abs(ry)
    if min(rx, ry) < 1e-9:
        yield "L", end
        return
    half_chord = ((start[0] - end[0]) / 2, (start[1] - end[1]) / 2)
    x, y = apply(chain(rotation(-degrees), scaling(1 / rx, 1 / ry)), half_chord)
    reach = math.hypot(x, y)
    if reach > 1:
        rx, ry, x, y, reach = rx * reach, ry * reach, x / reach, y / reach, 1
    aside = math.sqrt(1 - reach**2) / reach * (-1 if large == clockwise else 1)
    cx, cy = aside * y, -aside * x
    angle = math.atan2(y - cy, x - cx)
    short = 2 * math.asin(reach)
    sweep = (math.tau - short if large else short) * (1 if clockwise else -1)
    middle = translation(end[0] + half_chord[0], end[1] + half_chord[1])
    to_page = chain(translation(cx, cy), scaling(rx, ry), rotation(degrees), middle)
    count = max(math.ceil(abs(sweep) / (math.pi / 2) - 1e-6), 1)
    handle = 4 / 3 * math.tan(sweep / count / 4)
    for index in range(count):
        a, b = angle + sweep * index / count, angle + sweep * (index + 1) / count
        first = apply(to_page, (math.cos(a) - handle * math.sin(a), math.sin(a) + handle * math.cos(a)))
        second = apply(to_page, (math.cos(b) + handle * math.sin(b), math.sin(b) - handle * math.cos(b)))
        last = end if index == count - 1 else apply(to_page, (math.cos(b), math.sin(b)))
        yield "C", (*first, *second, *last)
