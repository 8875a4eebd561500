"""The records of Tabletop Simulator's saved objects, and the pictures that they point to."""

from collections.abc import Generator
from hashlib import sha256
from typing import Any, TypeVar
from urllib.parse import quote

from PIL import Image

from printkit.base.files import FileNames
from printkit.export.png import encode

T = TypeVar("T")
State = dict[str, Any]
# Yields files, each a name and its bytes, and in the end returns a T.
Making = Generator[tuple[str, bytes], None, T]

DPI = 300
LONGEST = 4096
# A poker card at scale 1 is a little over 3 of the table's units tall.
MM_PER_UNIT = 29.0


def state(
    name: str, nickname: str, scale: float = 1, face_down: bool = False, solid: bool = False, **more: Any
) -> State:
    scale = round(scale, 4)
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    return {
        "Name": name,
        "Transform": {**place, "scaleX": scale, "scaleY": scale if solid else 1, "scaleZ": scale},
        # The game takes [b] or [ff0000] for markup, unless something stands between bracket and word.
        "Nickname": nickname.replace("[", "[\u200b"),
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
        **more,
    }


class Pictures:
    """Names the picture files. `address` is where the game will find their folder."""

    def __init__(self, address: str) -> None:
        self.names = FileNames()
        self._address = address.rstrip("/")
        self._urls: dict[bytes, str] = {}

    def save(self, name: str, picture: Image.Image) -> Making[str]:
        """`name` is one that `names` gave. Returns the picture's URL; equal pictures share one file."""
        png = encode(picture, DPI)
        digest = sha256(png).digest()
        if digest not in self._urls:
            # The game keeps what it once fetched from an address, so a changed picture needs a new one.
            file = f"{name}-{digest.hex()[:8]}.png"
            self._urls[digest] = f"{self._address}/{quote(file)}"
            yield file, png
        return self._urls[digest]
