"""Messages are written for the command line. Here they name what is on the page."""

from printkit.base.messages import Flag, Message, plural, say, worded
from printkit.base.problems import Problem
from printkit.options import Options
from printkit.options.deck import DeckOptions
from printkit.options.table import table

# A deck has no spec to edit and no folder to look in, and its columns are placed by menus.
_PLACE_THEM = "Choose a place for each column that should print."
_DECK_FIXES = {
    "no-room": "Choose a larger {--size}, or leave a column off.",
    "no-columns": _PLACE_THEM,
    "columns-left-off": _PLACE_THEM,
}


def in_page_words(text: str, is_deck: bool) -> str:
    """An option goes by the label of its field, and a value by that of its choice."""
    options = table(Options) | (table(DeckOptions) if is_deck else {})

    def label(flag: Flag) -> str:
        entry = next((each for each in options.values() if each.flag == flag.name), None)
        if not (entry and entry.form):
            return str(flag)
        if flag.value and (chosen := entry.kind.choices.get(flag.value)):
            return f"“{entry.form.label}: {chosen}”"
        return f"“{entry.form.label}” {flag.value}".rstrip()

    return worded(_without_spec(text) if is_deck else text, label)


def fix_for_deck(problem: Problem) -> str:
    values = getattr(problem.fix, "values", {})
    if problem.code == "text-overflow":
        # The number is of use only where the fix has a field for it.
        if "{excess" in getattr(problem.fix, "template", ""):
            return say("Shorten it by about {excess:,} characters, or choose a larger {--size}.", **values)
        return say("Shorten it, or choose a larger {--size}.")
    # A fix with values suggests a file of nearly that name.
    if problem.code == "no-file" and not values:
        return say("Check its name, or add it with “Add pictures or a newer list”.")
    return say(_DECK_FIXES[problem.code]) if problem.code in _DECK_FIXES else problem.fix


def _without_spec(text: str) -> str:
    """Leaves out each remark on how a spec would say it."""
    if not isinstance(text, Message):
        return text
    values = {key: _without_spec(each) for key, each in text.values.items()} | {"in_spec": ""}
    return (
        plural(text.values["number"], text.template, text.other, **values)
        if text.other
        else say(text.template, **values)
    )
