"""Where the finger cards are, as far as the table can tell."""

from collections import Counter
from collections.abc import Mapping


class Piles:
    def __init__(self, deck: Mapping[str, int], players: int, hand_size: int) -> None:
        self.hand_size = hand_size
        # The cards that are in a hand or in the pile; nobody at the table knows which.
        self.unseen = Counter(deck)
        self.hands = [hand_size] * players
        self.pile = self.unseen.total() - sum(self.hands)
        self.discards: list[str] = []
        self.out_of_game: list[str] = []

    def play(self, seat: int, card: str) -> None:
        self.unseen[card] -= 1
        self.hands[seat] -= 1

    def draw(self, seat: int) -> tuple[int, bool]:
        """Fill the hand. Returns how many cards were drawn, and whether the discards were shuffled."""
        wanted = self.hand_size - self.hands[seat]
        shuffled = wanted > self.pile and bool(self.discards)
        if shuffled:
            self.unseen.update(self.discards)
            self.pile += len(self.discards)
            self.discards = []
        drawn = min(wanted, self.pile)
        self.pile -= drawn
        self.hands[seat] += drawn
        return drawn, shuffled
