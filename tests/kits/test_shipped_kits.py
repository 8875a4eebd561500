"""What the shipped games have in common."""

import numpy as np
import pytest
from printed_kit import Printed, printed

import printkit

SHEETS = {"boom": 3, "inferno": 7, "hexrace": 3, "blaze": 6, "noses": 5}
# The second page of noses is on the back of its first.
RULE_SHEETS = {"boom": 1, "inferno": 1, "hexrace": 1, "blaze": 2, "noses": 1}
each_kit = pytest.mark.parametrize("name", SHEETS)
each_paper = pytest.mark.parametrize("paper", ["a4", "letter"])


@each_kit
@each_paper
def test_it_takes_few_sheets_and_gives_no_warning(name, paper):
    kit = printed(name, paper=paper)
    assert kit.result["warnings"] == []
    assert kit.result["sheets"] <= SHEETS[name]
    assert len(kit.pieces("rules")) == RULE_SHEETS[name]
    assert len(kit.data) < 1_000_000


@pytest.mark.parametrize("name", ["boom", "inferno", "hexrace"])
@each_paper
@pytest.mark.parametrize("end", ["min", "max"])
def test_extreme_params_print_cleanly(name, paper, end):
    params = {}
    for param in printkit.load_kit(name).params.values():
        if isinstance(param.value, int):
            params[param.name] = {"min": min, "max": max}[end](param.choices or (param.min, param.max))
    kit = Printed(name, params, paper=paper, include=["box"])
    assert kit.result["warnings"] == []
    assert len(kit.pieces("rules")) == 1
    assert len(kit.pieces("box")) == 1
    for page in {piece["page"] for piece in kit.result["pieces"] if piece["component"] != "rules"}:
        assert kit.small_words(page) == set()


@pytest.mark.parametrize(
    ("name", "pictured"),
    [
        ("boom", "Fizz For you BOOM"),
        ("inferno", "Tower Rescue Name Lifelines Flip your die over Set it to or"),
        ("hexrace", "Beeline Home Start"),
    ],
)
def test_only_pictures_of_pieces_have_small_print_in_the_rules(name, pictured):
    kit = printed(name, paper="a4")
    small = {word for word in kit.small_words(kit.pieces("rules")[0]["page"]) if word.isalpha()}
    assert small
    assert small <= set(pictured.split())


@each_kit
@each_paper
def test_a_quick_class_with_every_piece_gives_no_warning_and_no_more_pages_of_rules(name, paper):
    optional = [
        each.id for each in printkit.load_kit(name).components if each.optional and each.kind != "die"
    ]
    kit = Printed(name, paper=paper, quick=True, students=4, include=optional)
    assert kit.result["warnings"] == []
    assert len(kit.pieces("rules")) == RULE_SHEETS[name]


@each_kit
def test_saver_takes_at_most_half_the_ink(name):
    assert Printed(name, ink="saver").ink() <= printed(name, paper="a4").ink() / 2


@each_kit
def test_mono_has_no_colour(name):
    kit = Printed(name, ink="mono", include=["box"])
    assert kit.result["warnings"] == []
    for page in kit.pdf:
        assert np.ptp(np.asarray(page.render(scale=0.7).to_pil().convert("RGB")), axis=2).max() <= 1


@pytest.mark.parametrize(
    ("name", "component"),
    [("boom", "tiles"), ("boom", "hearts"), ("inferno", "mats"), ("hexrace", "tiles"), ("hexrace", "board")],
)
def test_the_mark_of_a_set_covers_no_art(name, component):
    kit = Printed(name, only=[component], backs="none")
    x, y = (round(5 * n) for n in printkit.load_kit(name).component(component).mark.value(None))
    for piece in {piece["item"]: piece for piece in kit.pieces(component)}.values():
        spot = kit.pixels(piece)[y + 1 : y + 19, x + 1 : x + 39]
        assert np.ptp(spot, axis=(0, 1)).max() < 30, piece["item"]


@pytest.mark.parametrize("name", ["boom", "hexrace"])
def test_backs_do_not_give_a_tile_away(name):
    kit = Printed(name, only=["tiles"], layout="grid")
    tiles = {piece["item"]: piece for piece in kit.pieces("tiles")}.values()

    def middle(tile, back):
        """The colour of each 2 mm square in a part that is inside a hexagon too."""
        return kit.pixels(tile, 10, back)[110:310, 40:320].reshape(10, 20, 14, 20, 3).mean(axis=(1, 3))

    backs, fronts = ([middle(tile, back) for tile in tiles] for back in (True, False))
    assert backs[0].std() > 30
    assert all(abs(back - backs[0]).mean() < 6 for back in backs[1:])
    assert all(abs(front - fronts[0]).mean() > 18 for front in fronts[1:])


@pytest.mark.parametrize("name", ["blaze", "noses"])
@each_paper
@pytest.mark.parametrize("end", ["min", "max"])
def test_the_ends_of_every_range_print_with_two_pages_of_rules(name, paper, end):
    params = {param.name: getattr(param, end) for param in printkit.load_kit(name).params.values()}
    if "pipe" in params:
        params["pipe"] = [params["pipe"]] * {"min": 2, "max": 11}[end]
    kit = Printed(name, params, paper=paper, include=["box"], backs="none", ink="mono")
    assert ["The backs of" in warning for warning in kit.result["warnings"]] == [True] * (name == "noses")
    assert len(kit.pieces("rules")) == 2
    assert "unofficial, not endorsed" in kit.rules()
    for page in set(range(1, len(kit.pdf) + 1)) - {piece["page"] for piece in kit.pieces("rules")}:
        assert kit.small_words(page) == set()


@pytest.mark.parametrize(
    ("name", "component"),
    [("blaze", each) for each in ("boards", "markers", "flames", "actions")]
    + [("noses", each) for each in ("noses", "boogers", "fingers")],
)
def test_the_mark_of_a_set_has_plain_ground_all_round(name, component):
    kit = Printed(name, {"players": 2}, only=[component], sets=2, backs="none")
    x, y = (round(10 * n) for n in printkit.load_kit(name).component(component).mark.value(None))
    for piece in {piece["item"]: piece for piece in kit.pieces(component)}.values():
        dark = kit.pixels(piece, 10).max(axis=2) < 110
        assert dark[y : y + 40, x : x + 80].any()
        # Art that ran under the mark would cross the line just above it.
        assert not dark[y - 2, x : x + 80].any(), piece["item"]
