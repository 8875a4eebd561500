"""Each piece shows its own values, whatever work was shared to draw it."""

import json
from pathlib import Path

import pytest
from made import drawn, problems, runs, words_of
from measure import text_of, words_in

import printkit
from printkit.base.problems import Report


def text(words, **keys):
    return {"draw": "text", "text": words, **keys}


def card(*layers, **keys):
    return {"id": "cards", "kind": "card", "front": list(layers), **keys}


def said(pieces):
    return [" ".join(words_of(run) for run, _ in runs(piece)) for piece in pieces]


def printed(result):
    return sorted(words_in(result["files"][0], piece) for piece in result["pieces"])


def test_true_is_not_mistaken_for_1():
    rows = [{"v": value} for value in (1, True, 0, False, [1, 0], [True, False], "True")]
    assert said(drawn(card(text("{v}"), items=rows))) == ["1", "yes", "0", "no", "1, 0", "yes, no", "True"]


@pytest.mark.parametrize("use", ["value", "{group}"])
def test_true_is_not_mistaken_for_1_in_a_group(use):
    layers = [{"draw": "group", "use": use, "with": {"v": value}} for value in (1, True)]
    top = {"groups": {"value": [{"draw": "group", "use": "{inner}"}], "inner": [text("{v}")]}}
    assert said(drawn(card(*layers, items=[{"group": "value", "inner": "inner"}]), top=top)) == ["1 yes"]


def test_a_style_that_a_param_picks_applies_to_text():
    top = {"params": {"look": {"default": "raw"}}, "styles": {"raw": {"markup": False}}}
    assert said(drawn(card(text("**{v}**", style="{look}"), items=[{"v": "a"}]), top=top)) == ["**a**"]


@pytest.mark.parametrize("name", ["ink", "marked", "kit_title"])
def test_a_param_comes_before_a_built_in_name(name):
    assert said(drawn(card(text(f"{{{name}}}")), top={"params": {name: {"default": 5}}})) == ["5"]


@pytest.mark.parametrize("test", ["'{Type}' == 'spell'", '"{type}" != "trap"', "{= type == 'spell'}"])
def test_a_field_in_quotes_is_the_field(test):
    rows = [{"type": "Spell"}, {"type": "Trap"}]
    assert said(drawn(card(text("magic", **{"if": test}), items=rows))) == ["magic", ""]


def test_a_field_inside_a_longer_quoted_text_is_refused():
    (problem,) = problems(card(text("magic", **{"if": "'p{n}' == 'p1'"}), items=[{"n": 1}]))
    assert "A field cannot be part of the text 'p{n}'" in problem.cause


@pytest.mark.parametrize("kind", ["token", "standee"])
def test_a_players_mat_shows_that_players_piece(kind):
    pawn = {"id": "pawn", "kind": kind, "size": [20, 30], "per_player": True}
    pawn["front"] = [text("P{player}", box=[3, 3, 14, 10])]
    picture = {"draw": "piece", "of": "pawn"}
    pieces = drawn(
        card(picture, per_player=True),
        card(picture, id="help"),
        pawn,
        top={"params": {"players": {"default": 3}}},
    )
    assert said(pieces[:4]) == ["P1", "P2", "P3", "P1"]


@pytest.mark.parametrize(("column", "unchanged"), [("Count", "Cat 1"), ("Qty", "Cat")])
def test_a_printed_count_follows_a_changed_one(run, write_spec, column, unchanged):
    Path("list.csv").write_text(f"Name,{column}\nOwl,5\nCat,\n")
    spec = write_spec(card(text(f"{{Name}} {{{column}}}", box=[5, 5, 50, 20]), items="list.csv"))
    wanted = [unchanged, "Owl 2", "Owl 2"]
    assert printed(json.loads(run("build", spec, "--count", "cards.Owl=2", "--json").stdout)) == wanted
    assert run("new", "copy", "--from", spec, "--count", "cards.Owl=2").exit_code == 0
    assert printed(printkit.build("copy")) == wanted


def test_a_copy_does_not_warn_of_the_count_column_that_it_moved(run, write_spec):
    Path("list.csv").write_text("Name,Qty\nOwl,5\nCat,1\n")
    run("new", "copy", "--from", write_spec(card(text("{Name}"), items="list.csv")), "--count", "cards.Owl=2")
    result = printkit.build("copy")
    assert (len(result["pieces"]), result["warnings"]) == (3, [])


@pytest.mark.parametrize("lead", ["", "\n"])
def test_a_first_card_that_reads_like_column_letters_is_printed(run, lead):
    Path("next.csv").write_text(f"{lead}A,B\nB,C\nC,D\nD,E\n")
    assert len(json.loads(run("cards", "next.csv", "--flashcards", "--json").stdout)["pieces"]) == 4


def test_python_gets_the_warnings_of_the_command_line(run, write_spec):
    spec = write_spec(card(items=[{"qty": 3}]))
    told = json.loads(run("build", spec, "--json").stdout)["warnings"]
    assert "plain field" in told[0]
    assert printkit.build(spec)["warnings"] == printkit.build(printkit.load_kit(spec))["warnings"] == told


def test_a_tracks_label_is_cut_short_only_when_that_is_allowed():
    track = card({"draw": "track", "cells": ["far too many words", "b"], "box": [5, 5, 10, 4]})
    with pytest.raises(printkit.PrintkitError, match="does not fit"):
        drawn(track)
    report = Report()
    assert "…" in said(drawn(track, report=report, overflow="ellipsis"))[0]
    assert "ellipsis" in report.warnings[0].cause


def test_an_empty_count_is_the_components():
    assert len(drawn(card(count=2, items=[{"count": None}, {"count": ""}, {"count": "3"}]))) == 7


@pytest.mark.parametrize(
    ("kind", "size"), [("token", "20 x 20"), ("tile", "45 x 45"), ("standee", "20 x 30")]
)
def test_a_piece_with_no_size_gets_the_usual_one_and_says_so(kind, size):
    report = Report()
    (piece,) = drawn({"id": "it", "kind": kind}, report=report)
    assert report.notes == [f'"it" has no "size", so it is {size} mm.']
    assert piece.width == pytest.approx(int(size[:2]))


def test_a_rule_sheet_of_only_layers_has_the_whole_page(run, write_spec):
    spec = write_spec({"id": "rules", "kind": "rules", "front": [text("The end", box=[10, 240, 100, 10])]})
    for paper in ("a4", "letter", "a5"):
        result = printkit.build(spec, paper=paper)
        assert result["pages"] == 1
        assert "The end" in text_of(result["files"][0])


def test_a_mark_outside_a_rule_sheets_banner_is_refused():
    (problem,) = problems({"id": "rules", "kind": "rules", "mark": [300, 2], "blocks": [{"text": "Play."}]})
    assert "leaves its side" in problem.cause


def test_an_empty_kit_does_not_blame_an_option(run, write_spec):
    assert run("build", write_spec(card(count=0))).stderr.startswith("Error: There is nothing to print.")


def test_a_step_without_its_text_is_a_problem_like_any_other():
    (problem,) = problems({"id": "rules", "kind": "rules", "blocks": [{"steps": [{"if": "1"}, "Play."]}]})
    assert 'has no "text"' in problem.cause
