"""Where the pictures of an Excel sheet lie: in cells, or floating over them."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from printkit.lists.archive import Archive, Links

_UNITS_IN_POINT = 12_700


def pictures_in_cells(archive: Archive, links: Links) -> dict[str, str]:
    """The picture's part, by a cell's `vm`. Excel leads there through four tables."""
    parts = {kind.lower(): part for kind, part in links.values() if part in archive}
    wanted = ("sheetmetadata", "rdrichvalue", "rdrichvaluestructure", "richvaluerel")
    if not all(kind in parts for kind in wanted):
        return {}
    metadata, values, structures, relations = (archive.tree(parts[kind]) for kind in wanted)
    targets = archive.links(parts["richvaluerel"])
    blocks = metadata.findall("futureMetadata[@name='XLRICHVALUE']/bk")
    found = {}
    for number, record in enumerate(metadata.findall("valueMetadata/bk/rc"), 1):
        try:
            index = int(record.attrib["v"])
            value = values[int(next(blocks[index].iter("rvb")).attrib["i"]) if blocks else index]
            keys = [key.get("n") for key in structures[int(value.attrib["s"])]]
            relation = relations[int(value[keys.index("_rvRel:LocalImageIdentifier")].text or "")]
            found[str(number)] = targets[relation.attrib["id"]][1]
        except (LookupError, ValueError, StopIteration):
            # Some other kind of value, whose cell keeps its error.
            continue
    return found


def pictures_over_cells(
    archive: Archive, sheet: str, heights: Mapping[int, float]
) -> Iterator[tuple[int, int, str]]:
    """The row under each picture's middle, its column, and its part. `heights` has the usual one at 0."""
    for kind, drawing in archive.links(sheet).values():
        if kind == "drawing" and drawing in archive:
            targets = archive.links(drawing)
            for anchor in archive.tree(drawing):
                for picture in anchor.findall(".//pic//blip"):
                    _, part = targets.get(picture.get("embed", ""), ("", ""))
                    yield _middle_row(anchor, heights), int(anchor.findtext("from/col") or 0), part


def _middle_row(anchor: Element, heights: Mapping[int, float]) -> int:
    def number(path: str) -> int:
        return int(anchor.findtext(path) or 0)

    def height(row: int) -> float:
        return heights.get(row, heights[0]) * _UNITS_IN_POINT

    if anchor.find("from") is None:
        return 0
    first, top = number("from/row") + 1, number("from/rowOff")
    if (size := anchor.find("ext")) is not None:
        bottom = top + float(size.get("cy", 0))
    else:
        bottom = sum(map(height, range(first, min(number("to/row") + 1, first + 200)))) + number("to/rowOff")
    # A picture far taller than the rows was pasted at its first row and never shrunk.
    if bottom - top > 2 * max(height(first), height(first + 1)):
        return first + (top > 0.75 * height(first))
    middle = (top + bottom) / 2
    return first + (middle > height(first)) + (middle > height(first) + height(first + 1))
