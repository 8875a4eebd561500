"""The language that sentences are made in. It is English unless a block of work says otherwise."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Language(NamedTuple):
    code: str
    # The forms of each sentence's translation, by its English.
    entries: Mapping[str, tuple[str, ...]] = {}
    # Which of the forms a number takes.
    form_for: Callable[[int], int] = lambda number: int(number != 1)

    def text(self, english: str) -> str:
        return self.entries.get(english, (english,))[0]

    def plural(self, one: str, other: str, number: int) -> str:
        if forms := self.entries.get(one):
            return forms[min(self.form_for(number), len(forms) - 1)]
        return one if number == 1 else other


ENGLISH = Language("en")
_current = ContextVar("language", default=ENGLISH)
current_language = _current.get


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)
