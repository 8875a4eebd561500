"""Each worked example is read off its rule sheet, words and picture, and played through the referee."""

import re
from pathlib import Path

import pytest
from printed_kit import Printed

import printkit
from printkit.faces.painter import Painter

NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli"]
NO_SCISSORS = ["bomb", "bomb", "gift", "gift", "gift", "heart"]


class Sheet:
    def __init__(self, monkeypatch, name, params, counts):
        self.drawn, draw = [], Painter.draw

        def noting(painter, layer, area, scope):
            items = draw(painter, layer, area, scope)
            self.drawn += [(layer, scope)] * bool(items)
            return items

        monkeypatch.setattr(Painter, "draw", noting)
        self.text = Printed(name, params, counts, only=["rules"], backs="none").rules()
        self.kit = printkit.load_kit(name, params=params, counts=counts)
        self.game = printkit.start_game(self.kit, NAMES[: self.kit.players])

    def shown(self, within, key):
        """The value of this key, with the names around it, of each layer drawn in a group or a figure."""
        return [
            (str(layer.keys[key].value(scope)), scope.local)
            for layer, scope in self.drawn
            if within in layer.pointer and key in layer.keys
        ]

    def number(self, pattern):
        return int(re.search(pattern, self.text)[1])

    def play(self, *lines):
        for line in lines:
            self.game.play(line)

    def each(self, key):
        return [player[key] for player in self.game.state()["players"]]

    def table(self):
        return self.game.state()["table"]


@pytest.mark.parametrize(
    ("params", "counts"),
    [
        ({}, {}),
        ({"players": 2, "rerolls": 1, "hearts_for_life": 1}, {}),
        ({"rerolls": 0}, {"tiles.gift": 0}),
        ({"die_faces": NO_SCISSORS}, {}),
        ({"die_faces": ["bomb", "gift"] * 3}, {"tiles.fuse": 1}),
        ({}, {"dice": 3}),
        ({}, {"dice": 4}),
        ({}, {"dice": 8}),
    ],
)
def test_boom(monkeypatch, params, counts):
    sheet = Sheet(monkeypatch, "boom", params, counts)
    dice = [(Path(src).stem, local["index"] in local["picked"]) for src, local in sheet.shown("roll", "src")]
    count = sheet.number(r"Roll (\d) dice")
    first, kept = dice[:count], [face for face, _ in dice[-count:]]
    sheet.play("roll " + " ".join(face for face, _ in first))
    assert ("re-rolls the marked pair, gets two gifts" in sheet.text) == (len(dice) > count)
    if len(dice) > count:
        sheet.play(f"reroll {' '.join(face for face, is_marked in first if is_marked)} -> gift gift")
    assert sorted(sheet.table()["dice"]) == sorted(kept)
    sheet.play("stop")
    hearts = sheet.each("score")
    assert (hearts[0] == 3) == ("wins her a heart" in sheet.text)
    assert ("too few to count" in sheet.text) == ("heart" in kept and hearts[0] == 2)
    for tile, local in sheet.shown("turned", "of"):
        assert local["by"].endswith(sheet.game.state()["next"])
        sheet.play(f"tile {tile.removeprefix('tiles.')}{' Ada' * (tile == 'tiles.gift')}")
    hearts[["She", "He"].index(re.search(r"boom! (\w+) loses a heart", sheet.text)[1])] -= 1
    assert sheet.each("score") == hearts


@pytest.mark.parametrize(
    "params",
    [{}, {"columns": 4, "rows": 6}, {"start_row": 1}, {"start_row": 3}, {"start_row": 4, "rows": 6}],
)
def test_inferno(monkeypatch, params):
    sheet = Sheet(monkeypatch, "inferno", {"players": 1, **params}, {})
    start, columns = sheet.number(r"column 1, row (\d+)"), sheet.number(r"columns 2 to (\d)")
    ((_, cross),) = [each for each in sheet.shown("example", "use") if each[0] == "cross"]

    def cell(local):
        return local["column"], start + local["row"] - cross["row"]

    numbers = {cell(local): int(text) for text, local in sheet.shown("example", "text")}
    meeples = dict(cell(local) for src, local in sheet.shown("example", "src") if "friend" in src)
    assert cross["across"] <= columns
    away, back = ("up", "down") if cross["row"] > 1 else ("down", "up")
    unseen = next(row for row in range(1, 7) if not -1 < row - start + cross["row"] - 1 < 4)
    sheet.play("roll " + " ".join(str(meeples.get(column, unseen)) for column in range(2, columns + 1)))
    shows = sheet.number(r"movement die shows (\d), and")
    sheet.play("roll 2; take 2 right", f"roll 1; take 1 {away}", f"roll {shows}; take {shows} {away}")
    taken = sheet.number(r"she takes a (\d)")
    sheet.play(f"roll {taken}; take {taken}")
    with pytest.raises(printkit.PrintkitError):
        sheet.play("move right")
    sheet.play(f"move {back}")
    assert sheet.each("distance") == [sheet.number(r"must move (\d) more")]
    sheet.play("move right")
    assert {(each["column"], each["row"]): each["value"] for each in sheet.each("written")[0]} == numbers
    assert (sheet.each("score"), sheet.each("die")) == ([1], [{"column": 4, "row": start, "value": taken}])


@pytest.mark.parametrize(
    ("params", "counts"),
    [
        ({}, {}),
        ({"players": 1}, {}),
        ({"players": 2, "start_flames": 0, "store_roll": 6, "repair_roll": 2, "bonus_steps": 2}, {}),
        ({"players": 1, "pipe": [6, 6], "start_flames": 3}, {"actions.self": 0}),
        ({"players": 3}, {"actions.self": 2, "actions.any": 0, "flames": 1}),
    ],
)
def test_blaze(monkeypatch, params, counts):
    sheet = Sheet(monkeypatch, "blaze", params, counts)
    assert sheet.each("flames")[0] == sheet.number(r"Store now holds (\d)")
    rolls = [(local["token"], local["name"], roll) for roll, local in sheet.shown("example", "value")]
    sheet.play(*(f"plan Ada {token} Ada {section}" for token, section, _ in rolls))
    names = NAMES[: sheet.kit.players]
    for seat, hand in enumerate(sheet.each("hand")):
        for kind, left in hand.items():
            board = names[seat - (kind == "friend")]
            sheet.play(*[f"plan {names[seat]} {kind} {board} store"] * left)
    sheet.play(*(f"roll {roll}" for _, _, roll in rolls))
    sheet.play("roll" + " 1" * len(sheet.table()["tokens"]) if sheet.table()["tokens"] else "")
    assert sheet.game.state()["turn"] == 2
    told = [sheet.number(r"Bonus is now (\d)"), 0, sheet.number(r"Danger rises by (\d), one")]
    assert [sheet.each(key)[0] for key in ("bonus", "score", "danger")] == told


@pytest.mark.parametrize(
    "counts",
    [
        {},
        {"fingers.cold": 0},
        {"fingers.bonus": 0},
        {"fingers.cold": 0, "fingers.bonus": 0, "dice": 1},
        {"boogers.large": 0, "dice": 6},
    ],
)
def test_noses(monkeypatch, counts):
    sheet = Sheet(monkeypatch, "noses", {"table_noses": 1}, counts)
    pictured = [name.partition(".")[2] for name, _ in sheet.shown("figure", "of")]
    pictured = pictured[pictured.index("angle1") :]
    assert "nose4" in pictured
    first, *stacked = [name for name in pictured if name in ("small", "medium", "large")]
    sheet.play("nose 4A", f"booger {first}")
    sheet.play(*(f"play cold 4; booger {name}" for name in stacked))
    sheet.play(*(f"play {name} 4" for name in pictured if name not in ("nose4", first, *stacked)))
    terms = re.findall(r"(?:has|have|adds?) (\d)\b", sheet.text.partition("Sam tries")[2])
    assert sheet.table()["noses"][0]["target"] == sheet.number(r"target is (\d)") == sum(map(int, terms))
    dice = counts.get("dice", 2)
    sheet.play(f"pick 4 -> {sheet.number(r'Sam rolls (.)') - dice + 1}{' 1' * (dice - 1)}", "discard width")
    assert sheet.each("score")[0] == sheet.number(r"worth (\d) points")


@pytest.mark.parametrize(
    ("name", "params", "counts"),
    [
        ("boom", {}, {"dice": 2}),
        ("boom", {}, {"tiles.fuse": 0}),
        ("boom", {"die_faces": ["bomb", "heart"] * 3}, {}),
        ("blaze", {}, {"actions.any": 0}),
        ("blaze", {"pipe": [6, 6], "start_flames": 3, "danger_limit": 6}, {"flames": 9}),
        ("noses", {}, {"noses.nose4": 0}),
        ("noses", {}, {"fingers.width2": 0}),
        ("hexrace", {}, {"tiles.tulip": 0}),
    ],
)
def test_an_example_that_cannot_happen_is_left_out(name, params, counts):
    rules = Printed(name, params, counts, only=["rules"], backs="none").rules()
    assert not re.search(r"[Ee]xample|Ada|Mia|Sam\b", rules)
