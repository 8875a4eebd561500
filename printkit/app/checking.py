"""Finds all that is wrong with a kit, and writes nothing."""

from printkit.app.loading import draw_everything
from printkit.app.pipeline import plan
from printkit.base.messages import say
from printkit.base.problems import Report
from printkit.options import Options
from printkit.spec.kit import Kit
from printkit.spec.resolve import with_players


def check_kit(kit: Kit, options: Options, report: Report) -> int:
    """Finds all that would stop a build or spoil the game. The result is the sheets that it takes."""
    if kit.game:
        from printkit.games import unplayable

        for problem in unplayable(kit):
            report.add_warning(problem)
    if kit.spec.translations():
        from printkit.app.translating import check_translations

        check_translations(kit.spec, report)
    if kit.cover:
        with report.catching(kit.place(("cover",))):
            kit.spec.file(kit.cover)
    draw_everything(kit, options, report)
    sheets = plan(kit, options, report).sheets
    _try_other_players(kit, options, report)
    return sheets


def _try_other_players(kit: Kit, options: Options, report: Report) -> None:
    """A designer who checks with four players wants to know that six will fail."""
    players = kit.params.get("players")
    ends = (players.min, players.max) if players else ()
    for count in [end for end in ends if end and end != kit.players]:
        trial = Report()
        other = with_players(kit, count, trial)
        if not trial.errors:
            draw_everything(other, options, trial)
        for problem in trial.errors:
            cause = say("With --players {count}: {cause}", count=count, cause=problem.cause)
            report.add_warning(problem._replace(cause=cause, setting=""))
