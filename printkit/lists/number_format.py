"""Shows a number as Excel does under a format code such as 000, 0.0%, #,##0.00 "€" or # ?/?."""

import math
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from printkit.lists.date_format import DATE_TOKEN, long_date, short_date, show_date

_BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    **dict.fromkeys((5, 6), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8), "$#,##0.00;($#,##0.00)"),
    **dict.fromkeys((37, 38, 41), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40, 43), "#,##0.00;(#,##0.00)"),
    42: "$#,##0;$(#,##0)",
    44: "$#,##0.00;$(#,##0.00)",
    32: "h:mm",
    33: "h:mm:ss",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
}
_TOKEN = re.compile(
    rf'"[^"]*"?|[\\_*].|general|e[+-]|{DATE_TOKEN.pattern}|\[[^\]]*\]|(?<=/)[1-9][0-9]*|.', re.I | re.S
)
_UNKNOWN = re.compile("(?![TZ])(?i:[abcfijklnopqrtuvwxz])")
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?[0-9]+(?:\.[0-9]+)?)\]")
_TESTS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_DIGITS = ("0", "#", "?")
_LONGEST_CODE = 255
_EXACT = Context(prec=1200, rounding=ROUND_HALF_UP)


class _Section(NamedTuple):
    """A code has up to three for numbers: positive, negative and zero, unless they state conditions."""

    tokens: tuple[str, ...]
    condition: tuple[str, float] | None
    is_date: bool


def built_in(number: int) -> str:
    """The code of a format that a file gives only by its number."""
    if number in (14, 22) or (27 <= number <= 36 and number not in _BUILT_IN) or 50 <= number <= 58:
        return short_date() + (" h:mm" if number == 22 else "")
    return _BUILT_IN.get(number, "General")


def show_number(value: float, code: str, from_1904: bool = False) -> str:
    if code in ("General", "Standard", "@", "") or not math.isfinite(value):
        return _general(value)
    if code.lower().startswith(("[$-f800]", "[$-x-sysdate]")):
        code = long_date() or code
    section, signed = _choose(_sections(code[:_LONGEST_CODE]), value)
    tokens = list(section.tokens)
    # Letters that are neither quoted nor known are a code that we do not understand, and must not print.
    if not set(_DIGITS) & set(tokens) and any(_UNKNOWN.fullmatch(token) for token in tokens):
        return show_number(value, short_date(), from_1904) if section.is_date else _general(value)
    if section.is_date:
        parts = show_date(value, tokens, from_1904)
        return "".join(map(_literal, parts)).strip() if parts else _general(value)
    # Excel keeps 15 digits, so 2.675 rounds up although the float lies just below it.
    number = Decimal(f"{abs(value):.15g}").scaleb(2 * tokens.count("%"))
    if "/" in tokens and any(token in _DIGITS for token in tokens[: tokens.index("/")]):
        parts = _fraction(number, tokens)
    elif exponent := next((token for token in tokens if token.lower() in ("e+", "e-")), None):
        parts = _scientific(number, tokens, tokens.index(exponent))
    elif any(token in _DIGITS for token in tokens):
        parts = _decimal(number, tokens)
    else:
        parts = [f'"{_general(abs(value))}' if t.lower() in ("general", "@") else t for t in tokens]
    text = "".join(map(_literal, parts)).strip()
    return f"-{text}" if signed and value < 0 and re.search("[1-9]", text) else text


def _general(value: float) -> str:
    if value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    if 1e-9 <= abs(value) < 1e15:
        # A cell of ordinary width shows ten digits.
        places = max(0, 10 - len(str(int(abs(value)))))
        return f"{value:.{places}f}".rstrip("0").rstrip(".") if places else f"{value:.0f}"
    return f"{value:.6G}"


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[_Section, ...]:
    groups: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            groups.append([])
        else:
            groups[-1].append(token)
    sections: list[_Section] = []
    for tokens in groups[:3]:
        if sections and "@" in tokens:
            break
        test = next(filter(None, map(_CONDITION.fullmatch, tokens)), None)
        is_date = any(map(DATE_TOKEN.fullmatch, tokens)) and not {"0", "#"} & set(tokens)
        sections.append(_Section(tuple(tokens), (test[1], float(test[2])) if test else None, is_date))
    return tuple(sections)


def _choose(sections: tuple[_Section, ...], value: float) -> tuple[_Section, bool]:
    """The section for this value, and whether it still needs a minus sign."""
    if any(section.condition for section in sections):
        for section in sections:
            if not section.condition or _TESTS[section.condition[0]](value, section.condition[1]):
                return section, "-" not in section.tokens and section.condition != ("<", 0)
        return _Section(("General",), None, False), True
    if value < 0 and len(sections) > 1:
        return sections[1], False
    return sections[2 if value == 0 and len(sections) > 2 else 0], True


def _literal(token: str) -> str:
    """What a token prints. Finished digits travel as quoted text."""
    if token.startswith('"'):
        return token.strip('"')
    if len(token) > 1 and token[0] in "\\_*":
        return token[1] if token[0] == "\\" else ""
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return "" if token.startswith("[") else token


def _decimal(number: Decimal, tokens: list[str]) -> list[str]:
    digits = [at for at, token in enumerate(tokens) if token in _DIGITS]
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = [at for at in digits if at < point], [at for at in digits if at > point]
    parts, grouped = list(tokens), False
    for at, token in enumerate(tokens):
        if token == "," and digits and at > digits[0]:
            # A comma between digits groups thousands; after them, it divides by a thousand.
            if before and at < before[-1]:
                grouped, parts[at] = True, ""
            elif tokens[at - 1] in (*_DIGITS, ","):
                number, parts[at] = number.scaleb(-3), ""
    whole, _, decimals = f"{_EXACT.quantize(number, Decimal(1).scaleb(-len(after))):f}".partition(".")
    zeros = next((len(before) - n for n, at in enumerate(before) if tokens[at] == "0"), 0)
    whole = whole.lstrip("0").zfill(zeros)
    if grouped:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    for at in reversed(before):
        take = len(whole) if at == before[0] else min(len(whole), 0 if grouped else 1)
        whole, parts[at] = whole[: len(whole) - take], '"' + whole[len(whole) - take :]
    if not before and point < len(tokens):
        parts[point] = f'"{whole}.'
    needed = len(decimals.rstrip("0"))
    for n, at in enumerate(after):
        parts[at] = decimals[n] if n < needed or tokens[at] == "0" else ""
    return parts


def _scientific(number: Decimal, tokens: list[str], at: int) -> list[str]:
    mantissa = tokens[:at]
    point = mantissa.index(".") if "." in mantissa else at
    step = max(1, sum(token in _DIGITS for token in mantissa[:point]))
    places = sum(token in _DIGITS for token in mantissa[point:])
    power = number.adjusted() // step * step if number else 0
    if _EXACT.quantize(number.scaleb(-power), Decimal(1).scaleb(-places)) >= 10**step:
        power += step
    sign = "-" if power < 0 else tokens[at][1].strip("-")
    exponent = _decimal(Decimal(abs(power)), tokens[at + 1 :])
    return [*_decimal(number.scaleb(-power), mantissa), f'"E{sign}', *exponent]


def _fraction(number: Decimal, tokens: list[str]) -> list[str]:
    start = slash = end = tokens.index("/")
    while start and tokens[start - 1] in _DIGITS:
        start -= 1
    while end + 1 < len(tokens) and (tokens[end + 1] in _DIGITS or tokens[end + 1].isdecimal()):
        end += 1
    under = "".join(tokens[slash + 1 : end + 1])
    if under.isdecimal() and int(under):
        denominator = int(under)
        numerator = int(Fraction(number) * denominator + Fraction(1, 2))
    else:
        numerator, denominator = (
            Fraction(number).limit_denominator(10 ** len(under) - 1 or 9).as_integer_ratio()
        )
    lead = tokens[:start]
    if any(token in _DIGITS for token in lead):
        whole, numerator = divmod(numerator, denominator)
        lead = _decimal(Decimal(whole), lead) if whole or numerator else ["0"]
        if not numerator:
            return [*lead, *tokens[end + 1 :]]
    return [*lead, f'"{numerator}/{denominator}', *tokens[end + 1 :]]
