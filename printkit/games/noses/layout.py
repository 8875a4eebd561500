"""The noses and boogers on the table."""

from printkit.base.problems import refuse
from printkit.games.noses.cards import Nose, Parts
from printkit.games.terms import term


class Layout:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.noses: dict[str, Nose] = {}
        # The face-down pile, by kind. Its order is unknown.
        self.booger_pile = {item: booger.copies for item, booger in parts.boogers.items()}
        # The noses that are about to get a booger, in order.
        self.waiting: list[Nose] = []

    def nose(self, name: str) -> Nose:
        if name not in self.noses:
            cause = "Nose {name} is not on the table."
            raise refuse("illegal-move", cause, "Choose {choices:or}.", name=name, choices=list(self.noses))
        return self.noses[name]

    def spare_noses(self) -> list[str]:
        return [number for number, card in self.parts.noses.items() if self._laid(number) < card.copies]

    def lay(self, printed: str) -> Nose:
        """`printed` is what the card's upper side says, such as "3A"."""
        number, letter = printed[:-1], printed[-1:]
        if number not in self.spare_noses() or letter not in ("A", "B"):
            laid = number in self.noses and letter in ("A", "B")
            cause = "Nose {number} is on the table already." if laid else "There is no nose {printed:q}."
            fix = "Lay out {choices:or}, with A or B for its side."
            choices = self.spare_noses()
            raise refuse("illegal-move", cause, fix, number=number, printed=printed, choices=choices)
        card, copy = self.parts.noses[number], self._laid(number) + 1
        name = number if copy == 1 else f"{number}.{copy}"
        self.noses[name] = Nose(name, card, letter, card.sides[letter])
        return self.noses[name]

    def expect_boogers(self, noses: list[Nose]) -> None:
        """As many of these noses as the pile can serve get a booger."""
        self.waiting = noses[: sum(self.booger_pile.values())]

    def add_booger(self, item: str) -> Nose:
        if not self.booger_pile[item]:
            cause = "There is no {item} booger left in the pile: the game has {copies}."
            fix = "Look at the card again."
            raise refuse("illegal-move", cause, fix, item=term(item), copies=self.parts.boogers[item].copies)
        self.booger_pile[item] -= 1
        self.waiting[0].boogers.append(item)
        return self.waiting.pop(0)

    def has_boogers(self) -> bool:
        return any(self.booger_pile.values()) or any(nose.boogers for nose in self.noses.values())

    def target_parts(self, nose: Nose) -> tuple[int, int, int, int]:
        """The nose's pips, its boogers' pips, the fingers that equal their limit, and the +1 cards."""
        booger_pips = sum(self.parts.boogers[item].pips for item in nose.boogers)
        return nose.side.pips, booger_pips, nose.matches(), nose.bonus

    def points(self, boogers: list[str]) -> int:
        return sum(self.parts.boogers[item].points for item in boogers)

    def _laid(self, number: str) -> int:
        return sum(nose.card is self.parts.noses[number] for nose in self.noses.values())
