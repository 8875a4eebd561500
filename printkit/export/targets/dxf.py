"""Cut and fold lines as a DXF file in millimetres, of the old release 12, which most programs read."""

from printkit.drawing.geometry import Outline, flattened
from printkit.export.notation import number
from printkit.export.targets.cuts import CutLines

# A group code and its value.
Tag = tuple[int, str | int]

_RED, _GREEN, _BLUE, _MILLIMETRES = 1, 3, 5, 4
_LAYERS = {"PAGE": _GREEN, "FOLD": _BLUE, "CUT": _RED}


def to_dxf(lines: CutLines, width: float, height: float) -> str:
    """The origin is the bottom left corner of the sheet, since y grows upwards in DXF."""
    header: list[Tag] = [(9, "$ACADVER"), (1, "AC1009"), (9, "$INSUNITS"), (70, _MILLIMETRES)]
    header += [(9, "$LIMMIN"), (10, 0), (20, 0), (9, "$LIMMAX"), (10, number(width)), (20, number(height))]
    tables: list[Tag] = [(0, "TABLE"), (2, "LTYPE"), (70, 1), (0, "LTYPE"), (2, "CONTINUOUS"), (70, 0)]
    tables += [(3, "Solid"), (72, 65), (73, 0), (40, 0), (0, "ENDTAB")]
    layers = {"PAGE": [lines.frame]} if lines.frame else {}
    layers |= {"FOLD": lines.folds, "CUT": lines.cuts}
    tables += [(0, "TABLE"), (2, "LAYER"), (70, len(layers))]
    for name in layers:
        tables += [(0, "LAYER"), (2, name), (70, 0), (62, _LAYERS[name]), (6, "CONTINUOUS")]
    tables.append((0, "ENDTAB"))
    entities = [
        tag for name in layers for outline in layers[name] for tag in _polyline(outline, name, height)
    ]
    tags: list[Tag] = []
    for name, section in (("HEADER", header), ("TABLES", tables), ("ENTITIES", entities)):
        tags += [(0, "SECTION"), (2, name), *section, (0, "ENDSEC")]
    return "".join(f"{code:3}\r\n{value}\r\n" for code, value in [*tags, (0, "EOF")])


def _polyline(outline: Outline, layer: str, height: float) -> list[Tag]:
    (points,) = flattened(outline)
    closed = outline[-1][0] == "Z"
    # Some programs sort by the colour of each line and not by its layer.
    tags: list[Tag] = [(0, "POLYLINE"), (8, layer), (62, _LAYERS[layer]), (66, 1)]
    tags += [(10, 0), (20, 0), (30, 0), (70, int(closed))]
    for x, y in points[:-1] if closed else points:
        tags += [(0, "VERTEX"), (8, layer), (10, number(x)), (20, number(height - y)), (30, 0)]
    return [*tags, (0, "SEQEND"), (8, layer)]
