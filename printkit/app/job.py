"""A build that is laid out and ready to be written."""

from dataclasses import dataclass

from printkit.base.problems import Report
from printkit.drawing.page import Page, PieceSet
from printkit.faces.context import GameSet
from printkit.options import Options
from printkit.spec.kit import Kit


@dataclass(frozen=True)
class Job:
    kit: Kit
    options: Options
    game_sets: list[GameSet]
    sets: list[PieceSet]
    pages: list[Page]
    report: Report

    @property
    def kits(self) -> list[Kit]:
        """The kit as each set has it: a class's groups may differ in their number of players."""
        return [each.kit for each in self.game_sets]

    @property
    def sheets(self) -> int:
        return len({page.sheet for page in self.pages})

    @property
    def is_two_sided(self) -> bool:
        return any(page.side == "back" for page in self.pages)
