"""What a class's build adds to its sets: marks, bag labels, a score sheet and the teacher's pages."""

from collections import Counter
from collections.abc import Callable, Sequence

from printkit.base.messages import counted, say
from printkit.classroom.bag_labels import bag_label
from printkit.classroom.groups import is_one_set
from printkit.classroom.marking import Marker
from printkit.classroom.score_sheet import score_sheet
from printkit.classroom.teacher import class_size, teacher_pages
from printkit.drawing.page import Page, PieceSet
from printkit.drawing.piece import Piece
from printkit.faces.context import GameSet, RenderContext
from printkit.options import Options
from printkit.sheets.layout import lay_out
from printkit.sheets.sides import doubled_up
from printkit.spec.kit import Kit


class Handouts:
    def __init__(
        self,
        context: RenderContext,
        options: Options,
        groups: Sequence[GameSet],
        inked: Callable[[list[Piece]], list[Piece]],
    ) -> None:
        self._context, self._options, self._groups, self._inked = context, options, groups, inked
        if not options.sets:
            context.report.note("{size}.", size=class_size(options, groups))

    def with_marks_and_labels(self, sets: list[PieceSet]) -> list[PieceSet]:
        """What the whole class shares comes first, as set 0."""
        context, options, report = self._context, self._options, self._context.report
        shared: list[Piece] = []
        if options.one_rule_sheet:
            sizes = [group.size for group in self._groups]
            usual = Counter(sizes).most_common(1)[0][0]
            shared = [
                piece
                for piece in sets[sizes.index(usual)].pieces
                if piece.whole_page and not piece.for_teacher
            ]
            sets = [
                each._replace(pieces=[p for p in each.pieces if p.for_teacher or not p.whole_page])
                for each in sets
            ]
            if shared and len(set(sizes)) > 1:
                report.note(
                    "The one rule sheet has the numbers for {players}.", players=counted(usual, "player")
                )
        marker = Marker(context, len(sets))
        sets = [
            PieceSet(
                number,
                marker.marked(pieces, number) if options.set_marks else pieces,
                say("Set {number}", number=number),
            )
            for number, pieces, _ in report.track("Marking sets", sets, len(sets))
        ]
        shared += _for_the_teacher(sets, context.kit)
        sets = [each._replace(pieces=[p for p in each.pieces if not p.for_teacher]) for each in sets]
        if is_one_set(context.kit, options):
            return [PieceSet(0, shared), sets[0]._replace(name="")]
        if options.names and not any(each.shows_name for each in context.kit.components):
            report.note(
                "No piece of this kit has a place for a name, so the names are on the class's pages only."
            )
        shared += self._inked(score_sheet(context, self._groups))
        shared += [bag_label(group, options, context.assets.type) for group in self._groups]
        return [PieceSet(0, shared), *sets]

    def with_teacher_pages(self, pages: list[Page], two_sided: bool) -> list[Page]:
        """They tell of all the other pages, so those after the first sheet go to the end."""
        context, options = self._context, self._options
        if not options.mix_sets and (sparse := sum(_is_sparse(page, options) for page in pages)) > 2:
            context.report.note(
                "{sparse} sheets are mostly empty. {--mix-sets} lets sets share them.", sparse=sparse
            )

        def laid_out(pieces: list[Piece], sheet: int) -> list[Page]:
            sets, title = [PieceSet(0, pieces)], context.kit.title
            return lay_out(sets, options, title, context.assets.type, context.report, sheet, two_sided)

        # They count themselves too, which takes a second try.
        whole = pages
        for _ in range(3):
            pieces, before = self._inked(teacher_pages(context, options, self._groups, whole)), len(whole)
            first, *rest = doubled_up(pieces) if two_sided else pieces
            whole = [*laid_out([first], 1), *pages, *(laid_out(rest, pages[-1].sheet + 1) if rest else ())]
            if len(whole) == before:
                break
        return whole


def _for_the_teacher(sets: list[PieceSet], kit: Kit) -> list[Piece]:
    """Sets that are each shuffled anew need a key each."""
    return [
        p
        for each in (sets if kit.class_sets == "shuffled" else sets[:1])
        for p in each.pieces
        if p.for_teacher
    ]


def _is_sparse(page: Page, options: Options) -> bool:
    used = sum(placed.box.width * placed.box.height for placed in page.placements if placed.set)
    return options.backs != "fold" and 0 < used < 0.3 * options.printable[0] * options.printable[1]
