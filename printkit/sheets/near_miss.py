"""Tells what would keep a board whole that is only a little too large."""

import math
from collections.abc import Callable
from dataclasses import replace

from printkit.base.messages import Flag, say, translatable
from printkit.base.problems import Report
from printkit.drawing.geometry import Box
from printkit.drawing.piece import Piece
from printkit.options import SheetOptions
from printkit.sheets.footprints import fits, name_of

# A board of the paper's own size lacks this much at the usual margin.
_FEW_MILLIMETRES = 12.0
# No home printer prints nearer to the edge, in tenths of a millimetre.
_LEAST_MARGIN = 20


def warn_of_near_miss(
    board: Piece, options: SheetOptions, area_with: Callable[[SheetOptions], Box], report: Report
) -> None:
    pairs = [*zip(sorted((board.width, board.height)), sorted(area_with(options)[2:]), strict=True)]
    lacking = max(side - room for side, room in pairs)
    if lacking > _FEW_MILLIMETRES + 0.001:
        return
    percent = math.floor(100 * options.scale * min(room / side for side, room in pairs) + 1e-9)
    margins = (tenths / 10 for tenths in range(int(options.margin * 10), _LEAST_MARGIN - 1, -1))
    margin = next((each for each in margins if fits(board, area_with(replace(options, margin=each)))), 0)
    fix = translatable("To keep it whole, use {scale}.")
    if margin:
        fix = translatable("To keep it whole, use {margin} if your printer allows it, or {scale}.")
    report.warn(
        "board-nearly-fits",
        "{name} is split for want of {lacking:g} mm.",
        say(fix, margin=Flag("margin", f"{margin:g}"), scale=Flag("scale", f"{percent}%")),
        setting="margin" if margin else "scale",
        name=name_of(board),
        lacking=math.ceil(lacking * 10 - 1e-6) / 10,
    )
