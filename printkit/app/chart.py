"""The simulator's figures as a one-page chart."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

from printkit.base.messages import say
from printkit.base.units import Size
from printkit.drawing.color import WHITE, Color
from printkit.drawing.geometry import Box, Point, chain, fitted, scaling, translation
from printkit.drawing.items import Group, Item, Path
from printkit.drawing.page import Page
from printkit.drawing.shapes import polyline, rectangle
from printkit.games import summary
from printkit.text import TextOverflow, TextStyle, Typesetter

_WIDTH, _HEIGHT = 180.0, 250.0
_INK, _RULE = Color(0.13, 0.15, 0.2), Color(0.8, 0.82, 0.85)
# One dark and one light, so that a photocopy tells them apart too.
_FILLS = (Color(0.12, 0.45, 0.62), Color(0.99, 0.84, 0.55))
_MOST_BARS = 30
_PNG_DPI = 120


def chart_file(result: dict[str, Any], suffix: str, paper: Size, margin: float) -> bytes:
    room = Box(0, 0, *paper).grown(-max(margin, min(paper) / 14))
    box = fitted(_WIDTH, _HEIGHT, room)
    scale = box.width / _WIDTH
    drawing = Group(_Chart(result).draw(), chain(scaling(scale, scale), translation(box.x, box.y)))
    if suffix == ".svg":
        from printkit.export.svg import to_svg

        return to_svg(drawing, *paper).encode()
    if suffix == ".png":
        from printkit.export.png import to_png

        return to_png(drawing, *paper, _PNG_DPI, False)
    from printkit.export.pdf import to_pdf

    page = Page(width=paper[0], height=paper[1], drawing=Group((drawing,)), sheet=1)
    return to_pdf([page], say("{title}: simulated games", title=result["title"]))


class _Chart:
    def __init__(self, result: dict[str, Any]) -> None:
        self.result = result
        self.sides = summary.sides(result)
        self.type = Typesetter()
        self.items: list[Item] = []

    def draw(self) -> tuple[Item, ...]:
        result, rows = self.result, summary.rows(self.result)
        self.paragraph(result["title"], Box(0, 0, _WIDTH, 13), 24, bold=True)
        self.paragraph(f"{summary.heading(result)}. {summary.changes(result)}", Box(0, 13, _WIDTH, 11), 10)
        self.paragraph(summary.verdict(result), Box(0, 24, _WIDTH, 8), 14, bold=True)
        step = min(5.6, 80 / len(rows))
        table_top = _HEIGHT - 6 - step * len(rows)
        top = 42 if result["baseline"] else 32
        height = (table_top - top) / 2
        self.legend(top)
        self.lengths(Box(0, top, _WIDTH, height))
        self.wins(Box(0, top + height, _WIDTH, height))
        self.table(rows, table_top, step)
        self.label(f"{say(summary.NOTE)} {say('The whiskers on the bars show it too.')}", (0, _HEIGHT - 1), 8)
        return tuple(self.items)

    def legend(self, y: float) -> None:
        for index, title in enumerate(self.sides if len(self.sides) > 1 else ()):
            x = _WIDTH - 54 + 27 * index
            self.bar(Box(x, y - 3.2, 4, 4), index)
            self.label(title, (x + 5.5, y), 9)

    def lengths(self, box: Box) -> None:
        counts = [{int(turns): n for turns, n in side["lengths"].items()} for side in self.sides.values()]
        seen = [turns for side in counts for turns in side] or [1]
        width = _round_step((max(seen) - min(seen) + 1) / _MOST_BARS)
        bins = range((min(seen) - 1) // width, (max(seen) - 1) // width + 1)
        series = []
        for side in counts:
            binned: Counter[int] = Counter()
            for turns, games in side.items():
                binned[(turns - 1) // width] += games
            series.append([binned[index] / max(binned.total(), 1) for index in bins])
        names = [f"{i * width + 1}–{(i + 1) * width}" if width > 1 else str(i + 1) for i in bins]
        in_rounds = self.result["unit"] == "round"
        title = say(
            "Share of games by length in rounds" if in_rounds else "Share of games by length in turns"
        )
        self.bars(box, title, names, series, [])

    def wins(self, box: Box) -> None:
        wins = [summary.wins(side, self.result["players"]) for side in self.sides.values()]
        series = [[share for _, share, _ in side] for side in wins]
        intervals = [[interval for _, _, interval in side] for side in wins]
        self.bars(box, say("Share of games won"), [who for who, _, _ in wins[0]], series, intervals)

    def bars(
        self,
        box: Box,
        title: str,
        names: Sequence[str],
        series: Sequence[Sequence[float]],
        intervals: Sequence[Sequence[Sequence[float]]],
    ) -> None:
        self.label(title, (box.x, box.y), 12, bold=True)
        plot = Box(box.x + 12, box.y + 6, box.width - 12, box.height - 22)
        highest = max(*map(max, series), *(high for side in intervals for _, high in side), 0.01)
        per_share = plot.height / self.axis(plot, highest)
        slot = plot.width / len(names)
        width = min(0.8 * slot / len(series), 24)
        widest = max(self.type.width(name, TextStyle(size=8, markup=False)) for name in names)
        for place, name in enumerate(names):
            centre = plot.x + slot * (place + 0.5)
            if place % math.ceil((widest + 2) / slot) == 0:
                self.label(name, (centre, plot.bottom + 4.5), 8, "center")
            for index, shares in enumerate(series):
                x, height = centre + width * (index - len(series) / 2), shares[place] * per_share
                if height:
                    self.bar(Box(x, plot.bottom - height, width, height), index)
                if intervals:
                    self.whisker(
                        x + width / 2, *(plot.bottom - end * per_share for end in intervals[index][place])
                    )

    def axis(self, plot: Box, highest: float) -> float:
        """Draws the scale, and returns the share at its top."""
        step = _round_step(100 * highest / 5)
        steps = math.ceil(100 * highest / step)
        for index in range(steps + 1):
            y = plot.bottom - plot.height * index / steps
            self.line((plot.x, y), (plot.right, y), _RULE if index else _INK)
            self.label(f"{index * step} %", (plot.x - 2, y + 1), 8, "right")
        return steps * step / 100

    def table(self, rows: list[list[str]], top: float, step: float) -> None:
        for index, row in enumerate(rows):
            y = top + step * (index + 1)
            for x, cell in zip((0, 70, 125), row, strict=False):
                self.label(cell, (x, y - 0.3 * step), 1.7 * step, bold=not index)
            self.line((0, y), (_WIDTH, y), _RULE if index else _INK)

    def bar(self, box: Box, side: int) -> None:
        self.items.append(Path(rectangle(box), _FILLS[side], _INK, 0.2))

    def whisker(self, x: float, low: float, high: float) -> None:
        outline = polyline([(x - 1, low), (x + 1, low), (x, low), (x, high), (x - 1, high), (x + 1, high)])
        self.items += [Path(outline, None, WHITE, 0.7), Path(outline, None, _INK, 0.35)]

    def line(self, start: Point, end: Point, color: Color) -> None:
        self.items.append(Path(polyline([start, end]), None, color, 0.2))

    def label(
        self,
        text: str,
        at: Point,
        size: float,
        align: Literal["left", "center", "right"] = "left",
        bold: bool = False,
    ) -> None:
        style = TextStyle(size=size, color=_INK, align=align, bold=bold, markup=False)
        self.items += self.type.label(text, style, *at)

    def paragraph(self, text: str, box: Box, size: float, bold: bool = False) -> None:
        style = TextStyle(size=size, min_size=7, color=_INK, bold=bold, markup=False)
        try:
            self.items += self.type.frame(style, box).fill(text)
        except TextOverflow as overflow:
            # The terminal has the whole text.
            self.items += overflow.truncated


def _round_step(least: float) -> int:
    return next(step for step in (1, 2, 5, 10, 20, 50) if step >= least)
