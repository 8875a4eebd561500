"""The number in a test's name is the rule's, in the order of play."""

import pytest
from referee import each, play, refused, start, table, turn

NOTHING = "roll s s s s s; stop"
LIFE = "roll h h h s s; stop"
BOOM = "roll b s s s s; stop; tile boom"


def test_1_everyone_starts_with_two_hearts_and_the_rest_are_the_supply():
    game = start("boom", 3)
    assert (each(game), table(game)["supply"]) == ([2, 2, 2], 3)
    assert table(game)["face_down"] == {"fuse": 11, "gift": 2, "boom": 1}
    refused(game, "tile fuse", "Nobody turns a tile now")
    assert each(start("boom", 2, start_hearts=1)) == [1, 1]


def test_2_the_first_name_starts_and_play_is_clockwise():
    game = start("boom", 3)
    assert [turn(play(game, NOTHING))[0] for _ in range(4)] == ["Ben", "Cy", "Ada", "Ben"]
    refused(game, "stop", "only just after your roll")


def test_3_two_rerolls_and_a_kept_die_may_go_later():
    game = start("boom", 3)
    refused(game, "roll b b b b", "5 dice, not 4")
    play(game, "roll h g s s b", "reroll s -> s")
    refused(game, "roll h h h h h", "have been rolled")
    refused(game, "reroll h h -> s s", "you have 1")
    refused(game, "reroll h -> s s", "1 die, not 2")
    play(game, "reroll h -> s")
    assert turn(game) == ("Ada", "tile")
    refused(game, "reroll s -> h", "only 2 re-rolls")


def test_3_a_third_reroll_is_named_even_when_the_dice_have_passed():
    game = start("boom", 3, "roll s s s s s", "reroll s -> s", "reroll s -> s", "stop")
    assert turn(game) == ("Ben", "roll")
    refused(game, "reroll s -> h", "only 2 re-rolls")
    assert turn(start("boom", 3, "roll b s s s s", rerolls=0)) == ("Ada", "tile")


def test_4_each_bomb_needs_its_own_scissors():
    game = start("boom", 3, "roll b b s g h")
    refused(game, "reroll b -> h", "together with a scissors")
    refused(game, "reroll b b s -> h h h", "together with a scissors")
    assert "reroll bomb scissors" in game.moves()
    assert "reroll bomb gift" not in game.moves()
    assert table(play(game, "reroll b s -> h h"))["dice"] == ["bomb", "gift", "heart", "heart", "heart"]


@pytest.mark.parametrize(
    ("lines", "counts", "hearts"),
    [
        (["roll h h s s s; stop"], {}, [2, 2]),
        (["roll h h h h h; stop"], {}, [3, 2]),
        ([LIFE, NOTHING, LIFE], {}, [3, 2]),
        ([LIFE, LIFE], {"hearts": 5}, [3, 2]),
    ],
)
def test_5_three_hearts_give_one_life_if_there_is_room_and_supply(lines, counts, hearts):
    assert each(start("boom", 2, *lines, counts=counts)) == hearts


def test_5_the_life_comes_before_the_tiles():
    assert each(start("boom", 2, "roll h h h b s; stop; tile boom", start_hearts=1)) == [1, 1]


def test_5_bombs_then_gifts_round_the_table_passing_over_the_roller():
    game = start("boom", 3, NOTHING, "roll g g b g b; stop")
    assert table(game)["turners"] == ["Ben", "Ben", "Cy", "Ada", "Cy"]
    refused(game, "roll s s s s s", "Ben turns 2 tiles")


def test_6_a_gift_tile_interrupts_the_turning():
    game = start("boom", 3, "roll b b s s s; stop; tile gift")
    refused(game, "name Ada", "yourself")
    refused(game, "tile fuse", "Ada names another player")
    play(game, "name Cy", "tile gift Ben")
    assert table(game)["turners"] == ["Ben", "Ada"]
    refused(game, "tile gift Ada", "no gift tile left face down: the game has 2")
    refused(game, "tile fuse Ada", "left over")
    refused(game, "name Ada", "Only a gift tile")


def test_7_the_boom_ends_the_round_and_its_finder_rolls():
    game = start("boom", 3, "roll g g g g b; stop", "tile fuse", "tile fuse", "tile boom")
    assert (each(game), turn(game), table(game)["supply"]) == ([2, 2, 1], ("Cy", "roll"), 4)
    assert table(game)["face_down"]["fuse"] == 11
    refused(game, "tile fuse", "Nobody turns a tile now")


def test_8_turned_tiles_stay_up_and_the_odds_follow():
    game = start("boom", 3, "roll b b s s s; stop; tile fuse; tile fuse", counts={"tiles.fuse": 2})
    assert (turn(game), table(game)["boom_chance"]) == (("Ben", "roll"), 1 / 3)
    refused(play(game, "roll b s s s s; stop"), "tile fuse", "no fuse tile left")


def test_9_a_player_with_no_hearts_is_out_and_the_last_one_wins():
    game = start("boom", 3, BOOM, BOOM)
    assert (each(game, "out"), turn(game)) == ([True, False, False], ("Ben", "roll"))
    assert table(play(game, "roll g g s s s; stop"))["turners"] == ["Cy", "Cy"]
    refused(game, "tile gift Ada", "is out")
    play(game, "tile boom", BOOM)
    assert (game.state()["winners"], game.state()["next"], game.moves()) == (["Ben"], None, [])
    refused(game, "roll", "The game is over")


def test_the_dice_are_the_kit_s():
    game = start("boom", 2, counts={"dice": 2}, die_faces=["bomb"] * 3 + ["scissors"] * 3)
    refused(game, "roll heart bomb", 'no "heart"')
    assert set(table(play(game, "roll"))["dice"]) <= {"bomb", "scissors"}
    assert len(table(game)["dice"]) == 2


def test_tiles_in_a_row_for_one_player_are_counted():
    assert start("boom", 2, "roll b b g g g; stop").state()["due"] == "Ada turns 2 tiles, then Ben (3 tiles)."
    assert (
        start("boom", 3, "roll b s g g g; stop").state()["due"] == "Ada turns a tile, then Ben, Cy and Ben."
    )


def test_a_game_without_rerolls_says_so():
    refused(start("boom", 2, "roll b b g g s", rerolls=0), "reroll s", "has no re-rolls")
