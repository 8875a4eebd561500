"""How large a box must be inside."""

from typing import NamedTuple

from printkit import limits
from printkit.faces.folded.workshop import Workshop
from printkit.problems import PrintkitError
from printkit.units import Size, dimensions

# Room to slide the pieces in and out, and for the paper that the folds take up.
PLAY = 1.5
_DEPTH_PLAY = 1.0
_THICKNESS = 0.3
_SMALLEST_SIDE = 20
_THINNEST_BOX = 6.0
# An envelope for a thinner stack has no narrow sides: it bulges instead.
_THINNEST_GUSSET = 3.0


class Inside(NamedTuple):
    width: float
    height: float
    depth: float


def inside_of(shop: Workshop) -> Inside:
    """The spec's own `size` and `depth` count exactly. Whichever it leaves out follows from `holds`."""
    is_envelope = shop.source.get("form") == "envelope"
    size = shop.component.size
    if "holds" not in shop.source and (size is None or not (is_envelope or "depth" in shop.source)):
        fix = 'Name what goes in it ("holds": "cards"), or give its inner "size" and "depth".'
        raise shop.refusal("holds", f'Nothing says how large the box "{shop.component.id}" is.', fix)
    sizes, count = _held(shop)
    width, height = size or _around(sizes)
    stack = count * shop.length("thickness", _THICKNESS) + _DEPTH_PLAY
    depth = shop.length("depth", stack if is_envelope else max(stack, _THINNEST_BOX))
    limits.enforce(depth, limits.SIDE_MM, "mm for the depth of a box", "Share the pieces among more boxes.")
    if min(width, height) < _SMALLEST_SIDE:
        cause = f"A box of {dimensions(width, height)} is too small to fold."
        raise shop.refusal("size", cause, f"Make each side at least {_SMALLEST_SIDE} mm.")
    if is_envelope and depth < _THINNEST_GUSSET:
        return Inside(width + depth, height + depth, 0)
    if not is_envelope and depth < _THINNEST_BOX:
        fix = f'Make it at least {_THINNEST_BOX:g} mm, or use "form": "envelope".'
        raise shop.refusal("depth", f"A tuck box {depth:g} mm deep is too thin to fold.", fix)
    return Inside(width, height, depth)


def _held(shop: Workshop) -> tuple[list[Size], int]:
    names, kit = shop.source.get("holds", []), shop.studio.kit
    if "holds" in shop.source and not names:
        raise shop.refusal("holds", '"holds" is empty.', "Name a component, or remove it.")
    sizes: list[Size] = []
    counts: dict[tuple[str, str], int] = {}
    for name in [names] if isinstance(names, str) else names:
        try:
            component, rows = kit.select(name)
        except PrintkitError as error:
            raise shop.refusal("holds", *error.problems[0][:2]) from None
        if component.size is None or component.kind in ("die", "standee", "box"):
            cause = f'"{component.id}" is no stack of flat pieces, so it cannot give the box a size.'
            raise shop.refusal(
                "holds", cause, 'Leave it out of "holds", or give your own "size" and "depth".'
            )
        sizes.append(component.size)
        counts |= {(component.id, row.id): row.count * kit.copies(component) for row in rows}
    return sizes, sum(counts.values())


def _around(sizes: list[Size]) -> Size:
    """The box lies as its largest piece does; the others may turn."""
    short = max(max(map(min, sizes)) + PLAY, _SMALLEST_SIDE)
    long = max(max(map(max, sizes)) + PLAY, _SMALLEST_SIDE)
    width, height = max(sizes, key=lambda size: size[0] * size[1])
    return (long, short) if width > height else (short, long)
