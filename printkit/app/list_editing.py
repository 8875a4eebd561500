"""A card list as a table of texts, and the CSV file that an edited table becomes."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.base.problems import PrintkitError, Report
from printkit.lists import CardList, read_list
from printkit.lists.grid import letter


class CardTable(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    # Without a header the columns go by their letters.
    has_header: bool

    @classmethod
    def of(cls, cards: CardList) -> "CardTable":
        by_letter = cards.header_row is None and all(
            letter(at) == name for at, name in enumerate(cards.columns)
        )
        rows = [[row.fields[name.casefold()] for name in cards.columns] for row in cards.rows]
        return cls(cards.columns, rows, not by_letter)

    def as_csv(self) -> bytes:
        """An empty row is no card. The mark at the start tells Excel the encoding."""
        text, rows = io.StringIO(), [row for row in self.rows if _is_filled(row)]
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows([self.columns, *rows] if self.has_header else rows)
        return text.getvalue().encode("utf-8-sig", errors="replace")

    def numbers(self) -> list[int | None]:
        """Where each row lies in the CSV file."""
        numbers = iter(range(1 + self.has_header, len(self.rows) + 2))
        return [next(numbers) if _is_filled(row) else None for row in self.rows]

    def reading(self, file: Path) -> dict[str, str]:
        """The settings that the CSV file needs, where a guess would misread it or leave a doubt."""
        report = Report()
        try:
            cards = read_list(file, report, assume_header=False, count_column="none", check_cells=False)
            is_right = cards.header_row == (1 if self.has_header else None) and not report.warnings
            is_right &= len(cards.columns) == len(self.columns)
        except PrintkitError:
            is_right = False
        return {} if is_right else {"header-row": str(int(self.has_header)), "separator": "comma"}


def _is_filled(row: Sequence[str]) -> bool:
    return any(map(str.strip, row))
