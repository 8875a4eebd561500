"""Placing pictures, each read once."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from printkit.drawing.geometry import Box, fitted, stretching
from printkit.drawing.items import Group, Item
from printkit.drawing.shapes import rectangle
from printkit.faces.art.svg_file import SvgFile
from printkit.faces.art.svg_flat import flat_drawing
from printkit.faces.art.svg_shapes import page_size
from printkit.faces.art.svg_values import NotFlat
from printkit.files import read_bytes
from printkit.problems import refuse
from printkit.units import Size


class ArtLibrary:
    def __init__(self, max_dpi: int = 300) -> None:
        self.max_dpi = max_dpi

    def size(self, path: Path) -> Size:
        return _load(path, path.stat().st_mtime_ns)[1][2:]

    def place(
        self, path: Path, box: Box, fit: str = "contain", warn: Callable[[str, str], None] | None = None
    ) -> Item:
        group, frame = _load(path, path.stat().st_mtime_ns)
        target = box if fit == "stretch" else fitted(frame.width, frame.height, box, fit == "cover")
        placed = Group((group,), stretching(frame, target))
        return placed if box.contains(target) else Group((placed,), clip=rectangle(box))


@lru_cache(maxsize=512)
def _load(path: Path, changed: int) -> tuple[Group, Box]:
    svg = SvgFile(read_bytes(path))
    try:
        return flat_drawing(svg, page_size(svg.root) or (100, 100))
    except NotFlat as reason:
        raise refuse(f"{path.name} is not flat ({reason}).", "Use plain shapes and colours.") from None
