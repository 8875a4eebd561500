"""Which picture of a folder is whose back."""

from pathlib import Path

import pytest
from PIL import Image

from printkit.app.decks import deck_spec
from printkit.base.problems import Report
from printkit.options.deck import DeckOptions


@pytest.mark.parametrize(
    ("files", "cards", "told"),
    [
        ("fronts/a fronts/b backs/back", "fronts/a:backs/back fronts/b:backs/back", ""),
        ("Fronts/1 Fronts/2 Backs/01 Backs/02", "Fronts/1:Backs/01 Fronts/2:Backs/02", ""),
        ("fronts/fight-back backs/blue", "fronts/fight-back:backs/blue", ""),
        ("a b backs/blue backs/red", "a: b:", "files-left-out"),
        ("00_back 00_joker 01_owl", "00_joker:00_back 01_owl:00_back", ""),
        ("1_back 1_front 2_back 2_front", "1_front:1_back 2_front:2_back", ""),
        (
            "action-back action-front-1 action-front-2",
            "action-front-1:action-back action-front-2:action-back",
            "",
        ),
        ("ActionBack Action1 owl CardBack", "Action1:ActionBack owl:CardBack", ""),
        ("a-front-1 a-front-2 a-back-2 a-back", "a-front-1:a-back a-front-2:a-back-2", ""),
        ("red/a red/back blue/b blue/back", "blue/b:blue/back red/a:red/back", ""),
        ("owl owl-back cat", "cat: owl:owl-back", "backs-missing"),
        ("fight-back fight-club back-stab stab", "back-stab: fight-back: fight-club: stab:", ""),
        ("owl drafts/owl", "owl:", "files-left-out"),
    ],
)
def test_backs_by_name(tmp_path, files, cards, told):
    for name in files.split():
        (path := tmp_path / f"{name}.png").parent.mkdir(exist_ok=True)
        Image.new("RGB", (5, 7)).save(path)
    (tmp_path / "README.txt").write_text("Print on card.")
    part = deck_spec(tmp_path, DeckOptions(), report := Report(), confined=True).document["components"][0]

    def picture(row, side):
        return (
            part[side][0]["src"].format(**{side: row.get(side, "")}) if side in part else ""
        ).removesuffix(".png")

    assert " ".join(f"{picture(row, 'front')}:{picture(row, 'back')}" for row in part["items"]) == cards
    assert " ".join(warning.code for warning in report.warnings) == told


def test_a_back_picture_never_covers_the_answers(run):
    Path("words.csv").write_text("English,German\ndog,Hund\n")
    Image.new("RGB", (5, 7)).save("back.png")
    spec = deck_spec(
        Path("words.csv"), DeckOptions(flashcards=True, back_image="back.png"), report := Report()
    )
    assert "{German}" in [layer.get("text") for layer in spec.document["components"][0]["back"]]
    assert [warning.code for warning in report.warnings] == ["back-covers-answers"]
