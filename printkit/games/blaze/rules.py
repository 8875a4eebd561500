"""Spread, plan, execute, burn: mend every pipe before any danger marker reaches the end."""

from collections.abc import Sequence

from printkit.base.messages import joined, plural, say, translatable
from printkit.base.problems import refuse
from printkit.games.blaze.parts import REWARDS, SECTIONS, Board, Parts, Token
from printkit.games.rules import Move, Rules, Throw
from printkit.games.terms import term

_SPOTS = {"store": "{name}'s Store", "danger": "{name}'s Danger Zone", "pipe": "{name}'s Basement"}
_HELD = {"self": "{count} self", "friend": "{count} friend", "any": "{count} any"}


class Blaze(Rules):
    """Phases: plan (until the first die is rolled), execute, reward. Spread and burn happen by themselves."""

    UNIT = "round"

    def __init__(self, parts: Parts, names: Sequence[str]) -> None:
        super().__init__(names, "plan")
        self.parts = parts
        self.boards = [Board(parts.start_flames) for _ in names]
        # The tokens that each player has yet to place, by kind.
        self.hands: list[dict[str, int]] = []
        self.unplaced = 0
        # The tokens on the boards. The next roll is for the first.
        self.tokens: list[Token] = []
        # The board whose bonus marker has just reached B.
        self.earner = 0
        self._spread()

    def scores(self) -> list[int]:
        return [board.repairs for board in self.boards]

    def shares_fate(self) -> bool:
        return True

    def throw(self) -> Throw | None:
        return None if self.unplaced or self.phase == "reward" else Throw(1, self.parts.faces)

    def moves(self) -> list[Move]:
        if self.phase == "reward":
            return [
                ("reward", reward, board)
                for reward in REWARDS
                for board in self.seats
                if not self._against_reward(reward, board)
            ]
        moves: list[Move] = [("plan", *token) for seat in self.seats for token in self.places(seat)]
        if not self.unplaced:
            moves += [("choose", token.section, token.board, token.owner) for token in self.tokens]
        if self.phase == "plan":
            moves += [("lift", *token) for token in self.tokens]
        return list(dict.fromkeys(moves))

    def due(self) -> str:
        name = self.names[self.seat]
        if self.phase == "reward":
            return say("{name} chooses a reward: door, calm, fuel or exit.", name=name)
        if self.unplaced:
            hand = [say(_HELD[kind], count=left) for kind, left in self.hands[self.seat].items() if left]
            return say("Round {round}: {name} places {tokens:and}.", round=self.turns, name=name, tokens=hand)
        due = "Roll for a token, in any order. Next: {spot}, {needed} or more."
        return say(due, spot=self.spot(self.tokens[0]), needed=self.needed(self.tokens[0]))

    def spot(self, token: Token) -> str:
        return self.say(_SPOTS[token.section], name=self.names[token.board])

    def needed(self, token: Token) -> int:
        return self.parts.rolls[token.section]

    def places(self, seat: int) -> list[Token]:
        """Each way in which the player may place a token."""
        return [
            Token(seat, kind, board, section)
            for kind, left in self.hands[seat].items()
            for board in self.seats
            if left and not self.against_placing(seat, kind, board)
            for section in SECTIONS
        ]

    def against_placing(self, seat: int, kind: str, board: int) -> str:
        """The rule that keeps this token off that board, if one does."""
        if self.boards[board].clear:
            return say("{name}'s board is clear, and needs no more tokens.", name=self.names[board])
        if kind == "self" and board != seat:
            return translatable("A Self token goes on your own board.")
        if kind == "friend" and board == seat:
            return translatable("A Friend token goes on another player's board.")
        return ""

    def can_repair(self, seat: int) -> bool:
        return self.boards[seat].repairs < min(self.scores()) + self.parts.max_gap

    def spreading(self, board: Board) -> int:
        """The flames that the next spread would add."""
        if board.clear or board.shielded:
            return 0
        return min(self.parts.pipe[board.repairs], self.parts.most_flames - board.flames)

    def plan(self, seat: int, kind: str, board: int, section: str) -> None:
        self._check_planning()
        if rule := self.against_placing(seat, kind, board):
            raise refuse("illegal-move", rule, "Choose another board.")
        if not self.hands[seat].get(kind):
            cause = "{name} has no {kind} token to place."
            raise self.not_now(cause, name=self.names[seat], kind=term(kind.capitalize()))
        self.tokens.append(Token(seat, kind, board, section))
        self._note_token(translatable("{name} puts {kind} on {spot}."), self.tokens[-1])
        self._change_hand(seat, kind, -1)

    def lift(self, seat: int, kind: str, board: int, section: str) -> None:
        self._check_planning()
        token = Token(seat, kind, board, section)
        if token not in self.tokens:
            cause = "{name} has no such token on {spot}."
            raise self.not_now(cause, name=self.names[seat], spot=self.spot(token))
        self.tokens.remove(token)
        self._note_token(translatable("{name} takes {kind} back from {spot}."), token)
        self._change_hand(seat, kind, 1)

    def choose(self, section: str, board: int, owner: int) -> None:
        """Say which token the next roll is for."""
        self.throw_due()
        for index, token in enumerate(self.tokens):
            if (token.section, token.board, token.owner) == (section, board, owner):
                self.tokens.insert(0, self.tokens.pop(index))
                self.seat = owner
                return
        there = any((token.section, token.board) == (section, board) for token in self.tokens)
        cause = "No token of {name}'s is left on {spot}." if there else "No token is left on {spot}."
        raise self.not_now(cause, name=self.names[owner], spot=self.spot(Token(owner, "", board, section)))

    def throw_due(self) -> Throw:
        if self.unplaced:
            raise self.not_now("Every token must be placed before the first die is rolled.")
        if self.phase == "reward":
            raise self.not_now("A reward is taken at once, before the next roll.")
        return super().throw_due()

    def roll(self, shown: tuple[int, ...]) -> None:
        self.check_roll(shown)
        self.phase = "execute"
        token = self.tokens.pop(0)
        if shown[0] < self.needed(token):
            effect = self.say("a miss, since it needs {needed} or more.", needed=self.needed(token))
        elif token.section == "store":
            effect = self._extinguish(token)
        elif token.section == "danger":
            effect = self._lower_danger(token.board, 1)
        elif self.can_repair(token.board):
            effect = self._repair(token.board)
        else:
            effect = self.say(
                "no repair, since nobody may get more than {gap} ahead.", gap=self.parts.max_gap
            )
        self.note("{roll} for {spot}: {effect}", roll=shown[0], spot=self.spot(token), effect=effect)
        if self.phase != "reward":
            self._go_on()

    def reward(self, reward: str, seat: int) -> None:
        if self.phase != "reward":
            raise self.not_now("You get a reward only when a bonus marker reaches B.")
        if rule := self._against_reward(reward, seat):
            raise refuse("illegal-move", rule, "Choose another board or another reward.")
        if reward == "door":
            self.boards[seat].flames, effect = 0, self.say("all flames are out.")
        elif reward == "calm":
            effect = self._repair(seat)
        elif reward == "fuel":
            self.boards[seat].shielded, effect = True, self.say("no new flames next round.")
        else:
            effect = self._lower_danger(seat, self.parts.danger_relief)
        self.note("A reward for {name}'s board: {effect}", name=self.names[seat], effect=effect)
        self.phase = "execute"
        self._go_on()

    def _note_token(self, news: str, token: Token) -> None:
        if not self.is_silent:
            self.note(
                news, name=self.names[token.owner], kind=term(token.kind.capitalize()), spot=self.spot(token)
            )

    def _check_planning(self) -> None:
        if self.phase != "plan":
            raise self.not_now("No token moves once the first die is rolled.")

    def _change_hand(self, seat: int, kind: str, change: int) -> None:
        self.hands[seat][kind] += change
        self.unplaced += change
        if not self.unplaced:
            self.seat = self.tokens[0].owner
        elif any(self.hands[seat].values()):
            self.seat = seat
        else:
            self.seat = next(other for other in self.seats if any(self.hands[other].values()))

    def _against_reward(self, reward: str, seat: int) -> str:
        if self.boards[seat].clear:
            return say("{name}'s board is clear, and needs no reward.", name=self.names[seat])
        if reward == "calm" and not self.can_repair(seat):
            return plural(
                self.parts.max_gap,
                "Nobody may get more than {number} repair ahead of the slowest.",
                "Nobody may get more than {number} repairs ahead of the slowest.",
            )
        if reward == "fuel" and seat != self.earner:
            return say(
                "Taking fuel away helps only the board that earned it: {name}'s.",
                name=self.names[self.earner],
            )
        return ""

    def _extinguish(self, token: Token) -> str:
        board = self.boards[token.board]
        was_empty = not board.flames
        if was_empty and not self.parts.empty_store_earns:
            return self.say("it is empty, which earns nothing.")
        board.flames = max(board.flames - 1, 0)
        board.bonus = (board.bonus + 1) % self.parts.bonus_steps
        if board.bonus and was_empty:
            return self.say("it is empty, but the bonus marker moves to {step}.", step=board.bonus)
        if board.bonus:
            return self.say("a flame goes out, and the bonus marker moves to {step}.", step=board.bonus)
        self.phase, self.seat, self.earner = "reward", token.owner, token.board
        if was_empty:
            return self.say("it is empty, but the bonus marker reaches B! It starts again.")
        return self.say("a flame goes out, and the bonus marker reaches B! It starts again.")

    def _lower_danger(self, seat: int, by: int) -> str:
        board = self.boards[seat]
        if not board.danger:
            return self.say("danger stays at 0.")
        board.danger = max(board.danger - by, 0)
        return self.say("danger goes down to {danger}.", danger=board.danger)

    def _repair(self, seat: int) -> str:
        board = self.boards[seat]
        board.repairs += 1
        if board.repairs < len(self.parts.pipe):
            return self.say("repair {repairs} of {goal}.", repairs=board.repairs, goal=len(self.parts.pipe))
        board.clear, board.flames = True, 0
        self.tokens = [token for token in self.tokens if token.board != seat]
        return self.say("the pipe is at Finish! The board is clear: take off its flames and tokens.")

    def _go_on(self) -> None:
        if self.tokens:
            self.seat = self.tokens[0].owner
        elif all(board.clear for board in self.boards):
            self.finish(self.seats)
        else:
            self._burn()

    def _burn(self) -> None:
        rises = []
        for name, board in zip(self.names, self.boards, strict=True):
            if board.flames:
                board.danger = min(board.danger + board.flames, self.parts.danger_limit)
                rises.append(self._gain(name, board.flames, board.danger))
        if not self.is_silent:
            self.note("Burn. Danger: {gains}." if rises else "Burn. No danger rises.", gains=joined(rises))
        limit = self.parts.danger_limit
        if burnt := [self.names[seat] for seat in self.seats if self.boards[seat].danger == limit]:
            news = "{whose:and} danger has reached the limit of {limit}, so everyone loses."
            self.note(news, whose=[self.say("{name}'s", name=name) for name in burnt], limit=limit)
            self.finish([])
        else:
            self.turns += 1
            self._spread()

    def _spread(self) -> None:
        gains = []
        for name, board in zip(self.names, self.boards, strict=True):
            if not board.clear:
                gain = self.spreading(board)
                board.flames, board.shielded = board.flames + gain, False
                gains.append(self._gain(name, gain, board.flames))
        if not self.is_silent:
            self.note("Spread. Flames: {gains}.", gains=joined(gains))
        self.hands = [self._hand(board, len(gains)) for board in self.boards]
        self.unplaced = sum(sum(hand.values()) for hand in self.hands)
        self.phase = "plan"
        self.seat = next(seat for seat in self.seats if any(self.hands[seat].values()))

    def _gain(self, name: str, gain: int, total: int) -> str:
        return self.say("{name} +{gain} (now {total})", name=name, gain=gain, total=total)

    def _hand(self, board: Board, open_boards: int) -> dict[str, int]:
        tokens = self.parts.tokens
        if board.clear:
            # Any of the player's tokens will do for helping.
            return {"any": min(len(self.boards) - 1, sum(tokens.values()))}
        return {**tokens, "friend": tokens["friend"] if open_boards > 1 else 0}
