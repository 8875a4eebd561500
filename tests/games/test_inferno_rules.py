"""The number in a test's name is the rule's, in the order of play."""

from random import Random

import pytest
from referee import each, play, refused, start, table, turn

from printkit import PrintkitError
from printkit.games.inferno import bots

TOP_ROW = "roll 1 1 1 1 1 1 1"
SMALL = {"columns": 4, "rows": 6}


def cells(found):
    return [(cell["column"], cell["row"]) for cell in found]


def die(game, seat=0):
    return tuple(each(game, "die")[seat].values())


def solo(*moves, meeples=TOP_ROW, **params):
    """Each move is the die taken, then the way."""
    return start("inferno", 1, meeples, *(f"roll {move[0]}; take {move}" for move in moves), **params)


def test_1_the_die_starts_on_the_x_showing_1():
    assert die(start("inferno", 1)) == (1, 10, 1)
    assert die(start("inferno", 1, start_row=3)) == (1, 3, 1)
    assert die(start("inferno", 1, rows=6)) == (1, 6, 1)
    refused(start("inferno", 1), "move up", "ten-sided die")


def test_2_everyone_gets_the_same_meeples_and_0_is_10():
    game = start("inferno", 2, "roll 3 0", "roll 10")
    refused(game, "roll 1 1 1 1 1", "only 4 are needed")
    refused(game, "roll 11", "row 11")
    play(game, "roll 1 2 2 9")
    expected = [(2, 3), (3, 10), (4, 10), (5, 1), (6, 2), (7, 2), (8, 9)]
    assert [sorted(cells(meeples)) for meeples in each(game, "meeples")] == [expected, expected]
    refused(start("inferno", 1, rows=6), "roll 7", "Roll the ten-sided die again")


def test_3_lifelines_come_before_the_roll_one_a_round_and_run_out():
    game = solo(set_lifelines=1)
    refused(game, "set Ada 4", "1, 2 or 3")
    assert die(play(game, "flip Ada"))[2] == 6
    refused(game, "set Ada 2", "only one lifeline")
    refused(play(game, "roll 2"), "flip Ada", "just before the value dice")
    assert die(play(game, "take 2 up", "flip"))[2] == 5
    refused(play(game, "roll 4; take 4 right"), "flip", "no flip box left")
    assert die(play(game, "set 3"))[2] == 3
    refused(play(game, "roll 4; take 4 down"), "set 1", "no set box left")


def test_4_each_takes_a_different_die_starting_with_the_current_player():
    game = start("inferno", 3, TOP_ROW)
    refused(game, "take 1", "have not been rolled yet")
    refused(game, "roll 1 2", "3 dice, not 2")
    refused(game, "roll 1 2 7", 'no "7"')
    play(game, "roll 5 2 2")
    refused(game, "take Ben 2", "not Ben's turn")
    refused(play(game, "take 5"), "take 5", "no 5 to take")
    play(game, "take 2", "take 2", "move Cy up", "move right", "move up")
    assert [die(game, seat) for seat in range(3)] == [(2, 10, 5), (1, 9, 2), (1, 9, 2)]


def test_5_the_old_number_is_written_and_the_die_turned():
    game = play(solo(), "roll 4")
    refused(game, "move up", "take a value die before")
    play(game, "take 4")
    assert (each(game, "written"), die(game)) == ([[{"column": 1, "row": 10, "value": 1}]], (1, 10, 4))


def test_6_the_die_moves_the_written_number_and_stays_on_the_mat():
    game = play(solo("3 up", meeples="roll 9 1 1 1 1 1 1"), "roll 1")
    refused(game, "take 1 left", "off the mat")
    refused(game, "take 1 right", "cannot jump over a meeple")
    refused(game, "take 1 up up", "landed on a blank cell")
    assert die(play(game, "take 1 up")) == (1, 6, 1)


def test_6_the_die_passes_over_written_cells():
    assert die(solo("3 up", "1 up", "2 up", "1 down")) == (1, 7, 1)


def test_7_a_written_cell_links_on_with_nothing_written():
    game = play(solo("2 up", "2 up"), "roll 5")
    ends = {(end["column"], end["row"]): end["way"] for end in each(game, "ends")[0]}
    assert ends == {(1, 5): ["up"], (3, 7): ["right"], (3, 9): ["down", "right"]}
    play(game, "take 5 down")
    assert game.moves() == ["move Ada right"]
    refused(game, "move up", "only once")
    refused(game, "roll 3", "Ada moves 2")
    play(game, "move right")
    assert (die(game), len(each(game, "written")[0])) == ((3, 9, 5), 3)


def test_7_a_link_that_cannot_end_is_refused():
    game = play(solo("4 up", "4 up", meeples="roll 9 1 1 1 1 1 1"), "roll 1")
    refused(game, "take 1 down", "dead end")


def test_8_landing_on_a_meeple_saves_it_and_leaves_a_blank_cell():
    game = solo("6 right", meeples="roll 0 1 1 1 1 1 1")
    assert (each(game), die(game), cells(each(game, "written")[0])) == ([1], (2, 10, 6), [(1, 10)])
    assert (2, 10) not in cells(each(game, "meeples")[0])
    refused(game, "move up", "take a value die before")


def test_9_the_current_player_passes_clockwise():
    game = start("inferno", 2, TOP_ROW, "roll 1 2; take 1 up; take 2 up", "roll 3 4")
    assert (table(game)["current"], turn(game), game.state()["turn"]) == ("Ben", ("Ben", "take"), 2)
    refused(game, "take Ada 3", "not Ada's turn")


def test_10_with_no_move_and_no_lifeline_used_a_player_is_stuck_for_good():
    game = start("inferno", 2, "roll 6 1 1", "roll 6 1; take 6 right; take 1 up", **SMALL)
    assert (each(game, "needs_lifeline"), each(game, "stuck")) == ([True, False], [False, False])
    assert '"flip Ada"' in game.state()["hints"][0]
    assert each(play(game, "flip Ada"), "needs_lifeline") == [False, False]
    game.undo()
    play(game, "roll 2 3")
    assert (each(game, "stuck"), each(game), table(game)["takers"]) == ([True, False], [1, 0], ["Ben"])
    refused(game, "take Ada 2", "stuck for good")
    play(game, "take 2 up")
    refused(game, "flip Ada", "stuck for good")
    refused(game, "roll 2", "2 dice, not 1")


def test_11_those_who_save_all_in_the_same_round_share_the_win():
    both = "roll 1 1; take 1 right; take 1 right"
    game = start("inferno", 2, "roll 6 6 6", both, both, "roll 1 1; take 1 right", **SMALL)
    assert not game.state()["over"]
    assert play(game, "take 1 right").state()["winners"] == ["Ada", "Ben"]
    game.undo()
    assert play(game, "take 1 up").state()["winners"] == ["Ada"]
    refused(game, "roll 1 1", "The game is over")


def test_11_when_all_are_stuck_most_rescues_wins_but_alone_that_is_a_loss():
    params = {**SMALL, "flip_lifelines": 0, "set_lifelines": 0}
    game = start("inferno", 2, "roll 6 1 1", "roll 6 6; take 6 right; take 6 up", **params)
    assert game.state()["winners"] == ["Ada"]
    alone = solo("6 right", meeples="roll 6 1 1", **params).state()
    assert (alone["over"], alone["winners"], alone["turn"]) == (True, [], 1)


def test_each_lifeline_tells_what_it_would_bring():
    game = start("inferno", 1, "roll 1 6 1", **SMALL)
    (moves,) = each(game, "lifeline_moves")
    assert [tuple(move.values()) for move in moves] == [
        ("flip Ada", 6, False, False),
        ("set Ada 1", 1, True, False),
        ("set Ada 2", 2, True, True),
        ("set Ada 3", 3, True, False),
    ]
    assert each(play(game, "roll 4"), "lifeline_moves") == [[]]


@pytest.mark.parametrize("seed", range(3))
def test_the_bots_one_step_move_does_what_typing_it_does(seed):
    typed, quick = start("inferno", 2), start("inferno", 2)._notation.rules
    rules, most_links = typed._notation.rules, 0
    for move in bots.play(quick, Random(seed), greedy=False):
        if move[0] == "take_and_land":
            mat = rules.mats[rules.seat]
            ways = mat.ends(mat.cell, mat.die)
            assert mat.reach == list(ways)
            with pytest.raises(PrintkitError):
                quick.apply(("take_and_land", move[1], mat.cell))
            most_links = max(most_links, sum("ink" in hint for hint in typed._notation.hints()))
            typed.play(f"take {move[1]} {' '.join(ways[move[2]])}")
        else:
            typed.play(typed._notation.describe(move)["line"])
        quick.apply(move)
        assert (quick.mats, quick.phase, quick.seat) == (rules.mats, rules.phase, rules.seat)
        if quick.over:
            break
    # However many links there are, the hints leave the mats on the screen.
    assert most_links == 5
