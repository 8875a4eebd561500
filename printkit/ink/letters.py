"""Redraws a run of letters so that each of them can be read, whatever grounds it crosses."""

from collections import Counter

from printkit.drawing.color import BLACK, WHITE, Color, distance, over
from printkit.drawing.geometry import Box, Segment, transformed
from printkit.drawing.items import Path, Run
from printkit.drawing.shapes import rectangle
from printkit.drawing.walk import ink_box
from printkit.ink.figure import Figure
from printkit.ink.ground import PAPER, PICTURE, Ground, tone_of
from printkit.ink.modes import Mono, Saver
from printkit.ink.spot import Spot

# Letters nearer to their ground than this are hard to read.
_READABLE = 0.3
# From this size, in mm, letters are broad enough to hide what is drawn on them.
_LARGE = 7
# How far a halo reaches from its letters: in ems, and at most in mm.
_HALO, _WIDEST_HALO = 0.1, 0.7


def redrawn(run: Run, spot: Spot, mode: Saver | Mono) -> tuple[Run, Path | None, bool]:
    """The run, its plate or halo if it needs one, and whether that must cover earlier letters."""
    if not run.color.alpha:
        return run, None, False
    box, size = ink_box(run), run.size * spot.scale
    grounds = spot.under_box(box)
    ground = grounds[0] if len(grounds) == 1 else _main_ground(box, spot)
    color = mode.letters(run.color, size, ground)
    backing = None
    # A plate would hide whatever else shows there, and a large one much of a picture.
    is_alone = ground.tone == "busy" and grounds[0] == ground and len(spot.under((box.centre,))) == 1
    if is_alone and (size < _LARGE or ground.color != PICTURE.color):
        backing = Path(rectangle(box.grown(0.2 * run.size), 0.3 * run.size), WHITE)
    elif any(_is_lost(run.color, color, each) for each in grounds):
        if ground.tone == "dark" and color.lightness > 0.5:
            backing = _halo(run, spot, BLACK if _is_lost(run.color, color, ground) else ground.printed)
        else:
            color = mode.letters(run.color, 0, PAPER._replace(color=ground.color))
            if any(_is_lost(run.color, color, each) for each in grounds):
                backing = _halo(run, spot, WHITE)
    marks = [(over(run.color, ground.color), over(color, ground.printed))]
    marks += [(ground.color, backing.fill)] if backing and backing.fill else []
    # Neighbouring words and lines may touch.
    body = box.grown(-min(0.2 * run.size, box.width / 3))
    bounds = spot.inside(Figure(rectangle(body))) if spot.is_turned else ()
    for was, now in marks:
        spot.lay(body, Ground(was, tone_of(now), False, now, True, size < _LARGE), bounds, has_gaps=True)
    is_on_letters = bool(backing) and any(each.is_mark for each in grounds)
    return run if color == run.color else run._replace(color=color), backing, is_on_letters


def _main_ground(box: Box, spot: Spot) -> Ground:
    """It is a dark one only if nearly all of the letters stand on dark ones."""
    places = [(0.5, 0.5), *(((step + 0.5) / 8, (0.3, 0.7)[step % 2]) for step in range(8))]
    grounds = [spot.ground((box.x + x * box.width, box.y + y * box.height)) for x, y in places]
    others = [ground for ground in grounds if ground.tone != "dark"]
    return Counter(others if len(others) > 2 else grounds).most_common(1)[0][0]


def _is_lost(was: Color, now: Color, ground: Ground) -> bool:
    was, now = over(was, ground.color), over(now, ground.printed)
    before, after = distance(was, ground.color), distance(now, ground.printed)
    if ground.is_mark and before < 0.1:
        return False
    if ground.tone == "dark":
        # On a dark ground, hue is no substitute for the lightness that the letters had.
        shine = was.lightness - ground.color.lightness
        if shine > 0.5 > now.lightness - ground.printed.lightness:
            return True
    return ground.tone == "busy" or after < min(_READABLE, 0.9 * before)


def _halo(run: Run, spot: Spot, color: Color) -> Path:
    outline: list[Segment] = []
    start = 0.0
    for word in run.words:
        x = start
        for glyph in word.glyphs:
            place = run.size, 0, 0, run.size, run.x + (x + glyph.dx) * run.size, run.y + glyph.dy * run.size
            outline += transformed(run.font.outline(glyph.id), place)
            x += glyph.advance
        start += word.width
    return Path(tuple(outline), color, color, 2 * min(_HALO * run.size, _WIDEST_HALO / spot.scale))
