"""A kept deck as a command takes it: a spec, and options."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from printkit.app.decks import deck_options, deck_spec
from printkit.app.kept.deck import Files, KeptDeck, Settings
from printkit.app.loading import open_kit, read_spec, with_inputs
from printkit.app.own_words import with_pictures_in_list
from printkit.app.settings import CLASS_SIZES
from printkit.base.files import safe_stem
from printkit.base.problems import Report, refuse
from printkit.base.resources import SPECS, shipped_kits
from printkit.lists.ready import ready_list
from printkit.options import Options
from printkit.options.deck import DeckOptions
from printkit.options.table import chosen, table
from printkit.options.words import WordOptions
from printkit.spec.kit import Kit
from printkit.spec.load import Spec
from printkit.text import InstalledName


def opened(deck: KeptDeck, typed: Mapping[str, Any], report: Report) -> tuple[Kit, dict[str, Any]]:
    """The kit, and the options to print it with. What is `typed` overrules the deck's settings."""
    settings = deck.contents.settings
    report.note("Using {name:q100} from My decks, with its settings.", name=deck.name)
    given = _with_kept_options(typed, settings)
    words, has_own_list = dict[str, Any](), deck.contents.kit and not typed.get("list")
    if has_own_list:
        source = deck.contents.source
        words = given_in(settings, WordOptions) | {"list": source.source if source else _ready_list(settings)}
    inputs = given | words | chosen(WordOptions, typed)
    spec = with_inputs(_spec(deck, report), inputs, report, confined=not typed.get("list"))
    if has_own_list:
        spec = with_pictures_in_list(spec, _under("picture.", settings))
    params = _under("param.", settings) | {key: value for key, value in settings if key == "players"}
    params |= typed.get("params") or {}
    counts = _under("count.", settings) | (typed.get("counts") or {})
    return open_kit(spec, report, params, counts, typed.get("players")), given


def _spec(deck: KeptDeck, report: Report) -> Spec:
    """The deck may be a stranger's, so it reads no file outside its folder."""
    kit, source, settings = deck.contents
    if isinstance(kit, Files):
        return read_spec(kit.source, report, confined=True)
    if kit in shipped_kits():
        return read_spec(SPECS / kit, report)
    if source and not kit:
        design = design_of(given_in(settings, DeckOptions), report)
        spec = deck_spec(source.source, design, report, confined=True)
        # The PDF is named after the spec, and many decks' lists are called words.txt.
        return replace(spec, path=spec.path.with_name(f"{safe_stem(deck.name)}.list"))
    raise refuse("no-kit", "There is no kit called {kit:q}.", "Update printkit to open this deck.", kit=kit)


def _with_kept_options(typed: Mapping[str, Any], settings: Settings) -> dict[str, Any]:
    """Only those that the command has flags for."""
    kept = given_in(settings, Options)
    # A setting can name no font file.
    kept["font"] = kept["font"] and InstalledName(kept["font"])
    if any(map(typed.get, CLASS_SIZES)):
        kept |= dict.fromkeys(CLASS_SIZES)
    elif not any(kept.get(name) for name in CLASS_SIZES if name in typed):
        kept |= {name: None for name, entry in table(Options).items() if entry.is_for_class}
    if typed.get("reprint") or typed.get("only"):
        kept |= {"only": (), "skip": ()}
    return {name: kept.get(name, value) if value in (None, ()) else value for name, value in typed.items()}


def design_of(given: Mapping[str, Any], report: Report) -> DeckOptions:
    """On the page the kind of card can change after a back was chosen."""
    options = deck_options(given, report)
    if not (options.flashcards and options.back_image):
        return options
    cause = "{name:q} is left off the backs, because it would cover the answers of flash cards."
    report.warn("options-exclude", cause, setting="back_image", name=options.back_image)
    return replace(options, back_image=None)


def given_in(settings: Settings, stage: type) -> dict[str, Any]:
    """The options of a dataclass by name, unchecked. A setting can name no file."""
    given: dict[str, Any] = {}
    for name, entry in table(stage).items():
        values, start = tuple(value for key, value in settings if key == entry.flag), f"{entry.flag}."
        match entry.kind.shape:
            case "flag":
                given[name] = not entry.default if values and values[-1] != "0" else None
            case "many":
                given[name] = values
            case "pairs":
                pairs = (pair for pair in settings if pair[0].startswith(start))
                given[name] = tuple(f"{key.removeprefix(start)}={value}" for key, value in pairs)
            case shape if shape != "file":
                given[name] = values[-1] if values else None
    return given


def _ready_list(settings: Settings) -> str | None:
    name = dict(settings).get("list")
    if name and not ready_list(name, Report()):
        raise refuse("no-file", "There is no ready list called {name:q}.", setting="list", name=name)
    return name


def _under(prefix: str, settings: Settings) -> dict[str, str]:
    return {key.removeprefix(prefix): value for key, value in settings if key.startswith(prefix)}
