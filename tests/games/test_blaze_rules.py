"""The number in a test's name is the rule's, in the order of play."""

from pathlib import Path

import pytest
from referee import each, play, refused, start, table, turn

import printkit
from printkit.base.problems import Report
from printkit.games.record import new_record, open_record

RELEASED_BLAZE = Path(__file__).parents[1] / "released" / "1.0" / "blaze"
PIPES = "plan Ada pipe pipe pipe pipe Ben pipe; plan Ben pipe pipe pipe pipe Ada pipe"
IDLE = "plan pipe pipe pipe pipe; roll 1 1 1 1"


def at_reward(**params):
    """Ben's token has just brought Ada's counter to B."""
    plans = "plan Ada store pipe pipe pipe Ben pipe; plan Ben pipe pipe pipe pipe Ada store"
    return start("blaze", 2, plans, "store Ada 3 3", bonus_steps=2, start_flames=3, **params)


def miss_the_rest(game):
    return play(game, "roll" + " 1" * len(table(game)["tokens"]))


def test_1_each_store_starts_with_a_flame_and_everyone_plans_together():
    game = start("blaze", 2, "plan Ben store", "plan Ada store")
    assert [each(game, key) for key in ("flames", "danger", "bonus", "score")] == [[2, 2], *[[0, 0]] * 3]
    refused(game, "roll 4", "Every token must be placed")


def test_2_spread_follows_the_repair_marker_up_to_the_store_s_room():
    game = start("blaze", 1, "plan pipe pipe pipe pipe; roll 4 1 1 1", danger_limit=12)
    assert each(game, "flames") == [4]
    assert each(play(game, "plan pipe pipe pipe pipe; roll 4 4 4 1"), "flames") == [6]
    assert each(start("blaze", 1, counts={"flames": 3}, pipe=[5, 5]), "flames") == [3]


def test_3_tokens_go_where_their_kind_allows():
    game = start("blaze", 2)
    refused(game, "plan Ada self Ben store", "Self token goes on your own board")
    refused(game, "plan Ada friend store", "another player's board")
    refused(game, "plan Ada self pipe self pipe", "no Self token")
    refused(game, "plan Ada pipe pipe pipe pipe pipe", "Friend token goes on another")
    play(game, "plan Ada any Ben Danger Zone Ben pipe store")
    assert [token["token"] for token in table(game)["tokens"]] == ["any", "friend", "self"]


def test_3_alone_friend_is_not_used():
    assert each(start("blaze", 1), "hand") == [{"self": 1, "friend": 0, "any": 3}]
    refused(start("blaze", 1), "plan Ada friend store", "another player's board")


def test_3_no_token_moves_once_the_first_die_is_rolled():
    game = start("blaze", 2, PIPES, "lift Ada Ben pipe", "plan Ada Ben store")
    refused(game, "lift Ada danger", "no such token")
    refused(play(game, "roll 1"), "lift Ada Ben store", "No token moves")


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("store 2", "flames", 3),
        ("store 3", "flames", 2),
        ("store 3", "bonus", 1),
        ("danger 2", "danger", 2),
        ("danger 3", "danger", 1),
        ("pipe 3", "score", 0),
        ("pipe 4", "score", 1),
    ],
)
def test_4_each_section_has_its_roll(line, key, value):
    assert each(start("blaze", 1, IDLE, "plan pipe pipe danger store", line), key) == [value]


def test_4_one_roll_for_each_token_and_it_acts_where_it_lies():
    game = start("blaze", 2, PIPES, "pipe Ben by Ada 6")
    assert each(game) == [0, 1]
    refused(game, "pipe Ben by Ada 6", "No token of Ada's is left")
    refused(game, "store Ada 6", "No token is left on Ada's Store")
    refused(game, "roll 7", 'no "7"')


@pytest.mark.parametrize(("params", "bonus"), [({}, 2), ({"empty_store_bonus": 0}, 1)])
def test_4_an_empty_store_still_earns_a_bonus_step_and_danger_stops_at_0(params, bonus):
    game = start("blaze", 1, "plan store store danger pipe; roll 6 6 6", start_flames=0, **params)
    assert [each(game, key) for key in ("flames", "bonus", "danger")] == [[0], [bonus], [0]]


def test_4_an_empty_store_can_earn_a_reward():
    game = start("blaze", 1, "plan store store danger pipe; roll 6 6", start_flames=0, bonus_steps=2)
    assert turn(game) == ("Ada", "reward")


@pytest.mark.parametrize(("kit", "bonus"), [("blaze", 3), (RELEASED_BLAZE, 2)])
def test_4_specs_and_records_of_the_first_release_give_nothing_for_an_empty_store(kit, bonus, tmp_path):
    game = printkit.start_game(printkit.load_kit(kit), ["Ada"])
    play(game, "plan store store store pipe; roll 6 6 6")
    resumed = open_record(new_record(game, tmp_path / "game.json").path, Report()).game
    assert each(game, "bonus") == each(resumed, "bonus") == [bonus]


def test_4_nobody_repairs_more_than_two_ahead():
    game = start("blaze", 2, PIPES, "pipe Ada 6 6 6")
    assert each(game) == [2, 0]
    assert each(play(game, "pipe Ben 6", "pipe Ada 6 6")) == [3, 1]
    assert each(start("blaze", 1, "plan pipe pipe pipe pipe; roll 6 6 6 6")) == [4]


def test_5_the_token_s_owner_chooses_at_once_and_the_counter_starts_again():
    game = at_reward()
    assert (turn(game), each(game, "bonus")) == (("Ben", "reward"), [0, 0])
    refused(game, "roll 4", "reward is taken at once")
    assert each(play(game, "reward Shut the door Ben"), "flames") == [2, 0]
    refused(game, "reward door Ada", "only when a bonus marker reaches B")


def test_5_the_repair_reward_keeps_the_gap():
    assert each(play(at_reward(), "reward calm Ben")) == [0, 1]
    game = at_reward(max_gap=1)
    game.undo()
    refused(play(game, "pipe Ada 6", "store Ada 3 3"), "reward calm Ada", "1 repair ahead")


def test_5_taking_fuel_away_spares_the_earning_board_one_spread():
    game = at_reward(danger_limit=12)
    refused(game, "reward fuel Ben", "only the board that earned it")
    assert each(miss_the_rest(play(game, "reward fuel")), "flames") == [2, 5]
    assert each(miss_the_rest(play(game, PIPES)), "flames") == [3, 6]


def test_5_keeping_exits_clear_lowers_danger_by_three():
    game = start("blaze", 1, IDLE, IDLE, "plan store store pipe pipe; roll 3 3", bonus_steps=2)
    assert each(game, "danger") == [5]
    assert each(play(game, "reward exit"), "danger") == [2]


def test_6_flames_burn_and_any_marker_at_the_end_loses_for_all():
    game = start("blaze", 1, IDLE, IDLE, IDLE)
    assert (each(game, "danger"), game.state()["over"]) == ([9], False)
    game = start("blaze", 1, IDLE, IDLE, IDLE, danger_limit=9)
    assert (game.state()["over"], game.state()["winners"]) == (True, [])
    refused(game, "plan pipe", "The game is over")


def test_7_a_clear_board_rests_and_its_player_helps():
    plans = "; ".join(f"plan {a} pipe pipe pipe pipe {b} pipe" for a, b in ["AB", "BC", "CA"])
    plans = plans.replace(" A ", " Ada ").replace(" B ", " Ben ").replace(" C ", " Cy ")
    game = miss_the_rest(start("blaze", 3, plans, "pipe Ada 6 6", pipe=[1, 1]))
    assert (each(game, "flames"), each(game, "danger")) == ([0, 3, 3], [0, 2, 2])
    assert each(game, "hand")[0] == {"any": 2}
    refused(game, "plan Ben Ada store", "board is clear")
    refused(game, "plan Ada Ben pipe Cy pipe Cy pipe", "no Any token")


def test_8_friend_rests_with_one_board_open_and_the_team_wins_at_once():
    game = miss_the_rest(start("blaze", 2, PIPES, "pipe Ada 6 6", pipe=[1, 1]))
    refused(game, "plan Ben friend Ada pipe", "board is clear")
    play(game, "plan Ada Ben pipe; plan Ben pipe pipe pipe pipe", "roll 4 4")
    assert game.state()["winners"] == ["Ada", "Ben"]


def test_a_lost_game_says_why():
    game = start("blaze", 1, "plan pipe pipe pipe pipe", danger_limit=6, start_flames=3, pipe=[3, 3])
    assert game.play("roll 1 1 1 1")[-2:] == [
        "Burn. Danger: Ada +6 (now 6).",
        "Ada's danger has reached the limit of 6, so everyone loses.",
    ]
