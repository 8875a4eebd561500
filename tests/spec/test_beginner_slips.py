"""What a first spec gets wrong, and what it is told."""

import json
from pathlib import Path

import numpy as np
import pytest
from made import drawn, pixels, problems, runs, words_of
from PIL import Image

from printkit.base.problems import PrintkitError, Report
from printkit.spec.pictures import find_file
from printkit.spec.source import Source

RULES = {"id": "rules", "kind": "rules"}


def token(*layers, **keys):
    return {"id": "gem", "kind": "token", "size": [40, 40], "front": list(layers), **keys}


def rect(fill, **keys):
    return {"draw": "rect", "fill": fill, **keys}


def text(words, **keys):
    return {"draw": "text", "text": words, **keys}


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ('{"a": True}', "Write true."),
        ('{"a": 2.5mm}', 'Write "2.5mm".'),
        ('{"a": [50%, 2]}', 'Write "50%".'),
        ('{"a": light blue}', 'Write "light blue".'),
        ('{"a": #ff0000}', 'Write "#ff0000".'),
        ("{fill: 1}", 'Write "fill".'),
        ('{"a": 2,5}', "decimal comma"),
        ('{"a": "[{\\"",\n"b": [\n{"c": 1}}', "the [ of line 2 is closed by }. Add the missing ]"),
        ('[{"a": 1]', "Add the missing }"),
        ('{"a": 1\n"b": 2}', 'Add one before "b".'),
    ],
)
def test_broken_json(written, told):
    with pytest.raises(PrintkitError) as caught:
        Source("kit.json", written).parse(Report())
    assert told in str(caught.value)


@pytest.mark.parametrize(
    ("component", "told"),
    [
        (token(kind="mat"), 'Did you mean "board"?'),
        (token(shape="square"), 'Did you mean "rectangle"?'),
        (token(qty=2), 'Did you mean "count"?'),
        (token(items=[{"Qty": 6}]), 'Call it "count".'),
        (token(size="A3"), "[297, 420]"),
        (token(size=22), "[22, 22]"),
        (token({"draw": "circle"}), 'Did you mean "ellipse"?'),
        (token({"draw": "track", "spaces": 5}), 'Did you mean "cells"?'),
        (token(rect("rgb(255, 0, 16)")), 'Write "#ff0010".'),
        (token(rect("e4572e")), 'Write "#e4572e".'),
        (token(rect("red", **{"if": "id == Ruby"})), "write 'Ruby'."),
        (token(text("{count + 1}")), "{= count + 1}"),
        (token(text("{= [1, 2][2]}")), "entry 2 of a list of 2"),
        (token(text("a", font="Arial")), 'under "fonts"'),
        (token(text("a", box=[50, 0, 9, 9])), "drawn on 40 x 40 mm"),
        (token(text("Pay 2:coin:.")), '"icons": {"coin": "coin.png"}'),
        ({**RULES, "blocks": [{"steps": ["Take a :coin:"]}]}, 'no icon called "coin"'),
        (token(text("a"), rect("white")), "hides the layers before it"),
        (token({"draw": "image", "src": "art\tree.png"}), "Write / in paths"),
    ],
)
def test_the_fix_is_named(component, told):
    assert [problem.place.line > 0 for problem in problems(component) if told in str(problem)] == [True]


@pytest.mark.parametrize(
    "component",
    [
        token(text("At 10:30:45, a:b:c"), text(":coin:", markup=False)),
        token(text("{amount}"), items=[{"amount": 5}]),
        token(rect("red"), rect("blue"), text("a"), rect("#ffffff40"), rect("none", stroke="red")),
    ],
)
def test_what_only_looks_like_a_slip_is_left_alone(component):
    assert problems(component) == []


def test_a_bare_number_of_players_is_one_problem():
    (problem,) = problems(token(per_player=True), top={"params": {"players": 4}})
    assert problem.fix == 'Write {"default": 4}.'


@pytest.mark.parametrize("faces", [[1, 2, 3, 4, 5], [], "six", "{nothing}"])
def test_a_die_with_wrong_faces_is_one_problem_wherever_it_is_shown(faces):
    shown = token({"draw": "piece", "of": "die"}), {**RULES, "blocks": [{"contents": True}]}
    assert len(problems({"id": "die", "kind": "die", "faces": faces}, *shown)) == 1


@pytest.mark.parametrize("name", ["Light Blue", "light-blue", " LIGHT_BLUE "])
def test_the_words_of_a_colour_may_stand_apart(name):
    assert tuple(pixels(drawn(token(rect(name)))[0])[50, 50]) == (173, 216, 230)


def test_a_centred_list_has_its_bullets_in_line_and_lies_in_the_middle():
    (piece,) = drawn(token(text("- one\n- a much longer one", align="center")))
    first, second = (run.x for run, _ in runs(piece) if words_of(run) == "•")
    assert first == pytest.approx(second)
    inked = np.flatnonzero((pixels(piece) < 128).any(axis=(0, 2))) / 6
    assert (inked[0] + inked[-1]) / 2 == pytest.approx(20, abs=0.5)


def test_a_loose_name_finds_one_picture_and_none_outside_an_upload(tmp_path):
    (kit := tmp_path / "kit").mkdir()
    for name in ("kit/Owl.JPG", "kit/fox.png", "kit/fox.svg", "secret.png", "secret.svg"):
        (tmp_path / name).touch()
    assert find_file("owl", kit, confined=True).samefile(kit / "Owl.JPG")
    assert find_file("fox.svg", kit) == kit / "fox.svg"
    with pytest.raises(PrintkitError, match=r'could be "fox\.png" or "fox\.svg"'):
        find_file("fox", kit)
    with pytest.raises(PrintkitError, match=r'^"\.\./secret" lies outside'):
        find_file("../secret", kit, confined=True)


def test_a_copy_of_a_kit_brings_its_loosely_named_pictures(run):
    Image.new("RGB", (400, 400)).save("Owl.JPG")
    spec = {"printkit": 1, "title": "T", "components": [token({"draw": "image", "src": "owl"})]}
    Path("a.json").write_text(json.dumps(spec))
    run("new", "copy", "--from", "a.json")
    assert "Owl.JPG" in [path.name for path in Path("copy").iterdir()]
    assert run("check", "copy").exit_code == 0
