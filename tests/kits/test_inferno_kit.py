import numpy as np
import pytest
from printed_kit import Printed, runs


def mat(**params):
    kit = Printed("inferno", {"players": 1, **params}, only=["mats"])
    return kit, kit.pieces("mats")[0]


@pytest.mark.parametrize(("players", "columns"), [(4, 8), (1, 4)])
def test_pieces(players, columns):
    kit = Printed("inferno", {"players": players, "columns": columns})
    meeples = players * (columns - 1)
    assert kit.tally() == {
        "mats.mats": players,
        "meeples.meeples": meeples,
        "dice.dice": 2 * players,
        "d10.d10": 1,
    }
    assert {min(piece["width"], piece["height"]) for piece in kit.pieces("meeples")} == {18}
    assert f"{meeples} Meeples" in kit.rules()


def test_a_flat_meeple_fits_its_cell():
    kit = Printed("inferno", quick=True, only=["meeples"])
    assert {(piece["width"], piece["height"]) for piece in kit.pieces("meeples")} == {(18, 18)}


@pytest.mark.parametrize(("columns", "rows"), [(8, 10), (4, 6), (7, 9)])
def test_cells_are_numbered_and_evenly_spaced(columns, rows):
    kit, piece = mat(columns=columns, rows=rows)
    top = 245 - 21.5 * rows
    across = [kit.words(piece, (14 + 21.5 * column, top - 6, 21.5, 6)) for column in range(columns)]
    down = [kit.words(piece, (3, top + 21.5 * row, 11, 21.5)) for row in range(rows)]
    assert across == [[str(n + 1)] for n in range(columns)]
    assert down == [[str(n + 1)] for n in range(rows)]
    # A line through the middle of the windows meets a wide white pane in each.
    white = kit.pixels(piece, 10).min(axis=2) > 250
    for line, count in ((white[round(10 * top) + 325], columns), (white[round(10 * top) : 2450, 465], rows)):
        ends = [start + length for start, length in runs(line) if length > 120]
        assert len(ends) == count
        assert np.diff(ends) == pytest.approx(215, abs=1)


@pytest.mark.parametrize(("rows", "start_row", "expected"), [(10, 10, 10), (10, 1, 1), (6, 10, 6), (8, 3, 3)])
def test_the_x_is_in_the_row_that_the_rules_name(rows, start_row, expected):
    kit = Printed("inferno", {"players": 1, "rows": rows, "start_row": start_row}, only=["mats", "rules"])
    pixels = kit.pixels(kit.pieces("mats")[0])
    spots = {row: pixels[round(5 * (230 - 21.5 * (rows - row))), 104] for row in range(1, rows + 1)}
    assert [row for row, (red, green, _) in spots.items() if red - green > 120] == [expected]
    assert f"(column 1, row {expected})" in kit.rules()


@pytest.mark.parametrize(("flips", "sets"), [(2, 2), (4, 4), (0, 1), (3, 0), (0, 0)])
def test_lifeline_boxes(flips, sets):
    kit, piece = mat(flip_lifelines=flips, set_lifelines=sets)
    white = kit.pixels(piece, 10)[2530].min(axis=1) > 250
    assert sum(60 <= length <= 70 for _, length in runs(white)) == flips + sets
    words = kit.words(piece)
    assert ("Flip" in words, "Set" in words) == (flips > 0, sets > 0)


@pytest.mark.parametrize(
    ("params", "said", "unsaid"),
    [
        (
            {},
            ["4 players", "columns 2 to 8", "save all 7 wins", "Flip (2 boxes)", "Set (2 boxes)"],
            ["Roll again"],
        ),
        (
            {"columns": 5, "rows": 7},
            ["columns 2 to 5", "save all 4 wins", "saving all 4", "Roll again"],
            ["all 7"],
        ),
        (
            {"players": 1, "flip_lifelines": 1, "set_lifelines": 0},
            ["for 1 player", "Flip (1 box)"],
            ["Set (", "clockwise"],
        ),
        ({"flip_lifelines": 0, "set_lifelines": 0}, ["stuck for good"], ["ifeline"]),
    ],
)
def test_the_rules_follow_the_params(params, said, unsaid):
    rules = Printed("inferno", params, only=["rules"]).rules()
    for phrase in (*said, "Scott Nelson", "unofficial, not endorsed"):
        assert phrase in rules
    for phrase in unsaid:
        assert phrase not in rules


def test_each_mat_has_its_players_name(tmp_path):
    names = ["Bo", "Zoë *Z*", "Maximiliana Featherstonehaugh Cholmondeley"]
    roster = tmp_path / "class.csv"
    roster.write_text("\n".join(["name", *names]), encoding="utf-8")
    kit = Printed("inferno", roster=roster, only=["mats"])
    printed = ["".join(kit.words(piece, (136, 9, 50, 11))) for piece in kit.pieces("mats")]
    assert sorted(printed) == sorted(name.replace(" ", "") for name in names)
