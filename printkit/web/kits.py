"""The gallery, and the page of one kit."""

from itertools import zip_longest

from flask import Blueprint, render_template, request

from printkit.app.translating import in_language
from printkit.base.language import current_language
from printkit.base.messages import counted, say
from printkit.base.problems import Report
from printkit.spec.kit import Kit
from printkit.spec.resolve import resolve
from printkit.web import form
from printkit.web.choices import Choices
from printkit.web.errors import telling_about
from printkit.web.print_request import PrintRequest
from printkit.web.recent import Recent
from printkit.web.site import current_site
from printkit.web.watching import Reading
from printkit.web.word_lists import telling_about_list

blueprint = Blueprint("kits", __name__)

_SAMPLES = 5
_shown: Recent[Kit | None] = Recent(60)


@blueprint.get("/")
def gallery() -> str:
    catalog = current_site().catalog
    kits = {name: kit_to_show(catalog[name].current()) for name in catalog.names()}
    games = word_games()
    others = {name: kit for name, kit in kits.items() if name not in games or name == catalog.own}
    return render_template("gallery.html", kits=others, word_games=games, samples=_samples, seats=_seats)


@blueprint.get("/kits/<name>")
def page(name: str) -> str:
    reading = current_site().catalog[name].current()
    kit = kit_to_show(reading)
    return render_template(
        "kit.html",
        name=name,
        kit=kit,
        version=reading.version,
        params=form.param_fields(kit) if kit else {},
        item_name=form.item_name,
        most_items=form.MOST_ITEMS,
        form=form.option_fields(kit),
        is_from_list=form.is_from_list,
        word_games=word_games() if kit and kit.spec.sample else {},
    )


@blueprint.get("/api/kits/<name>/version")
def version(name: str) -> dict[str, int]:
    """It changes when one of the kit's files is saved."""
    return {"version": current_site().catalog[name].current().version}


def kit_request(name: str) -> PrintRequest:
    watched = current_site().catalog[name]
    reading = watched.current()
    telling_about(reading.path, kit_to_show(reading), to_designer=name == current_site().catalog.own)
    telling_about_list(request.args.get("list", ""))
    return PrintRequest(reading, ("build", watched.called), Choices.of_request())


def word_games() -> dict[str, Kit]:
    """The kits that take a list."""
    catalog = current_site().catalog
    readings = {name: catalog[name].current() for name in catalog.names()}
    kits = {name: kit_to_show(each) for name, each in readings.items() if each.spec and each.spec.sample}
    return {name: kit for name, kit in kits.items() if kit}


def kit_to_show(reading: Reading) -> Kit | None:
    """As much of the kit as can be read, in the page's language if it has that.

    A designer's form should outlast a slip in the spec.
    """
    spec, code = reading.spec, current_language().code

    def resolved() -> Kit | None:
        if spec and code in spec.translations():
            with Report().catching():
                return resolve(in_language(spec, code, Report()), Report())
        with Report().catching():
            return resolve(spec, Report()) if spec else None
        return None

    return _shown.get((reading.version, code), resolved)


def _seats(kit: Kit) -> str:
    players = kit.params["players"]
    least, most = min(players.choices, default=players.min or 1), max(players.choices, default=players.max)
    if least == most:
        return counted(int(least), "player")
    if not most:
        return say("{least:g} or more players", least=least)
    return say("{least:g} to {most:g} players", least=least, most=most)


def _samples(kit: Kit) -> list[str]:
    """A few pieces that show what the game is like: one of each component first."""
    parts = [each for each in kit.components if each.kind != "rules" and not each.extra]
    items = zip_longest(*([form.item_name(each, row) for row in each.rows[:_SAMPLES]] for each in parts))
    return [item for rank in items for item in rank if item][:_SAMPLES]
