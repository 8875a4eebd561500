"""Roll, re-roll, then turn tiles until someone finds the boom."""

from collections import Counter, deque
from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, groupby, islice, product
from typing import NamedTuple

from printkit.base.messages import joined, plural, say, translatable
from printkit.base.problems import refuse
from printkit.games.rules import Move, Rules, Throw
from printkit.games.setup import Needs
from printkit.games.terms import term, terms

FACES = ("bomb", "gift", "scissors", "heart")
TILES = ("fuse", "gift", "boom")
_TURNED = {
    "fuse": translatable("{name} turns a fuse tile."),
    "gift": translatable("{name} turns a gift tile."),
}


class Parts(NamedTuple):
    tiles: dict[str, int]
    hearts: int
    dice: int
    faces: tuple[str, ...]
    start_hearts: int
    max_hearts: int
    rerolls: int
    hearts_for_life: int


def read_parts(needs: Needs) -> Parts:
    needs.seats(2)
    start_hearts = needs.param("start_hearts", 1)
    needs.total("tiles.boom", 1, say("since with no boom tile nobody ever loses a heart"))
    tiles = needs.items("tiles", TILES)
    faces = needs.faces("dice", FACES)
    if faces and not {"bomb", "gift"} & set(faces):
        needs.lacks("with no bomb or gift on the dice, no tile is ever turned.", "Add one.", "faces.dice")
    return Parts(
        {tile: tiles.get(tile, 0) for tile in TILES},
        needs.total(
            "hearts",
            start_hearts * needs.players,
            say("{least} for each player", least=start_hearts),
        ),
        needs.dice("dice"),
        faces,
        start_hearts,
        needs.param("max_hearts", start_hearts),
        needs.param("rerolls"),
        needs.param("hearts_for_life", 1),
    )


@lru_cache(maxsize=1024)
def rerolls_of(dice: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """Every legal choice among the dice."""
    return tuple(
        ("bomb",) * bombs + ("gift",) * gifts + ("scissors",) * scissors + ("heart",) * hearts
        for bombs, gifts, scissors, hearts in product(*(range(dice.count(face) + 1) for face in FACES))
        if bombs <= scissors and gifts + scissors + hearts
    )


class Boom(Rules):
    """Phases: roll, choose (re-roll or stop), tile, name (after a gift tile)."""

    def __init__(self, parts: Parts, names: Sequence[str]) -> None:
        super().__init__(names, "roll")
        self.parts = parts
        self.hearts = [parts.start_hearts] * len(names)
        self.supply = parts.hearts - sum(self.hearts)
        self.face_down = dict(parts.tiles)
        self.roller = 0
        self.dice: list[str] = []
        self.in_hand = parts.dice
        self.rerolls_left = parts.rerolls
        # Who has yet to turn a tile, in order.
        self.turners: deque[int] = deque()
        # True from the last re-roll allowed until the next tile or roll.
        self.rerolls_ran_out = False

    def scores(self) -> list[int]:
        return list(self.hearts)

    def throw(self) -> Throw | None:
        return Throw(self.in_hand, self.parts.faces) if self.phase == "roll" else None

    def moves(self) -> list[Move]:
        if self.phase == "choose":
            return [("stop",), *(("reroll", dice) for dice in rerolls_of(tuple(sorted(self.dice))))]
        if self.phase == "tile":
            return [("tile", tile) for tile, left in self.face_down.items() if left]
        if self.phase == "name":
            return [("name", seat) for seat in self.others(self.seat)]
        return []

    def due(self) -> str:
        name = self.names[self.seat]
        if self.phase == "roll":
            return plural(
                self.in_hand, "{name} rolls {number} die.", "{name} rolls {number} dice.", name=name
            )
        if self.phase == "choose":
            return say("{name} may re-roll ({left} left) or stop.", name=name, left=self.rerolls_left)
        if self.phase == "name":
            return say("{name} names another player, who turns a tile.", name=name)
        (_, now), *runs = ((self.names[seat], len(list(run))) for seat, run in groupby(self.turners))
        if not runs:
            return plural(now, "{name} turns a tile.", "{name} turns {number} tiles.", name=name)
        later = [
            plural(tiles, "{name} ({number} tile)", "{name} ({number} tiles)", name=who) if tiles > 1 else who
            for who, tiles in runs
        ]
        one, other = (
            "{name} turns a tile, then {later:and}.",
            "{name} turns {number} tiles, then {later:and}.",
        )
        return plural(now, one, other, name=name, later=later)

    def others(self, seat: int) -> list[int]:
        """The living players, clockwise from this one's left."""
        return [other for other in self.clockwise(seat)[1:] if self.hearts[other]]

    def roll(self, shown: tuple[str, ...]) -> None:
        if self.phase == "choose":
            raise self.not_now("The dice have been rolled.")
        self.check_roll(shown)
        self.dice += shown
        if not self.is_silent:
            self.note("{name} rolls {dice}.", name=self.names[self.seat], dice=joined(terms(shown), " "))
        self.phase, self.in_hand = "choose", 0
        self.rerolls_ran_out = not self.rerolls_left
        if self.rerolls_ran_out:
            self.stop()

    def reroll(self, dice: tuple[str, ...]) -> None:
        if not self.parts.rerolls:
            raise self.not_now("This game has no re-rolls.")
        if self.rerolls_ran_out:
            one, other = (
                "You get only {number} re-roll in a turn.",
                "You get only {number} re-rolls in a turn.",
            )
            raise self.not_now(plural(self.parts.rerolls, one, other))
        if self.phase != "choose":
            raise self.not_now("You may re-roll only just after your roll.")
        for face, wanted in Counter(dice).items():
            if wanted > self.dice.count(face):
                cause = "You cannot re-roll {wanted} {face}: you have {count}."
                cause = say(cause, wanted=wanted, face=term(face), count=self.dice.count(face) or say("none"))
                raise refuse(
                    "illegal-move", cause, "Your dice are {dice}.", dice=joined(terms(self.dice), " ")
                )
        if dice.count("bomb") > dice.count("scissors"):
            cause = "A bomb can only be re-rolled together with a scissors."
            raise refuse("illegal-move", cause, "Pick up one scissors for each bomb, or leave the bomb.")
        for face in dice:
            self.dice.remove(face)
        self.phase, self.in_hand = "roll", len(dice)
        self.rerolls_left -= 1

    def stop(self) -> None:
        if self.phase != "choose":
            raise self.not_now("You can stop only just after your roll.")
        if self.dice.count("heart") >= self.parts.hearts_for_life:
            self._gain_heart()
        self.turners.extend([self.roller] * self.dice.count("bomb"))
        self.turners.extend(islice(cycle(self.others(self.roller)), self.dice.count("gift")))
        if not self.turners:
            self.note("Nobody turns a tile.")
        self._go_on()

    def tile(self, tile: str) -> None:
        if self.phase != "tile":
            raise self.not_now("Nobody turns a tile now.")
        if not self.face_down[tile]:
            cause = "There is no {tile} tile left face down: the game has {count}."
            fix = "Look at the tile again."
            count = self.parts.tiles[tile] or say("none")
            raise refuse("illegal-move", cause, fix, tile=term(tile), count=count)
        self.rerolls_ran_out = False
        self.face_down[tile] -= 1
        self.turners.popleft()
        if tile == "boom":
            self._boom()
            return
        self.note(_TURNED[tile], name=self.names[self.seat])
        if tile == "gift":
            self.phase = "name"
        else:
            self._go_on()

    def name(self, seat: int) -> None:
        if self.phase != "name":
            raise self.not_now("Only a gift tile lets you name a player.")
        if seat not in self.others(self.seat):
            cause = "You cannot give the gift to yourself." if self.hearts[seat] else "That player is out."
            fix = "Name {names:or}."
            raise refuse("illegal-move", cause, fix, names=[self.names[s] for s in self.others(self.seat)])
        self.note("The gift goes to {name}.", name=self.names[seat])
        self.turners.appendleft(seat)
        self._go_on()

    def _gain_heart(self) -> None:
        name = self.names[self.roller]
        if self.hearts[self.roller] >= self.parts.max_hearts:
            self.note("{name} cannot hold another heart.", name=name)
        elif not self.supply:
            self.note("The supply has no heart left for {name}.", name=name)
        else:
            self.hearts[self.roller] += 1
            self.supply -= 1
            self.note("{name} gains a heart.", name=name)

    def _boom(self) -> None:
        seat, name = self.seat, self.names[self.seat]
        self.hearts[seat] -= 1
        self.supply += 1
        self.turners.clear()
        news = (
            "BOOM! {name} loses a heart." if self.hearts[seat] else "BOOM! {name} loses a heart and is out."
        )
        self.note(news, name=name)
        others = self.others(seat)
        if not self.hearts[seat] and len(others) == 1:
            self.finish(others)
            return
        self.face_down = dict(self.parts.tiles)
        self.note("Shuffle all the tiles face down.")
        self._pass_dice(seat if self.hearts[seat] else others[0])

    def _go_on(self) -> None:
        if self.turners:
            self.phase, self.seat = "tile", self.turners[0]
        else:
            self._pass_dice(self.others(self.roller)[0])

    def _pass_dice(self, seat: int) -> None:
        self.phase, self.seat, self.roller = "roll", seat, seat
        self.dice, self.in_hand, self.rerolls_left = [], self.parts.dice, self.parts.rerolls
        self.turns += 1
