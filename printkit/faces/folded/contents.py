"""How large a box must be inside."""

from typing import NamedTuple

from printkit.base import limits
from printkit.base.problems import refuse
from printkit.base.units import Size, dimensions
from printkit.faces.folded.net_builder import NetBuilder
from printkit.spec.components import Container, Die, Standee

# Room to slide the pieces in and out, and for the paper that the folds take up.
PLAY = 1.5
DEPTH_PLAY = 1.0
_THICKNESS = 0.3
_SMALLEST_SIDE = 20
_THINNEST_BOX = 6.0
# An envelope for a thinner stack has no narrow sides: it bulges instead.
_THINNEST_GUSSET = 3.0


class Inside(NamedTuple):
    width: float
    height: float
    depth: float


def inside_of(builder: NetBuilder[Container]) -> Inside:
    """The stack, with some play. Whichever of `size` and `depth` the spec leaves out follows from `holds`."""
    is_envelope = builder.component.is_envelope
    size = builder.component.size
    if builder.component.holds is None and (size is None or not (is_envelope or builder.component.depth)):
        fix = 'Name what goes in it ("holds": "cards"), or give the "size" and "depth" of the stack.'
        cause = 'Nothing says how large the box "{id}" is.'
        raise refuse("missing-key", cause, fix, builder.place("holds"), id=builder.component.id)
    sizes, count = _held(builder)
    width, height = (side + PLAY for side in size or _around(sizes))
    if any(min(held) > min(width, height) or max(held) > max(width, height) for held in sizes):
        cause = 'Pieces in "holds" are too large for a box of {size}.'
        fix = 'Remove "size", and the box will fit them.'
        raise refuse("too-large", cause, fix, builder.place("size"), size=dimensions(width, height))
    depth = (
        builder.length(
            builder.component.depth, count * builder.length(builder.component.thickness, _THICKNESS)
        )
        + DEPTH_PLAY
    )
    # Card is no thinner for being printed smaller.
    depth /= builder.context.options.scale
    limits.enforce(depth, limits.SIDE_MM, "mm for the depth of a box", "Share the pieces among more boxes.")
    if min(width, height) < _SMALLEST_SIDE:
        cause = "A box of {size} is too small to fold."
        raise refuse(
            "too-small",
            cause,
            "Make each side at least {least} mm.",
            builder.place("size"),
            size=dimensions(width, height),
            least=_SMALLEST_SIDE,
        )
    if is_envelope and depth < _THINNEST_GUSSET:
        return Inside(width + depth, height + depth, 0)
    return Inside(width, height, depth if is_envelope else max(depth, _THINNEST_BOX))


def _held(builder: NetBuilder[Container]) -> tuple[list[Size], int]:
    names, kit = builder.component.holds, builder.context.kit
    if names == ():
        cause = '"holds" is empty.'
        raise refuse("bad-value", cause, "Name a component, or remove it.", builder.place("holds"))
    sizes: list[Size] = []
    counts: dict[tuple[str, str], int] = {}
    for name in names or ():
        with builder.blaming("holds"):
            component, rows = kit.select(name)
        if component.size is None or isinstance(component, Die | Standee | Container):
            cause = '"{id}" is no stack of flat pieces, so it cannot give the box a size.'
            fix = 'Leave it out of "holds", or give your own "size" and "depth".'
            raise refuse("bad-value", cause, fix, builder.place("holds"), id=component.id)
        sizes.append(component.size)
        counts |= {(component.id, row.id): row.count * kit.copies(component) for row in rows}
    return sizes, sum(counts.values())


def _around(sizes: list[Size]) -> Size:
    """The box lies as its largest piece does; the others may turn."""
    short = max(max(map(min, sizes)), _SMALLEST_SIDE)
    long = max(max(map(max, sizes)), _SMALLEST_SIDE)
    width, height = max(sizes, key=lambda size: size[0] * size[1])
    return (long, short) if width > height else (short, long)
