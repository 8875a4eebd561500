"""What the words of one language say about emoji, by Unicode's annotations and the ready picture words."""

import gzip
import json
import re
import unicodedata
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from printkit.lists.ready import LANGUAGES, picture_words

# For each language and emoji: its name, then its keywords. tools/make_emoji_names.py writes it.
NAMES_FILE = Path(__file__).with_name("suggest_names.json.gz")

_ARTICLES = {
    "en": r"(?:the|an?) ",
    "de": r"(?:der|die|das|eine?) ",
    "fr": r"(?:le|la|les|une?|des|du|de la) |(?:de )?l' ?",
    "es": r"(?:el|la|los|las|un|una|unos|unas) ",
}
# Endings that make a plural and little else, each with the ending of the singular.
_PLURALS = {
    "en": [(r"(?<=[^s])s", ""), (r"(?<=[sxho])es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe")],
    "de": [(r"(?<=e)n", ""), (r"(?<=e[lr])n", ""), (r"(?<=[aioy])s", "")],
    "fr": [("s", ""), (r"(?<=u)x", ""), ("aux", "al")],
    "es": [(r"(?<=[aeioué])s", ""), (r"(?<=[lrnjys])es", ""), ("ces", "z"), ("ones", "ón")],
}
# These name an emoji, but a list as often means something else by them.
_TWO_MEANINGS = {
    "en": "bank bat cricket fly gear hook label link mate orange pick ram rock rose sake saw seal "
    "turkey watch",
    "de": "bank creme elf kapsel krebs orange pfeife pflaster pickel schloss tor",
    "fr": "avocat basket bois cage carte casque fil langue marron orange pièce pile pêche rose",
    "es": "banco busca cometa cubo fuente lengua llama mate naranja pastel pico pila pluma rosa sierra sobre",
}
# Buttons, signs of the zodiac, suits and the like: "leo", "Kreuz" and "plus" rarely mean these.
_SIGN = re.compile("[⏩-⏯⏸-⏺♈-♓♠-♦⛎✔✖❇❌➕-➗➰🅰-🉑🔀-🔄🔘-🔤🚹-🚾]")


class Lookup(NamedTuple):
    # The emoji that the word names, or "".
    named: str
    # Whether that is reason enough to take it.
    is_sure: bool
    # All that the word may stand for, best first.
    related: tuple[str, ...]
    has_article: bool


class Vocabulary:
    def __init__(self, language: str, annotations: dict[str, list[str]]) -> None:
        self._language = language
        self._two_meanings = set(_TWO_MEANINGS[language].split())
        self._named = {_plain(words[0]): emoji for emoji, words in annotations.items()}
        ranked: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for emoji, words in annotations.items():
            name = _plain(words[0]).split()
            for word in dict.fromkeys(map(_plain, words)):
                # An emoji with the word in its name comes first, then one with few other keywords.
                ranked[_unaccented(word)].append((len(name) if word in name else 10 + len(words), emoji))
        for each in picture_words():
            word, _ = self._bare(each[language])
            self._named[word] = each["picture"]
            ranked[_unaccented(word)].append((0, each["picture"]))
        self._related = {word: [emoji for _, emoji in sorted(found)] for word, found in ranked.items()}

    def look_up(self, text: str) -> Lookup:
        word, has_article = self._bare(text)
        forms = [word, *(re.sub(f"{end}$", single, word) for end, single in _PLURALS[self._language])]
        if self._language != "de":
            # The ready words have some in the plural only, such as socks.
            forms.append(word + "s")
        form = next((each for each in forms if each in self._named), "")
        named = self._named.get(form, "")
        is_sure = (
            bool(named) and form != word + "s" and form not in self._two_meanings and not _SIGN.match(named)
        )
        if self._language == "de":
            # Without a capital, "fliegen" and "arm" are no nouns.
            is_sure &= has_article or not (text.strip()[:1].islower() and word.endswith(("en", "arm")))
            # These are only offered, because "Reise" and "Fischer" look like plurals too.
            forms += [word.removesuffix(end) for end in ("e", "er", "en")]
        related = [emoji for each in forms for emoji in self._related.get(_unaccented(each), ())]
        return Lookup(named, is_sure, tuple(dict.fromkeys(filter(None, [named, *related]))), has_article)

    def _bare(self, text: str) -> tuple[str, bool]:
        """Without its article, and without what a vocabulary list adds: "der Hund, -e", "chat (m.)"."""
        word = _plain(re.sub(r"\((?:[mfn]|pl)\.?\)|, *[-¨\"].*", "", text[:100]))
        article = re.match(_ARTICLES[self._language], word)
        return (word[article.end() :], True) if article else (word, False)


@cache
def vocabularies() -> dict[str, Vocabulary]:
    names = json.loads(gzip.decompress(NAMES_FILE.read_bytes()))
    return {language: Vocabulary(language, names[language]) for language in LANGUAGES}


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFC", text).casefold().replace("’", "'").replace("œ", "oe")
    return " ".join(text.strip(" *_.!").split())


def _unaccented(word: str) -> str:
    return word if word.isascii() else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))
