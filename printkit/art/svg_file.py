"""Reading an SVG file into a tree that is safe to draw: bounded in size, and linked to nothing outside it."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from printkit.base import limits
from printkit.base.problems import refuse

SVG = "http://www.w3.org/2000/svg"
SIMPLIFY = "Simplify the drawing, or save it as a PNG."
SAVE_AGAIN = "Save it again from a drawing program, as plain SVG or as a PNG."
DRAWN_BY_REFERENCE = {"defs", "symbol", "clipPath", "mask", "pattern", "marker", "filter"}
DRAWN_BY_REFERENCE |= {"linearGradient", "radialGradient"}

_KEPT_PREFIXES = {"": "", "http://www.w3.org/1999/xlink": "", "http://www.w3.org/XML/1998/namespace": "xml:"}
_URL = re.compile(r"""url\(\s*["']?\s*([^"')\s]*)""", re.I)


class SvgFile:
    """Tags and attributes have no namespace. What editors keep in namespaces of their own is left out."""

    def __init__(self, data: bytes) -> None:
        self.root = _Reader().read(data)
        # Of elements with the same id, the first counts.
        self.by_id = {element.get("id"): element for element in reversed(list(self.root.iter()))}
        self._weights: dict[Element, tuple[int, int, int]] = {}
        self._refuse_links()
        self._weigh(self.root, 1)

    def target(self, link: str) -> Element | None:
        """The element that "#name" or "url(#name)" stands for."""
        name = match[1] if (match := _URL.search(link)) else link.strip()
        return self.by_id.get(name[1:]) if name.startswith("#") else None

    def _refuse_links(self) -> None:
        for element in self.root.iter():
            sheet = "".join(element.itertext()) if element.tag == "style" else ""
            links = [
                link
                for text in (sheet, *element.attrib.values())
                if "(" in text
                for link in _URL.findall(text)
            ]
            links += re.findall(r"""@import\s*["']([^"']*)""", sheet)
            # Following a hyperlink is no part of drawing it.
            if element.tag != "a":
                links.append(element.get("href", "").strip())
            for link in links:
                if link.startswith("#") and self._taken_for_file(element, link):
                    cause = "The SVG shows {link:q}, which is not in it."
                    raise refuse("bad-svg", cause, SAVE_AGAIN, link=link)
                if link and not link.startswith(("#", "data:")):
                    cause = "The SVG links to {link:q80}, and linked files are never opened."
                    fix = "Embed it in the SVG, or save the drawing as a PNG."
                    raise refuse("svg-link", cause, fix, link=link)

    def _taken_for_file(self, element: Element, link: str) -> bool:
        """Where a picture's "#name" leads to no shape, a renderer looks for a file of that name."""
        if element.tag not in ("image", "feImage") or link != element.get("href", "").strip():
            return False
        return element.tag == "image" or not re.fullmatch(r"#[\w-]+", link) or self.target(link) is None

    def _weigh(self, element: Element, level: int) -> tuple[int, int, int]:
        """The shapes, characters of path data and levels that drawing the element takes, copies included."""
        known = self._weights.get(element)
        limits.enforce(
            level + (known[2] if known else 0), limits.NESTING, "levels of groups in an SVG", SIMPLIFY
        )
        if known is None:
            own = len(element.get("d", "")) + len(element.get("points", "")) + len(element.text or "")
            shapes, characters, depth = 1, own, 0
            for part in self._parts(element):
                more_shapes, more_characters, below = self._weigh(part, level + 1)
                shapes += more_shapes
                characters += more_characters
                depth = max(depth, below + 1)
            limits.enforce(shapes, limits.ITEMS_ON_FACE, "shapes in an SVG", SIMPLIFY)
            limits.enforce(characters, limits.FILE_BYTES, "characters of path data in an SVG", SIMPLIFY)
            known = self._weights[element] = shapes, characters, depth
        return known

    def _parts(self, element: Element) -> Iterator[Element]:
        yield from (child for child in element if child.tag not in DRAWN_BY_REFERENCE)
        for name, value in element.attrib.items():
            links = [value] if name == "href" and element.tag != "a" else _URL.findall(value)
            yield from (target for link in links if (target := self.target(link)) is not None)


class _Reader:
    def __init__(self) -> None:
        self.tree = TreeBuilder()
        self.open: list[str | None] = []
        self.elements = 0

    def read(self, data: bytes) -> Element:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler, parser.AttlistDeclHandler = partial(_check_entity, data), _refuse_entities
        parser.ProcessingInstructionHandler = _refuse_style_sheet
        try:
            parser.Parse(data.lstrip(), True)
        except expat.ExpatError as error:
            cause = "The SVG is damaged at line {line}: {reason}."
            reason = expat.ErrorString(error.code)
            raise refuse("bad-svg", cause, SAVE_AGAIN, line=error.lineno, reason=reason) from None
        except (LookupError, ValueError):
            cause = "The SVG is in an encoding that cannot be read."
            raise refuse("bad-svg", cause, "Save it as UTF-8.") from None
        return self.tree.close()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        space, _, tag = name.rpartition(" ")
        ours = space in (SVG, "") and None not in self.open[-1:] and tag != "metadata"
        if not self.open and not (ours and tag == "svg"):
            raise refuse("bad-svg", "The file is not an SVG picture.", SAVE_AGAIN)
        self.open.append(tag if ours else None)
        self.elements += 1
        limits.enforce(len(self.open), limits.NESTING, "levels of groups in an SVG", SIMPLIFY)
        limits.enforce(self.elements, limits.ITEMS_ON_FACE, "shapes in an SVG", SIMPLIFY)
        if ours:
            named = ((*key.rpartition(" "), value) for key, value in attributes.items())
            self.tree.start(
                tag, {_KEPT_PREFIXES[s] + key: value for s, _, key, value in named if s in _KEPT_PREFIXES}
            )

    def _end(self, name: str) -> None:
        if tag := self.open.pop():
            self.tree.end(tag)

    def _text(self, text: str) -> None:
        if self.open[-1]:
            self.tree.data(text)


def _check_entity(data: bytes, name: str, is_parameter: bool, value: str | None, *source: object) -> None:
    """Illustrator names its namespaces and styles so. Plain text can neither nest nor lead outside."""
    is_plain = value is not None and not is_parameter and not re.search("[&<]", value)
    if not is_plain or len(value or "") * data.count(b"&") > limits.FILE_BYTES:
        _refuse_entities()


def _refuse_entities(*declaration: object) -> NoReturn:
    cause = "The SVG declares XML entities, which are not read because they can be unsafe."
    raise refuse("xml-entities", cause, SAVE_AGAIN)


def _refuse_style_sheet(target: str, data: str) -> None:
    if target == "xml-stylesheet":
        cause = "The SVG links to a style sheet, and linked files are never opened."
        raise refuse("svg-link", cause, SAVE_AGAIN)
