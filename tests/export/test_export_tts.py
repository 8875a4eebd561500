"""--to tts, read as the game reads it: from a card's id to its place on a sheet."""

import json
import re
from collections import Counter
from functools import cache
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from export_runs import FILLED, component, export, hex_at, picture, write_spec

import printkit


@cache
def at_url(url, mode="RGB"):
    return picture(url2pathname(urlparse(url).path), mode)


def objects(kit, folder, *arguments):
    *_, saved = export(kit, folder / "my game é", "--to", "tts", *arguments)["files"]
    return json.loads((folder / saved).read_text())["ObjectStates"]


def colours(card_id, sheets):
    key, slot = divmod(card_id, 100)
    sheet = sheets[str(key)]
    columns, rows = sheet["NumWidth"], sheet["NumHeight"]
    assert 2 <= columns <= 10 and 2 <= rows <= 7 and sheet["BackIsHidden"]
    assert max(at_url(sheet["FaceURL"]).shape) <= 4096
    spot = ((slot % columns + 0.5) / columns, (slot // columns + 0.5) / rows)
    return hex_at(at_url(sheet["FaceURL"]), *spot), hex_at(
        at_url(sheet["BackURL"]), *(spot if sheet["UniqueBack"] else ())
    )


@pytest.mark.parametrize("own_backs", [False, True])
def test_a_deck_of_three_sheets_has_every_card_with_its_back(tmp_path, own_backs):
    rows = [
        {"count": 1 + n % 3, "color": f"#{n:02x}0000", "behind": f"#00{n * own_backs:02x}ff"}
        for n in range(141)
    ]
    cards = component(
        "c", "card", [12, 17], items=rows, front=FILLED, back=[{"draw": "rect", "fill": "{behind}"}]
    )
    (deck,) = objects(write_spec(tmp_path, cards), tmp_path)
    assert len(deck["CustomDeck"]) == 3
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    dealt = Counter(colours(card, deck["CustomDeck"]) for card in deck["DeckIDs"])
    assert dealt == {(row["color"], row["behind"]): row["count"] for row in rows}


def test_a_single_card_is_no_deck_and_sheets_have_keys_of_their_own(tmp_path):
    spec = write_spec(tmp_path, component("a", "card", "poker"), component("b", "card", "poker", "#00ff00"))
    first, second = objects(spec, tmp_path)
    assert first["Name"] == "CardCustom" and first["CardID"] != second["CardID"]
    assert colours(second["CardID"], second["CustomDeck"]) == ("#00ff00", "#ffffff")


def test_a_full_sheet_of_large_cards_keeps_within_4096_pixels(tmp_path):
    rows = [{"color": f"#{n:02x}0000"} for n in range(70)]
    (deck,) = objects(
        write_spec(tmp_path, component("c", "card", "tarot", items=rows, front=FILLED)), tmp_path
    )
    assert colours(169, deck["CustomDeck"])[0] == "#450000"


def test_tiles_tokens_and_boards(tmp_path):
    blue = [{"draw": "rect", "fill": "#0000ff"}]
    spec = write_spec(
        tmp_path,
        component("board", "board", [600, 400]),
        component("tiles", "tile", [40, 40], count=3, back=blue, hidden=True),
        component("star", "token", [20, 20], shape="star"),
    )
    board, bag, star = objects(spec, tmp_path)
    assert at_url(board["CustomImage"]["ImageURL"]).shape[:2] == (2731, 4096)
    tile = bag["ContainedObjects"][2]
    assert board["Transform"]["scaleX"] / tile["Transform"]["scaleX"] == pytest.approx(10, 0.001)
    assert hex_at(at_url(tile["CustomImage"]["ImageSecondaryURL"])) == "#0000ff"
    assert (tile["Nickname"], tile["Transform"]["rotZ"]) == ("", 180)
    assert (star["Name"], at_url(star["CustomImage"]["ImageURL"], "RGBA")[3, 3, 3]) == ("Custom_Token", 0)


def test_die_sides_lie_where_the_template_has_them(tmp_path):
    faces = [f"#{n}00000" for n in range(1, 7)]
    (die,) = objects(write_spec(tmp_path, component("d", "die", [16, 16], "{face}", faces=faces)), tmp_path)
    texture = at_url(die["CustomImage"]["ImageURL"])
    assert [hex_at(texture, x / 6, y / 6)[1] for y in (3, 5) for x in (1, 3, 5)] == list("245136")


def test_a_ten_sided_die_with_other_faces_says_so(tmp_path):
    spec = write_spec(tmp_path, {"id": "d", "kind": "die", "sides": 10, "faces": list("abcdefghij")})
    assert "ten-sided" in export(spec, tmp_path / "first", "--to", "tts")["warnings"][0]
    assert objects(spec, tmp_path)[0]["Description"].endswith("10 = j")


@pytest.mark.parametrize("kit", ["blaze", "inferno", "noses"])
def test_every_piece_of_a_kit_is_there(tmp_path, kit):
    things = objects(kit, tmp_path, "--players", 3, "--skip", "rules")
    counts = printkit.load_kit(kit, players=3).counts()
    expected = sum(sum(items.values()) for name, items in counts.items() if name != "rules")
    assert sum(len(thing.get("ContainedObjects", "1")) for thing in things) == expected
    assert len({(thing["Transform"]["posX"], thing["Transform"]["posZ"]) for thing in things}) == len(things)


def test_names_stay_text_and_pictures_can_be_on_the_web(tmp_path):
    name = 'Ä "q" \\ </x>'
    spec = write_spec(tmp_path, component("c", "card", "mini", items=[{"id": name}]))
    (card,) = objects(spec, tmp_path, "--url", "https://example.invalid/game/")
    assert card["Nickname"] == name
    url = card["CustomDeck"]["1"]["FaceURL"]
    assert re.fullmatch(r"https://example.invalid/game/c-fronts-1-\w{8}\.png", url)
    assert (tmp_path / "my game é" / url.rpartition("/")[2]).exists()


def test_a_picture_has_a_new_address_when_it_changes_and_only_then(tmp_path):
    red, green, again = (
        objects(write_spec(tmp_path, component("c", "card", "mini", colour)), tmp_path)[0]["CustomDeck"]["1"]
        for colour in ("#ff0000", "#00ff00", "#ff0000")
    )
    assert red == again
    assert red["FaceURL"] != green["FaceURL"] and red["BackURL"] == green["BackURL"]


def test_a_hidden_shaped_piece_shows_its_back_first(tmp_path):
    blue = [{"draw": "rect", "fill": "#0000ff"}]
    spec = write_spec(tmp_path, component("h", "tile", [30, 30], shape="hexagon", back=blue, hidden=True))
    (token,) = objects(spec, tmp_path)
    shown = [hex_at(at_url(each["CustomImage"]["ImageURL"])) for each in (token, token["States"]["2"])]
    assert shown == ["#0000ff", "#ff0000"]


def test_each_row_keeps_its_own_shape(tmp_path):
    rows = [{"id": shape, "form": shape} for shape in ("rectangle", "heart", "circle")]
    tokens = component("t", "token", [20, 20], shape="{form}", items=rows)
    cards = component("c", "card", [20, 20], shape="{form}", items=rows[::2])
    bag, deck = objects(write_spec(tmp_path, tokens, cards), tmp_path)
    square, heart, disc = (token["CustomImage"] for token in bag["ContainedObjects"])
    assert (square["CustomTile"]["Type"], disc["CustomTile"]["Type"]) == (0, 2)
    assert "CustomToken" in heart and at_url(heart["ImageURL"], "RGBA")[-1, 0, 3] == 0
    assert [deck["CustomDeck"][str(card // 100)]["Type"] for card in deck["DeckIDs"]] == [1, 4]
