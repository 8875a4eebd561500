"""Blaze's notation and display."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from printkit.base.messages import say, translatable
from printkit.games.blaze.parts import REWARDS, SECTIONS, TOKENS, Token
from printkit.games.blaze.rules import Blaze
from printkit.games.notation import Notation, columns
from printkit.games.rules import Move
from printkit.games.words import ARROW, Words, is_number

_VERBS = ("plan", "lift", "roll", "reward", *SECTIONS)
_SYNONYMS = {"basement": "pipe", "b": "pipe", "repair": "pipe", "place": "plan"}
_REWARD_TITLES = ("shut the door", "stay calm", "take fuel away", "keep exits clear")
_REWARD_SYNONYMS = {"flames": "door", "repair": "calm", "danger": "exit"}


class BlazeNotation(Notation[Blaze]):
    LINES: ClassVar = {
        "plan": "plan {player} {token} {board} {section}",
        "lift": "lift {player} {token} {board} {section}",
        "choose": "{section} {board} by {player}",
        "roll": "roll {dice}",
        "reward": "reward {reward} {board}",
    }
    HELP: ClassVar[Sequence[tuple[str, str]]] = (
        ("plan Ada store store pipe danger Ben pipe", "Ada's tokens: four on her own board, one on Ben's"),
        ("plan Ada friend Ben store", "One token, by its kind: self, friend or any"),
        ("lift Ada Ben store", "Take a token back, before the first roll"),
        ("roll 5 2 6", "The die for each of the next tokens, in the order of placing"),
        ("store Ada 5 2", "Out of order: the die for tokens on Ada's store, danger or pipe (Basement)"),
        ("store Ada by Ben 5", "The same for a token that Ben placed"),
        ("reward door Ada", "Clear all of Ada's flames"),
        ("reward calm Ada", "Repair one step of Ada's pipe"),
        ("reward fuel", "No new flames next round, on the board that earned it"),
        ("reward exit Ada", "Lower Ada's danger"),
    )
    WORDS = (*TOKENS, *SECTIONS, *REWARDS, "by")
    UNSAID: ClassVar = {"choose": translatable("Another token is rolled for first.")}

    def read(self, words: Words) -> Iterator[Move]:
        game = self.rules
        verb = words.choice(_VERBS, "a move in this game", _SYNONYMS)
        if verb in ("plan", "lift"):
            seat = words.whole_name(followed=True) if len(game.names) == 1 else words.player()
            yield verb, *self._token(verb, seat or 0, words)
            while words:
                yield verb, *self._token(verb, seat or 0, words)
        elif verb == "reward":
            reward = self._reward(words)
            is_plain = not words and (reward == "fuel" or len(game.names) == 1)
            yield "reward", reward, game.earner if is_plain else words.player()
        elif verb == "roll":
            if not words:
                yield self.roll(words)
            while words:
                yield "roll", (self.face(words),)
        else:
            alone = len(game.names) == 1 and (not words or is_number(words.peek()))
            board = 0 if alone else words.player()
            owner = words.player() if words.skip("by") else None
            words.skip(ARROW)
            if not words:
                yield self._choice(verb, board, owner)
            while words:
                yield self._choice(verb, board, owner)
                yield "roll", (self.face(words),)

    def _reward(self, words: Words) -> str:
        """Its key word, or its whole title on the board."""
        for reward, title in zip(REWARDS, _REWARD_TITLES, strict=True):
            if words.left[: len(title.split())] == title.split():
                del words.left[: len(title.split())]
                return reward
        return words.choice(REWARDS, "a reward", _REWARD_SYNONYMS)

    def _token(self, verb: str, seat: int, words: Words) -> Token:
        """Where the kind goes unsaid, Self and Friend are used up before Any."""
        kind, board = words.skip(*TOKENS), words.whole_name(followed=True)
        board = seat if board is None else board
        section = words.choice(SECTIONS, "a section of a board", _SYNONYMS)
        if section == "danger":
            words.skip("zone")
        narrow = Token(seat, kind or ("self" if board == seat else "friend"), board, section)
        free = narrow._replace(kind=kind or "any")
        if verb == "lift":
            return free if free in self.rules.tokens else narrow
        hand = self.rules.hands[seat]
        if hand.get(narrow.kind) or hand.get(free.kind):
            return narrow if hand.get(narrow.kind) else free
        # The token that is left cannot go there, and the rules will say why.
        return narrow._replace(kind=kind or next((kind for kind in hand if hand[kind]), "any"))

    def _choice(self, section: str, board: int, owner: int | None) -> Move:
        there = (token.owner for token in self.rules.tokens if token[2:] == (board, section))
        return "choose", section, board, next(there, board) if owner is None else owner

    def show(self) -> list[str]:
        game, parts = self.rules, self.rules.parts
        rows = [["", "Flames", "Danger", "Bonus", "Repairs", "Spread", "Tokens on the board"]]
        for seat, board in enumerate(game.boards):
            lying = Counter(token.section for token in game.tokens if token.board == seat)
            rows.append(
                [
                    game.names[seat],
                    f"{board.flames}/{parts.most_flames}",
                    f"{board.danger}/{parts.danger_limit}",
                    f"{board.bonus}/{parts.bonus_steps}",
                    f"{board.repairs}/{len(parts.pipe)}",
                    "clear" if board.clear else "none" if board.shielded else str(parts.pipe[board.repairs]),
                    ", ".join(f"{lying[section]} {section}" for section in SECTIONS if lying[section]),
                ]
            )
        return columns(rows)

    def hints(self) -> list[str]:
        game, hints = self.rules, list[str]()
        for seat, (name, board) in enumerate(zip(game.names, game.boards, strict=True)):
            if board.danger + board.flames >= game.parts.danger_limit:
                hint = "Watch out: as things stand, {name}'s danger ({danger} + {flames}) loses the game."
                hints.append(say(hint, name=name, danger=board.danger, flames=board.flames))
            if not board.clear and not game.can_repair(seat):
                hint = "{name} is {gap} ahead, and cannot repair until others catch up."
                hints.append(say(hint, name=name, gap=game.parts.max_gap))
        return hints

    def details(self) -> dict[str, Any]:
        game, parts = self.rules, self.rules.parts
        return {
            "pipe": list(parts.pipe),
            "danger_limit": parts.danger_limit,
            "bonus_steps": parts.bonus_steps,
            "most_flames": parts.most_flames,
            "rolls": dict(parts.rolls),
            "earner": game.names[game.earner] if game.phase == "reward" else None,
            "tokens": [
                {"player": game.names[owner], "token": kind, "board": game.names[board], "section": section}
                for owner, kind, board, section in game.tokens
            ],
        }

    def player(self, seat: int) -> dict[str, Any]:
        game, board = self.rules, self.rules.boards[seat]
        return {
            "flames": board.flames,
            "danger": board.danger,
            "bonus": board.bonus,
            "clear": board.clear,
            "shielded": board.shielded,
            "can_repair": not board.clear and game.can_repair(seat),
            "next_spread": game.spreading(board),
            "danger_after_burn": min(board.danger + board.flames, game.parts.danger_limit),
            "hand": dict(game.hands[seat]),
        }
