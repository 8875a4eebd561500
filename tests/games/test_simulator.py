import json
import subprocess
from io import BytesIO
from random import Random

import pypdf
import pypdfium2
import pytest
from click.testing import CliRunner
from measure import program
from referee import GAMES, kit, shipped

from printkit import PrintkitError
from printkit.app.chart import chart_file
from printkit.base.problems import Report
from printkit.cli import cli
from printkit.games import summary
from printkit.games.catalog import ENGINES
from printkit.games.kits import playable_setup
from printkit.games.simulate import mean_interval, play_out, simulate, wilson_interval


@pytest.mark.parametrize(
    ("name", "players", "bot", "figure", "low", "high"),
    [
        ("boom", 2, "greedy", "mean_turns", 4.7, 6),
        ("boom", 5, "greedy", "mean_turns", 18.5, 21),
        ("inferno", 1, "greedy", "win_rate", 0.92, 1),
        ("inferno", 1, "random", "win_rate", 0.26, 0.44),
        ("blaze", 2, "greedy", "win_rate", 0.52, 0.72),
        ("blaze", 2, "random", "win_rate", 0, 0.02),
        ("noses", 4, "greedy", "mean_turns", 15, 18),
    ],
)
def test_the_shipped_games_play_as_documented(name, players, bot, figure, low, high):
    result = simulate(kit(name, players=players), 200, bot=bot)
    assert low <= result[figure] <= high
    assert (result["games"], result["unfinished"], result["baseline"]) == (200, 0, None)


def test_a_game_whose_length_can_be_worked_out():
    # Each turn ends on one of 11 fuses or the boom, which is equally likely at each of those 12 places.
    changed = kit("boom", {"dice": 1}, players=2, start_hearts=1, die_faces=["bomb"] * 6)
    result = simulate(changed, 1000)
    low, high = result["mean_turns_interval"]
    assert low < (12 + 1) / 2 < high
    assert sum(result["wins_by_seat"]) == pytest.approx(1)
    assert list(result["lengths"]) == [str(turns) for turns in range(1, 13)]


@pytest.mark.parametrize("bot", ["greedy", "random"])
@pytest.mark.parametrize("name", GAMES)
def test_the_seed_decides_the_result(name, bot):
    once, again, other = (simulate(shipped(name), 8, seed, bot) for seed in (3, 3, -3))
    assert once == again
    assert once["lengths"] != other["lengths"]


def test_the_baseline_is_the_unchanged_kit_with_the_same_players():
    result = simulate(kit("boom", {"tiles.fuse": 20}, players=3), 150)
    plain = simulate(kit("boom", players=3), 150)
    assert result["baseline"] == {key: plain[key] for key in result["baseline"]}
    assert result["changes"] == [{"name": "tiles.fuse", "from": 11, "to": 20}]
    assert "longer" in summary.verdict(result)
    assert "harder" in summary.verdict(simulate(kit("blaze", players=2, danger_limit=6), 100))


def test_games_that_do_not_end_are_counted_and_told():
    report = Report()
    result = simulate(kit("boom", {"tiles.fuse": 100_000}), 2, report=report)
    assert (result["unfinished"], result["mean_turns"]) == (2, None)
    assert "had not ended" in str(report.warnings[0])
    assert "Unfinished games" in summary.text(result)
    assert chart_file(result, ".pdf", (210, 297), 6).startswith(b"%PDF")


@pytest.mark.parametrize("bot", ["greedy", "random"])
@pytest.mark.parametrize(
    ("name", "counts", "params"),
    [
        ("boom", {"tiles.fuse": 0, "tiles.gift": 9, "dice": 12}, {"rerolls": 0}),
        ("inferno", {}, {"players": 8, "columns": 4, "rows": 6, "flip_lifelines": 0, "set_lifelines": 4}),
        ("blaze", {"actions.self": 0, "actions.any": 0}, {"pipe": [1, 1], "repair_roll": 2}),
        ("blaze", {"actions.any": 20}, {"max_gap": 1, "bonus_steps": 2}),
        ("noses", {"fingers.cold": 0, "noses.nose1": 3}, {"hand_size": 8, "players": 5}),
        ("noses", {"fingers.cold": 60}, {"hand_size": 1, "table_noses": 1}),
    ],
)
def test_the_bots_keep_to_the_rules_in_odd_kits(name, counts, params, bot):
    changed = kit(name, counts, **params)
    parts = ENGINES[name].checked_parts(playable_setup(changed, changed.players), changed.players)
    assert all(play_out(name, parts, changed.players, Random(seed), bot).over for seed in range(15))


def test_intervals():
    assert wilson_interval(50, 100) == pytest.approx([0.4038, 0.5962], abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx([0, 0.2775], abs=1e-4)
    assert mean_interval([8, 12] * 50) == pytest.approx([9.606, 10.394], abs=1e-3)
    assert mean_interval([5]) is None


def test_a_kit_with_no_game_cannot_be_simulated():
    with pytest.raises(PrintkitError, match="no rules that printkit knows"):
        simulate(shipped("hexrace"))


def test_the_chart_is_one_page_with_the_figures_and_clear_margins(tmp_path):
    arguments = ["blaze", "--games", "30", "--param", "danger_limit=8", "--paper", "letter", "--json"]
    run = CliRunner().invoke(cli, ["simulate", *arguments, "--chart", str(tmp_path / "chart.pdf")])
    result, data = json.loads(run.stdout), (tmp_path / "chart.pdf").read_bytes()
    (page,) = pypdf.PdfReader(BytesIO(data)).pages
    for figures in (result, result["baseline"]):
        assert f"{100 * figures['win_rate']:.1f} %" in page.extract_text()
    picture = pypdfium2.PdfDocument(data)[0].render(scale=1).to_pil().convert("L")
    left, top, right, bottom = picture.point(lambda shade: 255 * (shade < 250)).getbbox()
    assert picture.size == pytest.approx((612, 792), abs=1)
    assert min(left, top, 612 - right, 792 - bottom) > 17
    subprocess.run([program("qpdf"), "--check", tmp_path / "chart.pdf"], check=True, capture_output=True)
