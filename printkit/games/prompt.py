"""Where the score helper's lines come from: a prompt with completion, or a stream."""

from __future__ import annotations

import codecs
import io
import re
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from printkit.games.game import Game
from printkit.games.notation import columns
from printkit.games.words import ARROW, LONGEST_LINE, split

if TYPE_CHECKING:
    from prompt_toolkit.completion import CompleteEvent
    from prompt_toolkit.document import Document

COMMANDS = {
    "moves": "List the legal moves",
    "undo": "Take the last line back",
    "show": "Show the state again",
    "help": "Show this list",
    "quit": "Leave; the game is saved",
}


def help_text(game: Game) -> str:
    examples = game._notation.HELP
    roll = (
        [("roll", "With no dice named, the helper rolls for you")] if "roll" in game._notation.LINES else []
    )
    rows = columns([*examples, *roll, *COMMANDS.items()])
    note = "Case and spacing do not matter. A word can be cut short, and Tab completes it."
    return "\n".join([*(f"  {row}" for row in rows), note])


def completions(game: Game, typed: str) -> Iterator[tuple[str, int]]:
    """What may come next, each with the number of typed characters that it replaces."""
    typed = typed.rpartition(";")[2]
    partial = re.split(r"[\s,]", typed)[-1]
    before, state = split(typed.removesuffix(partial)), game.state()
    lines = [move["line"].split() for move in state["moves"]]
    lines += [[command] for command in COMMANDS]
    started = [line for line in lines if split(" ".join(line[: len(before)])) == before]
    words = [line[len(before)] for line in started if len(line) > len(before)]
    if before[:1] == ["roll"] and state["roll"]:
        words = [str(face) for face in state["roll"]["faces"]]
    elif not before and game._setup.game is None:
        words += ["round", *game._names]
    elif before and before[0] not in COMMANDS and (partial or ARROW in before):
        # A line of several steps goes beyond the listed moves.
        words += [] if _starting(words, partial) else [*game._notation.WORDS, *game._names]
    for word in dict.fromkeys(_starting(words, partial)):
        yield word, len(partial)


def _starting(words: list[str], partial: str) -> list[str]:
    return [word for word in words if word.casefold().startswith(partial.casefold())]


def typed_lines(game: Game, to_stderr: bool) -> Iterator[str]:
    """Lines from the prompt, until Ctrl-D or Ctrl-C."""
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import Completer, Completion
    from prompt_toolkit.output import create_output

    class Moves(Completer):
        def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
            for word, replaced in completions(game, document.text_before_cursor[-LONGEST_LINE:]):
                yield Completion(word, -replaced)

    output = create_output(sys.stderr if to_stderr else sys.stdout)
    session: PromptSession[str] = PromptSession(completer=Moves(), output=output, reserve_space_for_menu=4)
    while True:
        try:
            # Pasted text can hold several lines.
            yield from session.prompt("> ").splitlines()
        except (EOFError, KeyboardInterrupt):
            return


def streamed_lines(stream: Any) -> Iterator[str]:
    """A binary stream's lines as they arrive, in UTF-8, UTF-16 with its mark, or Windows-1252."""
    if not hasattr(stream, "peek"):
        stream = io.BufferedReader(stream)
    is_wide = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(stream, "utf-16" if is_wide else "latin-1", errors="replace")
    # A line that is too long arrives cut, but still too long, and is refused.
    while line := text.readline(4 * LONGEST_LINE + 4):
        yield (line if is_wide else _decoded(line.encode("latin-1"))).rstrip("\n\x1a")


def _decoded(line: bytes) -> str:
    try:
        return line.decode("utf-8-sig")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
