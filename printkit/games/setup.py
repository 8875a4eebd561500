"""What the engines know of a kit: plain data, which a record stores as it is."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.base.messages import counted, joined, say
from printkit.base.problems import Report, suggest
from printkit.spec.components import Die

if TYPE_CHECKING:
    from printkit.spec.kit import Kit

# The legal re-rolls and the odds of a throw grow fast with the number of dice.
MOST_DICE = 20
MOST_PLAYERS = 100
LARGEST_NUMBER = 1000


class Setup(NamedTuple):
    kit: str
    title: str
    game: str | None
    params: dict[str, Any]
    # A set's totals, by component and item.
    counts: dict[str, dict[str, int]]
    # By die.
    faces: dict[str, list[Any]]
    # By component and item; only the fields that the rules read.
    fields: dict[str, dict[str, dict[str, Any]]]
    # Only the score is kept, and single moves are not checked.
    light: bool = False


def snapshot(kit: Kit, wanted_fields: Mapping[str, Collection[str]]) -> Setup:
    def plain(value: Any) -> Any:
        return [plain(part) for part in value] if isinstance(value, tuple | list) else value

    return Setup(
        kit.name,
        kit.title,
        kit.game,
        {name: plain(param.value) for name, param in kit.params.items()},
        kit.counts(),
        {die.id: plain(die.faces) for die in kit.components if isinstance(die, Die) and die.faces},
        {
            component.id: {
                row.id: {name: plain(row.fields[name]) for name in names if name in row.fields}
                for row in component.rows
            }
            for component in kit.components
            if (names := wanted_fields.get(component.id))
        },
    )


class Needs:
    """Reads what a game needs from a setup, and notes every reason why it cannot be played.

    After a fault each reader gives a harmless value, so that all faults are found in one pass.
    """

    def __init__(self, setup: Setup, players: int) -> None:
        self.setup = setup
        self.players = players
        self.report = Report()

    def lacks(self, cause: str, fix: str, setting: str, code: str = "unplayable", **values: Any) -> None:
        # One fault in a setting tends to bring others, which would only confuse.
        if all(problem.setting != setting for problem in self.report.errors):
            cause = say("The game cannot be played: {reason}", reason=say(cause, **values))
            self.report.error(code, cause, fix, setting=setting, **values)

    def seats(self, least: int) -> None:
        if self.players < least:
            cause = "it takes at least {players}."
            self.lacks(cause, "Add a player.", "param.players", players=counted(least, "player"))

    def param(self, name: str, least: int = 0, most: int = LARGEST_NUMBER) -> int:
        return self._number(
            self._param(name), say('the param "{name}"', name=name), f"param.{name}", least, most
        )

    def param_list(self, name: str) -> tuple[int, ...]:
        values, setting = self._param(name), f"param.{name}"
        if not isinstance(values, list) or not values:
            cause = 'the param "{name}" is not a list of numbers.'
            self.lacks(cause, "Write it like [1, 2, 2].", setting, name=name)
            return (1,)
        return tuple(
            self._number(value, say('a step of "{name}"', name=name), setting, 0) for value in values
        )

    def items(self, component: str, known: Collection[str] = ()) -> dict[str, int]:
        """The counts above 0. Where `known` is given, the rules have no use for other items."""
        setting = f"count.{component}"
        if component not in self.setup.counts:
            cause = 'the kit has no component "{component}".'
            self.lacks(cause, 'Add it, or remove "game".', setting, component=component)
        counts = {item: count for item, count in self.setup.counts.get(component, {}).items() if count}
        for item in list(counts):
            if known and item not in known:
                cause = 'the rules know no item {item:q} among "{component}".'
                self.lacks(cause, suggest(item, known), f"{setting}.{item}", item=item, component=component)
                del counts[item]
        return counts

    def total(self, name: str, least: int, why: str = "") -> int:
        """The count of "hearts" or "tiles.boom"."""
        component, _, item = name.partition(".")
        counts = self.items(component)
        count = counts.get(item, 0) if item else sum(counts.values())
        if count < least and component in self.setup.counts:
            cause = 'the kit has {count:,} of "{name}" and needs {least}.'
            needed = joined([f"{least:,}", *filter(None, [why])])
            self.lacks(cause, "Raise the count.", f"count.{name}", count=count, name=name, least=needed)
        return count

    def each(self, name: str, least: int, why: str = "") -> int:
        """The count for one player."""
        why = say(
            "{least} for each player, {why}" if why else "{least} for each player", least=least, why=why
        )
        return self.total(name, least * self.players, why) // self.players

    def dice(self, component: str) -> int:
        count = self.total(component, 1)
        if count > MOST_DICE:
            cause = "{count:,} dice is over the limit of {most}."
            self.lacks(cause, "Lower the count.", f"count.{component}", "limit", count=count, most=MOST_DICE)
        return min(count, MOST_DICE)

    def faces(self, die: str, known: Collection[str]) -> tuple[str, ...]:
        faces = tuple(str(face).strip().casefold() for face in self._faces(die))
        for face in faces:
            if face not in known:
                cause = "the rules know no die face {face:q}."
                self.lacks(cause, "Use {choices:or}.", f"faces.{die}", face=face, choices=list(known))
        return faces

    def numbered_faces(self, die: str, least: int = 1) -> tuple[int, ...]:
        what = say('a face of "{die}"', die=die)
        return tuple(self._number(face, what, f"faces.{die}", least, 100) for face in self._faces(die))

    def field(self, component: str, item: str, name: str) -> Any:
        return self.setup.fields.get(component, {}).get(item, {}).get(name)

    def number_field(self, component: str, item: str, name: str, least: int = 0) -> int:
        what = say('the field "{name}" of "{component}.{item}"', name=name, component=component, item=item)
        return self._number(self.field(component, item, name), what, f"fields.{component}.{item}", least)

    def _param(self, name: str) -> Any:
        if name not in self.setup.params:
            cause = 'the kit has no param "{name}".'
            self.lacks(cause, 'Add it, or remove "game".', f"param.{name}", name=name)
        return self.setup.params.get(name)

    def _faces(self, die: str) -> list[Any]:
        faces = self.setup.faces.get(die, [])
        if not faces and die in self.setup.counts:
            self.lacks('"{die}" has no faces.', 'Give it the kind "die".', f"faces.{die}", die=die)
        return faces

    def _number(self, value: Any, what: str, setting: str, least: int, most: int = LARGEST_NUMBER) -> int:
        # A card list or a filled-in template may hold a number as text.
        text = str(value).strip().removesuffix(".0")
        if text.isdecimal() and len(text) < 10 and least <= int(text) <= most:
            return int(text)
        cause = say("{what} is missing." if value is None else "{what} is {value:q}.", what=what, value=value)
        self.lacks(cause, "Make it a whole number from {least} to {most}.", setting, least=least, most=most)
        return max(least, min(1, most))
