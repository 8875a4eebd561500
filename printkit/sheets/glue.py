"""What has to be glued."""

from collections import Counter
from collections.abc import Sequence

from printkit.drawing.page import Page
from printkit.options import SheetOptions
from printkit.sheets.parts import Part


def glued_pieces(pages: Sequence[Page], options: SheetOptions) -> Counter[str]:
    """By label, the tabs to glue. Each further part of a board counts as one, and so does a folded sheet."""
    tabs: Counter[str] = Counter()
    for page in pages:
        pieces = [placed.piece for placed in page.placements]
        for piece in pieces:
            tabs[piece.label] += piece.glue_tabs + (type(piece) is Part and piece.index > 0)
        if options.backs == "fold":
            tabs.update([piece.label for piece in pieces if piece.back][:1])
    return +tabs
