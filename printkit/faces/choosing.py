"""Which of a kit's items a build prints."""

from printkit.base.problems import PrintkitError, Report, refuse
from printkit.options import Selection
from printkit.spec.components import Component, Row
from printkit.spec.kit import Kit

Chosen = list[tuple[Component, tuple[Row, ...]]]


def choose(kit: Kit, options: Selection, for_class: bool, report: Report) -> Chosen:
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
                    note = "{name} is {item:q}, in row {position} of the list."
                    report.note(note, name=name, item=rows[0].name, position=rows[0].position)
        return found

    skipped = items(options.skip, "skip")
    named = items(options.only, "only") | items(options.include, "include")
    chosen = []
    for component in kit.components:
        by_default = not (options.only or component.extra or (component.optional and for_class))
        rows = tuple(
            row
            for row in component.rows
            if row.count and (item := (component.id, row.id)) not in skipped and (by_default or item in named)
        )
        if rows:
            chosen.append((component, rows))
    return chosen


def nothing_to(verb: str, options: Selection) -> PrintkitError:
    setting = "only" if options.only else "skip" if options.skip else ""
    cause = "There is nothing to {verb}."
    return refuse("nothing-chosen", cause, "Raise a count above 0, or skip less.", setting=setting, verb=verb)
