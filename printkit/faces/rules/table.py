"""Tables that go on over columns and pages, under a repeated head."""

import re
from collections.abc import Sequence
from itertools import accumulate, zip_longest

from printkit.base.problems import refuse
from printkit.drawing.color import GREY
from printkit.drawing.items import Item
from printkit.faces.rules.flow import Strip
from printkit.faces.rules.page_style import PageStyle, height_of, kept, rule, whole
from printkit.text import TextStyle

_NUMBER = re.compile(r"[-+−–\d\s.,%†*/]*")
# Beside and above a cell's text, in ems.
_SIDE, _ABOVE = 0.4, 0.22
# A longer word is broken rather than allowed to squeeze the other columns.
_LONGEST_WORD = 12


class TextTable:
    """The first row is the head. `ruled` adds lines between the columns, for a table to write in."""

    def __init__(self, look: PageStyle, rows: Sequence[Sequence[str]], markup: bool, ruled: bool) -> None:
        count = max(map(len, rows))
        self._look, self._ruled = look, ruled
        self._rows = [[*row, *[""] * (count - len(row))] for row in rows]
        self._head: list[TextStyle] = []
        self._body: list[TextStyle] = []
        self._least: list[float] = []
        self._wanted: list[float] = []
        for head, *cells in zip(*self._rows, strict=True):
            align = "center" if all(map(_NUMBER.fullmatch, cells)) else "start"
            self._head.append(look.style(align=align, markup=markup, bold=True, color=look.strong))
            self._body.append(look.style(align=align, markup=markup))
            texts = [(head, self._head[-1]), *((cell, self._body[-1]) for cell in set(cells))]
            least = max((look.type.width(w, style) for text, style in texts for w in text.split()), default=0)
            wanted = max(look.type.width(text, style) for text, style in texts)
            padding = 2 * _SIDE * look.em + 0.1
            self._least.append(min(max(least, look.em), _LONGEST_WORD * look.em) + padding)
            self._wanted.append(max(wanted + padding, self._least[-1]))

    @property
    def least_width(self) -> float:
        return sum(self._least)

    def strips(
        self, width: float, most: float, row_height: float = 0, shares: Sequence[float] = ()
    ) -> list[Strip]:
        """A table or a row up to `most` tall is not split."""
        widths = [width * share / sum(shares) for share in shares] or self._widths(width)
        if min(widths) < (1 + 2 * _SIDE) * self._look.em:
            cause = "A table of {columns} columns does not fit in {width:.0f} mm."
            fix = 'Split it, or give it a smaller "font_size".'
            raise refuse("too-large", cause, fix, columns=len(widths), width=width)
        head = kept(self._row(self._rows[0], self._head, widths, 0))
        again = tuple(head) if height_of(head) <= most else ()
        strips = list(head) if any(self._rows[0]) else []
        for cells in self._rows[1:]:
            row = whole(self._row(cells, self._body, widths, row_height), most)
            strips += [strip._replace(header=again) for strip in row] if any(self._rows[0]) else row
        return whole([*strips[:-1], *(last._replace(keep=False) for last in strips[-1:])], most)

    def _widths(self, width: float) -> list[float]:
        least, wanted = self.least_width, sum(self._wanted)
        if wanted <= width:
            return [each + (width - wanted) / len(self._wanted) for each in self._wanted]
        if least >= width:
            return [each * width / least for each in self._least]
        # Short columns get all that they want, and long ones share the rest.
        widths, spare = list(self._least), width - least
        order = sorted(range(len(widths)), key=lambda index: self._wanted[index] - widths[index])
        for done, index in enumerate(order):
            more = min(self._wanted[index] - widths[index], spare / (len(order) - done))
            widths[index] += more
            spare -= more
        return widths

    def _row(
        self, cells: list[str], styles: list[TextStyle], widths: list[float], least: float
    ) -> list[Strip]:
        look, edges = self._look, [0.0, *accumulate(widths)]
        side = _SIDE * look.em
        columns = [
            look.lines(cell, style, width - 2 * side, x + side) if cell else []
            for cell, style, width, x in zip(cells, styles, widths, edges, strict=False)
        ]
        lines = [
            Strip(max(part.height for part in parts), tuple(item for part in parts for item in part.items))
            for parts in zip_longest(*columns, fillvalue=Strip(0))
        ] or [Strip(1.28 * look.em)]
        pad = max(_ABOVE * look.em, (least - height_of(lines)) / 2)
        color, weight = (look.strong, 0.45) if styles is self._head else (GREY, 0.15)
        below = rule((0, pad - weight / 2), (edges[-1], pad - weight / 2), color, weight)
        strips = [Strip(pad, keep=True), *lines[:-1], *kept(lines[-1:]), Strip(pad, (below,))]
        if not self._ruled:
            return strips
        return [strip._replace(items=(*strip.items, *_uprights(edges, strip.height))) for strip in strips]


def _uprights(edges: list[float], height: float) -> list[Item]:
    return [rule((x, 0), (x, height), GREY, 0.15) for x in edges[1:-1]]
