"""Examine, play, pick, refill, draw: fill a nose's three slots, then roll at or under its target."""

from collections.abc import Sequence

from printkit.base.messages import joined, plural, say
from printkit.base.problems import refuse
from printkit.games.noses.cards import BONUS, COLD, SLOTS, Finger, Nose, Parts
from printkit.games.noses.layout import Layout
from printkit.games.noses.piles import Piles
from printkit.games.rules import Move, Rules, Throw
from printkit.games.terms import terms

_NOW_TOO_MUCH = {
    "width": "Discard its {card}: it is now too wide.",
    "length": "Discard its {card}: it is now too long.",
    "angle": "Discard its {card}: it is now too bent.",
}
_TOO_MUCH = {
    "width": "That finger is too wide: nose {nose} takes {limit} at most.",
    "length": "That finger is too long: nose {nose} takes {limit} at most.",
    "angle": "That finger is too bent: nose {nose} takes {limit} at most.",
}
_GETS_BOOGER = {
    "small": "Nose {nose} gets a small booger, worth {points}.",
    "medium": "Nose {nose} gets a medium booger, worth {points}.",
    "large": "Nose {nose} gets a large booger, worth {points}.",
}
_STEPS = ("examine", "play", "pick")


class Noses(Rules):
    """Phases: nose (set-up); a turn's steps examine, play and pick; and what interrupts those:
    booger (one is turned up), replaced (a finger must move), roll, discard.
    """

    def __init__(self, parts: Parts, names: Sequence[str]) -> None:
        super().__init__(names, "nose")
        self.parts = parts
        self.layout = Layout(parts)
        self.noses = self.layout.noses
        self.piles = Piles(parts.deck, len(names), parts.hand_size)
        self.won: list[list[str]] = [[] for _ in names]
        self.has_played = False
        self.idle_turns = 0
        # What follows the booger phase: a step of the turn, or "draw".
        self.after_boogers = "examine"
        # The nose being picked or just left by the replaced finger, and that finger.
        self.at = ""
        self.replaced: Finger | None = None
        self.attempts = self.successes = 0

    def scores(self) -> list[int]:
        return [self.layout.points(boogers) for boogers in self.won]

    def rates(self) -> dict[str, tuple[int, int]]:
        stalled = int(self.idle_turns >= self.parts.stall_turns)
        return {"picks that succeed": (self.successes, self.attempts), "games that stall": (stalled, 1)}

    def throw(self) -> Throw | None:
        return Throw(self.parts.dice, self.parts.faces) if self.phase == "roll" else None

    def moves(self) -> list[Move]:
        if self.phase == "nose":
            return [("lay", number + letter) for number in self.layout.spare_noses() for letter in "AB"]
        if self.phase == "booger":
            return [("booger", item) for item, left in self.layout.booger_pile.items() if left]
        if self.replaced:
            return [
                *(("move", name) for name in self.takers(self.replaced.card) if name != self.at),
                ("drop",),
            ]
        if self.phase not in _STEPS:
            return [("discard", slot) for slot in SLOTS if self.phase == "discard"]
        moves: list[Move] = [("flip", name) for name in self.noses if self.phase == "examine"]
        if self.phase != "pick" and self.piles.hands[self.seat]:
            moves += [("play", card, name) for card in +self.piles.unseen for name in self.takers(card)]
        if self._must_play():
            return [*moves, ("cannot_play",)] if self._may_be_unable() else moves
        return [*moves, *(("pick", name) for name, n in self.noses.items() if n.can_be_picked()), ("end",)]

    def due(self) -> str:
        name = self.names[self.seat]
        if self.phase == "nose":
            one, other = "Lay out {number} nose, either side up.", "Lay out {number} noses, either side up."
            return plural(self.parts.table_noses - len(self.noses), one, other)
        if self.phase == "booger":
            waiting = [nose.name for nose in self.layout.waiting]
            if waiting[1:]:
                return say("Turn up a booger for each of noses {noses:and}.", noses=waiting)
            return say("Turn up a booger for nose {nose}.", nose=waiting[0])
        if self.replaced:
            due = "{name} moves the replaced {card} to another nose, or drops it."
            return say(due, name=name, card=self._printed(self.replaced.card))
        if self.phase == "roll":
            due = "{name} rolls for nose {nose}, and needs {target} or less."
            return say(due, name=name, nose=self.at, target=self.target(self.noses[self.at]))
        if self.phase == "discard":
            return say(
                "{name} discards a finger from nose {nose}: width, length or angle.", name=name, nose=self.at
            )
        may_flip = self.phase == "examine"
        if self._must_play():
            return say(
                "{name} may flip a nose, then plays a card." if may_flip else "{name} plays a card.",
                name=name,
            )
        steps = [say("flip a nose")] * may_flip
        steps += [say("play more")] * (self.phase != "pick" and self.piles.hands[self.seat] > 0)
        steps += [say("pick {nose}", nose=nose.name) for nose in self.noses.values() if nose.can_be_picked()]
        return say("{name} may {steps:or}.", name=name, steps=[*steps, say("end the turn")])

    def target(self, nose: Nose) -> int:
        return sum(self.layout.target_parts(nose))

    def takers(self, card: str) -> list[str]:
        """The noses where the card can go."""
        finger = self.parts.fingers.get(card)
        return [name for name, nose in self.noses.items() if finger is None or nose.accepts(finger)]

    def lay(self, printed: str) -> None:
        if self.phase != "nose":
            one, other = "The table has its {number} nose.", "The table has its {number} noses."
            raise self.not_now(plural(self.parts.table_noses, one, other))
        nose = self.layout.lay(printed)
        if nose.name != printed[:-1]:
            self.note("This copy of the card is called nose {nose}.", nose=nose.name)
        if len(self.noses) == self.parts.table_noses:
            self._turn_up_boogers(list(self.noses.values()), "examine")

    def booger(self, item: str) -> None:
        if self.phase != "booger":
            raise self.not_now("No booger is turned up now.")
        nose, points = self.layout.add_booger(item), self.parts.boogers[item].points
        news = _GETS_BOOGER.get(item, "Nose {nose} gets a {item} booger, worth {points}.")
        self.note(news, nose=nose.name, item=item, points=points)
        self._turn_up_boogers(self.layout.waiting, self.after_boogers)

    def flip(self, name: str) -> None:
        if self.phase != "examine":
            raise self.not_now("You may turn over only one nose, and only at the start of your turn.")
        nose = self.layout.nose(name)
        nose.letter = "B" if nose.letter == "A" else "A"
        nose.side = nose.card.sides[nose.letter]
        self.note("Nose {nose} now shows side {letter}.", nose=name, letter=nose.letter)
        for slot, finger in list(nose.fingers.items()):
            if finger.value > nose.side.limits[slot]:
                self.piles.discards.append(nose.fingers.pop(slot).card)
                self.note(_NOW_TOO_MUCH[slot], card=self._printed(finger.card))
        self.phase = "play"

    def play(self, card: str, name: str) -> None:
        if self.phase not in ("examine", "play"):
            raise self.not_now("Cards are played before you pick." if self.phase == "pick" else "Not yet.")
        nose, finger = self.layout.nose(name), self.parts.fingers.get(card)
        if not self.piles.hands[self.seat]:
            raise self.not_now("{name} has no card left in hand.", name=self.names[self.seat])
        if not self.piles.unseen[card]:
            printed, copies = self.parts.printed(card), self.parts.deck[card]
            cause = "Nobody can hold another {printed}: the game has {copies}, and all are used."
            raise refuse("illegal-move", cause, "Look at the card again.", printed=printed, copies=copies)
        if finger:
            self._put(finger, nose)
        elif card == BONUS:
            nose.bonus += 1
            self.phase = "play"
            self.note("Nose {nose} gets a +1.", nose=name)
        else:
            self.piles.discards.append(COLD)
            self._turn_up_boogers([nose], "play")
            self.note(
                "Discard the cold."
                if self.layout.waiting
                else "Discard the cold: with no pile it does nothing."
            )
        self.piles.play(self.seat, card)
        self.has_played = True

    def move(self, name: str) -> None:
        finger = self._replaced_finger()
        if name == self.at:
            raise self.not_now("A replaced finger cannot stay at the same nose.")
        self._put(finger, self.layout.nose(name))

    def drop(self) -> None:
        card = self._replaced_finger().card
        self.piles.out_of_game.append(card)
        self.note("The {card} leaves the game.", card=self._printed(card))
        self.phase, self.replaced = "play", None

    def cannot_play(self) -> None:
        if self.phase not in _STEPS or not self._must_play():
            raise self.not_now("You pass only when none of your cards can be played.")
        if not self._may_be_unable():
            raise self.not_now("One of your cards must fit, so you have to play.")
        self.note("{name} has no card that can be played.", name=self.names[self.seat])
        self.phase = "pick"

    def pick(self, name: str) -> None:
        self._check_has_played()
        nose = self.layout.nose(name)
        if nose.tried:
            raise self.not_now("You may try each nose only once in a turn.")
        if empty := [slot for slot in SLOTS if slot not in nose.fingers]:
            cause = "A pick takes all three fingers, and nose {name} has no {empty:or}."
            raise self.not_now(cause, name=name, empty=terms(empty))
        if not nose.boogers:
            raise self.not_now("Nose {name} has no booger to pick.", name=name)
        self.phase, self.at, nose.tried = "roll", name, True

    def roll(self, shown: tuple[int, ...]) -> None:
        self.check_roll(shown)
        nose, name = self.noses[self.at], self.names[self.seat]
        total, target = sum(shown), self.target(nose)
        if not self.is_silent:
            news = "{name} rolls {dice} = {total}, and the target is {target}."
            self.note(news, name=name, dice=joined(shown, " + "), total=total, target=target)
        self.attempts += 1
        if total > target:
            self.note("Too high: the booger stays.")
            self.phase = "pick"
        else:
            one, other = "Picked! {name} wins {number} point.", "Picked! {name} wins {number} points."
            self.note(self.plural(self.layout.points(nose.boogers), one, other, name=name))
            self.won[self.seat] += nose.boogers
            self.phase, nose.boogers = "discard", []
            self.successes += 1
        self._remove_bonus(nose)
        if not self.layout.has_boogers():
            self.finish(self.leaders())

    def discard(self, slot: str) -> None:
        if self.phase != "discard":
            raise self.not_now("You discard a finger only after picking a booger.")
        self.piles.discards.append(self.noses[self.at].fingers.pop(slot).card)
        self.note("The {card} goes to the discards.", card=self._printed(self.piles.discards[-1]))
        self.phase = "pick"

    def end(self) -> None:
        self._check_has_played()
        self.idle_turns = 0 if any(nose.tried for nose in self.noses.values()) else self.idle_turns + 1
        for nose in self.noses.values():
            nose.tried = False
            self._remove_bonus(nose)
        if self.idle_turns >= self.parts.stall_turns:
            one, other = (
                "Nobody has tried to pick for {number} turn.",
                "Nobody has tried to pick for {number} turns.",
            )
            self.note(self.plural(self.idle_turns, one, other))
            self.finish(self.leaders())
        else:
            self._turn_up_boogers([nose for nose in self.noses.values() if not nose.boogers], "draw")

    def _printed(self, card: str) -> str:
        return "" if self.is_silent else self.parts.printed(card)

    def _must_play(self) -> bool:
        return self.phase != "pick" and not self.has_played and self.piles.hands[self.seat] > 0

    def _may_be_unable(self) -> bool:
        """Whether the hidden hand could hold only cards that fit nowhere."""
        useless = sum(left for card, left in self.piles.unseen.items() if not self.takers(card))
        return useless >= self.piles.hands[self.seat]

    def _check_has_played(self) -> None:
        if self.phase not in _STEPS:
            raise self.not_now("Not yet.")
        if self._must_play():
            cause = "You must play at least one card if you can."
            raise refuse("illegal-move", cause, 'If none fits, say "pass".')

    def _replaced_finger(self) -> Finger:
        if self.replaced is None:
            raise self.not_now("No finger has been replaced.")
        return self.replaced

    def _put(self, finger: Finger, nose: Nose) -> None:
        lying, limit = nose.fingers.get(finger.slot), nose.side.limits[finger.slot]
        if finger.value > limit:
            fix = self._where_else(finger)
            raise refuse("illegal-move", _TOO_MUCH[finger.slot], fix, nose=nose.name, limit=limit)
        if lying and lying.value >= finger.value:
            cause = "Only a higher finger can replace the {card} there."
            raise refuse("illegal-move", cause, self._where_else(finger), card=self.parts.printed(lying.card))
        nose.fingers[finger.slot] = finger
        self.note("Nose {nose} gets the {card}.", nose=nose.name, card=self._printed(finger.card))
        self.phase, self.at, self.replaced = "replaced" if lying else "play", nose.name, lying

    def _where_else(self, finger: Finger) -> str:
        if noses := self.takers(finger.card):
            return say("It can go to nose {noses:or}.", noses=noses)
        return say('No nose can take it, so say "drop".' if self.replaced else "No nose can take it now.")

    def _remove_bonus(self, nose: Nose) -> None:
        if nose.bonus:
            self.piles.out_of_game += [BONUS] * nose.bonus
            self.note("Take every +1 at nose {nose} out of the game.", nose=nose.name)
            nose.bonus = 0

    def _turn_up_boogers(self, noses: list[Nose], then: str) -> None:
        self.layout.expect_boogers(noses)
        self.phase, self.after_boogers = "booger" if self.layout.waiting else then, then
        if self.phase == "draw":
            drawn, shuffled = self.piles.draw(self.seat)
            one, other = "{name} draws {number} card.", "{name} draws {number} cards."
            draws = self.plural(drawn, one, other, name=self.names[self.seat])
            shuffle = "When the pile runs out, shuffle the discards into a new one."
            self.note(joined([draws, say(shuffle)], " ") if shuffled else draws)
            self.phase, self.seat, self.has_played = "examine", (self.seat + 1) % len(self.names), False
            self.turns += 1
