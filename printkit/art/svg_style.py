"""Which properties an SVG element has, from its attributes and from the simple CSS that editors write."""

import re
from xml.etree.ElementTree import Element

from printkit.art.svg_values import NotFlat

Style = dict[str, str]

INHERITED: Style = {
    "color": "black",
    "visibility": "visible",
    "paint-order": "normal",
    "clip-rule": "nonzero",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
}
_EFFECTS = re.compile(
    r"filter|mask(-image)?|marker(-\w+)?|mix-blend-mode|vector-effect|transform-origin|pathLength"
    r"|systemLanguage|required\w+|background(-color)?"
)
# As attributes these are read. In CSS their values are written another way.
_GEOMETRY = re.compile(r"transform|rotate|scale|translate|d|c?[xy]|r[xy]?|width|height")
_SELECTOR = re.compile(r"[.#]?[\w-]+|\*")


class Styles:
    """Reads rules whose selector is one tag, class or id."""

    def __init__(self, root: Element) -> None:
        self._rules: dict[str, dict[str, tuple[int, str]]] = {}
        sheet = "".join(text for style in root.iter("style") for text in style.itertext())
        *rules, rest = _uncommented(sheet).split("}")
        if rest.strip():
            raise NotFlat("CSS")
        for order, rule in enumerate(rules):
            selectors, _, body = rule.partition("{")
            declared = {name: (order, value) for name, value in _declarations(body).items()}
            for selector in map(str.strip, selectors.split(",")):
                if not _SELECTOR.fullmatch(selector) or len(declared) > 100:
                    raise NotFlat(selector)
                self._rules.setdefault(selector, {}).update(declared)

    def of(self, element: Element) -> Style:
        """What the element sets itself, inheriting nothing."""
        style = dict(element.attrib)
        if self._rules:
            classes = [f".{name}" for name in style.get("class", "").split()]
            for selectors in (["*"], [element.tag], classes, [f"#{style.get('id')}"]):
                found = [pair for selector in selectors for pair in self._rules.get(selector, {}).items()]
                style |= {name: value for name, (_, value) in sorted(found, key=lambda pair: pair[1])}
        if "style" in style:
            style |= _declarations(_uncommented(style["style"]))
        for name, value in style.items():
            if _EFFECTS.fullmatch(name) and value.strip() not in ("none", "normal"):
                raise NotFlat(name)
        return style


def inherit(parent: Style, own: Style) -> Style:
    return parent | {
        name: value.strip() for name, value in own.items() if name in INHERITED and value != "inherit"
    }


def _uncommented(css: str) -> str:
    return re.sub(r"/\*.*?(?:\*/|\Z)", "", css, flags=re.S)


def _declarations(css: str) -> Style:
    pairs = (part.partition(":") for part in css.split(";") if part.strip())
    declared = {name.strip().lower(): value.strip() for name, _, value in pairs}
    if "!" in css or "{" in css or any(map(_GEOMETRY.fullmatch, declared)):
        raise NotFlat(css)
    return declared
