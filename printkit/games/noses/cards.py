"""The cards of a noses kit, and one nose on the table."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from printkit.base.messages import say
from printkit.games.setup import Needs
from printkit.games.terms import term, terms
from printkit.games.words import split

SLOTS = ("width", "length", "angle")
_FINGERS = {"width": "W{value}", "length": "L{value}", "angle": "A{value}"}
COLD, BONUS = "cold", "bonus"
FIELDS = {
    "noses": ["card", *(f"{side}_{name}" for side in "ab" for name in (*SLOTS, "pips"))],
    "boogers": ["points", "pips"],
    "fingers": ["slot", "value"],
}


class Side(NamedTuple):
    limits: dict[str, int]
    pips: int


class NoseCard(NamedTuple):
    item: str
    copies: int
    sides: dict[str, Side]


class Booger(NamedTuple):
    copies: int
    points: int
    pips: int


class Finger(NamedTuple):
    card: str
    slot: str
    value: int


class Parts(NamedTuple):
    # By the number printed on the card.
    noses: dict[str, NoseCard]
    boogers: dict[str, Booger]
    # The copies of each card in the finger pile, colds and +1s too.
    deck: dict[str, int]
    fingers: dict[str, Finger]
    hand_size: int
    table_noses: int
    stall_turns: int
    dice: int
    faces: tuple[int, ...]

    def printed(self, card: str) -> str:
        """What players see on a card of the finger pile: "W2", "+1"."""
        if finger := self.fingers.get(card):
            return say(_FINGERS[finger.slot], value=finger.value)
        return "+1" if card == BONUS else term(card)


def read_parts(needs: Needs) -> Parts:
    needs.seats(2)
    hand_size, table_noses = needs.param("hand_size", 1), needs.param("table_noses", 1, 20)
    needs.total("noses", table_noses, say("to lay out on the table"))
    needs.total("boogers", table_noses, say("one for each nose on the table"))
    needs.total("fingers", hand_size * needs.players, say("{least} for each player", least=hand_size))
    boogers = {
        item: Booger(copies, *(needs.number_field("boogers", item, name) for name in FIELDS["boogers"]))
        for item, copies in _named(needs, "boogers").items()
    }
    deck = _named(needs, "fingers")
    fingers = {card: _finger(needs, card) for card in deck if card not in (COLD, BONUS)}
    noses = _noses(needs)
    lowest = {slot: min((f.value for f in fingers.values() if f.slot == slot), default=0) for slot in SLOTS}
    sides = [side for nose in noses.values() for side in nose.sides.values()]
    if not any(all(0 < lowest[slot] <= side.limits[slot] for slot in SLOTS) for side in sides) and sides:
        cause = "no nose can get a finger in all three slots, so nobody can ever pick."
        needs.lacks(
            cause, "Add fingers that fit, for each of {slots:and}.", "count.fingers", slots=terms(SLOTS)
        )
    stall_turns, dice, faces = (
        needs.param("stall_turns", 1),
        needs.dice("dice"),
        needs.numbered_faces("dice", 0),
    )
    return Parts(noses, boogers, deck, fingers, hand_size, table_noses, stall_turns, dice, faces)


def _named(needs: Needs, component: str) -> dict[str, int]:
    """The counts of items whose ids players will type."""
    items = needs.items(component)
    for item in items:
        if len(split(item)) != 1 or "#" in item or ";" in item:
            cause = "the id {item:q} cannot be typed as a move."
            needs.lacks(cause, "Make it one word.", f"fields.{component}.{item}", item=item)
    return items


def _finger(needs: Needs, card: str) -> Finger:
    slot = str(needs.field("fingers", card, "slot")).strip().casefold()
    if slot not in SLOTS:
        cause = '"fingers.{card}" has no slot that a nose has.'
        needs.lacks(cause, 'Set its "slot" to {slots:or}.', f"fields.fingers.{card}", card=card, slots=SLOTS)
    return Finger(card, slot, needs.number_field("fingers", card, "value", 1))


def _noses(needs: Needs) -> dict[str, NoseCard]:
    noses: dict[str, NoseCard] = {}
    positions = {item: position for position, item in enumerate(needs.setup.counts.get("noses", {}), 1)}
    for item, copies in needs.items("noses").items():
        numbered = needs.field("noses", item, "card") is not None
        number = str(needs.number_field("noses", item, "card") if numbered else positions[item])
        if number in noses:
            cause = "two different noses have the number {number}."
            needs.lacks(cause, 'Give each its own "card".', f"fields.noses.{item}", number=number)
        sides = {
            side.upper(): Side(
                {slot: needs.number_field("noses", item, f"{side}_{slot}") for slot in SLOTS},
                needs.number_field("noses", item, f"{side}_pips"),
            )
            for side in "ab"
        }
        noses[number] = NoseCard(item, copies, sides)
    return noses


@dataclass(slots=True)
class Nose:
    # The card's number; "3.2" for a second copy of card 3.
    name: str
    card: NoseCard
    letter: str
    side: Side
    fingers: dict[str, Finger] = field(default_factory=dict)
    boogers: list[str] = field(default_factory=list)
    bonus: int = 0
    tried: bool = False

    def accepts(self, finger: Finger) -> bool:
        lying = self.fingers.get(finger.slot)
        return (lying.value if lying else 0) < finger.value <= self.side.limits[finger.slot]

    def matches(self) -> int:
        return sum(finger.value == self.side.limits[slot] for slot, finger in self.fingers.items())

    def can_be_picked(self) -> bool:
        return len(self.fingers) == len(SLOTS) and bool(self.boogers) and not self.tried


@lru_cache(maxsize=256)
def chance_of(target: int, dice: int, faces: tuple[int, ...]) -> float:
    """The chance that the dice add up to the target or less."""
    totals = Counter({0: 1})
    for _ in range(dice):
        before, totals = totals, Counter()
        for total, ways in before.items():
            for face in faces:
                totals[total + face] += ways
    return sum(ways for total, ways in totals.items() if total <= target) / totals.total()
