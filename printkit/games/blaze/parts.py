"""What a blaze kit holds, and one player's board."""

from dataclasses import dataclass
from typing import NamedTuple

from printkit.games.setup import Needs

TOKENS = ("self", "friend", "any")
SECTIONS = ("store", "danger", "pipe")
REWARDS = ("door", "calm", "fuel", "exit")
_MOST_TOKENS = 50


class Parts(NamedTuple):
    # The flames that spread at each step of the pipe. Finish comes after the last.
    pipe: tuple[int, ...]
    danger_limit: int
    bonus_steps: int
    empty_store_earns: bool
    # The lowest roll that succeeds, by section.
    rolls: dict[str, int]
    max_gap: int
    danger_relief: int
    start_flames: int
    most_flames: int
    tokens: dict[str, int]
    faces: tuple[int, ...]


def read_parts(needs: Needs) -> Parts:
    for name in ("boards", "markers.repair", "markers.extinguish", "markers.danger", "actions"):
        needs.each(name, 1)
    needs.total("dice", 1)
    actions = needs.items("actions", TOKENS)
    tokens = {token: actions.get(token, 0) // needs.players for token in TOKENS}
    if needs.players == 1 and not tokens["self"] + tokens["any"]:
        needs.lacks("alone, a Friend token has no use.", "Add a Self or Any token.", "count.actions")
    if sum(tokens.values()) > _MOST_TOKENS:
        cause = "{count:,} tokens each is over the limit of {most}."
        fix = "Lower the count."
        needs.lacks(cause, fix, "count.actions", "limit", count=sum(tokens.values()), most=_MOST_TOKENS)
    rolls = {"store": "store_roll", "danger": "danger_roll", "pipe": "repair_roll"}
    start_flames = needs.param("start_flames")
    return Parts(
        needs.param_list("pipe"),
        needs.param("danger_limit", 1),
        needs.param("bonus_steps", 1),
        # Specs and records of release 1.0 have no such param, and there an empty Store earns nothing.
        "empty_store_bonus" in needs.setup.params and needs.param("empty_store_bonus", 0, 1) == 1,
        {section: needs.param(name, 1) for section, name in rolls.items()},
        needs.param("max_gap", 1),
        needs.param("danger_relief"),
        start_flames,
        needs.each("flames", max(start_flames, 1)),
        tokens,
        needs.numbered_faces("dice", 0),
    )


class Token(NamedTuple):
    """An action token where it lies."""

    owner: int
    kind: str
    board: int
    section: str


@dataclass(slots=True)
class Board:
    flames: int
    repairs: int = 0
    danger: int = 0
    bonus: int = 0
    # Gains no flames next round.
    shielded: bool = False
    clear: bool = False
