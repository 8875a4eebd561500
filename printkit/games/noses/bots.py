"""Noses played by bots, which also hold what the table cannot see: the hands and the order of the pile."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from printkit.games.noses.cards import BONUS, COLD, SLOTS, Finger, Nose
from printkit.games.noses.rules import Noses
from printkit.games.rules import Move


def play(game: Noses, rng: Random, greedy: bool) -> Iterator[Move]:
    hands: list[list[str]] = [[] for _ in game.names]
    pile: list[str] = []
    while game.phase == "nose":
        yield rng.choice(game.moves())
    while True:
        yield from _boogers(game, rng)
        for hand, size in zip(hands, game.piles.hands, strict=True):
            while len(hand) < size:
                if not pile:
                    pile += (game.piles.unseen - Counter(card for held in hands for card in held)).elements()
                    rng.shuffle(pile)
                hand.append(pile.pop())
        yield from _turn(game, hands[game.seat], rng, greedy)


def _boogers(game: Noses, rng: Random) -> Iterator[Move]:
    pile = game.layout.booger_pile
    while game.phase == "booger":
        yield "booger", rng.choices(list(pile), list(pile.values()))[0]


def _turn(game: Noses, hand: list[str], rng: Random, greedy: bool) -> Iterator[Move]:
    if flip := _better_side(game, hand, rng) if greedy else rng.choice(["", *game.noses]):
        yield "flip", flip
    while plays := [(card, name) for card in hand for name in game.takers(card)]:
        if greedy:
            worth, card, name = max(
                (_worth(game, card, game.noses[name]), card, name) for card, name in plays
            )
        else:
            worth, (card, name) = rng.randrange(len(plays) + 1), rng.choice(plays)
        if game.has_played and worth <= 0:
            break
        hand.remove(card)
        yield "play", card, name
        yield from _boogers(game, rng)
        while game.replaced:
            # Dropping comes last among the moves.
            yield game.moves()[0] if greedy else rng.choice(game.moves())
    if hand and not game.has_played:
        yield ("cannot_play",)
    for nose in game.noses.values():
        if nose.can_be_picked():
            yield "pick", nose.name
            yield game.random_roll(rng)
            if game.phase == "discard":
                yield "discard", _spare_slot(nose) if greedy else rng.choice(SLOTS)
    yield ("end",)


def _better_side(game: Noses, hand: list[str], rng: Random) -> str:
    """A nose that the hand can fill only if it is turned over; or any, to stir a game that is stuck."""
    held = [game.parts.fingers[card] for card in hand if card in game.parts.fingers]
    for nose in game.noses.values():
        fingers = [*held, *nose.fingers.values()]
        back = nose.card.sides["B" if nose.letter == "A" else "A"]
        if nose.boogers and _fills(fingers, back.limits) and not _fills(fingers, nose.side.limits):
            return nose.name
    is_stuck = game.idle_turns and not any(game.takers(card) for card in hand)
    return rng.choice(list(game.noses)) if is_stuck else ""


def _fills(fingers: list[Finger], limits: dict[str, int]) -> bool:
    return len({slot for _, slot, value in fingers if value <= limits[slot]}) == len(SLOTS)


def _worth(game: Noses, card: str, nose: Nose) -> float:
    """Fingers first, on the fullest nose. Then colds, and +1s where a pick is coming."""
    if card in (COLD, BONUS):
        return (card == COLD) / 2 + nose.can_be_picked() + len(nose.fingers) / 10 * (card == COLD)
    finger = game.parts.fingers[card]
    matches = finger.value == nose.side.limits[finger.slot]
    if not nose.boogers:
        return 0
    return 3 * matches if finger.slot in nose.fingers else 4 + 2 * len(nose.fingers) + matches


def _spare_slot(nose: Nose) -> str:
    """The finger that adds least to the target."""
    return min(SLOTS, key=lambda slot: nose.fingers[slot].value - nose.side.limits[slot])
