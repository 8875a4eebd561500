"""The gallery, and the page of one kit."""

from itertools import zip_longest
from typing import Any

from flask import Blueprint, render_template

from printkit.base.messages import counted
from printkit.base.problems import Report
from printkit.games import summary
from printkit.games.simulate import simulate
from printkit.spec.kit import Kit
from printkit.spec.resolve import resolve
from printkit.spec.values import shown
from printkit.web import form
from printkit.web.choices import Choices
from printkit.web.errors import telling_about, told
from printkit.web.print_request import PrintRequest, watchful_report
from printkit.web.site import current_site
from printkit.web.watching import Reading

blueprint = Blueprint("kits", __name__)

_SAMPLES = 5


@blueprint.get("/")
def gallery() -> str:
    catalog = current_site().catalog
    kits = {name: _as_written(catalog[name].current()) for name in catalog.names()}
    return render_template("gallery.html", kits=kits, samples=_samples, seats=_seats)


@blueprint.get("/kits/<name>")
def page(name: str) -> str:
    reading = current_site().catalog[name].current()
    kit = _as_written(reading)
    return render_template(
        "kit.html",
        name=name,
        kit=kit,
        version=reading.version,
        params=form.param_fields(kit) if kit else {},
        item_name=form.item_name,
        most_items=form.MOST_ITEMS,
        form=form.option_fields(),
    )


@blueprint.get("/api/kits/<name>/version")
def version(name: str) -> dict[str, int]:
    """It changes when one of the kit's files is saved."""
    return {"version": current_site().catalog[name].current().version}


@blueprint.post("/api/kits/<name>/simulation")
def simulation(name: str) -> dict[str, Any]:
    kit, report = kit_request(name).kit(Report()), watchful_report()
    result = simulate(kit, report=report)
    return {
        "heading": f"Bots played {result['games']:,} games with {result['players']} at the table.",
        "verdict": summary.verdict(result),
        "changes": [_change_in_words(kit, change) for change in result["changes"]],
        "rows": summary.rows(result),
        "note": summary.NOTE,
        "unit": result["unit"],
        "lengths": [[title, figures["lengths"]] for title, figures in summary.sides(result).items()],
        "warnings": told(report.warnings),
    }


def kit_request(name: str) -> PrintRequest:
    watched = current_site().catalog[name]
    reading = watched.current()
    telling_about(reading.path)
    return PrintRequest(reading, ("build", watched.called), Choices.of_request())


def _as_written(reading: Reading) -> Kit | None:
    """As much of the kit as can be read, since a designer's form should outlast a slip in the spec."""
    with Report().catching():
        return resolve(reading.spec, Report()) if reading.spec else None
    return None


def _seats(kit: Kit) -> str:
    players = kit.params["players"]
    least, most = min(players.choices, default=players.min or 1), max(players.choices, default=players.max)
    if least == most:
        return counted(int(least), "player")
    return f"{least:g} to {most:g} players" if most else f"{least:g} or more players"


def _samples(kit: Kit) -> list[str]:
    """A few pieces that show what the game is like: one of each component first."""
    parts = [each for each in kit.components if each.kind != "rules" and not each.extra]
    items = zip_longest(*([form.item_name(each, row) for row in each.rows[:_SAMPLES]] for each in parts))
    return [item for rank in items for item in rank if item][:_SAMPLES]


def _change_in_words(kit: Kit, change: dict[str, Any]) -> str:
    param = kit.params.get(change["name"])
    label = param.label if param else form.count_label(kit, change["name"])
    old, new = (shown(tuple(v) if isinstance(v, list) else v) for v in (change["from"], change["to"]))
    return f"{label}: from {old} to {new}"
