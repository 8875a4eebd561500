"""Sets a formula as one chunk. Measures are in ems, with y upwards from the baseline."""

from dataclasses import replace

from printkit.text.characters import ICON, direction_levels, has_right_to_left
from printkit.text.chunk import Chunk, Figure, Inset, Stroke, joined
from printkit.text.lexicon import Lexicon
from printkit.text.markup import PLAIN
from printkit.text.maths_parts import Brackets, Formula, Fraction, Parts, Root, Scripts

_FRACTION_SIZE = 0.82
_SCRIPT_SIZE = 0.68
_DEGREE_SIZE = 0.5
_CLEARANCE = 0.13
_SIDE = 0.06


class MathsSetter:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        font = lexicon.main.font
        self._cap_height = font.cap_height
        # A fraction's bar is level with the minus sign, and as heavy.
        _, low, _, high = font.ink(font.glyph("−") or font.glyph("–")) or (0, 0.32, 0, 0.39)
        self._axis = (low + high) / 2 if font.glyph("−") else font.cap_height / 2
        self._pen = min(max((high - low) * 0.9, 0.05), 0.095)

    def formula(self, formula: Formula) -> Chunk:
        if isinstance(formula, Fraction):
            return self._fraction(formula)
        if isinstance(formula, Scripts):
            return self._scripts(formula)
        return self._root(formula) if isinstance(formula, Root) else self._brackets(formula)

    def struck(self, chunk: Chunk) -> Chunk:
        y = self._cap_height * 0.42
        figure = Figure((Inset(chunk, 0, 0),), (Stroke(((0, y), (chunk.width, y)), self._pen),))
        top = max(chunk.top, y + self._pen)
        return replace(chunk, glyphs=(), font=None, parts=(), icon="", top=top, figure=figure)

    def _row(self, parts: Parts) -> Chunk:
        chunks = [self._text(part) if isinstance(part, str) else self.formula(part) for part in parts]
        return joined(chunks or [self._lexicon[""]])

    def _text(self, text: str) -> Chunk:
        # A blank to fill in would merge with a fraction's bar.
        text = "□" if set(text) == {"_"} else text.replace(PLAIN, "")
        backwards = has_right_to_left(text) and all(level % 2 for level in direction_levels(text)[1])
        return self._lexicon.at_level(text, int(backwards))

    def _fraction(self, fraction: Fraction) -> Chunk:
        size, gap = _FRACTION_SIZE, _CLEARANCE + self._pen / 2
        top = _copied(self._row(fraction.top), " " * fraction.mixed, "/", _is_sum(fraction.top))
        bottom = _copied(self._row(fraction.bottom), "", "", _is_sum(fraction.bottom))
        left = 2 * _SIDE if fraction.mixed else _SIDE
        length = size * max(_reach(top), _reach(bottom), 0.5) + 2 * _SIDE
        # The main bar of a double fraction is the longest.
        length += 0.3 * any(isinstance(part, Fraction) for part in (*fraction.top, *fraction.bottom))
        up = self._axis + gap + size * max(top.bottom - 0.04, 0)
        down = self._axis - gap - size * max(bottom.top - 0.02, self._cap_height)
        insets = [
            Inset(row, left + (length - size * row.width) / 2, y, size)
            for row, y in ((top, up), (bottom, down))
        ]
        bar = Stroke(((left, self._axis), (left + length, self._axis)), self._pen)
        return self._chunk(left + length + _SIDE, insets, bar)

    def _scripts(self, scripts: Scripts) -> Chunk:
        size, base = _SCRIPT_SIZE, self._row(scripts.base)
        raised = _copied(self._row(scripts.raised), "^", "", _is_sum(scripts.raised))
        lowered = _copied(self._row(scripts.lowered), "_", "", _is_sum(scripts.lowered))
        up = max(0.56 * self._cap_height, base.top - 0.38, size * raised.bottom + 0.2)
        down = min(-0.17, 0.1 - base.bottom, 0.4 - size * lowered.top)
        if scripts.raised and scripts.lowered:
            down = min(down, up - size * (raised.bottom + lowered.top) - 0.1)
        x = base.width + 0.02 + self._lexicon.italic * 0.06
        insets = [
            Inset(base, 0, 0),
            Inset(lowered, base.width + 0.02, down, size),
            Inset(raised, x, up, size),
        ]
        return self._chunk(x + size * max(raised.width, lowered.width) + 0.02, insets)

    def _root(self, root: Root) -> Chunk:
        body = _copied(self._row(root.body), "√", "", _is_sum(root.body))
        degree = self._row(root.degree)
        top = max(body.top, self._cap_height) + _CLEARANCE + self._pen / 2
        low = -max(body.bottom, 0.04)
        hook = low + min(0.45 * (top - low), 0.6)
        x = _SIDE + max(_DEGREE_SIZE * degree.width - 0.27, 0)
        start = x + 0.58 + body.lead
        end = start + body.width + body.tail + _SIDE
        sign = Stroke(
            ((x, hook - 0.06), (x + 0.12, hook), (x + 0.28, low), (x + 0.52, top), (end, top)), self._pen
        )
        above_hook = Inset(degree, x + 0.29 - _DEGREE_SIZE * degree.width, hook + 0.12, _DEGREE_SIZE)
        return self._chunk(end + _SIDE, [above_hook, Inset(body, start, 0)], sign)

    def _brackets(self, brackets: Brackets) -> Chunk:
        body = self._row(brackets.body)
        opening, closing = (self._lexicon[sign] for sign in brackets.pair)
        stretch = (body.top + body.bottom + 0.1) / (opening.top + opening.bottom)
        y = body.top + 0.05 - stretch * opening.top
        end = opening.width + body.width
        insets = [
            Inset(opening, 0, y, 1, stretch),
            Inset(body, opening.width, 0),
            Inset(closing, end, y, 1, stretch),
        ]
        return self._chunk(end + closing.width, insets)

    def _chunk(self, width: float, insets: list[Inset], *strokes: Stroke) -> Chunk:
        insets = [inset for inset in insets if inset.chunk.text]
        xs, ys = [0.0, width], [0.0]
        for chunk, x, y, size, stretch in insets:
            xs += [x - size * chunk.lead, x + size * (chunk.width + chunk.tail)]
            ys += [y + size * stretch * chunk.top, y - size * stretch * chunk.bottom]
        ys += [y + side * pen / 2 for points, pen in strokes for _, y in points for side in (-1, 1)]
        ink = max(ys), -min(ys), -min(xs), max(xs) - width
        return Chunk(ICON, (), width, None, self._lexicon, *ink, figure=Figure(tuple(insets), strokes))


def _reach(chunk: Chunk) -> float:
    return chunk.width + 2 * max(chunk.lead, chunk.tail)


def _is_sum(parts: Parts) -> bool:
    return any(isinstance(part, Fraction) for part in parts) or any(
        sign in part[1:] or (number and sign in part)
        for number, part in enumerate(parts)
        if isinstance(part, str)
        for sign in "+−"
    )


def _copied(chunk: Chunk, before: str, after: str, bracketed: bool) -> Chunk:
    """The same to look at, but a reader copies these signs with it, so that 2³ does not become 23."""
    parts = list(chunk.parts or (chunk,))
    for end, signs in ((0, before + "(" * bracketed), (-1, ")" * bracketed + after)):
        parts[end] = _with_signs(parts[end], end, signs) if signs else parts[end]
    return joined(parts)


def _with_signs(chunk: Chunk, end: int, signs: str) -> Chunk:
    def added(text: str) -> str:
        return text + signs if end else signs + text

    if chunk.figure and (insets := list(chunk.figure.insets)):
        inner = _copied(insets[end].chunk, "" if end else signs, signs if end else "", False)
        insets[end] = insets[end]._replace(chunk=inner)
        return replace(chunk, figure=chunk.figure._replace(insets=tuple(insets)))
    if not chunk.glyphs or chunk.level:
        return chunk
    glyphs = list(chunk.glyphs)
    glyphs[end] = glyphs[end]._replace(text=added(glyphs[end].text))
    return replace(chunk, text=added(chunk.text), glyphs=tuple(glyphs))
