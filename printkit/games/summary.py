"""The simulator's figures in words, for the terminal and the chart."""

from collections.abc import Sequence
from typing import Any

from printkit.base.messages import counted, say, translatable
from printkit.games.notation import columns

NOTE = translatable("In brackets: the 95 % confidence interval.")
_HEADINGS = {
    "greedy": "{games}, {players}, greedy bot, seed {seed}",
    "random": "{games}, {players}, random bot, seed {seed}",
}
_MEANS = {"turn": "Mean length in turns", "round": "Mean length in rounds"}
_SPANS = {"turn": "{least} to {most} turns", "round": "{least} to {most} rounds"}
_RATES = {
    "players who get stuck": "Players who get stuck",
    "picks that succeed": "Picks that succeed",
    "games that stall": "Games that stall",
}


def heading(result: dict[str, Any]) -> str:
    games, players = counted(result["games"], "game"), counted(result["players"], "player")
    return say(_HEADINGS[result["bot"]], games=games, players=players, seed=result["seed"])


def changes(result: dict[str, Any]) -> str:
    told = [
        say(
            "{name} from {before} to {after}",
            name=change["name"],
            before=_plain(change["from"]),
            after=_plain(change["to"]),
        )
        for change in result["changes"]
    ]
    return say("Changed: {changes}.", changes="; ".join(told)) if told else ""


def _plain(value: Any) -> str:
    return str(value).replace("'", "")


def sides(result: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """The figures to show beside each other, by title."""
    if not result["baseline"]:
        return {say("This kit"): result}
    return {say("Your kit"): result, say("Unchanged"): result["baseline"]}


def wins(figures: dict[str, Any], players: int) -> list[tuple[str, float, list[float]]]:
    """Who wins, how often, and the interval."""
    if "win_rate" in figures:
        who = say("The team" if players > 1 else "The player")
        return [(who, figures["win_rate"], figures["win_rate_interval"])]
    shares = zip(figures["wins_by_seat"], figures["wins_by_seat_intervals"], strict=True)
    return [
        (say("Seat {seat}", seat=seat), share, interval) for seat, (share, interval) in enumerate(shares, 1)
    ]


def rows(result: dict[str, Any]) -> list[list[str]]:
    cells = [_cells(figures, result["players"]) for figures in sides(result).values()]
    labels = dict.fromkeys(label for side in cells for label in side)
    return [["", *sides(result)], *([label, *(side.get(label, "-") for side in cells)] for label in labels)]


def verdict(result: dict[str, Any]) -> str:
    """What the change does, where the intervals leave no doubt."""
    before = result["baseline"]
    if not before or not result["mean_turns_interval"] or not before["mean_turns_interval"]:
        return ""
    length = say("Games last about as long as before.")
    if _apart(result["mean_turns_interval"], before["mean_turns_interval"]):
        change = 100 * (result["mean_turns"] / before["mean_turns"] - 1)
        news = "Games are {change:.0f} % longer." if change > 0 else "Games are {change:.0f} % shorter."
        length = say(news, change=abs(change))
    if "win_rate" not in result:
        return length
    winning = say("Winning is about as hard.")
    if _apart(result["win_rate_interval"], before["win_rate_interval"]):
        winning = say(
            "Winning is easier." if result["win_rate"] > before["win_rate"] else "Winning is harder."
        )
    return f"{length} {winning}"


def text(result: dict[str, Any]) -> str:
    head = [f"{result['title']}: {heading(result)}", changes(result)]
    foot = [verdict(result), say(NOTE)]
    return "\n".join([*filter(None, head), "", *columns(rows(result), gap=4), "", *filter(None, foot)])


def _apart(one: Sequence[float], other: Sequence[float]) -> bool:
    return one[0] > other[1] or other[0] > one[1]


def _cells(figures: dict[str, Any], players: int) -> dict[str, str]:
    cells: dict[str, str] = {}
    if (mean := figures["mean_turns"]) is not None:
        low, high = figures["mean_turns_interval"] or (None, None)
        spread = "{mean:.1f}" if low is None else "{mean:.1f} ({low:.1f} to {high:.1f})"
        cells[say(_MEANS[figures["unit"]])] = say(spread, mean=mean, low=low, high=high)
        least, most = figures["usual_turns"]
        cells[say("8 games in 10 last")] = say(_SPANS[figures["unit"]], least=least, most=most)
        together = "The team wins" if players > 1 else "The player wins"
        for seat, (_, share, (low, high)) in enumerate(wins(figures, players), 1):
            label = say(together if "win_rate" in figures else "Seat {seat} wins", seat=seat)
            cells[label] = say(
                "{share:.1f} % ({low:.1f} to {high:.1f})", share=100 * share, low=100 * low, high=100 * high
            )
    cells |= {
        say(_RATES[name]): say("{share:.1f} %", share=100 * rate) for name, rate in figures["rates"].items()
    }
    return cells | {say("Unfinished games"): say("{count:,}", count=figures["unfinished"])}
