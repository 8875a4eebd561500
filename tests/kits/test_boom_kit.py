import pytest
from printed_kit import Printed


def test_pieces_and_their_sizes():
    kit = Printed("boom")
    assert kit.tally() == {
        "tiles.fuse": 11,
        "tiles.gift": 2,
        "tiles.boom": 1,
        "hearts.hearts": 15,
        "dice.dice": 5,
    }
    assert {(tile["width"], tile["height"]) for tile in kit.pieces("tiles")} == {(48, 48)}
    words = [" ".join(kit.words(tile)) for tile in kit.pieces("tiles")]
    assert [words.count(word) for word in ("Fizz…", "For you!", "BOOM!")] == [11, 2, 1]


def test_a_heart_has_two_lobes_and_a_tip():
    kit = Printed("boom", only=["hearts"])
    pixels = kit.pixels(kit.pieces("hearts")[0])
    red = pixels[..., 0] - pixels[..., 1] > 120
    assert [red[5 * 4, 5 * x] for x in (9, 17, 25)] == [True, False, True]
    assert [red[5 * 27, 5 * x] for x in (9, 17, 25)] == [False, True, False]


def test_counts_and_players_change_the_pieces_and_the_rules():
    kit = Printed("boom", {"players": 3}, {"tiles.fuse": 20, "dice": 6})
    assert [kit.tally()[name] for name in ("tiles.fuse", "hearts.hearts", "dice.dice")] == [20, 9, 6]
    for phrase in (
        "for 3 players",
        "23 Tiles",
        "20 × Fuse",
        "9 Hearts",
        "Roll 6 dice",
    ):
        assert phrase in kit.rules()


@pytest.mark.parametrize(
    ("params", "said", "unsaid"),
    [
        (
            {},
            ["takes 2 hearts", "more than 3", "up to 2 times", "With 3 or more", "too few"],
            ["cannot start"],
        ),
        ({"start_hearts": 4}, ["This set cannot start"], []),
        ({"players": 2}, ["The other player turns"], ["passed over"]),
        ({"start_hearts": 1, "rerolls": 1}, ["takes 1 heart.", "you like, once."], ["times"]),
        ({"max_hearts": 5}, ["more than 5", "fewer than 5", "25 Hearts"], ["than 3"]),
        ({"hearts_for_life": 1}, ["With 1 or more", "wins her a heart"], ["too few"]),
        ({"rerolls": 0}, [], ["Re-roll", "re-roll"]),
    ],
)
def test_the_rules_follow_the_params(params, said, unsaid):
    rules = Printed("boom", params, only=["rules"]).rules()
    for phrase in (*said, "Klaus Kreowski", "unofficial, not endorsed"):
        assert phrase in rules
    for phrase in unsaid:
        assert phrase not in rules


def test_the_dice_show_the_chosen_faces():
    def red_area(hearts):
        faces = ["heart"] * hearts + ["scissors"] * (5 - hearts) + ["bomb"]
        kit = Printed("boom", {"die_faces": faces}, {"dice": 1}, only=["dice"])
        pixels = kit.pixels(kit.pieces("dice")[0])
        return (pixels[..., 0] - pixels[..., 1] > 120).sum()

    assert red_area(4) == pytest.approx(4 * red_area(1), rel=0.05)
