"""The games that printkit knows, by the name that a spec gives as its `game`."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from printkit.base.problems import refuse, suggest
from printkit.games import pad
from printkit.games.blaze import bots as blaze_bots
from printkit.games.blaze import parts as blaze
from printkit.games.blaze.light import LightBlaze, LightBlazeNotation
from printkit.games.blaze.notation import BlazeNotation
from printkit.games.blaze.rules import Blaze
from printkit.games.boom import bots as boom_bots
from printkit.games.boom import rules as boom
from printkit.games.boom.light import LightBoom, LightBoomNotation
from printkit.games.boom.notation import BoomNotation
from printkit.games.inferno import bots as inferno_bots
from printkit.games.inferno import rules as inferno
from printkit.games.inferno.light import LightInferno, LightInfernoNotation
from printkit.games.inferno.notation import InfernoNotation
from printkit.games.noses import bots as noses_bots
from printkit.games.noses import cards
from printkit.games.noses.light import LightNoses, LightNosesNotation
from printkit.games.noses.notation import NosesNotation
from printkit.games.noses.rules import Noses
from printkit.games.notation import Notation
from printkit.games.rules import Move, Rules
from printkit.games.setup import Needs, Setup


class Engine(NamedTuple):
    # Takes from a kit the values that the rules need.
    parts: Callable[[Needs], Any]
    rules: Callable[[Any, Sequence[str]], Rules]
    notation: type[Notation[Any]]
    # Plays every seat and chance too, greedily or at random. Each move is applied before the next.
    bots: Callable[[Any, Random, bool], Iterator[Move]] | None = None
    # The fields that `parts` reads, by component.
    fields: Mapping[str, Collection[str]] = {}

    def checked_parts(self, setup: Setup, players: int) -> Any:
        needs = Needs(setup, players)
        parts = self.parts(needs)
        needs.report.raise_errors()
        return parts


ENGINES = {
    "boom": Engine(boom.read_parts, boom.Boom, BoomNotation, boom_bots.play),
    "inferno": Engine(inferno.read_parts, inferno.Inferno, InfernoNotation, inferno_bots.play),
    "blaze": Engine(blaze.read_parts, Blaze, BlazeNotation, blaze_bots.play),
    "noses": Engine(cards.read_parts, Noses, NosesNotation, noses_bots.play, cards.FIELDS),
}
# The light way to play each: the score and one sum, at three taps a turn or fewer.
_LIGHT = {
    "boom": ENGINES["boom"]._replace(rules=LightBoom, notation=LightBoomNotation),
    "inferno": ENGINES["inferno"]._replace(rules=LightInferno, notation=LightInfernoNotation),
    "blaze": ENGINES["blaze"]._replace(rules=LightBlaze, notation=LightBlazeNotation),
    "noses": ENGINES["noses"]._replace(rules=LightNoses, notation=LightNosesNotation),
}
_PAD = Engine(lambda needs: None, lambda parts, names: pad.Pad(names), pad.PadNotation)


def engine_for(game: str | None, light: bool = False) -> Engine:
    if game is None:
        return _PAD
    if game not in ENGINES:
        cause = "There are no rules for a game {game:q}."
        raise refuse("unknown-game", cause, suggest(game, ENGINES), setting="game", game=game)
    return (_LIGHT if light else ENGINES)[game]
