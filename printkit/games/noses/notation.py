"""The notation and display of noses."""

import re
from collections.abc import Iterator
from typing import Any, ClassVar

from printkit.base.messages import counted, joined, plural, say, translatable
from printkit.base.problems import refuse
from printkit.games.noses.cards import BONUS, COLD, SLOTS, Nose, chance_of
from printkit.games.noses.rules import Noses
from printkit.games.notation import Notation, columns, percent
from printkit.games.rules import Move
from printkit.games.words import ARROW, Words, is_number, match

_VERBS = ("nose", "booger", "flip", "play", "move", "drop", "pass", "pick", "roll", "discard", "end")
_TARGET_PARTS = ("{part} (nose)", "{part} (boogers)", "{part} (matching fingers)", "{part} (+1 cards)")
_SYNONYMS = {"examine": "flip", "turn": "flip", "done": "end", "p": "play"}


class NosesNotation(Notation[Noses]):
    LINES: ClassVar = {
        "lay": "nose {side}",
        "booger": "booger {booger}",
        "flip": "flip {nose}",
        "play": "play {card} {nose}",
        "move": "move {nose}",
        "drop": "drop",
        "cannot_play": "pass",
        "pick": "pick {nose}",
        "roll": "roll {dice}",
        "discard": "discard {slot}",
        "end": "end",
    }
    HELP = (
        ("noses 1A 2B 3A 4A", "At the start: the noses, left to right. From then on a nose is its number"),
        ("boogers 1 3", "The boogers turned up, by their points; or small, medium and large"),
        ("flip 2", "Examine: turn nose 2 over"),
        ("play W2 3", "A width 2 finger at nose 3; also L and A. Several can follow: play W2 3 A1 4"),
        ("play cold 3", "A cold at nose 3; its booger is asked for next"),
        ("play +1 3", "A +1 at nose 3"),
        ("move 4", 'The replaced finger goes to nose 4; "drop" takes it out of the game'),
        ("pass", "No card in the hand can be played"),
        ("pick 3 -> 2 5", 'A try at nose 3, and the dice; or "pick 3", then "roll 2 5"'),
        ("discard width", "The finger given up after a pick"),
        ("end", "The turn is over: refill and draw"),
    )
    WORDS = (*SLOTS, COLD, BONUS)
    UNSAID: ClassVar = {
        "lay": translatable("A nose is laid out."),
        "pick": translatable("{name} tries to pick a nose."),
        "end": translatable("{name} ends the turn."),
    }

    def read(self, words: Words) -> Iterator[Move]:
        verb = words.choice(_VERBS, "a move in this game", _SYNONYMS)
        if verb == "booger":
            yield from self._boogers(words)
        elif verb in ("nose", "play"):
            yield self._listed_move(verb, words)
            while words:
                yield self._listed_move(verb, words)
        elif verb in ("flip", "move"):
            yield verb, self._nose(words)
        elif verb == "pick":
            yield "pick", self._nose(words)
            yield from self.roll_if_given(words)
        elif verb == "roll":
            yield self.roll(words)
        elif verb == "discard":
            yield "discard", self._slot(words)
        else:
            yield ("cannot_play" if verb == "pass" else verb,)

    def _listed_move(self, verb: str, words: Words) -> Move:
        if verb == "nose":
            return "lay", (words.next("a nose, such as 1A") + words.skip("a", "b")).upper()
        return "play", self._card(words), self._nose(words)

    def _boogers(self, words: Words) -> Iterator[Move]:
        """All by points, which is what the cards show, or all by name: in "2 large" the 2 may be a nose."""
        boogers = self.rules.parts.boogers
        by_points = is_number(words.peek()) and words.peek() not in boogers
        if not words:
            raise refuse("bad-line", "The line needs a booger.", "Add the points that it shows.")
        while words:
            if not by_points:
                yield "booger", words.choice(boogers, "a booger")
                continue
            points = words.number("a booger's points")
            words.skip("point", "points")
            found = [item for item, booger in boogers.items() if booger.points == points]
            if len(found) != 1:
                cause = (
                    "The game has several kinds of booger worth {points}."
                    if found
                    else "The game has no booger worth {points}."
                )
                fix = "Say {choices:or}."
                raise refuse("bad-line", cause, fix, points=points, choices=found or list(boogers))
            yield "booger", found[0]

    def _card(self, words: Words) -> str:
        """A card by its id, or a finger by its slot and value: "W2", "width 2"."""
        parts, word = self.rules.parts, words.next("a card")
        if word == "+1" and BONUS in parts.deck:
            return BONUS
        letters = word.rstrip("0123456789")
        slot = next((slot for slot in SLOTS if letters and slot.startswith(letters)), None)
        if slot is None or word in map(str.casefold, parts.deck):
            return match(word, parts.deck, "a card in this game")
        value = word[len(letters) :] or str(words.number("the finger's number"))
        for finger in parts.fingers.values():
            if (finger.slot, str(finger.value)) == (slot, value):
                return finger.card
        cause = "The game has no finger {text:q}."
        raise refuse("bad-line", cause, "Look at the card again.", text=f"{slot} {value}")

    def _nose(self, words: Words) -> str:
        words.skip(ARROW, "at", "on", "to")
        words.skip("nose")
        word = words.next("a nose's number")
        if not (parts := re.fullmatch(r"([0-9.]{1,9})([ab]?)", word)):
            raise refuse("bad-line", "{word:q} is not a nose.", "Give the number on its card.", word=word)
        nose = self.rules.noses.get(parts[1])
        if nose and parts[2] and parts[2].upper() != nose.letter:
            cause = "Nose {nose} shows side {letter}."
            raise refuse("bad-line", cause, "Give only its number.", nose=nose.name, letter=nose.letter)
        return parts[1]

    def _slot(self, words: Words) -> str:
        game = self.rules
        if game.phase != "discard" or not (len(words.left) > 1 or words.peek()[-1:].isdigit()):
            return match(words.next("a finger").rstrip("0123456789") or "?", SLOTS, "a finger's slot")
        card = words.next("a finger") if is_number(words.peek()) else self._card(words)
        lying = {finger.card: slot for slot, finger in game.noses[game.at].fingers.items()}
        if card not in lying:
            cause = "Nose {nose} has no finger {card:q}."
            raise game.not_now(cause, nose=game.at, card=game.parts.printed(card))
        return lying[card]

    def show(self) -> list[str]:
        game, piles = self.rules, self.rules.piles
        rows = [["Nose", *(slot.capitalize() for slot in SLOTS), "Booger points", "+1", "Target"]]
        for nose in game.noses.values():
            slots = [
                f"{nose.fingers[slot].value if slot in nose.fingers else '-'} of {limit}"
                for slot, limit in nose.side.limits.items()
            ]
            boogers = " + ".join(str(game.layout.points([item])) for item in nose.boogers)
            target = str(game.target(nose)) if nose.boogers else ""
            rows.append([nose.name + nose.letter, *slots, boogers, str(nose.bonus or ""), target])
        points = ", ".join(f"{name} {score}" for name, score in zip(game.names, game.scores(), strict=True))
        boogers = counted(sum(game.layout.booger_pile.values()), "booger")
        left = f"{boogers}, {counted(piles.pile, 'finger card')}, {counted(len(piles.discards), 'discard')}"
        return [*(columns(rows) if game.noses else []), f"Points: {points}", f"Piles: {left}"]

    def hints(self) -> list[str]:
        game = self.rules
        rolled_for = game.at if game.phase == "roll" else None
        sums = [
            self._sum(nose) for nose in game.noses.values() if nose.can_be_picked() or nose.name == rolled_for
        ]
        return [*sums, *filter(None, [self._stall_warning()])]

    def _sum(self, nose: Nose) -> str:
        parts = enumerate(self.rules.layout.target_parts(nose))
        total = joined([say(_TARGET_PARTS[at], part=part) for at, part in parts if part], " + ")
        hint, chance = "Nose {nose}: {sum} = {target}, a chance of {chance}.", percent(self._chance(nose))
        return say(hint, nose=nose.name, sum=total, target=self.rules.target(nose), chance=chance)

    def _stall_warning(self) -> str:
        game = self.rules
        if not game.idle_turns or (left := game.parts.stall_turns - game.idle_turns) > len(game.names):
            return ""
        return plural(
            left,
            "The game ends in {number} turn unless someone tries to pick.",
            "The game ends in {number} turns unless someone tries to pick.",
        )

    def details(self) -> dict[str, Any]:
        game, piles = self.rules, self.rules.piles
        is_busy = game.phase in ("replaced", "roll", "discard")
        return {
            "noses": [self._describe_nose(nose) for nose in game.noses.values()],
            "spare_noses": {number: game.parts.noses[number].item for number in game.layout.spare_noses()},
            "at": game.at if is_busy else None,
            "replaced": game.replaced and game.replaced.card,
            "waiting": [nose.name for nose in game.layout.waiting],
            "booger_pile": dict(game.layout.booger_pile),
            "finger_pile": piles.pile,
            "unseen": dict(piles.unseen),
            "discards": list(piles.discards),
            "out_of_game": list(piles.out_of_game),
            "names": {card: game.parts.printed(card) for card in game.parts.deck},
            "fingers": {card: finger._asdict() for card, finger in game.parts.fingers.items()},
            "stall_warning": self._stall_warning(),
            "turns_until_stall": game.parts.stall_turns - game.idle_turns,
        }

    def player(self, seat: int) -> dict[str, Any]:
        return {"boogers": list(self.rules.won[seat]), "hand": self.rules.piles.hands[seat]}

    def _describe_nose(self, nose: Nose) -> dict[str, Any]:
        return {
            "nose": nose.name,
            "item": nose.card.item,
            "side": nose.letter,
            "limits": dict(nose.side.limits),
            "pips": nose.side.pips,
            "fingers": {slot: finger.card for slot, finger in nose.fingers.items()},
            "boogers": list(nose.boogers),
            "bonus": nose.bonus,
            "tried": nose.tried,
            "target": self.rules.target(nose),
            "chance": self._chance(nose),
            "sum": self._sum(nose),
        }

    def _chance(self, nose: Nose) -> float:
        return chance_of(self.rules.target(nose), self.rules.parts.dice, self.rules.parts.faces)
