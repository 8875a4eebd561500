"""The referee speaks through templates that a translator gets, and a game does not depend on them."""

import re
import runpy
from functools import cache
from pathlib import Path
from random import Random

import pytest
from referee import GAMES, NAMES, light, shipped, start

from printkit.base.language import Language, speaking
from printkit.base.messages import FIELD, worded
from printkit.games import summary
from printkit.games.simulate import simulate


@cache
def dotted():
    """A language in which every letter of the collected sentences is a dot."""

    def translated(template):
        return re.sub(rf"{FIELD.pattern}|[A-Za-z]", lambda found: found[0] if found[0][1:] else "·", template)

    collected = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "sentences.py"))["sentences"]()
    return Language("xx", {each.source: (translated(each.source),) for each in collected})


def english_in(sentences):
    # A nose's side, and a line to type, are the same in every language.
    kept = "|".join([*NAMES, r"\b[AB]\b", '"[^"]*"'])
    return [each for each in sentences if re.search("[A-Za-z]", re.sub(kept, "", each))]


@pytest.mark.parametrize("begin", [start, light])
@pytest.mark.parametrize("name", GAMES)
def test_no_english_is_left_in_a_game_that_was_played_in_english(name, begin):
    game, random = begin(name, 2), Random(3)
    game._rng = random
    for _ in range(250):
        with speaking(dotted()):
            state = game.state()
            assert (
                english_in([state["due"], *state["effects"], *state["hints"], *map(worded, game._story)])
                == []
            )
        assert state["moves"] == game.state()["moves"]
        if state["over"]:
            break
        game.play(random.choice([line for line in game.moves() if not line.startswith("lift")]))


@pytest.mark.parametrize("name", GAMES)
def test_no_english_is_left_in_the_simulators_summary(name):
    result = simulate(shipped(name), 5)
    with speaking(dotted()):
        assert (
            english_in([summary.heading(result), *(cell for row in summary.rows(result) for cell in row)])
            == []
        )
