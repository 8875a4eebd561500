"""The simulator's figures in words, for the terminal and the chart."""

from collections.abc import Sequence
from typing import Any

from printkit.base.messages import counted
from printkit.games.notation import columns

NOTE = "In brackets: the 95 % confidence interval."


def heading(result: dict[str, Any]) -> str:
    games, players = counted(result["games"], "game"), counted(result["players"], "player")
    return f"{games}, {players}, {result['bot']} bot, seed {result['seed']}"


def changes(result: dict[str, Any]) -> str:
    told = [f"{change['name']} from {change['from']} to {change['to']}" for change in result["changes"]]
    return f"Changed: {'; '.join(told)}.".replace("'", "") if told else ""


def sides(result: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """The figures to show beside each other, by title."""
    return (
        {"Your kit": result, "Unchanged": result["baseline"]} if result["baseline"] else {"This kit": result}
    )


def wins(figures: dict[str, Any], players: int) -> list[tuple[str, float, list[float]]]:
    """Who wins, how often, and the interval."""
    if "win_rate" in figures:
        who = "The team" if players > 1 else "The player"
        return [(who, figures["win_rate"], figures["win_rate_interval"])]
    shares = zip(figures["wins_by_seat"], figures["wins_by_seat_intervals"], strict=True)
    return [(f"Seat {seat}", share, interval) for seat, (share, interval) in enumerate(shares, 1)]


def rows(result: dict[str, Any]) -> list[list[str]]:
    cells = [_cells(figures, result["players"]) for figures in sides(result).values()]
    labels = dict.fromkeys(label for side in cells for label in side)
    return [["", *sides(result)], *([label, *(side.get(label, "-") for side in cells)] for label in labels)]


def verdict(result: dict[str, Any]) -> str:
    """What the change does, where the intervals leave no doubt."""
    before = result["baseline"]
    if not before or not result["mean_turns_interval"] or not before["mean_turns_interval"]:
        return ""
    length = "Games last about as long as before."
    if _apart(result["mean_turns_interval"], before["mean_turns_interval"]):
        change = result["mean_turns"] / before["mean_turns"] - 1
        length = f"Games are {abs(100 * change):.0f} % {'longer' if change > 0 else 'shorter'}."
    if "win_rate" not in result:
        return length
    if not _apart(result["win_rate_interval"], before["win_rate_interval"]):
        return f"{length} Winning is about as hard."
    return f"{length} Winning is {'easier' if result['win_rate'] > before['win_rate'] else 'harder'}."


def text(result: dict[str, Any]) -> str:
    head = [f"{result['title']}: {heading(result)}", changes(result)]
    foot = [verdict(result), NOTE]
    return "\n".join([*filter(None, head), "", *columns(rows(result), gap=4), "", *filter(None, foot)])


def _apart(one: Sequence[float], other: Sequence[float]) -> bool:
    return one[0] > other[1] or other[0] > one[1]


def _cells(figures: dict[str, Any], players: int) -> dict[str, str]:
    cells, units = {}, f"{figures['unit']}s"
    if figures["mean_turns"] is not None:
        interval = figures["mean_turns_interval"]
        spread = f" ({interval[0]:.1f} to {interval[1]:.1f})" if interval else ""
        cells[f"Mean length in {units}"] = f"{figures['mean_turns']:.1f}{spread}"
        cells["8 games in 10 last"] = "{} to {} {}".format(*figures["usual_turns"], units)
        for who, share, (low, high) in wins(figures, players):
            cells[f"{who} wins"] = f"{100 * share:.1f} % ({100 * low:.1f} to {100 * high:.1f})"
    cells |= {name.capitalize(): f"{100 * rate:.1f} %" for name, rate in figures["rates"].items()}
    return cells | {"Unfinished games": f"{figures['unfinished']:,}"}
