"""A rule sheet says only what is true of the set that it comes with."""

import re

import pytest
from printed_kit import Printed

import printkit

KITS = ["boom", "inferno", "blaze", "noses", "hexrace"]


def rules(name, params=None, counts=None, **options):
    return Printed(name, params, counts, only=["rules"], backs="none", **options).rules()


@pytest.mark.parametrize("name", KITS)
def test_it_gives_the_range_of_players_and_one_note_of_what_is_ours(name):
    text, players = rules(name), printkit.load_kit(name).params["players"]
    assert f"{players.min:g} to {players.max:g} players" in text
    assert text.count("What we chose or changed") == (name != "hexrace")
    assert not re.search("†|silent|lapse|Extinguish", text)


@pytest.mark.parametrize(
    ("name", "options", "unsaid"),
    [
        *((name, {"quick": True}, "Fold|glue") for name in KITS),
        ("boom", {"skip": ["dice"]}, "Fold|glue"),
        ("inferno", {"students": 8}, "Fold each meeple"),
        ("inferno", {"quick": True}, "Roll the ten-sided"),
        ("blaze", {"students": 8}, "Fold|glue"),
        ("noses", {"skip": ["dice"]}, "Fold|glue"),
        ("hexrace", {"students": 8}, "Fold|glue"),
    ],
)
def test_it_is_silent_on_what_is_not_printed(name, options, unsaid):
    assert re.search(unsaid, rules(name))
    assert not re.search(unsaid, Printed(name, backs="none", **options).rules())


@pytest.mark.parametrize(
    ("name", "params", "counts", "unsaid"),
    [
        ("boom", {"die_faces": ["bomb", "gift", "heart"] * 2}, {}, "[Ss]cissors"),
        ("boom", {"die_faces": ["gift", "scissors", "heart"] * 2}, {}, r"[Bb]omb"),
        ("boom", {}, {"dice": 2}, "take one heart"),
        ("inferno", {"players": 1}, {}, "first to|clockwise|everyone"),
        ("blaze", {"players": 1}, {}, "ahead|another player|helps the others|all win"),
        ("blaze", {"empty_store_bonus": 0}, {}, "still moves the bonus"),
        ("noses", {}, {"fingers.cold": 0, "fingers.bonus": 0}, r"\+1|[Cc]old|both boogers"),
    ],
)
def test_it_is_silent_on_what_is_not_in_the_game(name, params, counts, unsaid):
    assert re.search(unsaid, rules(name))
    assert not re.search(unsaid, rules(name, params, counts))
