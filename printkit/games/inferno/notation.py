"""Inferno's notation and display."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from printkit.base.messages import joined, say
from printkit.games.inferno.mat import DIRECTIONS, Mat, cells_in
from printkit.games.inferno.rules import Inferno
from printkit.games.notation import Notation, columns, spaced
from printkit.games.rules import Move
from printkit.games.terms import terms
from printkit.games.words import Words, is_number

_VERBS = ("roll", "flip", "set", "take", "move")
_MATS_ABREAST = 4
# Late in a game there are dozens, which would push the mats off the screen.
_LINKS_TOLD = 4


class InfernoNotation(Notation[Inferno]):
    LINES: ClassVar = {
        "roll": "roll {dice}",
        "flip": "flip {player}",
        "turn": "set {player} {value}",
        "take": "take {player} {value}",
        "move": "move {player} {direction}",
    }
    HELP: ClassVar[Sequence[tuple[str, str]]] = (
        ("roll 3 7 0 1 5 5 2", "At the start: the ten-sided die for each column, all at once or one by one"),
        ("flip Ada", "A lifeline: the movement die goes to its opposite side"),
        ("set Ada 2", "A lifeline: the movement die goes to 1, 2 or 3"),
        ("roll 5 2 2 6", "The value dice"),
        ("take 5 up right", 'The next player takes the 5 and moves, with any link; or "t 5 u r"'),
        ("take 5", "Only take the die"),
        ("move Ada up", "Move later; with no name, the first player who has yet to move"),
    )
    WORDS = tuple(DIRECTIONS)

    def read(self, words: Words) -> Iterator[Move]:
        game = self.rules
        verb = words.choice(_VERBS, "a move in this game")
        if verb == "roll":
            yield self.roll(words)
        elif verb == "flip":
            yield "flip", words.player() if words or len(game.names) > 1 else 0
        elif verb == "set":
            alone = len(game.names) == 1 and is_number(words.peek())
            yield "turn", 0 if alone else words.player(), words.number("a die's number")
        else:
            seat = words.whole_name(followed=True)
            if verb == "take":
                if seat is None and words and not is_number(words.peek()):
                    seat = words.player()
                elif seat is None:
                    seat = game.takers[0] if game.takers else game.seat
                yield "take", seat, words.number("a die's number")
            else:
                seat = game.seat if seat is None else seat
                yield "move", seat, words.choice(DIRECTIONS, "a direction")
            while words:
                if seat not in game.movers:
                    cause = "{name}'s die has landed on a blank cell, so it stays there."
                    raise game.not_now(cause, name=game.names[seat])
                yield "move", seat, words.choice(DIRECTIONS, "a direction")

    def show(self) -> list[str]:
        drawn = [self._draw(seat) for seat in self.rules.seats]
        lines = []
        for first in range(0, len(drawn), _MATS_ABREAST):
            lines += columns(list(zip(*drawn[first : first + _MATS_ABREAST], strict=True)), gap=1)
        lines.append("@ die   M meeple   * the move can end here   ! it can save this meeple")
        return [*lines, f"Value dice: {spaced(self.rules.pool)}"] if self.rules.takers else lines

    def hints(self) -> list[str]:
        game, hints = self.rules, list[str]()
        for seat, name in enumerate(game.names):
            mat, ends = game.mats[seat], self._ends(seat)
            if game.phase == "roll" and not mat.stuck and not ends:
                lines = [f'"{line}"' for line in self._ways_out(seat)]
                hints.append(
                    say("{name} has no move, and will be stuck without {lines:or}.", name=name, lines=lines)
                )
            links = []
            for cell, way in ends.items():
                if mat.meeples >> cell & 1:
                    hints.append(
                        say(
                            "{name} can save the meeple in {cell}: {way}.",
                            name=name,
                            **self._route(cell, way),
                        )
                    )
                elif len(way) > 1 and seat == game.seat and game.phase != "roll":
                    links.append(say("A link can end in {cell}: {way}.", **self._route(cell, way)))
            if len(links) > _LINKS_TOLD + 1:
                links[_LINKS_TOLD:] = [
                    say("Links can end in {more} more of the marked cells.", more=len(links) - _LINKS_TOLD)
                ]
            hints += links
        return hints

    def details(self) -> dict[str, Any]:
        game = self.rules
        return {
            "columns": game.parts.columns,
            "rows": game.parts.rows,
            "start": {"column": 1, "row": game.parts.start_row},
            "goal": game.goal,
            "current": game.names[game.current],
            "pool": list(game.pool),
            "takers": [game.names[seat] for seat in game.takers],
            "movers": [game.names[seat] for seat in game.movers],
        }

    def player(self, seat: int) -> dict[str, Any]:
        game, mat = self.rules, self.rules.mats[seat]
        ends = self._ends(seat)
        return {
            "die": {**self._cell(mat.cell), "value": mat.die},
            "distance": mat.distance(),
            "written": [{**self._cell(cell), "value": value} for cell, value in mat.written.items()],
            "meeples": [self._cell(cell) for cell in cells_in(mat.meeples)],
            "visited": [self._cell(cell) for cell in mat.visited],
            "lifelines": {"flip": mat.flips, "set": mat.sets},
            "lifeline_moves": self._lifeline_moves(seat),
            "stuck": mat.stuck,
            "needs_lifeline": game.phase == "roll" and not mat.stuck and not ends,
            "ends": [
                {
                    **self._cell(cell),
                    "saves": bool(mat.meeples >> cell & 1),
                    "way": list(way),
                    "line": f"move {game.names[seat]} {spaced(way)}" if seat in game.movers else None,
                }
                for cell, way in ends.items()
            ],
        }

    def _ends(self, seat: int) -> dict[int, tuple[str, ...]]:
        """Where the die can end this round, if it has yet to move."""
        game, mat = self.rules, self.rules.mats[seat]
        if mat.stuck or not (game.phase == "roll" or seat in game.takers or seat in game.movers):
            return {}
        return mat.ends(mat.cell, mat.distance())

    def _route(self, cell: int, way: tuple[str, ...]) -> dict[str, str]:
        return {"cell": self.rules.where(cell), "way": joined(terms(way), " ")}

    def _ways_out(self, seat: int) -> list[str]:
        return [move["line"] for move in self._lifeline_moves(seat) if move["can_move"]]

    def _lifeline_moves(self, seat: int) -> list[dict[str, Any]]:
        """Each lifeline that may be used now, and what it would bring."""
        game, mat, moves = self.rules, self.rules.mats[seat], []
        for move, value in game.lifelines(seat) if game.phase == "roll" else ():
            ends = mat.ends(mat.cell, value)
            saves = any(mat.meeples >> cell & 1 for cell in ends)
            line = self.describe(move)["line"]
            moves.append({"line": line, "die": value, "can_move": bool(ends), "saves": saves})
        return moves

    def _cell(self, cell: int) -> dict[str, int]:
        row, column = divmod(cell, self.rules.parts.columns)
        return {"column": column + 1, "row": row + 1}

    def _draw(self, seat: int) -> list[str]:
        game, mat = self.rules, self.rules.mats[seat]
        width, ends = game.parts.columns, self._ends(seat)
        signs = [_sign(mat, cell, cell in ends) for cell in range(width * game.parts.rows)]
        return [
            f"   {game.names[seat]}",
            f"   {spaced([column % 10 for column in range(1, width + 1)])}",
            *(f"{row + 1:2} {spaced(signs[row * width :][:width])}" for row in range(game.parts.rows)),
            f"   {'stuck' if mat.stuck else f'die {mat.die}'}, saved {mat.saved}",
            f"   flip {mat.flips}, set {mat.sets}",
        ]


def _sign(mat: Mat, cell: int, is_end: bool) -> str:
    if cell == mat.cell:
        return "@"
    if mat.meeples >> cell & 1:
        return "!" if is_end else "M"
    return "*" if is_end else str(mat.written.get(cell, "."))
