"""Opens a kit: reads its spec, and settles its list, language, params and counts."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.app.settings import settle
from printkit.base import limits
from printkit.base.files import find
from printkit.base.messages import Flag
from printkit.base.problems import Report
from printkit.faces.layers import FORMATS
from printkit.options import Options
from printkit.options.table import checked, table
from printkit.options.words import WordOptions
from printkit.spec import load
from printkit.spec.inputs import Inputs
from printkit.spec.kit import Kit
from printkit.spec.load import Spec
from printkit.spec.names import check_names
from printkit.spec.resolve import resolve
from printkit.spec.schema import document as schema
from printkit.spec.values import Value


def spec_schema() -> dict[str, Any]:
    return schema.spec_schema(FORMATS.values())


def read_spec(kit: str | os.PathLike[str], report: Report, confined: bool = False) -> Spec:
    spec = load.read_spec(kit, FORMATS, report, confined)
    if not spec.sample:
        return spec
    from printkit.app.words import read_words

    with report.catching(spec.source.place(("list", "sample"))):
        sample = find(spec.sample, spec.path.parent, confined)
        words = read_words(sample, WordOptions(), spec.list_fields, confined)
        return replace(spec, inputs=Inputs(words._replace(is_sample=True)))
    return spec


def spec_from(document: dict[str, Any], path: Path, report: Report, confined: bool = False) -> Spec:
    return load.checked_spec(document, path, FORMATS, report, confined)


def with_inputs(spec: Spec, given: Mapping[str, Any], report: Report, confined: bool = False) -> Spec:
    """The spec with the list, the seed and the class among the options `given`."""
    own = checked(WordOptions, given, report)
    if own and not spec.sample:
        cause, fix = "{title} takes no list of words.", "For plain cards from a list, use printkit cards."
        report.error("takes-no-list", cause, fix, setting=next(iter(own)), title=spec.name)
    elif own and "list" not in own and "suggest_pictures" not in own:
        flag = Flag(table(WordOptions)[name := next(iter(own))].flag)
        report.error("needs-option", "{flag} goes with {--list}.", setting=name, flag=flag)
    if given.get("lang"):
        from printkit.app.translating import in_language

        # The build itself tells of a value that is no language's code.
        if code := checked(Options, {"lang": given["lang"]}, Report()).get("lang"):
            spec = in_language(spec, code, report)
    inputs = spec.inputs._replace(quick=bool(given.get("quick")))
    if own and spec.sample:
        from printkit.app.words import read_words

        # The sample that was read already may be that of a translation.
        sample = None if "list" in own else inputs.words
        path = own.get("list") or find(spec.sample, spec.path.parent, spec.confined)
        path = Path(sample.items.list_file) if sample and sample.items.list_file else path
        words = read_words(path, WordOptions(**own), spec.list_fields, confined)
        inputs = inputs._replace(words=words._replace(is_sample=bool(sample and sample.is_sample)))
    if any(map(given.get, ("seed", "students", "roster", "pasted_names"))):
        # The build itself tells what is wrong with its options.
        with Report().catching():
            options = settle(Report(), **{**given, "printer": "none"})
            inputs = inputs._replace(
                seed=options.seed or 0, pupils=len(options.names) or options.students or 0
            )
    return replace(spec, inputs=inputs)


def open_kit(
    kit: str | os.PathLike[str] | Spec,
    report: Report,
    params: Mapping[str, Value] | None = None,
    counts: Mapping[str, int | str] | None = None,
    players: int | None = None,
    with_layers: bool = False,
    given: Mapping[str, Any] | None = None,
) -> Kit:
    """A kit, or an error with all its problems. Without `with_layers`, those of layers wait for drawing."""
    if players is not None:
        params = {**(params or {}), "players": players}
    with report.catching():
        spec = kit if isinstance(kit, Spec) else read_spec(kit, report)
        opened = resolve(with_inputs(spec, given, report) if given else spec, report, params, counts)
        if with_layers and not report.errors:
            check_names(opened, report)
        if not report.errors:
            return opened
        is_small = sum(each.count * opened.copies(each) for each in opened.components) <= limits.PIECES
        if is_small and any(problem.place.line or problem.place.row for problem in report.errors):
            draw_everything(opened, Options(), report)
    raise report.as_error()


def draw_everything(kit: Kit, options: Options, report: Report) -> None:
    """Draws each item once, even those left out, to find the problems that only drawing shows."""
    from printkit.app.pieces import PieceMaker

    every = [
        (each, tuple(row._replace(count=row.count or 1) for row in each.rows)) for each in kit.components
    ]
    PieceMaker(kit, options, report).pieces(kit, every)
