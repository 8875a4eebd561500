import io

import pytest
from PIL import Image


def picture(client, address):
    response = client.get(address)
    assert response.status_code == 200, response.text
    return Image.open(io.BytesIO(response.data))


def test_a_piece_keeps_its_shape_at_the_size_asked(client):
    card = picture(client, "/kits/blaze/pieces/boards.png?size=400")
    assert max(card.size) == 400
    assert card.size[0] != card.size[1]
    assert card.getpixel((card.width // 2, card.height // 2))[3] == 255


def test_each_side_and_die_face_has_its_own_picture(client):
    addresses = [
        "tiles.fuse.png",
        "tiles.fuse.png?side=back",
        "tiles.boom.png",
        *(f"dice.png?face={face}" for face in ("bomb", "gift", "heart")),
    ]
    assert len({picture(client, f"/kits/boom/pieces/{each}").tobytes() for each in addresses}) == 6


def test_a_picture_follows_the_params(client):
    narrow, wide = (picture(client, f"/kits/inferno/pieces/mats.png?param.columns={n}") for n in (4, 8))
    assert narrow.tobytes() != wide.tobytes()


@pytest.mark.parametrize("piece", ["tiles.wick.png", "dice.png?face=7", "tiles.fuse.png?players=9"])
def test_a_picture_that_cannot_be_is_a_problem(client, piece):
    response = client.get(f"/kits/boom/pieces/{piece}")
    assert response.status_code == 422
    assert response.json["problems"][0]["cause"]
