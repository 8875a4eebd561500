"""The start screen, a table's screen, and what their scripts ask for."""

import json
import re
from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, current_app, jsonify, render_template, request, url_for
from werkzeug.exceptions import BadRequest, NotFound

from printkit.base.messages import say
from printkit.base.problems import PrintkitError, refuse
from printkit.games import Game, start_game
from printkit.web.choices import Choices, chosen_kit
from printkit.web.errors import told
from printkit.web.pictures import art_png, kept_png
from printkit.web.site import current_site
from printkit.web.tables import lobby
from printkit.web.tables.art import look_of, sound_kits
from printkit.web.tables.store import SavedGame, SavedGames

blueprint = Blueprint("tables", __name__, url_prefix="/tables", template_folder="templates")
blueprint.record_once(lambda setup: setup.app.extensions.update(tables=SavedGames()))


@blueprint.get("/")
def start_screen() -> str:
    choices = Choices.of_request()
    if kit := choices.get("kit"):
        return render_template("tables/new.html", **lobby.new_game_form(kit, choices))
    kits, most = sound_kits(), None if "all" in request.args else lobby.MOST_LISTED
    return render_template("tables/start.html", kits=kits, **lobby.saved_games(_tables(), kits, most))


@blueprint.post("/")
def start() -> dict[str, str]:
    """The kit and its changes are in the address. The names stay out of it."""
    choices, names = Choices.of_request(), _sent("names", list)
    if not all(isinstance(name, str) for name in names):
        raise BadRequest("Each name must be a text.")
    if not names:
        raise refuse("no-players", "Nobody is at the table yet.", "Type the players' names.", setting="names")
    kit = chosen_kit(choices.get("kit") or "", lobby.rule_changes(choices))
    return _started(start_game(kit, names))


@blueprint.get("/<name>")
def screen(name: str) -> str:
    table = _tables().get(name)
    look = look_of(table.setup, sound_kits())
    return render_template("tables/table.html", table=table, look=look, answer=_answer(table).get_data(True))


@blueprint.delete("/<name>")
def remove(name: str) -> dict[str, Any]:
    _tables().remove(name)
    return {}


@blueprint.get("/<name>/state")
def state(name: str) -> Response:
    """Only the version, if that is the one that the asker has."""
    table = _tables().get(name)
    is_known = request.args.get("version") == table.version
    return jsonify(version=table.version) if is_known else _answer(table)


@blueprint.post("/<name>/play")
def play(name: str) -> Response:
    line = _sent("line", str)
    return _change(name, lambda game: game.play(line))


@blueprint.post("/<name>/undo")
def undo(name: str) -> Response:
    return _change(name, Game.undo)


@blueprint.post("/<name>/again")
def again(name: str) -> dict[str, str]:
    table = _tables().get(name)
    return _started(Game(table.setup, [player["name"] for player in table.state["players"]]))


@blueprint.get("/art/<name>/<picture>.png")
def art(name: str, picture: str) -> Response:
    """A drawing that is on no piece of its own. A kit that lacks it borrows from its game's shipped kit."""
    if not re.fullmatch(r"[a-z0-9-]+", picture):
        raise NotFound

    def draw() -> bytes:
        kit, file = chosen_kit(name, Choices()), f"art/{picture}.svg"
        try:
            return art_png(kit, file, 160)
        except PrintkitError:
            return art_png(chosen_kit(kit.game or name, Choices()), file, 160)

    return kept_png((current_site().catalog[name].current().version, request.full_path), draw)


def _tables() -> SavedGames:
    tables: SavedGames = current_app.extensions["tables"]
    return tables


def _sent(key: str, kind: type) -> Any:
    body = request.get_json()
    if not isinstance(body, dict) or not isinstance(body.get(key), kind):
        raise BadRequest(say('The request has no usable "{key}". Reload the page.', key=key))
    return body[key]


def _started(game: Game) -> dict[str, str]:
    return {"address": url_for(".screen", name=_tables().start(game).name)}


def _change(name: str, act: Callable[[Game], object]) -> Response:
    return _answer(_tables().change(name, _sent("version", str), act))


def _answer(table: SavedGame) -> Response:
    answer = {
        "version": table.version,
        "state": table.state,
        "params": table.setup.params,
        "warnings": told(table.warnings),
    }
    # Flask would sort the keys, and the cards are to stay in the kit's order.
    return Response(json.dumps(answer), mimetype="application/json")
