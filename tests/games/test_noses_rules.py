"""The number in a test's name is the rule's, in the order of play."""

import pytest
from referee import each, play, refused, start, table, turn

# Limits as width/length/angle: 1A is 1/2/3, 2A 2/3/1, 4A 2/2/2 and 5A 3/3/3.
LAID = "noses 1A 2A 4A 5A; boogers small medium large small"
FILL = "play W2 4 L2 4 A1 4"
ONE_BOOGER = {"boogers.small": 0, "boogers.medium": 0, "boogers.large": 1}


def laid(*lines, **changes):
    return start("noses", 2, LAID, *lines, **changes)


def one_nose(*lines, counts=ONE_BOOGER, **params):
    return start("noses", 2, "nose 4A; booger large", *lines, counts=counts, table_noses=1, **params)


def nose(game, name):
    return next(nose for nose in table(game)["noses"] if nose["nose"] == name)


def test_1_four_noses_each_get_a_booger_and_each_player_five_cards():
    game = start("noses", 3, "noses 1A 2b")
    refused(game, "nose 1B", "on the table already")
    refused(game, "nose 6A", "no nose")
    refused(game, "nose 3", "A or B")
    refused(game, "noses 3A 4A 5A", "has its 4 noses")
    play(game, "noses 3 a, 4A", "booger 1 point")
    refused(game, "booger 2 large", "not a booger's points")
    refused(game, "booger 4", "no booger worth 4")
    play(game, "boogers m l", "booger 3.")
    assert [nose["boogers"] for nose in table(game)["noses"]] == [["small"], ["medium"], ["large"], ["large"]]
    assert (each(game, "hand"), table(game)["finger_pile"]) == ([5, 5, 5], 31)
    refused(game, "booger small", "No booger is turned up now")


def test_2_the_steps_keep_their_order_and_play_is_clockwise():
    game = laid(FILL)
    refused(game, "flip 1", "only at the start of your turn")
    refused(play(game, "pick 4 -> 6 6"), "play W1 1", "before you pick")
    assert turn(play(game, "end")) == ("Ben", "examine")


def test_3_turning_a_nose_discards_what_no_longer_fits():
    game = laid("play W1 1 L2 1 A3 1; end", "flip 1")
    assert (nose(game, "1")["fingers"], table(game)["discards"]) == (
        {"width": "width1", "length": "length2"},
        ["angle3"],
    )
    refused(game, "flip 2", "only one nose")
    refused(game, "play W3 1A", "shows side B")


def test_4_a_finger_may_be_lower_but_not_over_the_limit():
    game = laid()
    refused(game, "play W2 1", "too wide")
    refused(game, "play length 3 4", "too long")
    refused(game, "play W1 3", "Nose 3 is not on the table")
    refused(game, "play W4 5", "no finger")
    assert nose(play(game, "play angle1 5"), "5")["fingers"] == {"angle": "angle1"}


def test_4_a_card_must_be_played_if_one_can():
    game = laid()
    refused(game, "end", "at least one card")
    refused(game, "pass", "must fit")
    refused(play(game, "play +1 1 +1 1 +1 1 +1 1 W1 1"), "play L1 1", "no card left")
    # Nobody can tell that a hand is not all 3s, which nose 4A does not take.
    assert turn(one_nose("pass", "end")) == ("Ben", "examine")


def test_4_a_replaced_finger_moves_on_at_once_or_leaves_the_game():
    game = laid("play W1 4 W2 5")
    refused(game, "play W2 5", "Only a higher finger")
    play(game, "play W3 5")
    refused(game, "end", "moves the replaced W2")
    refused(game, "move 5", "same nose")
    refused(game, "move 1", "too wide")
    assert play(game, "move 4").moves() == ["move 1", "move 2", "drop"]
    assert table(play(game, "drop"))["out_of_game"] == ["width1"]
    refused(game, "drop", "No finger has been replaced")


def test_4_a_cold_adds_a_booger_while_the_pile_lasts():
    game = laid("play cold 4", "booger medium")
    assert (nose(game, "4")["boogers"], table(game)["discards"]) == (["large", "medium"], ["cold"])
    game = one_nose("play cold 4")
    assert (nose(game, "4")["boogers"], turn(game)) == (["large"], ("Ada", "play"))


def test_4_more_copies_than_the_kit_has_are_caught():
    refused(laid("play +1 1 +1 1 +1 1 +1 1; end"), "play +1 1", "the game has 4")
    refused(laid("play cold 1", counts={"boogers.small": 2}), "booger small", "the game has 2")


@pytest.mark.parametrize(
    ("line", "target", "ways"),
    [("play W1 4 L1 4 A1 4", 3, 3), (FILL, 5, 10), (f"{FILL} +1 4 +1 4", 7, 21)],
)
def test_5_the_target_and_its_odds(line, target, ways):
    found = nose(laid(line), "4")
    assert (found["target"], found["chance"]) == (target, ways / 36)


def test_5_at_the_target_the_whole_stack_is_won_and_a_finger_discarded():
    game = laid(FILL, "play +1 4", "play cold 4; booger medium", "pick 4 -> 4 4")
    assert (each(game), nose(game, "4")["boogers"], table(game)["out_of_game"]) == ([5, 0], [], ["bonus"])
    refused(game, "end", "discards a finger")
    refused(game, "discard W1", "has no finger")
    assert set(nose(play(game, "discard L2"), "4")["fingers"]) == {"width", "angle"}


def test_5_one_try_at_a_full_nose_and_a_miss_costs_only_the_bonus():
    game = laid(FILL, "play +1 4 +1 1")
    refused(game, "pick 1", "all three fingers")
    refused(game, "pick 4 -> 7", "2 dice, not 1")
    play(game, "pick 4 -> 3 4")
    assert (each(game), len(nose(game, "4")["fingers"]), nose(game, "4")["bonus"]) == ([0, 0], 3, 0)
    refused(game, "pick 4", "only once")
    refused(game, "discard width", "only after picking")
    assert table(play(game, "end"))["out_of_game"] == ["bonus", "bonus"]


def test_6_empty_noses_are_refilled_while_the_pile_lasts():
    pick = (FILL, "pick 4 -> 1 1; discard angle; end")
    game = laid(*pick)
    refused(game, "play W1 1", "booger for nose 4")
    assert turn(play(game, "booger small")) == ("Ben", "examine")
    game = laid(*pick, counts={"boogers.small": 2, "boogers.medium": 1, "boogers.large": 1})
    refused(play(game, "play A1 4"), "pick 4", "no booger to pick")


def test_7_the_discards_become_the_pile_and_hands_may_stay_short():
    few = {f"fingers.{slot}{value}": 0 for slot in ("width", "length", "angle") for value in (1, 3)}
    few |= {"fingers.width2": 1, "fingers.length2": 1, "fingers.angle2": 1, "fingers.cold": 1}
    game = one_nose("play cold 4", counts={**ONE_BOOGER, **few, "fingers.bonus": 0}, hand_size=2)
    refused(game, "play cold 4", "all are used")
    play(game, "play W2 4; end")
    assert (each(game, "hand"), table(game)["discards"], table(game)["unseen"]["cold"]) == ([1, 2], [], 1)


def test_8_the_last_booger_ends_the_game_and_ties_share():
    game = one_nose(FILL, "pick 4 -> 1 1")
    assert game.state()["winners"] == ["Ada"]
    refused(game, "end", "The game is over")
    first = (FILL, "pick 4 -> 1 1; discard angle; end; booger large")
    game = one_nose(*first, "play A2 4; pick 4 -> 1 1", counts={**ONE_BOOGER, "boogers.large": 2})
    assert (each(game), game.state()["winners"]) == ([3, 3], ["Ada", "Ben"])


def test_9_fifteen_turns_with_no_attempt_end_the_game():
    game = one_nose(*["pass; end"] * 14, FILL, "pick 4 -> 6 6; end", *["pass; end"] * 14)
    assert not game.state()["over"]
    assert (play(game, "pass; end").state()["over"], each(game)) == (True, [0, 0])


def test_a_second_copy_of_a_nose_gets_its_own_name():
    game = start(
        "noses", 2, "noses 1A 1B; boogers s s", "play W3 1.2", counts={"noses.nose1": 2}, table_noses=2
    )
    assert nose(game, "1.2")["fingers"] == {"width": "width3"}


def test_cards_are_called_what_is_printed_on_them():
    game = laid()
    assert game.play("play width1 4 W2 4; drop") == [
        "Nose 4 gets the W1.",
        "Nose 4 gets the W2.",
        "The W1 leaves the game.",
    ]
    refused(game, "play W1 4", "replace the W2 there")
    assert play(game, "play A3 1; end").play("flip 1")[1] == "Discard its A3: it is now too bent."
    refused(play(game, "play +1 1 +1 1 +1 1 +1 1"), "play bonus 1", "another +1")


def test_a_finger_that_does_not_fit_is_told_where_it_does():
    refused(laid(), "play W2 1", "It can go to nose 2, 4 or 5.")
    refused(one_nose(), "play W3 4", "No nose can take it now.")
    refused(laid("play W1 1 W1 2 W1 4 W1 5 W2 5"), "move 4", 'say "drop"')


def test_6_the_last_boogers_go_from_left_to_right():
    counts = {**ONE_BOOGER, "boogers.large": 3}
    game = start("noses", 2, "noses 5A 4A", counts=counts, table_noses=2, hand_size=6)
    assert game.state()["due"] == "Turn up a booger for each of noses 5 and 4."
    play(
        game, "boogers 3 3", FILL, "play W1 5 L1 5 A1 5", "pick 4 1 1; discard w; pick 5 1 1; discard w; end"
    )
    assert game.state()["due"] == "Turn up a booger for nose 5."
