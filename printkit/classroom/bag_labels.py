"""A label for each set's bag, with a list to check its contents by."""

from printkit.base.messages import counted
from printkit.classroom.groups import first_names
from printkit.classroom.symbols import set_mark
from printkit.drawing.color import BLACK
from printkit.drawing.geometry import Box, chain, scaling, translation
from printkit.drawing.items import Group, Item, Path
from printkit.drawing.piece import MARK, Piece
from printkit.drawing.shapes import rectangle
from printkit.faces.context import GameSet
from printkit.options import Options
from printkit.spec.kit import Kit
from printkit.text import TextStyle, Typesetter

_WIDTH, _PAD, _MARK_SCALE = 92.0, 6.0, 2.5
_MOST_NAMES = 12
_TITLE = TextStyle(font="title", size=13, markup=False)
_PLAIN = TextStyle(size=9, markup=False)


def bag_label(group: GameSet, options: Options, typesetter: Typesetter) -> Piece:
    kit, width = group.kit, min(_WIDTH, min(options.printable) - 4)
    inner, mark_width = width - 2 * _PAD, _MARK_SCALE * MARK[0]
    corner = chain(scaling(_MARK_SCALE, _MARK_SCALE), translation(width - _PAD - mark_width, _PAD))
    items: list[Item] = [Group((set_mark(group.number, typesetter),), corner)]
    y = _PAD

    def write(text: str, style: TextStyle, indent: float = 0, room: float = inner) -> None:
        nonlocal y
        for line in typesetter.lines(text, style, room - indent):
            items.append(Group(line.items, translation(_PAD + indent, y)))
            y += line.height

    players = f", for {counted(group.size, 'player')}" if "players" in kit.params else ""
    write(kit.title, _TITLE, room=max(inner - mark_width - 2, 15))
    write(f"Set {group.number}{players}", _PLAIN)
    y = max(y, _PAD + _MARK_SCALE * MARK[1]) + 1
    if group.names:
        write(first_names(group.names, _MOST_NAMES), TextStyle(size=9, bold=True, markup=False))
    y += 1
    for entry in checklist(kit, options):
        y += 0.9
        items.append(Path(rectangle(Box(_PAD, y + 0.4, 3, 3), 0.5), stroke=BLACK, stroke_width=0.25))
        write(entry, _PLAIN, indent=5)
    box = Box(0, 0, width, y + _PAD)
    frame = Path(rectangle(box.grown(-3), 2.5), stroke=BLACK, stroke_width=0.4)
    front = Group((frame, *items))
    return Piece(
        component="bag labels",
        item=f"set{group.number}",
        kind="card",
        width=box.width,
        height=box.height,
        outline=rectangle(box),
        front=front,
        stock="paper",
        label="Bag labels",
    )


def checklist(kit: Kit, options: Options) -> list[str]:
    entries = []
    for component in kit.components:
        copies, rows = kit.copies(component), [row for row in component.rows if row.count]
        is_shared = options.one_rule_sheet and component.kind == "rules"
        if rows and not (component.extra or component.teacher) and not is_shared:
            kinds = ", ".join(f"{row.count * copies} {row.label}" for row in rows)
            is_short = 1 < len(rows) <= 4 and all({"id", "label"} & row.fields.keys() for row in rows)
            entries.append(f"{component.label}: {component.count * copies}{f' ({kinds})' * is_short}")
    return entries
