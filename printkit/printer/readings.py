"""From what a user reads on the test sheet to a printer profile."""

from printkit.base.problems import Report, refuse
from printkit.base.units import Size, paper_name
from printkit.printer.profiles import Profile

# The test sheet's frame, on large and on small paper. Round numbers make an error plain to see.
_FRAMES: tuple[Size, ...] = ((160, 200), (100, 120))
# What the sheet draws outside its frame.
_AROUND = 14
# The last step of the scales X and Y, in mm.
LAST_STEP = 6


def frame_size(paper: Size, margin: float) -> Size:
    """The frame that the user measures, as the test sheet for that paper draws it."""
    for frame in _FRAMES:
        width, height = frame if paper[0] <= paper[1] else frame[::-1]
        if min(paper[0] - width, paper[1] - height) / 2 >= margin + _AROUND:
            return width, height
    cause = "The test sheet does not fit {paper} paper with a margin of {margin:g} mm."
    fix = "Use A5 or larger, or a smaller margin."
    raise refuse("paper-too-small", cause, fix, setting="paper", paper=paper_name(paper), margin=margin)


def query_offset(offset: tuple[float, float], report: Report) -> None:
    """A reading beyond the scale can be measured with a ruler, but is more often 15 typed for 1.5."""
    for scale, reading in zip("XY", offset, strict=True):
        if abs(reading) > LAST_STEP:
            cause = "{reading:g} mm lies beyond scale {scale}, which ends at {last} mm."
            fix = "Did you mean {tenth:g}? Keep it only if you measured it with a ruler."
            values = {"reading": reading, "scale": scale, "last": LAST_STEP, "tenth": reading / 10}
            report.warn("beyond-scale", cause, fix, None, "back_offset", **values)


def with_readings(profile: Profile, across: float | None = None, down: float | None = None) -> Profile:
    """`across` and `down` are the frame's measured sides. What was not read stays as it was."""
    scale_x, scale_y = profile.printer_scale
    if across is not None:
        scale_x = round(across / frame_size(profile.paper, profile.margin)[0], 6)
    if down is not None:
        scale_y = round(down / frame_size(profile.paper, profile.margin)[1], 6)
    return profile._replace(printer_scale=(scale_x, scale_y))
