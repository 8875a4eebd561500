import json
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from referee import GAMES, each, play, start, table

from printkit import PrintkitError, load_kit, start_game
from printkit.base.problems import Report
from printkit.base.resources import SPECS
from printkit.cli import cli
from printkit.games.record import new_record, open_record

# Written by version 1. They must stay readable, so never write them again.
RECORDS = Path(__file__).parents[1] / "released" / "1.0" / "records"


def resumed(path):
    return open_record(path, Report()).game


@pytest.mark.parametrize(
    ("name", "scores", "winners"),
    [
        ("boom", [2, 0], ["Ada"]),
        ("inferno", [7], ["Ada"]),
        ("blaze", [9, 9], ["Ada", "Ben"]),
        ("noses", [7, 5], ["Ada"]),
        ("pad", [12, 3], ["Ada"]),
    ],
)
def test_version_1_records_are_read(name, scores, winners):
    game = resumed(RECORDS / f"{name}.json")
    assert (each(game), game.state()["winners"]) == (scores, winners)


def test_a_record_keeps_its_counts_when_the_spec_is_gone(tmp_path):
    shutil.copytree(SPECS / "boom", tmp_path / "kit")
    kit = load_kit(tmp_path / "kit", counts={"tiles.fuse": 20}, params={"rerolls": 1})
    new_record(play(start_game(kit, ["Zoë", "Ben"]), "roll"), tmp_path / "game.json")
    shutil.rmtree(tmp_path / "kit")
    game = resumed(tmp_path / "game.json")
    assert (table(game)["face_down"]["fuse"], table(game)["rerolls_left"]) == (20, 1)
    assert "Zoë" in (tmp_path / "game.json").read_text(encoding="utf-8")


def test_nothing_is_overwritten(tmp_path, monkeypatch):
    monkeypatch.setenv("PRINTKIT_HOME", str(tmp_path))
    first, second = (new_record(start("boom", 2)) for _ in range(2))
    assert first.path != second.path
    assert first.path.parent == tmp_path / "games"
    elsewhere = open_record(first.path, Report())
    elsewhere.game.play("roll")
    elsewhere.save()
    before = first.path.read_bytes()
    with pytest.raises(PrintkitError, match="never overwrites"):
        new_record(start("noses", 2), first.path)
    with pytest.raises(PrintkitError, match="Something else has changed"):
        first.save()
    assert first.path.read_bytes() == before


def test_resume_can_go_on_in_a_copy_but_not_with_other_rules(tmp_path):
    def score(*arguments):
        return CliRunner().invoke(cli, ["score", "--resume", str(tmp_path / "a.json"), *arguments], "roll")

    new_record(start("boom", 2), tmp_path / "a.json")
    assert score("--count", "hearts=9").exit_code == 2
    assert "record of" in score("noses").stderr
    assert "are Ada, Ben" in score("--names", "Cy,Dee").stderr
    assert score("boom", "--save", str(tmp_path / "b.json")).exit_code == 0
    assert [len(resumed(tmp_path / name).state()["events"]) for name in ("a.json", "b.json")] == [0, 1]


def test_each_event_is_saved_before_the_next_is_read(tmp_path):
    command = [sys.executable, "-m", "printkit", "score", "boom", "--save", tmp_path / "game.json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as helper:
        helper.stdin.write("roll b b s g h\n")
        helper.stdin.flush()
        next(line for line in helper.stdout if "may re-roll" in line)
        helper.kill()
    assert resumed(tmp_path / "game.json").state()["phase"] == "choose"


def test_a_write_that_is_cut_short_leaves_the_record_as_it_was(tmp_path, monkeypatch):
    record = new_record(start("boom", 2, "roll b b s g h"), tmp_path / "game.json")
    record.game.play("stop")

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", interrupt)
    with suppress(KeyboardInterrupt):
        record.save()
    assert resumed(record.path).state()["phase"] == "choose"


def test_a_copy_that_breaks_off_gives_its_whole_events(tmp_path):
    text = (RECORDS / "boom.json").read_text(encoding="utf-8")
    events = json.loads(text)["events"]
    first = text.index('"events": [') + len('"events": [')
    for length in [*range(first, first + 100, 3), *range(len(text) - 12, len(text) - 1)]:
        (tmp_path / "cut.json").write_text(text[:length], encoding="utf-8")
        report = Report()
        game = open_record(tmp_path / "cut.json", report).game
        assert game.state()["events"] == events[: text[first:length].count('"') // 2]
        assert "breaks off" in str(report.warnings[0])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"printkit_record": 1', '"printkit_record": 3', "version"),
        ('"printkit_record": 1', '"printkit": 1', "not the record of a game"),
        ('"boom": 1}', '"boom": "one"}', "counts.tiles.boom"),
        ('"boom": 1}', '"boom": 0}', "no boom tile"),
        ('"tile fuse",', '"tile fuse"', "line 16"),
        ('"tile fuse"', '"stop"', "Event 4"),
        ('"roll bomb bomb scissors heart gift"', '"roll"', "what the dice showed"),
    ],
)
def test_a_damaged_record_names_its_fault(tmp_path, old, new, cause):
    text = (RECORDS / "boom.json").read_text(encoding="utf-8")
    (tmp_path / "bad.json").write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(PrintkitError, match=r"bad\.json") as caught:
        resumed(tmp_path / "bad.json")
    assert cause in str(caught.value)


def spots(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from spots(value[key])


ODD = st.sampled_from(
    [None, True, 0, -1, 2, 1.5, 10**6, 10**30, float("nan"), "", "x", [], [[]], {}, {"x": {}}]
)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=60)
@given(data=st.data(), odd=ODD)
def test_any_edited_record_is_read_or_refused(name, tmp_path_factory, data, odd):
    document = json.loads((RECORDS / f"{name}.json").read_bytes())
    found = list(spots(document))
    holder, key = found[data.draw(st.integers(0, len(found) - 1))]
    holder[key] = odd
    path = tmp_path_factory.getbasetemp() / "edited.json"
    path.write_text(json.dumps(document))
    with suppress(PrintkitError):
        game = resumed(path)
        assert str(game).endswith(game.state()["due"])


def test_a_first_save_that_is_cut_short_leaves_no_record(run, monkeypatch):
    def killed(files):
        raise KeyboardInterrupt

    monkeypatch.setattr("printkit.games.record.write_whole", killed)
    assert run("score", "boom", "--save", "friday.json").exit_code
    assert not Path("friday.json").exists()
