"""A class's score sheet."""

from collections.abc import Sequence

from printkit.base.messages import say
from printkit.classroom.groups import first_names
from printkit.drawing.piece import Piece
from printkit.faces.context import GameSet, RenderContext
from printkit.faces.rules import whole_pages
from printkit.faces.rules.document import Document, page_size


def score_sheet(context: RenderContext, groups: Sequence[GameSet]) -> list[Piece]:
    """It has a row for each player, or for each team of a co-operative game."""
    if context.kit.scoring == "none":
        return []
    document = Document(context.assets.type, page_size(context.options), font_size=9.5)
    title = say("{title}: score sheet", title=context.kit.title)
    if context.kit.scoring == "teams":
        document.title(title, say("Each team wins or loses together. Tick each game that it wins."))
        who, entries = say("Team"), [(group.number, first_names(group.names)) for group in groups]
    else:
        document.title(title, say("Write each game's score, or a tick for a win."))
        who, entries = say("Player"), [(g.number, name) for g in groups for name in g.names or [""] * g.size]
    games = [say("Game {number}", number=number) for number in (1, 2, 3)]
    rows: list[list[str]] = [[say("Set"), who, *games, say("Total"), say("Place")]]
    rows += [[str(number), name, "", "", "", "", ""] for number, name in entries]
    height = min(max((document.size[1] - 32) / len(rows), 6.5), 11)
    document.table(rows, markup=False, row_height=height, shares=[2, 9, 3, 3, 3, 3, 3])
    return whole_pages(document, "score sheet", say("Score sheet"))
