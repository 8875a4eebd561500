"""What drawing needs to know. Nothing here changes while a kit is drawn."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from printkit.base.problems import Report
from printkit.faces.assets import Assets
from printkit.options import FaceOptions
from printkit.spec.components import Component, Row
from printkit.spec.kit import Kit
from printkit.spec.scope import Scope


class Player(NamedTuple):
    number: int = 1
    name: str = ""


class GameSet(NamedTuple):
    """One copy of the game, and those who share it. Sets count from 1."""

    number: int
    kit: Kit
    size: int
    names: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class RenderContext:
    kit: Kit
    options: FaceOptions
    assets: Assets
    report: Report
    # Whether the pieces will carry the mark of their set.
    marked: bool = False

    @cached_property
    def kit_scope(self) -> Scope:
        return self.kit.scope(self.options.ink, self.marked)

    def scope(self, component: Component, row: Row, player: Player | None) -> Scope:
        scope = self.kit_scope.of(component, row)
        return scope.with_names(player=player.number, player_name=player.name) if player else scope
