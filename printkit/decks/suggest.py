"""Suggests an emoji for each word of a list. Only a sure match is taken without asking."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from printkit.base.messages import joined
from printkit.base.problems import Report
from printkit.decks.suggest_words import Lookup, vocabularies
from printkit.lists import CardList

_OTHERS = 6
# A column with fewer known words than this share is in some other language.
_KNOWN = 0.4
_MOST_TOLD = 60


class Suggestion(NamedTuple):
    # "" if there is no sure match.
    sure: str
    # Further candidates, best first.
    others: tuple[str, ...]


def suggestions(*columns: Sequence[str]) -> list[Suggestion]:
    """One for each row. The columns are a list's words and, if it has them, their translations."""
    looked_up = [_looked_up(cells) for cells in columns]
    return [_suggestion(row) for row in zip(*looked_up, strict=True)]


def with_pictures(
    cards: CardList, words: Sequence[str], pictures: str | None, report: Report
) -> tuple[CardList, str | None]:
    """The list with sure matches in its empty picture cells, and its picture column, which may be new."""
    column = pictures or "picture"
    while not pictures and column in map(str.casefold, cards.columns):
        column += "_"
    key, first = column.casefold(), words[0].casefold()
    found = iter(suggestions(*map(cards.cells, words)))
    # A game could not tell two words with one picture apart.
    owners = {row.fields.get(key): row.fields[first] for row in cards.rows}
    rows = []
    chosen: dict[str, None] = {}
    without: dict[str, None] = {}
    for row in cards.rows:
        word, picture = row.fields[first], row.fields.get(key, "")
        sure, others = next(found) if row.count != 0 else ("", ())
        if row.count != 0 and word and not picture:
            if sure and owners.setdefault(sure, word) == word:
                picture = sure
                chosen[f"{word} {sure}"] = None
            else:
                without[f"{word} ({' '.join(others[:3])})" if others else word] = None
        rows.append(row._replace(fields={**row.fields, key: picture}))
    if chosen:
        report.note("These pictures were chosen: {pictures}.", pictures=_some(list(chosen)))
    if without:
        told = "These words have no sure picture, so put one in the list's picture column: {words}."
        report.note(told, words=_some(list(without)))
    if not chosen:
        return cards, pictures
    positions = {column: max(cards.positions.values()) + 1, **cards.positions}
    columns = cards.columns if pictures else (*cards.columns, column)
    return cards._replace(columns=columns, rows=tuple(rows), positions=positions), column


def _some(entries: list[str]) -> str:
    return joined(entries if len(entries) <= _MOST_TOLD else [*entries[:_MOST_TOLD], "…"])


def _looked_up(cells: Sequence[str]) -> list[tuple[list[Lookup], bool]]:
    """Each cell in the languages that the column may be in, and whether it is in one of them at all."""
    filled = set(filter(None, cells))
    known = [{cell: each.look_up(cell) for cell in filled} for each in vocabularies().values()]
    scores = [sum(bool(each.related) + each.has_article for each in found.values()) for found in known]
    likely = [found for found, score in zip(known, scores, strict=True) if score >= 0.8 * max(scores)]
    is_known = max(scores) >= _KNOWN * len(filled)
    return [([found[cell] for found in likely], is_known) if cell else ([], False) for cell in cells]


def _suggestion(row: Sequence[tuple[list[Lookup], bool]]) -> Suggestion:
    """One column must name the emoji in each language that it may be in, and the other must bear that out."""
    cells = [readings for readings, is_known in row if is_known]
    naming = [cell for cell in cells if len({each.named for each in cell}) == 1 and cell[0].named]
    related = [[emoji for each in readings for emoji in each.related] for readings, _ in row]
    sure = ""
    for cell in naming:
        emoji = cell[0].named
        is_borne_out = all(any(emoji in each.related for each in other) for other in cells)
        # A word with two meanings is settled by a translation that has only one.
        is_settled = any(all(each.is_sure for each in other) for other in naming if other[0].named == emoji)
        if is_borne_out and is_settled:
            sure = sure or emoji
    ranked = dict.fromkeys(emoji for emoji in chain(*zip_longest(*related)) if emoji and emoji != sure)
    others = sorted(ranked, key=lambda emoji: -sum(emoji in each for each in related))
    return Suggestion(sure, tuple(others[:_OTHERS]))
