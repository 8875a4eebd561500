"""A cell whose letters differ in style, as text that keeps their meaning: 10², H₂O, a **bold** word."""

import re
from collections.abc import Iterable
from itertools import groupby

from printkit.lists.grid import StyledText, tidy

# Any of "bold", "italic", "struck", "raised" and "lowered".
Style = frozenset[str]
Run = tuple[str, Style]
PLAIN: Style = frozenset()

_SHIFTED = {
    "raised": dict(
        zip(
            "0123456789+-−–=()abcdefghijklmnoprstuvwxyz ®™°",
            "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ ®™°",
            strict=True,
        )
    ),
    "lowered": dict(zip("0123456789+-−–=()aehklmnopstx ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕₖₗₘₙₒₚₛₜₓ ", strict=True)),
}
_SIGNS = {"raised": "^", "lowered": "_"}


def styled_text(runs: Iterable[Run], keep_even_style: bool = False) -> StyledText:
    """A style that the whole cell has is the sheet's look, and is dropped unless `keep_even_style`."""
    kept: list[Run] = []
    struck = unshifted = ""
    for style, group in groupby(runs, key=lambda run: run[1]):
        text = "".join(text for text, _ in group)
        if "struck" in style:
            struck += text
            continue
        for shift in style.intersection(_SHIFTED):
            if set(text) <= _SHIFTED[shift].keys():
                text = "".join(map(_SHIFTED[shift].__getitem__, text))
            else:
                text = unshifted = f"{_SIGNS[shift]}{{{text}}}"
        kept.append((text, style & {"bold", "italic"}))
    styles = [style for text, style in kept if text.strip()]
    even = PLAIN if keep_even_style or not styles else frozenset.intersection(*styles)
    result = StyledText(tidy("".join(text for text, _ in kept)))
    result.struck, result.unshifted = tidy(struck), unshifted
    if any(style - even for style in styles):
        marked = _marked([(text, style - even) for text, style in kept])
        # Stars cannot mark everything, such as italics inside a word, and must never print themselves.
        result.marked = marked if _printed(marked) == _printed(result) else None
    return result


def _marked(runs: list[Run]) -> str:
    parts = []
    for style, group in groupby(runs, key=lambda run: run[1]):
        stars = "**" * ("bold" in style) + "*" * ("italic" in style)
        parts.append(re.sub(r"\S(?:.*\S)?", rf"{stars}\g<0>{stars}", "".join(text for text, _ in group)))
    return tidy("".join(parts))


def _printed(text: str) -> list[str]:
    from printkit.text.markup import parse

    return [line.marker + "".join(span.text for span in line.spans) for line in parse(text, lambda _: False)]
