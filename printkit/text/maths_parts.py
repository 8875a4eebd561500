"""What a formula is made of."""

from __future__ import annotations

import re
from typing import NamedTuple


class Fraction(NamedTuple):
    """A `mixed` one follows a whole number."""

    top: Parts
    bottom: Parts
    mixed: bool = False


class Scripts(NamedTuple):
    """Raised and lowered parts. They follow plain text, or else a `base` whose height they have to know."""

    raised: Parts = ()
    lowered: Parts = ()
    base: Parts = ()


class Root(NamedTuple):
    body: Parts
    degree: Parts = ()


class Brackets(NamedTuple):
    """They grow with the fraction between them."""

    body: Parts
    pair: str = "()"


Formula = Fraction | Scripts | Root | Brackets
Parts = tuple["str | Formula", ...]


def followed(parts: Parts, *more: str | Formula) -> Parts:
    """The parts and more, with texts joined, scripts on their base, and fractions in their brackets."""
    out = list(parts)
    for part in filter(None, more):
        last = out[-1] if out else None
        if isinstance(part, str):
            if isinstance(last, str):
                out[-1] = last + part
            else:
                out.append(part)
            if ")" in part or "]" in part:
                _enclose(out)
        elif isinstance(part, Scripts) and isinstance(last, Scripts) and not _clash(last, part):
            out[-1] = Scripts(last.raised or part.raised, last.lowered or part.lowered, last.base)
        elif isinstance(part, Scripts) and isinstance(last, Fraction | Root | Brackets):
            out[-1] = part._replace(base=(last,))
        else:
            out.append(part)
    return tuple(out)


def _clash(one: Scripts, other: Scripts) -> bool:
    return bool((one.raised and other.raised) or (one.lowered and other.lowered))


def _enclose(parts: list[str | Formula]) -> None:
    """Turns the brackets that the last text closes into Brackets, where a fraction lies between them."""
    waiting: list[tuple[int, int]] = []
    tall = -1
    for number, part in enumerate(parts):
        if not isinstance(part, str):
            tall = number if _is_tall(part) else tall
            continue
        for at, character in enumerate(part):
            if character in "([":
                waiting.append((number, at))
            elif character in ")]" and waiting:
                first, start = waiting.pop()
                opening = str(parts[first])
                body = (opening[start + 1 :], *parts[first + 1 : number], part[:at])
                if first < tall and not any(_has_words(each) for each in body):
                    pair = Brackets(tuple(filter(None, body)), opening[start] + character)
                    parts[first : number + 1] = filter(None, (opening[:start], pair, part[at + 1 :]))
                    _enclose(parts)
                    return


def _is_tall(part: str | Formula) -> bool:
    if isinstance(part, Scripts):
        return any(map(_is_tall, part.base))
    return isinstance(part, Fraction | Brackets)


def _has_words(part: str | Formula) -> bool:
    """A remark in brackets has to wrap, and markup has yet to be read."""
    return isinstance(part, str) and bool(re.search(r"[^\W\d_]{3}|\*\*|~~|^\*(?![\d ])|:\w+:", part))
