import math

import pytest
from printed_kit import Printed


def test_pieces():
    kit = Printed("hexrace", {"players": 3})
    flowers = {"tiles.daisy": 8, "tiles.tulip": 8, "tiles.starflower": 8}
    assert kit.tally() == {
        "board.board": 1,
        "bees.bees": 3,
        "tiles.butterfly": 3,
        "tiles.spider": 3,
        **flowers,
    }
    for tile in kit.pieces("tiles"):
        flats, points = sorted((tile["width"], tile["height"]))
        assert points == pytest.approx(flats * 2 / math.sqrt(3), abs=0.05)


@pytest.mark.parametrize("goal", [15, 20, 25, 30])
def test_the_track_winds_up_to_the_hive(goal):
    kit = Printed("hexrace", {"goal": goal}, only=["board", "rules"])
    board, columns = kit.pieces("board")[0], goal // 5
    spaces = []
    for row in range(5):
        for column in range(columns)[:: -1 if row % 2 else 1]:
            corner = 23 + column * 131 / (columns - 1), 161.6 - row * 30.15
            spaces.append(kit.words(board, (*corner, 22, 25.4)))
    assert [int(words[0]) for words in spaces] == list(range(1, goal + 1))
    jumps = {int(words[0]): int(words[1].replace("−", "-")) for words in spaces if words[1:]}
    assert set(jumps.values()) == {2, -2}
    # The rules need not say what a chain of jumps does, since there is none.
    assert not {space + jump for space, jump in jumps.items()} & set(jumps)
    assert f"reach space {goal}," in kit.rules()


def test_the_rules_follow_params_and_counts():
    params = {"players": 2, "hand_size": 1, "harvest": 3}
    rules = Printed("hexrace", params, {"tiles.spider": 0}, only=["rules"]).rules()
    for phrase in (
        "2 players",
        "the 27 tiles",
        "draws 1. Keep",
        "has 3 or more",
        "harvests all three",
    ):
        assert phrase in rules
    assert "spider" not in rules.lower()
