"""A whole class's copies: a set for each group, and the pages that go with them."""

from collections import Counter
from collections.abc import Sequence

from printkit.app.job import Job, doubled_up, has_backs
from printkit.base import limits
from printkit.base.messages import counted
from printkit.classroom.bag_labels import bag_label
from printkit.classroom.groups import PupilGroup, form_groups
from printkit.classroom.marking import Marker
from printkit.classroom.teacher import class_size, score_sheet, teacher_pages
from printkit.drawing.page import Page, PieceSet
from printkit.drawing.piece import Piece
from printkit.faces.pieces import Chosen, choose, make_pieces
from printkit.faces.studio import Studio
from printkit.options import Options
from printkit.sheets.layout import lay_out
from printkit.spec.kit import Component, Kit
from printkit.spec.resolve import with_players


def plan_class(studio: Studio) -> Job:
    options, report = studio.options, studio.report
    tables = form_groups(studio.kit, options)
    if not options.sets:
        report.note(f"{class_size(studio, tables)}.")
    sizes = Counter(table.size for table in tables)
    studios = {
        size: Studio(with_players(studio.kit, size, report), options, report, studio) for size in sizes
    }
    chosen = {size: choose(each.kit, options, report) for size, each in studios.items()}
    report.raise_errors()
    total = sum(sizes[size] * _count(studios[size], chosen[size]) for size in sizes)
    limits.enforce(total, limits.PIECES, "pieces in one build", "Print the class in parts.")
    plain = {size: make_pieces(studios[size], chosen[size]) for size in sizes}
    report.raise_errors()

    shared: list[Piece] = []
    if options.one_rule_sheet:
        usual = sizes.most_common(1)[0][0]
        shared = [piece for piece in plain[usual] if piece.whole_page]
        plain = {size: [piece for piece in pieces if not piece.whole_page] for size, pieces in plain.items()}
        if shared and len(sizes) > 1:
            report.note(f"The one rule sheet has the numbers for {counted(usual, 'player')}.")
    two_sided = any(has_backs(pieces, options) for pieces in plain.values())
    marker, sets = Marker(studio, len(tables)), []
    for table in report.track("Making sets", tables, len(tables)):
        pieces = _named(studios[table.size], chosen[table.size], plain[table.size], table)
        pieces = marker.marked(pieces, table.number) if options.set_marks else pieces
        sets.append(
            PieceSet(table.number, doubled_up(pieces) if two_sided else pieces, f"Set {table.number}")
        )
    if options.names and not any(_shows_name(studio, each) for each in studio.kit.components):
        report.note(
            "No piece of this kit has a place for a name, so the names are on the class's pages only."
        )

    kits = [studios[table.size].kit for table in tables]
    labels = [bag_label(kit, table, options, studio.type) for kit, table in zip(kits, tables, strict=True)]
    shared += [*studio.inked(score_sheet(studio, tables)), *labels]
    sets.insert(0, PieceSet(0, doubled_up(shared) if two_sided else shared))
    report.raise_errors()
    pages = lay_out(sets, options, studio.kit.title, studio.type, report, 2, two_sided, studio.kit.place_of)
    if not options.mix_sets and (sparse := sum(_is_sparse(page, options) for page in pages)) > 2:
        report.note(f"{sparse} sheets are mostly empty. --mix-sets lets sets share them.")
    return Job(
        studio.kit, options, kits, sets, _with_teacher_pages(studio, tables, kits, pages, two_sided), report
    )


def _is_sparse(page: Page, options: Options) -> bool:
    used = sum(placed.box.width * placed.box.height for placed in page.placements if placed.set)
    return options.backs != "fold" and 0 < used < 0.3 * options.printable[0] * options.printable[1]


def _count(studio: Studio, chosen: Chosen) -> int:
    return sum(row.count * studio.kit.copies(component) for component, rows in chosen for row in rows)


def _shows_name(studio: Studio, component: Component) -> bool:
    return component.per_player and studio.kit.mentions(component, "player_name")


def _named(studio: Studio, chosen: Chosen, pieces: list[Piece], table: PupilGroup) -> list[Piece]:
    """The set with its players' names. Only the components that show one are drawn again."""
    personal = [(component, rows) for component, rows in chosen if _shows_name(studio, component)]
    if not (table.names and personal):
        return pieces
    studio.names = table.names
    redrawn, ids = make_pieces(studio, personal), {component.id for component, _ in personal}
    order = {component.id: index for index, (component, _) in enumerate(chosen)}
    kept = [piece for piece in pieces if piece.component not in ids]
    return sorted([*kept, *redrawn], key=lambda piece: order[piece.component])


def _with_teacher_pages(
    studio: Studio, tables: Sequence[PupilGroup], kits: Sequence[Kit], pages: list[Page], two_sided: bool
) -> list[Page]:
    """The teacher's pages tell of all the others, so those after the first sheet go to the end."""

    def laid_out(pieces: list[Piece], first_sheet: int) -> list[Page]:
        title, sets = studio.kit.title, [PieceSet(0, pieces)]
        return lay_out(sets, studio.options, title, studio.type, studio.report, first_sheet, two_sided)

    # They count themselves too, which takes a second try.
    whole: list[Page] = pages
    for _ in range(3):
        pieces = studio.inked(teacher_pages(studio, tables, kits, whole))
        first, *rest = doubled_up(pieces) if two_sided else pieces
        before, whole = (
            whole,
            [*laid_out([first], 1), *pages, *(laid_out(rest, pages[-1].sheet + 1) if rest else ())],
        )
        if len(whole) == len(before):
            break
    return whole
