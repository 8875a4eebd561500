"""Cut and fold lines as an SVG file that cutters' programs read: plain paths, no transforms and no CSS."""

from printkit.drawing.geometry import scaling, transformed
from printkit.export.notation import number
from printkit.export.svg import XML_DECLARATION, new_document, path_data
from printkit.export.targets.cuts import CutLines

# Laser drivers engrave a wider line instead of cutting it.
_HAIRLINE = 0.025


def to_cut_svg(lines: CutLines, width: float, height: float, units_per_mm: float = 1) -> str:
    document = new_document(width, height, units_per_mm)
    document["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
    scale = scaling(units_per_mm, units_per_mm)
    # Folds are scored first, while the pieces are still part of the sheet.
    for name, colour, outlines in (
        ("page", "#00ff00", [lines.frame] if lines.frame else []),
        ("fold", "#0000ff", lines.folds),
        ("cut", "#ff0000", lines.cuts),
    ):
        if outlines:
            layer = document.add(document.g(id=name))
            layer.update({"inkscape:groupmode": "layer", "inkscape:label": name})
            style = {"fill": "none", "stroke": colour, "stroke-width": number(_HAIRLINE * units_per_mm)}
            for outline in outlines:
                layer.add(document.path(path_data(transformed(outline, scale)), **style))
    return XML_DECLARATION + str(document.tostring())
