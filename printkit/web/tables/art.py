"""Which kit's art a table is drawn with. A record needs no spec, so its kit may be gone."""

import json
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import urlencode

from printkit.base.problems import PrintkitError
from printkit.games.setup import Setup
from printkit.spec.kit import Kit
from printkit.web.choices import Choices, chosen_kit
from printkit.web.site import current_site


class Look(NamedTuple):
    # The kit's name in the catalog; empty if none there will do.
    kit: str
    # The table's own params, as a query for the pictures: a changed die has other faces.
    query: str = ""


def sound_kits() -> dict[str, Kit]:
    """A kit with errors is left out. Its own page tells them."""
    kits = {}
    for name in current_site().catalog.names():
        with suppress(PrintkitError):
            kits[name] = chosen_kit(name, Choices())
    return kits


def look_of(setup: Setup, kits: dict[str, Kit]) -> Look:
    """The table's own kit, or else the shipped one for its game."""
    for name, kit in kits.items():
        if (kit.name, kit.title, kit.game) == (setup.kit, setup.title, setup.game):
            changes = [
                (f"param.{param}", _written(value))
                for param, value in setup.params.items()
                if param != "players"
                and param in kit.params
                and _written(value) != _written(kit.params[param].value)
            ]
            return Look(name, urlencode(changes))
    return Look(setup.game if setup.game in kits else "")


def _written(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)
