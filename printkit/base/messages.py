"""Sentences that keep their template and values, so that each shell can word them in its own terms."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

_FIELD = re.compile(r"\{(?:(\w+)(?::([^{}]+))?|--([a-z-]+) ?([^{}]*))\}")
_FORM = re.compile(r"(q(\d*))?-?(and|or)?")


class Flag(NamedTuple):
    """An option that a sentence mentions, and perhaps its value. A template writes it {--backs fold}."""

    name: str
    value: str = ""

    def __str__(self) -> str:
        return f"--{self.name} {self.value}".rstrip()


class Message(str):
    """It reads as the command line says it."""

    template: str
    values: Mapping[str, Any]


def say(template: str, /, **values: Any) -> Message:
    """Fills in {name}, {name:q} in quotes, {name:q200} up to that length, {names:and}, {names:q-or} and
    Python's own formats, such as {count:,}. A value may be another message. Other braces stay as they are.
    """
    if isinstance(template, Message):
        return template
    message = Message(_filled(template, values, str))
    message.template, message.values = template, values
    return message


def worded(text: str, option: Callable[[Flag], str]) -> str:
    """The message again, with each option that it mentions in a shell's own words."""
    return _filled(text.template, text.values, option) if isinstance(text, Message) else text


def _filled(template: str, values: Mapping[str, Any], option: Callable[[Flag], str]) -> str:
    def shown(value: Any) -> Any:
        if isinstance(value, Flag):
            return option(value)
        return worded(value, option) if isinstance(value, Message) else value

    def field(match: re.Match[str]) -> str:
        name, form, flag, choice = match.groups("")
        if flag:
            return option(Flag(flag, choice))
        if name not in values:
            return match[0]
        if not (form and (own := _FORM.fullmatch(form))):
            return format(shown(values[name]), form)
        entries = map(shown, values[name] if own[3] else [values[name]])
        return listed([quoted(each, int(own[2] or 40)) if own[1] else each for each in entries], own[3])

    return _FIELD.sub(field, template)


def listed(words: Sequence[object], joiner: str = "and") -> str:
    """ "a, b and c"."""
    head = ", ".join(map(str, words[:-1]))
    return f"{head} {joiner} {words[-1]}" if head else "".join(map(str, words))


def joined(parts: Sequence[str]) -> Message:
    """ "a, b, c", with each part kept as a value."""
    values = {f"part{at}": part for at, part in enumerate(parts)}
    return say(", ".join("{" + name + "}" for name in values), **values)


def counted(number: int, noun: str, plural: str = "") -> Message:
    """ "1 sheet", "2 sheets"."""
    return say("{number:,} " + (noun if number == 1 else plural or noun + "s"), number=number)


def quoted(value: object, most: int = 40) -> str:
    """A user's value, short and safe enough to stand in a message."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(value)[: most + 1])
    return f'"{text[:most]}..."' if len(text) > most else f'"{text}"'
