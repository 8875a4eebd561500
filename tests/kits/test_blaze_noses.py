"""What these two kits have in common."""

import pytest
from printed_kit import Printed

import printkit

SHEETS = {"blaze": 6, "noses": 5}
each_kit = pytest.mark.parametrize("name", SHEETS)
each_paper = pytest.mark.parametrize("paper", ["a4", "letter"])


@each_kit
@each_paper
def test_it_is_small(name, paper):
    kit = Printed(name, paper=paper)
    assert kit.result["warnings"] == []
    assert kit.result["sheets"] <= SHEETS[name]
    assert len(kit.data) < 1_000_000


@each_kit
def test_saver_halves_the_ink(name):
    assert Printed(name, ink="saver").ink() <= Printed(name).ink() / 2


@each_kit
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
    x, y = (round(10 * n) for n in printkit.load_kit(name).component(component).source["mark"])
    for piece in {piece["item"]: piece for piece in kit.pieces(component)}.values():
        dark = kit.pixels(piece, 10).max(axis=2) < 110
        assert dark[y : y + 40, x : x + 80].any()
        # Art that ran under the mark would cross the line just above it.
        assert not dark[y - 2, x : x + 80].any(), piece["item"]
