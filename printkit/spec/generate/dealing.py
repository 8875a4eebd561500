"""What every way of dealing gets, and what it gives."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import PurePath
from random import Random
from typing import Any, NamedTuple

from printkit.base.messages import say
from printkit.base.problems import Place, PrintkitError, Problem, Report, problem, refuse, suggest
from printkit.spec.expressions import as_whole, is_true, plain
from printkit.spec.schema.terms import Schema
from printkit.spec.values import Value, shown

_NUMBER = re.compile(r"(-?)(?:(\d{1,15}) (?=\d+/))?(\d{1,15}(?:\.\d{1,15})?)(?:/(0*[1-9]\d{0,15}))?")


class Word(NamedTuple):
    """A row of the kit's list. In a list of one column the answer is the question."""

    question: str
    answer: str
    # An emoji, the path of a file, or nothing.
    picture: str
    # Its row in the user's file.
    row: int

    @property
    def inline_picture(self) -> str:
        """For use in a text, where a file is an icon."""
        return f":{self.icon_name}:" if self.icon_name else self.picture

    @property
    def icon_name(self) -> str:
        return f"row-{self.row}" if PurePath(self.picture).suffix else ""


class Dealt(NamedTuple):
    """Each row of a table has an "id". A "row" among its fields is the row of the list that it shows."""

    tables: Mapping[str, Sequence[Mapping[str, Value]]]
    values: Mapping[str, Value] = {}


@dataclass(frozen=True, kw_only=True)
class Dealing:
    words: Sequence[Word]
    has_answers: bool
    file: str
    # The deal's keys in the spec, filled in.
    keys: Mapping[str, Value]
    random: Random
    report: Report

    def flag(self, key: str) -> bool:
        return is_true(self.keys.get(key, False))

    def whole(self, key: str, default: int, least: int = 0, most: int = 100_000) -> int:
        """An empty value and "auto" give the default."""
        if plain(self.keys.get(key, "")) in ("", "auto"):
            return default
        if not least <= (value := as_whole(self.keys[key])) <= most:
            cause, fix = '"{key}" cannot be {value}.', "Use a whole number from {least} to {most}."
            raise refuse("bad-value", cause, fix, key=key, value=value, least=least, most=most)
        return value

    def choice(self, key: str, choices: Collection[str], default: str) -> str:
        if (value := shown(plain(self.keys.get(key, ""))) or default) not in choices:
            raise refuse(
                "bad-value", '"{key}" cannot be {value:q}.', suggest(value, choices), key=key, value=value
            )
        return value

    def problem(self, code: str, cause: str, fix: str = "", row: int | None = None, **values: Any) -> Problem:
        """A problem of the user's list."""
        return problem(code, cause, fix, Place(self.file, row=row), "list", **values)

    def need(self, least: int) -> None:
        if (given := len(self.words)) < least:
            cause, fix = "This game needs {least} words, and the list has {given}.", "Add {more} more."
            raise PrintkitError(
                self.problem("list-too-short", cause, fix, least=least, given=given, more=least - given)
            )

    def need_distinct(self, *sides: str) -> None:
        """Refuses the rows whose "question" or "answer" is blank, or reads like that of an earlier row."""
        problems = []
        for side in sides if self.has_answers else ("question",):
            seen: dict[object, Word] = {}
            for word in self.words:
                text = getattr(word, side) or (word.picture if side == "question" else "")
                if not text:
                    cause = "This row has no answer." if side == "answer" else "This row has no question."
                    problems.append(
                        self.problem("list-has-gap", cause, "Fill it in, or remove the row.", word.row)
                    )
                elif (first := seen.setdefault(as_read(text), word)) is not word:
                    cause = "Rows {first} and {second} have the same question, {text:q}."
                    if side == "answer":
                        cause = "Rows {first} and {second} have the same answer, {text:q}."
                    fix = "The game could not tell them apart. Change one, or remove it."
                    problems.append(
                        self.problem(
                            "list-ambiguous",
                            cause,
                            fix,
                            word.row,
                            first=first.row,
                            second=word.row,
                            text=text,
                        )
                    )
        if problems:
            raise PrintkitError(*problems)

    def tell_left_out(self, words: Sequence[Word], fix: str) -> None:
        if words:
            rows = [
                say("{text:q} (row {row})", text=each.question, row=each.row)
                for each in sorted(words, key=lambda each: each.row)
            ]
            cause = "The game has no room for these rows, so they are left out: {rows:and}."
            self.report.add_warning(self.problem("rows-left-out", cause, fix, rows=rows))


class Deal(NamedTuple):
    """One way of dealing: how a spec writes it, and what it does."""

    about: str
    keys: Mapping[str, Schema]
    deal: Callable[[Dealing], Dealt]


def as_read(text: str) -> object:
    """Equal for texts that a child reads alike: case, emphasis and spacing aside, and 2/4 as 1/2."""
    text = re.sub(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r" \1/\2", re.sub("([¼-¾⅐-⅞])", r" \1", text))
    text = re.sub("([⁰¹²³⁴-⁹]+)", r"^\1", text)
    text = unicodedata.normalize("NFKC", text).translate(str.maketrans("−⁄,’", "-/.'", "$\ufe0f"))
    text = " ".join(re.sub(r"(?<![^\s*])\*+(?=\S)|(?<=\S)\*+(?![^\s*])", "", text).split()).lower()
    if number := _NUMBER.fullmatch(text):
        sign, whole, top, bottom = number.groups()
        return (int(whole or 0) + Fraction(top) / int(bottom or 1)) * (-1 if sign else 1)
    return re.sub(r" ?([^\w ]) ?", r"\1", text)
