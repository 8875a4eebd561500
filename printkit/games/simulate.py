"""Many games played by bots, and what they show."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Generator, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from printkit.base import limits
from printkit.base.messages import plural, translatable
from printkit.base.problems import PrintkitError, Report, refuse, suggest
from printkit.games.catalog import ENGINES, engine_for
from printkit.games.kits import playable_setup, varied
from printkit.games.rules import Rules
from printkit.games.setup import Setup

if TYPE_CHECKING:
    from printkit.spec.kit import Kit

BOTS = ("greedy", "random")
MOST_GAMES = 1_000_000
# A game that lasts longer counts as unfinished.
MOST_TURNS = 500
# Standard errors either side of an estimate for 95 % confidence.
_Z = 1.96


def simulate(
    kit: Kit, games: int = 1000, seed: int = 1, bot: str = "greedy", report: Report | None = None
) -> dict[str, Any]:
    """The kit's figures, with those of the unchanged kit at the same number of players as `baseline`."""
    steps = simulating(kit, games, seed, bot, report or Report())
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return dict(end.value)


def simulating(
    kit: Kit, games: int, seed: int, bot: str, report: Report
) -> Generator[int, None, dict[str, Any]]:
    """`simulate`, a game at a time. Before each it yields how many there are in all."""
    if kit.game is None:
        fix = 'Only a spec whose "game" is {choices:or} can be simulated.'
        cause = "{title:q} has no rules that printkit knows."
        raise refuse("unknown-game", cause, fix, title=kit.title, choices=list(ENGINES))
    if bot not in BOTS:
        raise refuse("unknown-bot", "There is no bot {bot:q}.", suggest(bot, BOTS), setting="bot", bot=bot)
    if games < 1:
        raise refuse("no-games", "At least one game must be played.", "Ask for 1 or more.", setting="games")
    limits.enforce(games, MOST_GAMES, "games", "Play fewer.")
    setup = playable_setup(kit, kit.players)
    original = _unchanged(kit, report)
    changes = _changes(setup, original) if original else []
    total = 2 * games if changes else games
    figures = yield from _figures(
        setup, kit.players, games, seed, bot, report, translatable("Playing"), total
    )
    if figures["unfinished"]:
        in_rounds = figures["unit"] == "round"
        cause = plural(
            figures["unfinished"],
            "{number:,} game had not ended after {most} rounds."
            if in_rounds
            else "{number:,} game had not ended after {most} turns.",
            "{number:,} games had not ended after {most} rounds."
            if in_rounds
            else "{number:,} games had not ended after {most} turns.",
            most=MOST_TURNS,
        )
        report.warn("unfinished-games", cause, "The other figures leave those out.")
    baseline = None
    if original and changes:
        label = translatable("Playing the unchanged kit")
        baseline = yield from _figures(original, kit.players, games, seed, bot, report, label, total)
    about = {"kit": kit.name, "title": kit.title, "players": kit.players, "bot": bot, "seed": seed}
    return {**about, "changes": changes, **figures, "baseline": baseline}


def play_out(game: str | None, parts: Any, players: int, rng: Random, bot: str) -> Rules:
    engine = engine_for(game)
    rules = engine.rules(parts, [f"Seat {seat + 1}" for seat in range(players)])
    rules.is_silent = True
    assert engine.bots
    for move in engine.bots(rules, rng, bot == "greedy"):
        rules.apply(move)
        if rules.over or rules.turns > MOST_TURNS:
            break
    return rules


def _unchanged(kit: Kit, report: Report) -> Setup | None:
    players = {"players": kit.players} if "players" in kit.params else {}
    try:
        return playable_setup(varied(kit, players, {}), kit.players)
    except PrintkitError as error:
        cause = "The unchanged kit gives no figures to compare with."
        report.warn("no-comparison", cause, error.problems[0].cause)
        return None


def _changes(setup: Setup, original: Setup) -> list[dict[str, Any]]:
    def values(of: Setup) -> dict[str, Any]:
        counts = {
            component if item == component else f"{component}.{item}": count
            for component, items in of.counts.items()
            for item, count in items.items()
        }
        return {**of.params, **counts}

    before = values(original)
    return [
        {"name": name, "from": before.get(name), "to": value}
        for name, value in values(setup).items()
        if value != before.get(name)
    ]


def _figures(
    setup: Setup, players: int, games: int, seed: int, bot: str, report: Report, label: str, total: int
) -> Generator[int, None, dict[str, Any]]:
    parts = engine_for(setup.game).checked_parts(setup, players)
    rng = Random(f"printkit {seed}")
    lengths: Counter[int] = Counter()
    wins = [0.0] * players
    samples: dict[str, Counter[tuple[int, int]]] = {}
    for _ in report.track(label, range(games), games):
        yield total
        rules = play_out(setup.game, parts, players, rng, bot)
        if not rules.over:
            continue
        lengths[rules.turns] += 1
        for seat in rules.winners:
            wins[seat] += 1 if rules.shares_fate() else 1 / len(rules.winners)
        for name, sample in rules.rates().items():
            samples.setdefault(name, Counter())[sample] += 1
    finished = lengths.total()
    figures = {"games": games, "unfinished": games - finished, "unit": rules.UNIT, **_length_figures(lengths)}
    if rules.shares_fate():
        figures["win_rate"] = wins[0] / finished if finished else 0.0
        figures["win_rate_interval"] = wilson_interval(wins[0], finished)
    else:
        figures["wins_by_seat"] = [won / finished if finished else 0.0 for won in wins]
        figures["wins_by_seat_intervals"] = [wilson_interval(won, finished) for won in wins]
    figures["rates"] = {name: _pooled(counts) for name, counts in samples.items()}
    return figures


def _length_figures(lengths: Counter[int]) -> dict[str, Any]:
    turns = sorted(lengths.elements())
    return {
        "mean_turns": sum(turns) / len(turns) if turns else None,
        "mean_turns_interval": mean_interval(turns),
        "usual_turns": [turns[len(turns) // 10], turns[-1 - len(turns) // 10]] if turns else None,
        "lengths": {str(length): lengths[length] for length in sorted(lengths)},
    }


def _pooled(samples: Counter[tuple[int, int]]) -> float:
    tries = sum(out_of * games for (_, out_of), games in samples.items())
    return sum(hits * games for (hits, _), games in samples.items()) / max(tries, 1)


def mean_interval(values: Sequence[int]) -> list[float] | None:
    if len(values) < 2:
        return None
    mean = sum(values) / len(values)
    error = math.sqrt(sum((value - mean) ** 2 for value in values) / (len(values) - 1) / len(values))
    return [max(mean - _Z * error, 0), mean + _Z * error]


def wilson_interval(successes: float, trials: int) -> list[float]:
    """Unlike the usual formula, this stays sound for rates near 0 and 1."""
    centre = (successes + _Z**2 / 2) / (trials + _Z**2)
    spread = _Z * math.sqrt(successes * (trials - successes) / max(trials, 1) + _Z**2 / 4) / (trials + _Z**2)
    return [max(centre - spread, 0.0), min(centre + spread, 1.0)]
