"""Refuses the rows that are blank, or that a player could not tell apart."""

import re
import unicodedata
from fractions import Fraction

from printkit.base.messages import translatable
from printkit.base.problems import PrintkitError, Problem
from printkit.spec.generate.dealing import Dealing, Word

_NUMBER = re.compile(r"(-?)(?:(\d{1,15}) (?=\d+/))?(\d{1,15}(?:\.\d{1,15})?)(?:/(0*[1-9]\d{0,15}))?")


def need_distinct(dealing: Dealing, *sides: str) -> None:
    """Refuses the rows whose "question" or "answer" is blank, or reads like that of an earlier row."""
    problems, repeats = [], set()
    for side in sides if dealing.has_answers else ("question",):
        seen: dict[object, Word] = {}
        for word in dealing.words:
            text = getattr(word, side) or (word.picture if side == "question" else "")
            if not text:
                problems.append(blank_row(dealing, word, side))
            elif (first := seen.setdefault(as_read(text), word)) is not word:
                if (first.row, word.row) in repeats:  # A row typed twice is one thing to mend.
                    continue
                repeats.add((first.row, word.row))
                cause = translatable("Rows {first} and {second} have the same question, {text:q}.")
                if side == "answer":
                    cause = translatable("Rows {first} and {second} have the same answer, {text:q}.")
                problems.append(_ambiguous(dealing, cause, first, word, text))
    if problems:
        raise PrintkitError(*problems)


def need_distinct_pictures(dealing: Dealing) -> None:
    """For the games in which a picture stands in for its word."""
    seen: dict[str, Word] = {}
    problems = [
        same_look(dealing, first, word, "")
        for word in dealing.words
        if word.picture and (first := seen.setdefault(word.picture.replace("\ufe0f", ""), word)) is not word
    ]
    if problems:
        raise PrintkitError(*problems)


def blank_row(dealing: Dealing, word: Word, side: str = "question") -> Problem:
    cause = "This row has no answer." if side == "answer" else "This row has no question."
    return dealing.problem("list-has-gap", cause, "Fill it in, or remove the row.", word.row)


def same_look(dealing: Dealing, first: Word, second: Word, text: str) -> Problem:
    """With no `text`, it is their pictures that are alike."""
    cause = translatable(
        "Rows {first} and {second} both show {text:q}."
        if text
        else "Rows {first} and {second} have the same picture."
    )
    return _ambiguous(dealing, cause, first, second, text)


def _ambiguous(dealing: Dealing, cause: str, first: Word, second: Word, text: str) -> Problem:
    fix = "The game could not tell them apart. Change one, or remove it."
    return dealing.problem(
        "list-ambiguous", cause, fix, second.row, first=first.row, second=second.row, text=text
    )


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
