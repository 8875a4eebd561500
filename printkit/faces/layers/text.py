"""Text that is fitted to its box."""

from collections.abc import Callable
from typing import Any

from printkit.base.problems import PrintkitError
from printkit.drawing.color import BLACK
from printkit.drawing.items import Item
from printkit.faces.keys import Keys, blamed
from printkit.spec.schema.layers import ALIGNS, VALIGNS
from printkit.spec.scope import Scope
from printkit.text import TextOverflow, TextStyle


def text(keys: Keys) -> tuple[Item, ...]:
    return text_setter(keys)(keys.scope)


def text_setter(keys: Keys) -> Callable[[Scope], tuple[Item, ...]]:
    """Sets the layer's text for any row, in the frame and style that the keys give."""
    studio, layer, written = keys.studio, keys.layer, keys.layer.keys["text"]
    color = keys.color("fill", BLACK)
    if color is None:
        return lambda scope: ()
    style = _style(keys, color=color)
    with keys.blaming("font"):
        fill = studio.type.frame(style, keys.box).fill

    def set_text(scope: Scope) -> tuple[Item, ...]:
        try:
            words = scope.text(written)
            if style.markup and ":" in words:
                for stray in studio.stray_icons(words):
                    studio.report.add_warning(blamed(studio, layer, "text", scope, stray))
            return fill(words)
        except PrintkitError as error:
            return cut_short(error, keys, "text", scope)

    return set_text


def cut_short(error: PrintkitError, keys: Keys, key: str, scope: Scope) -> tuple[Item, ...]:
    """What fits of a text that is too long, if --overflow allows that. Any other error is raised."""
    studio = keys.studio
    problems = [blamed(studio, keys.layer, key, scope, problem) for problem in error.problems]
    if not isinstance(error, TextOverflow) or studio.options.overflow == "error":
        raise PrintkitError(*problems) from None
    for problem in problems:
        studio.report.warn(f"{problem.cause} It ends in an ellipsis.", "Shorten it.", problem.place)
    return error.truncated


def _style(keys: Keys, **fixed: Any) -> TextStyle:
    size = keys.number("font_size", 10, least=1)
    return TextStyle(
        font=keys.text("font", "body"),
        size=size,
        min_size=min(keys.number("min_font_size", 7, least=1), size),
        align=keys.choice("align", ALIGNS, "start"),
        valign=keys.choice("valign", VALIGNS, "top"),
        bold=keys.flag("bold"),
        italic=keys.flag("italic"),
        line_height=keys.number("line_height", 1.2, least=0.5),
        markup=keys.flag("markup", True),
        wrap=keys.flag("wrap", True),
        **fixed,
    )
