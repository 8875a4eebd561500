"""What holds for every game, whatever is played."""

import copy
import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from referee import GAMES, NAMES, kit, shipped

from printkit import PrintkitError, start_game
from printkit.base.problems import Report
from printkit.games import Game
from printkit.games.kits import playable_setup
from printkit.games.prompt import completions
from printkit.games.record import new_record, open_record


def conserved_boom(state, counts):
    table = state["table"]
    assert sum(player["score"] for player in state["players"]) + table["supply"] == counts["hearts"]["hearts"]
    assert all(0 <= player["score"] <= table["max_hearts"] for player in state["players"])
    assert all(0 <= left <= counts["tiles"][tile] for tile, left in table["face_down"].items())
    if state["phase"] in ("roll", "choose"):
        assert len(table["dice"]) + (state["roll"] or {"dice": 0})["dice"] == counts["dice"]["dice"]


def conserved_inferno(state, counts):
    for player in state["players"] if state["phase"] != "meeples" else []:
        assert len(player["meeples"]) + player["score"] == counts["meeples"]["meeples"] / len(
            state["players"]
        )
        taken = [(cell["column"], cell["row"]) for cell in player["meeples"] + player["written"]]
        assert len(set(taken)) == len(taken)
        assert all(1 <= x <= state["table"]["columns"] and 1 <= y <= state["table"]["rows"] for x, y in taken)


def conserved_blaze(state, counts):
    players = state["players"]
    for player in players:
        assert 0 <= player["flames"] <= counts["flames"]["flames"] / len(players)
        assert 0 <= player["danger"] <= state["table"]["danger_limit"]
        assert player["score"] <= min(other["score"] for other in players) + 2
        lying = sum(token["player"] == player["name"] for token in state["table"]["tokens"])
        assert lying + sum(player["hand"].values()) <= sum(counts["actions"].values()) / len(players)


def conserved_noses(state, counts):
    table, players = state["table"], state["players"]
    boogers = [item for holder in table["noses"] + players for item in holder["boogers"]]
    assert Counter(boogers) + Counter(table["booger_pile"]) == Counter(counts["boogers"])
    seen = table["discards"] + table["out_of_game"] + [table["replaced"]] * bool(table["replaced"])
    for nose in table["noses"]:
        seen += [*nose["fingers"].values(), *["bonus"] * nose["bonus"]]
    assert Counter(seen) + Counter(table["unseen"]) == Counter(counts["fingers"])
    assert sum(table["unseen"].values()) == table["finger_pile"] + sum(player["hand"] for player in players)


def seeded(chosen, seed):
    return Game(playable_setup(chosen, chosen.players), NAMES[: chosen.players], Random(seed))


def random_line(game, rng):
    # Taking tokens back as often as they are placed would make a plan last for ever.
    return rng.choice([line for line in game.moves() if not line.startswith("lift") or rng.random() < 0.02])


def accepts(game, line):
    parts = game._parts
    copy.deepcopy(game, {id(parts): parts, id(game._setup): game._setup, id(game._rng): Random(0)}).play(line)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("name", "params"),
    [
        ("boom", {"players": 2}),
        ("boom", {"players": 5}),
        ("inferno", {"players": 1}),
        ("inferno", {"players": 3, "columns": 5, "rows": 6}),
        ("blaze", {"players": 1}),
        ("blaze", {"players": 3, "pipe": [1, 1, 2], "bonus_steps": 2}),
        ("noses", {"players": 2}),
        ("noses", {"players": 5, "hand_size": 8}),
    ],
)
def test_random_playout(name, params, seed, tmp_path):
    chosen, rng = kit(name, **params), Random(seed)
    game, states = seeded(chosen, seed), []
    while not (state := game.state())["over"]:
        assert len(states) < 3000
        globals()[f"conserved_{name}"](state, chosen.counts())
        assert str(game).endswith(state["due"])
        if len(states) % 11 == 3:
            for line in game.moves():
                accepts(game, line)
        states.append(state)
        game.play(random_line(game, rng))
    assert json.loads(json.dumps(state)) == state
    assert open_record(new_record(game, tmp_path / "game.json").path, Report()).game.state() == state
    for earlier in states[:-4:-1]:
        game.undo()
        assert game.state() == earlier


@pytest.mark.parametrize("name", GAMES)
def test_a_move_that_is_not_listed_is_refused_and_changes_nothing(name):
    """Each move that was legal at some time is tried at other times."""
    rng, game, known = Random(1), seeded(kit(name, players=2), 1), {}
    rules = game._notation.rules
    for _ in range(150):
        if rules.over:
            break
        legal, before = rules.moves(), game.state()
        known |= dict.fromkeys(legal)
        for move in known:
            if move not in legal:
                with pytest.raises(PrintkitError):
                    rules.apply(move)
        assert game.state() == before
        game.play(random_line(game, rng))


WORDS = (
    "roll reroll stop tile name flip set take move plan lift store danger pipe reward by nose booger play "
    "drop pass pick discard end score round bomb gift s h boom up left self friend any door fuel small cold "
    "W2 a l 1A 2b +1 -> ; , # 0 1 2 3 4 6 -1 007 1.2 99999999999 ² ٣ Ada Ben A {x} \0 \ud800"
)
LINES = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=5).map(" ".join) | st.text(max_size=20)


@pytest.mark.parametrize("name", [*GAMES, "hexrace"])
@settings(max_examples=30)
@given(seed=st.integers(0, 99), lines=st.lists(LINES, min_size=15, max_size=15))
def test_any_line_is_played_or_refused(name, seed, lines):
    rng, game = Random(seed), start_game(shipped(name), NAMES[: shipped(name).players])
    game._rng = rng
    for line in lines:
        for _ in range(2):
            if game.moves() and name in GAMES:
                game.play(random_line(game, rng))
        before = game.state()
        list(completions(game, line))
        try:
            game.play(line)
        except PrintkitError:
            assert game.state() == before
    state = game.state()
    game._replay(state["events"])
    assert game.state() == state
