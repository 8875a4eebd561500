import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from referee import GAMES, each, kit, play, refused, shipped, start

from printkit import PrintkitError, start_game
from printkit.cli import cli
from printkit.games import unplayable
from printkit.games.prompt import completions

HERE = Path(__file__).parent
DOCS = HERE.parents[1] / "docs"
EXAMPLE = (HERE / "boom-moves.txt").read_text(encoding="utf-8")
WORKED = re.findall(r"```text\n(.*?)```", (DOCS / "worked-games.md").read_text(encoding="utf-8"), re.S)
BOOM = ["boom", "--names", "Ada,Ben,Cy"]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def score(*arguments, lines=""):
    return CliRunner().invoke(cli, ["score", *map(str, arguments)], input=lines, catch_exceptions=False)


def final(*arguments, lines=""):
    result = score(*arguments, "--json", lines=lines)
    assert result.exit_code == 0, result.output
    state = json.loads(result.stdout)
    del state["record"]
    return state


@pytest.mark.parametrize(
    "lines",
    [
        EXAMPLE,
        EXAMPLE.upper(),
        EXAMPLE.replace(" ", " \t\u00a0").replace("\n", "  \r\n"),
        EXAMPLE.replace("\n", "\r").replace(" -> ", "→"),
        EXAMPLE.replace("bomb ", "bomb,").rstrip(),
        EXAMPLE.encode("utf-8-sig"),
        EXAMPLE.encode("utf-16"),
        f"# Zoë\n{EXAMPLE}\x1a".encode("cp1252"),
    ],
    ids=range(8),
)
def test_the_example_however_it_is_typed_and_saved(lines):
    state = final(*BOOM, lines=lines)
    assert (state["over"], state["winners"], state["next"]) == (False, [], "Ada")
    assert [(player["name"], player["score"]) for player in state["players"]] == [
        ("Ada", 2),
        ("Ben", 2),
        ("Cy", 3),
    ]


@pytest.mark.parametrize("index", range(4), ids=GAMES)
def test_the_worked_games_go_as_the_docs_say(index):
    block = WORKED[index]
    result = score(*shlex.split(block.splitlines()[0])[3:], lines=block)
    assert result.exit_code == 0, result.output
    answers, moves = re.split(r"^> ", result.stdout, flags=re.M), 0
    for line in block.splitlines():
        if line.startswith("# => "):
            assert line[5:] in answers[moves]
        moves += bool(line) and not line.startswith("#")
    assert "The game is over" in answers[-1]


def test_an_illegal_line_stops_with_its_number_and_what_came_before_is_saved():
    result = score(*BOOM, "--save", "game.json", lines="# one\n\nroll b b s g h\nreroll b -> h\nstop\n")
    assert result.exit_code == 1
    assert "line 4: A bomb can only be re-rolled together with a scissors." in result.stderr
    assert final("--resume", "game.json")["events"] == ["roll bomb bomb scissors gift heart"]


def test_help_moves_undo_and_quit():
    result = score(*BOOM, "--save", "game.json", lines="HELP\nroll\nundo\nroll b b b b s\nmoves\nquit\nstop")
    assert "tile gift Cy" in result.stdout
    assert "> moves\n  stop\n  reroll scissors\n  reroll bomb scissors\n" in result.stdout
    assert final("--resume", "game.json")["events"] == ["roll bomb bomb bomb bomb scissors"]
    assert "nothing to undo" in score(*BOOM, lines="undo").stderr


def test_a_very_long_line_is_refused():
    assert "line 1: The line is over the limit" in score(*BOOM, lines="roll " * 10**6).stderr


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("re", ["reroll"]),
        ("reroll ", ["scissors", "bomb"]),
        ("Reroll bomb ", ["scissors"]),
        ("reroll bomb scissors -> h", ["heart"]),
        ("un", ["undo"]),
    ],
)
def test_completion_offers_what_is_legal(typed, offered):
    assert [word for word, _ in completions(start("boom", 2, "roll b b b b s"), typed)] == offered


def test_names_may_have_spaces_accents_and_be_cut_short():
    game = start_game(shipped("boom"), ["Mary", "Mary  Ann", "Zoe\u0308"])
    play(game, "roll b b s s s; stop; tile gift MARY ANN")
    assert game.state()["next"] == "Mary Ann"
    refused(game, "tile gift ma", "could be Mary or Mary Ann")
    assert play(game, "tile gift z").state()["next"] == "Zoë"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--names", "Ada,ADA"], "cannot be told from"),
        (["--names", "Ada,Ada 2"], "cannot be told from"),
        (["--names", "Ada,,Ben"], "empty"),
        (["--names", "Ada,7"], "number"),
        (["--names", "Ada,B#n"], "sign"),
        (["--names", "Ada"], "for 2 to 5 players, not 1"),
        (["--names", "Ada,Ben", "--players", "3"], "set for 3 players, not 2"),
    ],
)
def test_unusable_names(arguments, cause):
    result = score("boom", *arguments)
    assert (result.exit_code, cause in result.stderr) == (1, True)


def test_a_kit_with_no_game_gets_a_score_pad():
    game = start_game(shipped("hexrace"), ["Ada", "End"])
    play(game, "round 5 0", "End 7")
    refused(game, "end 1", "already has a score")
    refused(game, "round 1 2", "has been started")
    refused(game, "Ada 1,000", "left over")
    play(game, "-2")
    refused(game, "round 1,000", "not a score")
    assert each(game, "rounds") == [[5, -2], [0, 7]]
    assert play(game, "end").state()["winners"] == ["End"]
    game.undo()
    assert play(game, "end low").state()["winners"] == ["Ada"]


@pytest.mark.parametrize(
    ("name", "changes", "reason"),
    [
        ("boom", {"counts": {"tiles.boom": 0}}, "no boom tile"),
        ("boom", {"counts": {"hearts": 9}}, 'has 9 of "hearts" and needs 10'),
        ("boom", {"counts": {"dice": 500}}, "limit of 20"),
        ("boom", {"start_hearts": 4}, "max_hearts"),
        ("boom", {"die_faces": ["heart"] * 6}, "no tile is ever turned"),
        ("inferno", {"counts": {"meeples": 6}}, "7 for each player"),
        ("blaze", {"counts": {"flames": 0}}, '"flames"'),
        ("blaze", {"players": 1, "counts": {"actions.self": 0, "actions.any": 0}}, "Friend token has no use"),
        ("noses", {"players": 5, "hand_size": 9, "counts": {"fingers.cold": 0}}, "9 for each player"),
        ("noses", {"counts": {f"fingers.angle{value}": 0 for value in (1, 2, 3)}}, "nobody can ever pick"),
    ],
)
def test_a_kit_that_cannot_be_played_says_why(name, changes, reason):
    changed = kit(name, **changes)
    assert reason in " ".join(map(str, unplayable(changed)))
    with pytest.raises(PrintkitError, match="cannot be played"):
        start_game(changed, ["A", "B", "C", "D", "E"][: changed.players])
    assert unplayable(shipped(name)) == []


@pytest.mark.parametrize(("command", "status"), [("score", 1), ("simulate", 1), ("check", 0)])
def test_score_and_simulate_refuse_it_and_check_warns(command, status):
    result = CliRunner().invoke(cli, [command, "boom", "--count", "tiles.boom=0"])
    assert (result.exit_code, "no boom tile" in result.stderr) == (status, True)


@pytest.mark.parametrize(
    ("game", "reasons"),
    [("bom", ['Did you mean "boom"?']), ("boom", ['no param "rerolls"', 'no component "hearts"'])],
)
def test_a_spec_that_names_a_game_without_its_parts(game, reasons):
    card = {"id": "cards", "kind": "card", "size": "poker"}
    Path("kit.json").write_text(json.dumps({"printkit": 1, "title": "T", "game": game, "components": [card]}))
    result = score("kit.json", "--names", "Ada,Ben")
    assert result.exit_code == 1
    assert all(reason in result.stderr for reason in ["kit.json, line 1", *reasons])


def test_the_engines_load_nothing_that_draws():
    code = "import sys, printkit.games.simulate, printkit.games.record; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert not re.search(r"printkit\.(drawing|faces|sheets|export|chart)|reportlab", loaded)


@pytest.mark.parametrize(
    ("name", "before", "line", "answer"),
    [
        ("boom", "", "roll b b b b s; stop; stop", 'after your roll. {} "roll b b b b s; stop".'),
        ("inferno", "roll 1 1 1 1 1 1 1; roll 3 5", "take 3 left", 'up or right. {} "take 3".'),
        ("blaze", "", "plan Ada store pipe self Ben pipe", 'another board. {} "plan ada store pipe".'),
        ("noses", "noses 1A 2A 3A 4A", "boogers 1 1 1 1 2", 'turned up now. {} "boogers 1 1 1 1".'),
    ],
)
def test_a_line_that_fails_halfway_says_that_none_of_it_counts(name, before, line, answer):
    refused(start(name, 2, before), line, answer.format("None of this line counts. It was right as far as"))


def test_a_move_without_its_first_word_is_offered_in_full():
    refused(start("boom", 2, "roll b b b b s; stop"), "fuse", 'Did you mean "tile fuse"?')
    refused(start("inferno", 1, "roll 1 1 1 1 1 1 1; roll 3; take 3"), "up", 'Did you mean "move Ada up"?')
