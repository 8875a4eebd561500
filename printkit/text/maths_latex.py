"""Reads the basics of LaTeX's maths."""

import re
import unicodedata
from collections import deque

from printkit.text.maths_parts import Fraction, Parts, Root, Scripts, followed

_TOKEN = re.compile(r"\\(?:text|textrm|mbox|operatorname)\s*\{[^{}]*\}|\\[A-Za-z]+|\\.|\S")
_SIGNS = {
    "times": "×", "cdot": "·", "div": "÷", "pm": "±", "mp": "∓", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥",
    "ne": "≠", "neq": "≠", "approx": "≈", "equiv": "≡", "lt": "<", "gt": ">", "to": "→", "rightarrow": "→",
    "Rightarrow": "⇒", "Leftrightarrow": "⇔", "in": "∈", "cup": "∪", "cap": "∩", "perp": "⊥", "parallel": "∥",
    "infty": "∞", "circ": "°", "degree": "°", "angle": "∠", "triangle": "△", "square": "□", "Box": "□",
    "dots": "…", "ldots": "…", "cdots": "⋯", "quad": "\u2003", ",": "\u202f", ";": " ", ":": " ", " ": " ",
    "!": "", "left": "", "right": "", "displaystyle": "", **{sign: sign for sign in "%$&#_{}"},
}  # fmt: skip
_FUNCTIONS = ("sin", "cos", "tan", "log", "ln", "lg", "exp", "min", "max")
_BETWEEN = set("+−×·÷±∓=<>≤≥≠≈≡→⇒⇔∈∪∩⊥∥:")
_DEEPEST = 12


class UnknownLatex(Exception):
    """It holds the command or sign at which reading stopped."""


def read_latex(source: str) -> Parts:
    # LaTeX itself would leave this slash, but one who types only $a/b$ wants a fraction.
    source = re.sub(r"^(\w+)/(\w+)$", r"\\frac{\1}{\2}", source)
    return _sequence(deque(_TOKEN.findall(source)), "", 0, True)


def _sequence(tokens: deque[str], end: str, depth: int, spaced: bool) -> Parts:
    """As in LaTeX, the signs decide where spaces go."""
    parts: Parts = ()
    while tokens and tokens[0] != end:
        token = tokens[0]
        more = _next(tokens, depth, spaced)
        last = parts[-1] if parts else " "
        after_term = not isinstance(last, str) or last[-1] not in _BETWEEN | set(" ([")
        if spaced and after_term and len(more) == 1 and more[0] in _BETWEEN:
            more = (f" {more[0]} " if tokens else f" {more[0]}",)
        elif token[1:] in _FUNCTIONS and tokens and tokens[0] not in ("(", "^", "_", r"\left"):
            more = (*more, "\u202f")
        elif token == "," and tokens and not tokens[0].isdigit():
            more = (", ",)
        elif more and isinstance(more[0], Fraction) and isinstance(last, str) and last[-1].isdigit():
            more = (more[0]._replace(mixed=True), *more[1:])
        parts = followed(parts, *more)
    if end and not tokens:
        raise UnknownLatex("{" if end == "}" else "[")
    if end:
        tokens.popleft()
    return parts


def _next(tokens: deque[str], depth: int, spaced: bool) -> Parts:
    token = tokens.popleft()

    def argument(spaced: bool = spaced) -> Parts:
        if not tokens:
            raise UnknownLatex(token)
        return _next(tokens, depth + 1, spaced)

    if token == "}" or depth > _DEEPEST:
        raise UnknownLatex(token)
    if token == "{":
        return _sequence(tokens, "}", depth + 1, spaced)
    if token == "^":
        raised = argument(False)
        return raised if raised == ("°",) else (Scripts(raised),)
    if token == "_":
        return (Scripts(lowered=argument(False)),)
    if not token.startswith("\\"):
        return ({"-": "−", "*": "×", "~": "\u00a0"}.get(token, token),)
    name = token[1:]
    if name in ("frac", "dfrac", "tfrac"):
        return (Fraction(argument(), argument()),)
    if name == "sqrt":
        degree = _sequence(tokens, "]", depth + 1, False) if _skipped(tokens, "[") else ()
        return (Root(argument(), degree),)
    if name == "mathrm":
        return argument()
    return (_sign(name),)


def _skipped(tokens: deque[str], token: str) -> bool:
    return bool(tokens and tokens[0] == token and tokens.popleft())


def _sign(name: str) -> str:
    if name in _SIGNS or name in _FUNCTIONS:
        return _SIGNS.get(name, name)
    if name[1:].endswith("}"):
        return name[name.index("{") + 1 : -1]
    case, letter = "CAPITAL" if name[:1].isupper() else "SMALL", name.upper().removeprefix("VAR")
    try:
        return unicodedata.lookup(f"GREEK {case} LETTER {letter.replace('LAMBDA', 'LAMDA')}")
    except KeyError:
        raise UnknownLatex(f"\\{name}") from None
