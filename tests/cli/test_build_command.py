import json
import os
import subprocess
import sys

import pytest
from measure import EXAMPLES, program, text_of, words_in
from pypdf import PdfReader

import printkit
from printkit.base.resources import shipped_kits
from printkit.cli import COMMANDS

DECK = EXAMPLES / "deck.json"


def built(run, *words):
    result = run("build", *words, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_the_example_deck(run):
    result = built(run, DECK)
    assert (result["files"], result["pages"], result["sheets"]) == (["output/deck.pdf"], 4, 2)
    assert result["sets"] == [{"players": 1, "counts": {"goods": {"row1": 6, "row2": 3, "row3": 1}}}]
    titles = [words_in("output/deck.pdf", piece)[:5] for piece in result["pieces"]]
    assert titles == ["Apple"] * 6 + ["Chees"] * 3 + ["Crème"]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("kit", shipped_kits())
def test_each_shipped_kit_builds_clean_small_and_complete(run, tmp_path, kit, paper):
    result = built(run, kit, "--paper", paper)
    assert result["warnings"] == []
    assert (tmp_path / result["files"][0]).stat().st_size < 1_000_000
    for component, counts in result["sets"][0]["counts"].items():
        printed = [piece["item"] for piece in result["pieces"] if piece["component"] == component]
        assert component == "rules" or {item: printed.count(item) for item in counts} == counts
    subprocess.run([program("qpdf"), "--check", result["files"][0]], check=True, capture_output=True)


def test_the_same_input_gives_the_same_bytes_in_any_process(tmp_path):
    for seed in "12":
        call = [
            sys.executable,
            "-m",
            "printkit",
            "build",
            "noses",
            "--sets",
            "2",
            "-o",
            tmp_path / f"{seed}.pdf",
        ]
        subprocess.run(call, check=True, capture_output=True, env={**os.environ, "PYTHONHASHSEED": seed})
    printkit.build("noses", tmp_path / "3.pdf", sets=2)
    assert len({path.read_bytes() for path in tmp_path.glob("*.pdf")}) == 1


def test_a_subset_changes_what_prints_and_not_the_rule_sheet(run):
    whole = built(run, "boom", "-o", "whole.pdf")
    part = built(run, "boom", "--only", "rules", "--only", "tiles", "--skip", "tiles.fuse", "-o", "part.pdf")
    assert sorted(piece["item"] for piece in part["pieces"] if piece["item"] != "rules") == [
        "boom",
        "gift",
        "gift",
    ]
    assert part["sets"] == whole["sets"]
    assert words_in("part.pdf", part["pieces"][0]) == words_in("whole.pdf", whole["pieces"][0])


def test_the_output_may_be_a_folder(run):
    assert built(run, DECK, "-o", "new/")["files"] == ["new/deck.pdf"]
    assert built(run, DECK, "-o", ".")["files"] == ["deck.pdf"]


def test_the_advice_fits_what_was_printed(run):
    assert "Fold and glue" in run("build", DECK, "--backs", "fold").stdout
    assert "Fold" not in run("build", "blaze", "--backs", "fold").stdout
    said = run("build", "inferno", "--students", 13).stderr
    assert "13 pupils in 1 group of 5 and 2 groups of 4." in said
    assert "3 sheets are mostly empty. --mix-sets" in said


def test_a_count_of_0_leaves_the_item_out(run):
    built(run, DECK, "--count", "goods.row1=0")
    assert "Apple" not in text_of("output/deck.pdf")


def test_separate_backs_in_either_order(run, write_spec):
    back = [{"draw": "text", "box": [5, 5, 50, 20], "text": "Back{copy}"}]
    spec = write_spec({"id": "a", "kind": "card", "size": [150, 200], "count": 3, "back": back})
    for order, expected in (("same", "123"), ("reverse", "321")):
        result = built(run, spec, "--backs", "separate", "--back-order", order)
        assert result["files"] == ["output/game-fronts.pdf", "output/game-backs.pdf"]
        assert [piece["page"] for piece in result["pieces"]] == [1, 2, 3]
        assert (
            "".join(page.extract_text().strip()[-1] for page in PdfReader(result["files"][1]).pages)
            == expected
        )


@pytest.mark.parametrize(("locale", "width"), [("en_US.UTF-8", 612), ("fr_CA", 612), ("en_GB.UTF-8", 595)])
def test_the_paper_follows_the_locale(run, monkeypatch, locale, width):
    monkeypatch.setenv("LC_ALL", locale)
    assert round(PdfReader(built(run, DECK)["files"][0]).pages[0].mediabox.width) == width


def test_an_edited_copy_wins_over_the_shipped_kit_and_says_so(run, write_spec, tmp_path):
    (tmp_path / "boom").mkdir()
    write_spec({"id": "mine", "kind": "card"}).rename(tmp_path / "boom/kit.json")
    result = run("build", "boom", "--json")
    assert [piece["component"] for piece in json.loads(result.stdout)["pieces"]] == ["mine"]
    assert "not the shipped kit" in result.stderr


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("biuld boom", 2, 'Did you mean "build"?'),
        ("build boom --paper a9", 2, "--paper"),
        ("build boom --margin 120", 2, "leaves too little"),
        ("build boom --count tiles.fuse", 2, "ITEM=N"),
        ("build boom --sets 2 --students 9", 2, "exclude each other"),
        ("build boom --group-size 3", 2, "for class builds"),
        ("build boom --back-offset 1", 2, "right and down"),
        ("build bom", 1, 'Did you mean "boom"?'),
        ("build nothing.json", 1, "no such file"),
        ("build boom --count tiles.fuze=3", 1, 'Did you mean "fuse"?'),
        ("build boom --only tile", 1, 'Did you mean "tiles"?'),
        ("build boom --players 9", 1, "from 2 to 5"),
        ("build boom --sets 2001", 1, "limit of 2,000"),
        ("build boom --only tiles --skip tiles", 1, "nothing to print"),
        ("build boom -o cards.csv", 1, ".pdf"),
    ],
)
def test_a_refusal_has_its_status_and_writes_nothing(run, tmp_path, words, status, said):
    result = run(*words.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert said in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_list_and_show(run):
    assert [kit["name"] for kit in json.loads(run("list", "--json").stdout)["kits"]] == shipped_kits()
    assert all(kit in run("list").stdout for kit in shipped_kits())
    lines = [line.split()[:2] for line in run("show", "boom", "--players", 3).stdout.splitlines()]
    assert ["hearts", "9"] in lines
    assert ["tiles.fuse", "11"] in lines
    assert json.loads(run("show", "boom", "--json").stdout)["params"]["players"]["value"] == 5
    assert json.loads(run("schema").stdout)["required"] == ["printkit", "title", "components"]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_examples_in_its_help(run, command):
    assert f"  printkit {command}" in run(command, "--help").stdout.partition("Example")[2]


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("printkit.build('boom', 'a.pdf')", ["printkit.games", "printkit.web", "flask", "svgwrite"]),
        ("printkit.start_game(printkit.load_kit('boom'), list('ABCDE'))", ["uharfbuzz", "reportlab"]),
        ("import printkit.cli", ["jsonschema", "reportlab", "printkit.spec"]),
    ],
)
def test_each_job_loads_only_what_it_needs(tmp_path, code, unwanted):
    script = f"import printkit, sys; {code}; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, check=True, capture_output=True, text=True
    )
    assert set(loaded.stdout.split()).isdisjoint(unwanted)
