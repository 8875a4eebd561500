"""A plain score pad by rounds, for a kit whose rules printkit does not know."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from printkit.base.messages import counted, say, translatable
from printkit.base.problems import refuse
from printkit.games.notation import Notation, columns
from printkit.games.rules import Move, Rules
from printkit.games.words import Words, is_number

ENDINGS = ("high", "low")


class Pad(Rules):
    UNIT = "round"
    AFTER_THE_END = ("correct",)

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__(names, "score")
        self.points: list[list[int]] = [[] for _ in names]
        self.ending = ""

    def moves(self) -> list[Move]:
        # Any number of points is legal, so those moves cannot be listed.
        return [("end", ending) for ending in ENDINGS]

    def due(self) -> str:
        return say("Round {round}: what did {name} score?", round=self.turns, name=self.names[self.seat])

    def scores(self) -> list[int]:
        return [sum(points) for points in self.points]

    def score(self, seat: int, points: int) -> None:
        if len(self.points[seat]) == self.turns:
            raise self.not_now("{name} already has a score for this round.", name=self.names[seat])
        self.points[seat].append(points)
        total = sum(self.points[seat])
        self.note(
            "{name} scores {points} and has {total}.", name=self.names[seat], points=points, total=total
        )
        self.seat = min(self.seats, key=lambda other: len(self.points[other]))
        self.turns = len(self.points[self.seat]) + 1

    def correct(self, seat: int, round: int, points: int) -> None:
        name, rounds = self.names[seat], self.points[seat]
        if not 1 <= round <= len(rounds):
            raise self.not_now("{name} has no score in round {round} to correct.", name=name, round=round)
        news = "{name}'s score in round {round} is now {points}, not {before}."
        self.note(news, name=name, round=round, points=points, before=rounds[round - 1])
        rounds[round - 1] = points
        if self.over:
            self.end(self.ending)

    def end(self, ending: str) -> None:
        scores, self.ending = self.scores(), ending
        best = max(scores) if ending == "high" else min(scores)
        self.turns = max(map(len, self.points))
        self.finish([seat for seat in self.seats if scores[seat] == best])


class PadNotation(Notation[Pad]):
    LINES: ClassVar = {
        "score": "score {player} {points}",
        "correct": "correct {player} {round} {points}",
        "end": "end {winner}",
    }
    UNSAID: ClassVar = {"end": translatable("The game is ended.")}
    HELP = (
        ("Ada 5", "One player's points for this round; -5 takes points off"),
        ("5", "The points of the player who is asked"),
        ("round 5 0 12", "A whole round, in the order of the names"),
        ("end", 'The game ends and the highest total wins; "end low" for the lowest'),
    )
    WORDS = ENDINGS

    def read(self, words: Words) -> Iterator[Move]:
        pad = self.rules
        if is_number(words.peek()):
            yield "score", pad.seat, words.number("a score")
            return
        # A player may be called Score or End.
        typed = list(words.left)
        seat = words.whole_name(followed=True)
        if seat is not None and len(words.left) == 1 and is_number(words.peek()):
            yield "score", seat, words.number("a score")
            return
        words.left = typed
        verb = words.skip("score", "round", "end", "correct")
        if verb == "correct":
            yield "correct", words.player(), words.number("a round"), words.number("a score")
        elif verb == "end":
            yield "end", words.choice(ENDINGS, "a way to win") if words else "high"
        elif verb == "round":
            if len(words.left) != len(pad.names):
                cause = "A round has {scores}, not {given}."
                fix = "Give one for each player, in the order of the names."
                scores = counted(len(pad.names), "score")
                raise refuse("bad-line", cause, fix, scores=scores, given=len(words.left))
            if len(set(map(len, pad.points))) > 1:
                raise pad.not_now("This round has been started.")
            for seat in pad.seats:
                yield "score", seat, words.number("a score")
        else:
            yield "score", words.player(), words.number("a score")

    def show(self) -> list[str]:
        pad = self.rules
        rounds = [
            [number + 1, *(points[number] if number < len(points) else "" for points in pad.points)]
            for number in range(max(map(len, pad.points)))
        ]
        return columns([["Round", *pad.names], *rounds, ["Total", *pad.scores()]])

    def details(self) -> dict[str, Any]:
        return {}

    def player(self, seat: int) -> dict[str, Any]:
        return {"rounds": list(self.rules.points[seat])}
