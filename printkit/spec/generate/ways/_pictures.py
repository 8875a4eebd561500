"""For the games in which a picture stands in for its word."""

from printkit.base.problems import PrintkitError
from printkit.spec.generate.dealing import Dealing, Word


def need_distinct_pictures(dealing: Dealing) -> None:
    seen: dict[str, Word] = {}
    cause = "Rows {first} and {second} have the same picture."
    fix = "The game could not tell them apart. Change one, or remove it."
    problems = [
        dealing.problem("list-ambiguous", cause, fix, word.row, first=first.row, second=word.row)
        for word in dealing.words
        if word.picture and (first := seen.setdefault(word.picture.replace("\ufe0f", ""), word)) is not word
    ]
    if problems:
        raise PrintkitError(*problems)
