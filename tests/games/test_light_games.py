"""The light way to play, and the pad's corrections. Both need version 2 of the record."""

import json
from pathlib import Path
from random import Random

import pytest
from referee import GAMES, each, light, play, refused, start, table

from printkit.base.problems import Report
from printkit.games.record import new_record, open_record

RECORDS = Path(__file__).parents[1] / "released" / "1.1" / "records"


def test_boom_counts_hearts_and_the_odds():
    game = light("boom", 3, "heart", "safe 4", "safe 7")
    assert (each(game), table(game)["boom_chance"], game.state()["next"]) == ([3, 2, 2], 1 / 3, "Cy")
    refused(game, "safe 3", "cannot have been turned")
    play(game, "boom Ben")
    assert (each(game), table(game)["boom_chance"], game.state()["next"]) == ([3, 1, 2], 1 / 14, "Ben")
    refused(play(game, "boom Ben"), "boom Ben", "is out")


def test_inferno_takes_any_die_with_no_roll():
    game = light("inferno", 2, "roll 10 1 1 1 1 1 1")
    refused(game, "take Ben 3", "cannot take that die")
    refused(game, "take 7", "cannot take that die")
    play(game, "take 6", "take 6", "move Ada right", "move Ben up")
    assert (each(game), game.state()["turn"], game.state()["roll"]) == ([1, 0], 2, None)


def test_blaze_burns_and_spreads_from_what_the_boards_show():
    game = light("blaze", 2, "board 1 2 0", "fuel")
    refused(game, "board 0 3 0", "cannot stand like that")
    play(game, "board 0 1 0")
    assert (each(game), each(game, "danger"), each(game, "flames")) == ([1, 0], [2, 1], [4, 1])
    assert play(game, "board 8 0 0", "board 9 0 0").state()["winners"] == ["Ada", "Ben"]


def test_noses_ends_with_the_last_booger():
    counts = {"boogers.small": 2, "boogers.medium": 1, "boogers.large": 1}
    game = light("noses", 2, "pick Ben small large", counts=counts)
    refused(game, "pick Ada small small", "no small booger left")
    assert play(game, "pick Ada small medium").state()["due"] == "The game is over. Ben wins!"


@pytest.mark.parametrize("name", GAMES)
def test_a_light_game_plays_to_its_end_and_is_resumed(name, tmp_path):
    game, random = light(name, 3), Random(2)
    while game.moves():
        game.play(random.choice(game.moves()))
        assert str(game)
    assert game.state()["over"]
    assert open_record(new_record(game, tmp_path / "a.json").path, Report()).game.state() == game.state()


def test_only_a_record_that_needs_version_2_has_it(tmp_path):
    def version(game):
        return json.loads(
            new_record(game, tmp_path / f"{len(list(tmp_path.iterdir()))}.json").path.read_text()
        )["printkit_record"]

    pad = start("hexrace", 2, "5", "3")
    assert (version(pad), version(start("boom", 2)), version(light("boom", 2))) == (1, 1, 2)
    refused(pad, "correct Ada 2 1", "no score in round 2")
    assert version(play(pad, "correct Ada 1 1")) == 2


@pytest.mark.parametrize(
    ("name", "scores"),
    [("boom", [3, 1]), ("inferno", [1, 0]), ("blaze", [1, 0]), ("noses", [2, 4]), ("pad", [1, 3])],
)
def test_version_2_records_are_read(name, scores):
    assert each(open_record(RECORDS / f"{name}.json", Report()).game) == scores
