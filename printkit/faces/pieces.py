"""Makes every piece that a build prints."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from printkit.base.messages import quoted
from printkit.base.problems import PrintkitError, Report, refuse
from printkit.drawing.piece import Piece
from printkit.faces.flat import FLAT_KINDS, FlatPieces
from printkit.faces.painter import TooMuch
from printkit.faces.studio import Studio
from printkit.options import Options
from printkit.spec.kit import Component, Kit, Row

Chosen = list[tuple[Component, tuple[Row, ...]]]

# When one of these is wrong there is nothing to draw on.
_BASICS = ("kind", "size", "items", "")


def choose(kit: Kit, options: Options, report: Report) -> Chosen:
    """The rows to print, after --only, --skip and --with. Components with none are left out."""

    def items(names: tuple[str, ...], setting: str) -> set[tuple[str, str]]:
        found = set()
        for name in names:
            with report.catching(setting=setting):
                component, rows = kit.select(name)
                found |= {(component.id, row.id) for row in rows}
                item = name.partition(".")[2]
                if item and component.list_file and not rows[0].is_called(item):
                    # row4 is the fourth card, which is seldom in the sheet's row 4.
                    report.note(f"{name} is {quoted(rows[0].name)}, in row {rows[0].position} of the list.")
        return found

    skipped = items(options.skip, "skip")
    named = items(options.only, "only") | items(options.include, "include")
    chosen = []
    for component in kit.components:
        by_default = not (options.only or component.extra or (component.optional and options.for_class))
        rows = tuple(
            row
            for row in component.rows
            if row.count and (item := (component.id, row.id)) not in skipped and (by_default or item in named)
        )
        if rows:
            chosen.append((component, rows))
    return chosen


def nothing_to(verb: str, options: Options) -> PrintkitError:
    setting = "only" if options.only else "skip" if options.skip else ""
    return refuse(f"There is nothing to {verb}.", "Raise a count above 0, or skip less.", setting=setting)


def make_pieces(studio: Studio, chosen: Chosen | None = None) -> list[Piece]:
    """One set, in the spec's order and in the ink asked for. Problems go into the studio's report."""
    options = studio.options
    pieces = _drawn(studio, choose(studio.kit, options, studio.report) if chosen is None else chosen)
    if options.ink == "mono" and (options.only or options.skip):
        # A reprint must get the patterns that the whole game got. Faults in what is not printed do not count.
        report, studio.report = studio.report, Report()
        whole_game = _drawn(studio, choose(studio.kit, replace(options, only=(), skip=()), studio.report))
        studio.report = report
        studio.inker.study(whole_game)
    return studio.inked(pieces)


def _drawn(studio: Studio, chosen: Chosen) -> list[Piece]:
    kit = studio.kit
    pieces: list[Piece] = []
    for component, rows in chosen:
        is_damaged = any((*component.pointer, key) in kit.spec.damaged for key in _BASICS)
        if not is_damaged and (component.size or component.kind not in FLAT_KINDS):
            with studio.report.catching(partial(kit.place, component.pointer)), suppress(TooMuch):
                pieces += _pieces(studio, component, rows)
    return pieces


def _pieces(studio: Studio, component: Component, rows: tuple[Row, ...]) -> Iterator[Piece]:
    make, copies_differ = _maker(studio, component), studio.kit.mentions(component, "copy")
    for player in range(1, studio.kit.players + 1) if component.per_player else [None]:
        for row in studio.report.track(f"Drawing {component.id}", rows, len(rows)):
            if copies_differ:
                for copy in range(1, row.count + 1):
                    yield from make(row._replace(copy=copy), player)
            else:
                yield from make(row, player) * row.count


def _maker(studio: Studio, component: Component) -> Callable[[Row, int | None], list[Piece]]:
    if component.kind in FLAT_KINDS:
        flat = FlatPieces(studio, component)
        return lambda row, player: [flat.make(row, player)]
    if component.kind == "rules":
        from printkit.faces.rules import rule_pages

        return partial(rule_pages, studio, component)
    from printkit.faces.folded import unfold

    return lambda row, player: [unfold(studio, component, row, player)]
