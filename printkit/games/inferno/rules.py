"""Write a number, move that far, and land on the meeples."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.base.messages import joined, say
from printkit.base.problems import refuse
from printkit.games.inferno.mat import Mat, legs_of
from printkit.games.rules import Move, Rules, Throw
from printkit.games.setup import Needs
from printkit.games.terms import term, terms

SET_VALUES = (1, 2, 3)
LONGEST_SIDE = 30


class Parts(NamedTuple):
    columns: int
    rows: int
    start_row: int
    flips: int
    sets: int
    faces: tuple[int, ...]
    # The faces of the ten-sided die that are a row of the mat.
    meeple_rows: tuple[int, ...]


def read_parts(needs: Needs) -> Parts:
    columns, rows = needs.param("columns", 2, LONGEST_SIDE), needs.param("rows", 1, LONGEST_SIDE)
    needs.each("mats", 1)
    needs.each("meeples", columns - 1, say("one for each column but the first"))
    needs.each("dice", 2)
    needs.total("d10", 1)
    faces, d10 = needs.numbered_faces("dice"), needs.numbered_faces("d10", 0)
    meeple_rows = tuple(face or 10 for face in d10 if (face or 10) <= rows)
    if d10 and not meeple_rows:
        needs.lacks('no face of "d10" is a row of the mat.', "Number it from 1.", "faces.d10")
    if faces and not set(SET_VALUES) <= set(faces):
        cause = "a movement die must be able to show {choices:and}."
        needs.lacks(cause, "Give the dice those faces.", "faces.dice", choices=SET_VALUES)
    start_row = min(needs.param("start_row", 1), rows)
    flips, sets = needs.param("flip_lifelines"), needs.param("set_lifelines")
    return Parts(columns, rows, start_row, flips, sets, faces, meeple_rows)


class Inferno(Rules):
    """Phases: meeples (set-up), roll (lifelines come before it), take, move.

    The mats do not affect each other, so whoever has taken a die may move while others still choose.
    """

    UNIT = "round"

    def __init__(self, parts: Parts, names: Sequence[str]) -> None:
        super().__init__(names, "meeples")
        self.parts = parts
        legs = {face: legs_of(parts.columns, parts.rows, face) for face in parts.faces}
        start = (parts.start_row - 1) * parts.columns
        self.mats = [Mat(legs, start, parts.flips, parts.sets) for _ in names]
        self.goal = parts.columns - 1
        self.placed = 0
        self.current = 0
        self.pool: list[int] = []
        # Who has yet to take a die, and who has taken one but not finished moving; both in order.
        self.takers: list[int] = []
        self.movers: list[int] = []

    def scores(self) -> list[int]:
        return [mat.saved for mat in self.mats]

    def rates(self) -> dict[str, tuple[int, int]]:
        return {"players who get stuck": (sum(mat.stuck for mat in self.mats), len(self.mats))}

    def throw(self) -> Throw | None:
        if self.phase == "meeples":
            return Throw(self.goal - self.placed, self.parts.meeple_rows)
        return Throw(len(self.mats), self.parts.faces) if self.phase == "roll" else None

    def moves(self) -> list[Move]:
        if self.phase == "roll":
            return [move for seat in self.seats for move, _ in self.lifelines(seat)]
        takes = [("take", self.takers[0], value) for value in self.on_offer()] if self.takers else []
        return [
            *(("move", seat, way) for seat in self.movers for way in self.mats[seat].directions()),
            *takes,
        ]

    def due(self) -> str:
        name, mat = self.names[self.seat], self.mats[self.seat]
        if self.phase == "meeples":
            first, last = self.placed + 2, self.parts.columns
            if first == last:
                return say("{name} rolls the ten-sided die for column {column}.", name=name, column=last)
            due = "{name} rolls the ten-sided die for each of columns {first} to {last}."
            return say(due, name=name, first=first, last=last)
        if self.phase == "roll":
            due = "Round {round}: lifelines come first, if any. Then {name} rolls the value dice."
            return say(due, round=self.turns, name=name)
        if self.phase == "take":
            due = "{name} takes {dice:or}, and moves {distance}."
            return say(due, name=name, dice=self.on_offer(), distance=mat.die)
        ways = terms(mat.directions())
        move = say("{name} moves {distance}: {ways:or}.", name=name, distance=mat.distance(), ways=ways)
        if not self.takers:
            return move
        return joined([move, say("{name} may take a die meanwhile.", name=self.names[self.takers[0]])], " ")

    def on_offer(self) -> list[int]:
        """The values that the next player may take."""
        return sorted(set(self.pool))

    def lifelines(self, seat: int) -> list[tuple[Move, int]]:
        """Each lifeline that the player may use, with what the die then shows."""
        mat = self.mats[seat]
        if mat.stuck or mat.used_lifeline:
            return []
        flips = [(("flip", seat), self._opposite(mat.die))] if mat.flips else []
        return [*flips, *((("turn", seat, value), value) for value in SET_VALUES if mat.sets)]

    def where(self, cell: int) -> str:
        row, column = divmod(cell, self.parts.columns)
        return self.say("column {column} row {row}", column=column + 1, row=row + 1)

    def roll(self, shown: tuple[int, ...]) -> None:
        if self.phase == "meeples":
            self._place_meeples([face or 10 for face in shown])
            return
        self.check_roll(shown)
        if not self.is_silent:
            self.note("{name} rolls {dice}.", name=self.names[self.current], dice=joined(shown, " "))
        self._start_round(shown)

    def _start_round(self, shown: Sequence[int]) -> None:
        for seat, mat in enumerate(self.mats):
            if not mat.stuck and not mat.reach:
                self._get_stuck(seat)
        self.pool = list(shown)
        self.takers = [seat for seat in self.clockwise(self.current) if not self.mats[seat].stuck]
        if self.takers:
            self._go_on()
        else:
            self._finish_stuck()

    def flip(self, seat: int) -> None:
        mat = self._lifeline_user(seat)
        if not mat.flips:
            raise self.not_now("{name} has no flip box left to cross off.", name=self.names[seat])
        mat.flips -= 1
        self._use_lifeline(seat, self._opposite(mat.die))

    def turn(self, seat: int, value: int) -> None:
        mat = self._lifeline_user(seat)
        if not mat.sets:
            raise self.not_now("{name} has no set box left to cross off.", name=self.names[seat])
        if value not in SET_VALUES:
            cause = "A lifeline cannot set the die to {value}."
            raise refuse("illegal-move", cause, "Choose {choices:or}.", value=value, choices=SET_VALUES)
        mat.sets -= 1
        self._use_lifeline(seat, value)

    def take(self, seat: int, value: int) -> None:
        mat, name = self.mats[seat], self.names[seat]
        self._check_free(seat)
        if self.phase in ("meeples", "roll"):
            raise self.not_now("The value dice have not been rolled yet.")
        if not self.takers or seat != self.takers[0]:
            raise self.not_now("It is not {name}'s turn to take a die.", name=name)
        if value not in self.pool:
            cause, fix = "There is no {value} to take.", "Take {choices:or}."
            raise refuse("illegal-move", cause, fix, value=value, choices=sorted(set(self.pool)))
        self.pool.remove(value)
        self.note(
            "{name} writes {written} and turns the die to {value}.", name=name, written=mat.die, value=value
        )
        mat.write(value)
        mat.visited = [mat.cell]
        self.movers.append(self.takers.pop(0))
        self._go_on()

    def move(self, seat: int, direction: str) -> None:
        mat, name = self.mats[seat], self.names[seat]
        if seat not in self.movers:
            self._check_free(seat)
            if seat in self.takers or self.phase in ("meeples", "roll"):
                raise self.not_now("{name} must take a value die before moving.", name=name)
            raise self.not_now("{name}'s die has landed on a blank cell, so it stays there.", name=name)
        mat.cell = target = self._target(mat, direction)
        if target in mat.written:
            mat.visited.append(target)
            news = "{name} goes {direction} to a written {value} and must move on."
            self.note(news, name=name, direction=term(direction), value=mat.written[target])
        else:
            self.movers.remove(seat)
            news = "{name} goes {direction} to {cell}."
            self.note(news, name=name, direction=term(direction), cell=self.where(target))
            if mat.land(target):
                news = "{name} saves a meeple! That makes {saved} of {goal}."
                self.note(news, name=name, saved=mat.saved, goal=self.goal)
        self._go_on()

    def take_and_land(self, value: int, end: int) -> None:
        """The next taker's `take` and every `move` in one step and with no words, for the bots' speed."""
        mat = self.mats[self.takers[0]]
        if end not in mat.reach or value not in self.pool:
            raise self.not_now("That die cannot be taken, or the move cannot end there.")
        self.pool.remove(value)
        del self.takers[0]
        mat.write(value)
        mat.land(end)
        self._go_on()

    def _target(self, mat: Mat, direction: str) -> int:
        distance = mat.written[mat.cell]
        rule = "That would take the die off the mat."
        for way, target, passed in mat.legs[distance][mat.cell]:
            if way != direction:
                continue
            if passed & mat.meeples:
                rule = "The die cannot jump over a meeple."
            elif target in mat.visited:
                rule = "The die has been on that cell this round, and may be there only once."
            elif not mat.leads_on(target):
                rule = "That way is a dead end: the link never reaches a blank cell."
            else:
                return target
        raise refuse("illegal-move", rule, "It can go {choices:or}.", choices=terms(mat.directions()))

    def _place_meeples(self, rows: list[int]) -> None:
        if len(rows) > self.goal - self.placed:
            cause = "That is {count} rolls, and only {needed} are needed."
            raise self.not_now(cause, count=len(rows), needed=self.goal - self.placed)
        for row in rows:
            if row not in self.parts.meeple_rows:
                cause = "No meeple can go in row {row}."
                raise refuse("illegal-move", cause, "Roll the ten-sided die again.", row=row)
        for row in rows:
            self.placed += 1
            for mat in self.mats:
                mat.meeples |= 1 << (row - 1) * self.parts.columns + self.placed
        if len(rows) == 1:
            self.note(
                "Everyone puts a meeple in column {column} row {row}.", column=self.placed + 1, row=rows[0]
            )
        else:
            self.note("Everyone puts meeples in rows {rows}, from left to right.", rows=joined(rows, " "))
        if self.placed == self.goal:
            self.phase = "roll"
            self._survey(self.seats)

    def _opposite(self, face: int) -> int:
        return self.parts.faces[-1 - self.parts.faces.index(face)]

    def _check_free(self, seat: int) -> None:
        if self.mats[seat].stuck:
            raise self.not_now("{name} is stuck for good, and moves no more.", name=self.names[seat])

    def _lifeline_user(self, seat: int) -> Mat:
        self._check_free(seat)
        if self.phase != "roll":
            raise self.not_now("A lifeline can be used only just before the value dice are rolled.")
        if self.mats[seat].used_lifeline:
            raise self.not_now("You may use only one lifeline in a round.")
        return self.mats[seat]

    def _use_lifeline(self, seat: int, value: int) -> None:
        self.mats[seat].die, self.mats[seat].used_lifeline = value, True
        self.note(
            "{name} crosses off a box and turns the die to {value}.", name=self.names[seat], value=value
        )
        self._survey([seat])

    def _go_on(self) -> None:
        if self.movers:
            self.phase, self.seat = "move", self.movers[0]
        elif self.takers:
            self.phase, self.seat = "take", self.takers[0]
        elif max(self.scores()) == self.goal:
            self.finish(self.leaders())
        else:
            for mat in self.mats:
                mat.used_lifeline = False
            self.phase, self.pool = "roll", []
            self.seat = self.current = (self.current + 1) % len(self.mats)
            self._survey(self.seats)
            self.turns += not self.over

    def _survey(self, seats: Sequence[int]) -> None:
        """See where each die can go. A player beyond a lifeline's help is stuck at once."""
        for seat in seats:
            mat = self.mats[seat]
            if mat.stuck:
                continue
            mat.reach = mat.landings(mat.die)
            if not mat.reach and not any(mat.can_move(value) for _, value in self.lifelines(seat)):
                self._get_stuck(seat)
                if all(other.stuck for other in self.mats):
                    self._finish_stuck()

    def _get_stuck(self, seat: int) -> None:
        self.mats[seat].stuck = True
        self.note("{name} has no move and is stuck for good.", name=self.names[seat])

    def _finish_stuck(self) -> None:
        self.finish([] if self.shares_fate() else self.leaders())
