import json

import pytest
from click.testing import CliRunner
from measure import page_texts

from printkit.cli import cli

READINGS = "--across 158.4 --down 20.1cm --flip short --back-offset -1.5,+2"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(line, status=0):
        result = CliRunner().invoke(cli, line, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return invoke


def printers(run):
    return json.loads(run("calibrate --list --json").stdout)


def test_the_command_on_the_sheet_saves_a_profile_that_builds_use(run, tmp_path):
    run("calibrate --paper letter --margin 5")
    sheet = (tmp_path / "output/calibration.pdf").read_bytes()
    text = page_texts(sheet)[0]
    line = text[text.index("calibrate --save") :]
    for blank, reading in {"ACROSS": "158.4", "DOWN": "201", "EDGE": "short", "X,Y": "-1.5,2"}.items():
        line = line.replace(blank, reading)
    run(line)
    assert printers(run)["printers"] == [
        {
            "name": "home",
            "paper": [215.9, 279.4],
            "margin": 5,
            "flip": "short",
            "back_offset": [-1.5, 2],
            "printer_scale": [0.99, 1.005],
        }
    ]
    spec = {
        "printkit": 1,
        "title": "One",
        "components": [{"id": "a", "kind": "card", "size": [99, 100.5], "front": []}],
    }
    (tmp_path / "one.json").write_text(json.dumps(spec))
    built = run("build one.json --json")
    assert 'printer profile "home"' in built.stderr
    (card,) = json.loads(built.stdout)["pieces"]
    assert (card["width"], card["height"]) == (100, 100)
    assert "lay the other way" in run("build one.json --paper 297x210").stderr
    # A second test sheet is not corrected, so its readings replace the first.
    run("calibrate --flip long")
    assert (tmp_path / "output/calibration.pdf").read_bytes() == sheet


def test_profiles_are_changed_chosen_and_forgotten(run):
    run(f"calibrate --save home --paper a4 {READINGS}")
    before = printers(run)["printers"][0]
    run("calibrate --save home --back-offset 0,0")
    assert printers(run)["printers"] == [{**before, "back_offset": [0, 0]}]
    assert "school (default)" in run("calibrate --save school").stdout
    assert printers(run)["printers"][1]["printer_scale"] == [1, 1]
    assert "home (default)" in run("calibrate --default home").stdout
    assert "(default)" not in run("calibrate --default none").stdout
    run("calibrate --forget home")
    assert [printer["name"] for printer in printers(run)["printers"]] == ["school"]


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        (READINGS, 2, "--save NAME"),
        ("--list --forget home", 2, "exclude each other"),
        ("--save home --back-offset 3", 2, "not an offset"),
        ("--save home --paper a4 --across 150", 1, "Actual size"),
        ("--save home --down wide", 1, "--down"),
        ("--forget home", 1, "no printer profile"),
        ("--paper 100x100", 1, "A5 or larger"),
    ],
)
def test_a_mistake_is_explained_and_nothing_is_saved(run, line, status, words):
    assert words in run(f"calibrate {line}", status).stderr
    assert not printers(run)["printers"]


def test_the_sheet_goes_into_a_folder_and_never_over_another_kind_of_file(run, tmp_path):
    (tmp_path / "game.json").write_text("{}")
    run("calibrate -o game.json", status=1)
    assert (tmp_path / "game.json").read_text() == "{}"
    run("calibrate -o .")
    assert (tmp_path / "calibration.pdf").is_file()
