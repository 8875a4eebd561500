"""A typed line as words. Case, spacing and punctuation do not matter, and a word may be cut short."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence

from printkit.base.messages import say
from printkit.base.problems import PrintkitError, refuse, suggest

ARROW = "->"
LONGEST_LINE = 5000
_ARROWS = re.compile(r"[-=–—]+>|→")
_NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]{0,8})")


def split(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", text).casefold().replace("−", "-").replace("’", "'")
    # Pasted text brings invisible marks with it.
    visible = "".join(letter for letter in folded if unicodedata.category(letter) != "Cf")
    words = (word.rstrip(".!") for word in re.split(r"[\s,:]+", _ARROWS.sub(f" {ARROW} ", visible)))
    return [word for word in words if word]


def statements(line: str) -> list[list[str]]:
    """The words of each part of a line. A semicolon separates parts, and # starts a comment."""
    if len(line) > LONGEST_LINE:
        cause = "The line is over the limit of {most:,} characters."
        raise refuse("limit", cause, "Give one event a line.", most=LONGEST_LINE)
    return [words for part in line.partition("#")[0].split(";") if (words := split(part))]


def is_number(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word))


def match(word: str, choices: Collection[str], what: str) -> str:
    """The choice that `word` is, starts, or is the plural of."""
    folded = {" ".join(split(choice)): choice for choice in choices}
    for spelling in (word, word.removesuffix("s")):
        if spelling in folded:
            return folded[spelling]
    started = [choice for key, choice in folded.items() if key.startswith(word)]
    if len(started) > 1:
        cause = "{word:q} could be {started:or}."
        raise refuse("bad-line", cause, "Type more of it.", word=word, started=started)
    if not started:
        raise refuse("bad-line", "{word:q} is not {what}.", suggest(word, choices), word=word, what=what)
    return started[0]


class Words:
    """Words that are used up from the left. `what` names the thing expected, with its article."""

    def __init__(self, words: Sequence[str], names: Sequence[str]) -> None:
        self.left = list(words)
        self._names = names

    def __bool__(self) -> bool:
        return bool(self.left)

    def peek(self) -> str:
        return self.left[0] if self.left else ""

    def next(self, what: str) -> str:
        if not self.left:
            raise _missing(what)
        return self.left.pop(0)

    def skip(self, *words: str) -> str:
        """Use the next word up if it is one of these."""
        return self.left.pop(0) if self.peek() in words else ""

    def choice(self, choices: Collection[str], what: str, synonyms: Mapping[str, str] | None = None) -> str:
        if not self.left:
            raise _missing(what, say("Add {choices:or}.", choices=list(choices)))
        word = self.left.pop(0)
        return match((synonyms or {}).get(word, word), choices, what)

    def number(self, what: str) -> int:
        word = self.next(what)
        if not is_number(word):
            fix = "Write a whole number in plain digits, such as 3."
            raise refuse("bad-line", "{word:q} is not {what}.", fix, word=word, what=what)
        return int(word)

    def player(self) -> int:
        seat = self.whole_name()
        return self._names.index(self.choice(self._names, "a player")) if seat is None else seat

    def whole_name(self, followed: bool = False) -> int | None:
        """The player whose full name comes next, if one does. `followed` asks for more words after it."""
        spelt = [split(name) for name in self._names]
        words = self.left[:-1] if followed else self.left
        found = [name for name in spelt if words[: len(name)] == name]
        if not found:
            return None
        longest = max(found, key=len)
        del self.left[: len(longest)]
        return spelt.index(longest)

    def finish(self) -> None:
        if self.left:
            cause = "{text:q} is left over."
            raise refuse("bad-line", cause, "Give one event a line.", text=" ".join(self.left))


def _missing(what: str, fix: str = 'Type "help" for examples.') -> PrintkitError:
    return refuse("bad-line", "The line needs {what}.", fix, what=what)
