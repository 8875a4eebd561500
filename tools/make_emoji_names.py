"""Writes the names and keywords of emoji that picture suggestions go by, with their licence.

npm pack cldr-annotations-full && tar xzf cldr-annotations-full-*.tgz
python tools/make_emoji_names.py package
"""

import gzip
import json
import sys
import unicodedata
from pathlib import Path

import uharfbuzz as hb

from printkit.base.resources import FONTS
from printkit.decks.pictures import are_emoji
from printkit.decks.suggest_words import NAMES_FILE
from printkit.lists.ready import LANGUAGES

SKIN_AND_HAIR = {*map(chr, range(0x1F3FB, 0x1F400)), *map(chr, range(0x1F9B0, 0x1F9B4))}


def as_picture(emoji: str) -> str:
    """CLDR leaves out the selector that makes a sign such as the pencil an emoji."""
    return "".join(
        each
        if each == "\u200d" or each >= "\U0001f90c" or unicodedata.east_asian_width(each) == "W"
        else each + "\ufe0f"
        for each in emoji
    )


def is_in(font: hb.Font, emoji: str) -> bool:
    buffer = hb.Buffer()
    buffer.add_str(emoji)
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    shaped = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    glyphs = [glyph.codepoint for glyph, place in shaped if place.x_advance]
    return len(glyphs) == 1 and glyphs != [0]


def main(package: Path) -> None:
    fonts = [
        hb.Font(hb.Face((FONTS / name).read_bytes())) for name in ("NotoEmoji-Medium.ttf", "Twemoji.ttf")
    ]
    names: dict[str, dict[str, list[str]]] = {}
    for language in LANGUAGES:
        source = json.loads((package / "annotations" / language / "annotations.json").read_bytes())
        names[language] = {
            emoji: list(dict.fromkeys([*words["tts"], *words.get("default", ())]))
            for sign, words in source["annotations"]["annotations"].items()
            if "tts" in words and sign not in SKIN_AND_HAIR
            if are_emoji([emoji := as_picture(sign)]) and all(is_in(font, emoji) for font in fonts)
        }
    text = json.dumps(names, ensure_ascii=False, separators=(",", ":"))
    NAMES_FILE.write_bytes(gzip.compress(text.encode(), mtime=0))
    version = json.loads((package / "package.json").read_bytes())["version"]
    source_line = f"{NAMES_FILE.name} is made from the annotations of Unicode CLDR {version}.\n\n"
    licence = source_line + (package / "LICENSE").read_text(encoding="utf-8")
    NAMES_FILE.with_name("suggest_names.LICENSE.txt").write_text(licence, encoding="utf-8")
    print({language: len(each) for language, each in names.items()})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
