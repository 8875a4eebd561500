"""What the start screen shows: the saved games, and the form for a new one."""

from datetime import date, datetime
from typing import Any
from urllib.parse import urlencode

from werkzeug.exceptions import NotFound

from printkit.base.problems import PrintkitError
from printkit.games.setup import MOST_PLAYERS
from printkit.spec.kit import Kit
from printkit.web.choices import Choices, chosen_kit
from printkit.web.form import count_label
from printkit.web.tables.art import look_of
from printkit.web.tables.store import SavedGames

# Each record that is listed has to be replayed.
MOST_LISTED = 40


def saved_games(tables: SavedGames, kits: dict[str, Kit], most: int | None) -> dict[str, Any]:
    played = tables.played()
    games = []
    for name, time in list(played.items())[:most]:
        entry: dict[str, Any] = {"name": name, "when": _when(time), "title": name, "over": True}
        try:
            table = tables.get(name)
        except NotFound:
            continue
        except PrintkitError as error:
            entry["problem"] = error.problems[0]
        else:
            entry |= table.state | {"title": table.setup.title, "cover": look_of(table.setup, kits).kit}
        games.append(entry)
    return {"games": games, "older": len(played) - len(games)}


def rule_changes(choices: Choices) -> Choices:
    """The params and counts. The names say how many play, and printing has no bearing on a game."""
    return choices.named("param.", "count.").without("param.players")


def new_game_form(name: str, choices: Choices) -> dict[str, Any]:
    kit = chosen_kit(name, choices)
    seats, changes = kit.params.get("players"), rule_changes(choices)
    return {
        "name": name,
        "kit": kit,
        "seats": min(kit.players if seats else 2, MOST_PLAYERS),
        "least": int((seats and seats.min) or 1),
        "most": min(int((seats and seats.max) or MOST_PLAYERS), MOST_PLAYERS),
        "changes": [
            *((_param_label(kit, param), value) for param, value in changes.params.items()),
            *((count_label(kit, item), value) for item, value in changes.counts.items()),
        ],
        "query": urlencode([pair for pair in choices.pairs if pair[0] != "kit"]),
    }


def _param_label(kit: Kit, name: str) -> str:
    return kit.params[name].label if name in kit.params else name


def _when(time: datetime) -> str:
    return f"Today, {time:%H:%M}" if time.date() == date.today() else f"{time.day} {time:%B %Y}"
