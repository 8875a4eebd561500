import json
import re
from pathlib import Path

import jsonschema
import pytest
from measure import ROOT, text_of, words_in

from printkit import load_kit
from printkit.base.resources import SPECS, shipped_kits

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'


def built(run, *words):
    result = run("build", *words, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_the_starter_builds_and_its_schema_lies_beside_it(run):
    assert run("new", "nut hunt").exit_code == 0
    document = json.loads(Path("nut hunt/kit.json").read_text())
    jsonschema.validate(document, json.loads((Path("nut hunt") / document["$schema"]).read_text()))
    made = built(run, "nut hunt")
    assert "Nut hunt" in text_of(made["files"][0])
    assert made["warnings"] == []


def test_nothing_is_overwritten(run):
    Path("mine").mkdir()
    Path("mine/cards.csv").write_text("precious")
    assert run("new", "mine").exit_code == 1
    assert [(path.name, path.read_text()) for path in Path("mine").iterdir()] == [("cards.csv", "precious")]


@pytest.mark.parametrize("kit", shipped_kits())
def test_a_copy_has_the_whole_kit(run, kit):
    assert run("new", "copy", "--from", kit).exit_code == 0
    original, copy = (
        json.loads((folder / "kit.json").read_bytes()) for folder in (SPECS / kit, Path("copy"))
    )
    assert copy == {**original, "$schema": "./printkit.schema.json"}
    checked = run("check", "copy")
    assert checked.exit_code == 0, checked.output


def test_params_and_counts_become_the_copys_own(run):
    run(
        "new",
        "copy",
        "--from",
        "boom",
        "--players",
        3,
        "--count",
        "tiles.fuse=20",
        "--count",
        "hearts=4 * players",
    )
    counts = load_kit("copy").counts()
    assert (counts["tiles"]["fuse"], counts["hearts"]["hearts"]) == (20, 12)
    assert load_kit("copy", players=2).counts()["hearts"]["hearts"] == 8


def test_a_count_in_a_card_list_is_kept_too(run):
    run("new", "copy", "--from", "flashcards", "--count", "words.row2=5")
    assert load_kit("copy").counts() == load_kit("flashcards", counts={"words.row2": 5}).counts()
    assert "la fresa" in text_of(built(run, "copy")["files"][0])


def test_a_loose_spec_brings_its_own_files_and_no_others(run):
    for name in ("old/dot.svg", "old/private.svg"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(DOT)
    Path("old/list.csv").write_text("Name,Image\nDot,dot.svg\n")
    run("cards", "old/list.csv", "--save-spec", "specs/dots.json")
    run("new", "copy", "--from", "specs/dots.json")
    Path("old").rename("gone")
    assert {path.name for path in Path("copy/linked").iterdir()} == {"dot.svg", "list.csv"}
    assert len(built(run, "copy")["pieces"]) == 1


@pytest.mark.parametrize("pictures", ["front", "back", "both", "none"])
def test_the_flash_card_kit_has_each_word_behind_its_own(run, pictures):
    made = built(run, "flashcards", "--paper", "a4", "--layout", "grid", "--param", f"pictures={pictures}")
    rows = load_kit("flashcards").component("words").rows
    for piece, row in zip(made["pieces"], rows, strict=True):
        back = {**piece, "page": piece["page"] + 1, "x": 210 - piece["x"] - piece["width"]}
        assert row.fields["front"] in words_in(made["files"][0], piece)
        assert row.fields["back"] in words_in(made["files"][0], back)


def test_the_flash_card_kit_takes_a_word_with_nothing_else(run):
    assert "Warning" not in run("new", "mine", "--from", "flashcards").stderr
    Path("mine/words.csv").write_text("Front,Back,Example,Topic,Color,Picture\nyes,oui\n")
    made = built(run, "mine", "--with", "box", "--param", "back_language=Français")
    assert "Français oui" in text_of(made["files"][0])


def test_the_tutorial_works_as_written(run):
    """Each block with a file's name is written, and each command is run, in the page's order."""
    page = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    printed = []
    for kind, name, body in re.findall(r'```(\w+)(?: title="([^"]+)")?\n(.*?)```', page, re.S):
        if name:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(body, encoding="utf-8")
        elif kind == "sh":
            for line in body.splitlines():
                result = run(*line.split()[1:])
                assert (result.exit_code, "Warning" in result.stderr) == (0, False), result.output
                printed += result.output.splitlines()
        elif kind == "text":
            assert all(any(line.rstrip(". ") in said for said in printed) for line in body.splitlines()), (
                printed
            )
    counts = load_kit("snail-race").counts()
    assert (sum(counts["cards"].values()), counts["snails"]) == (24, {"snails": 4})
    assert "Shuffle the 24 cards" in text_of("output/snail-race.pdf")
