"""The words of the notation as people say them, in the language being spoken."""

from collections.abc import Iterable

from printkit.base.messages import say, translatable

_TERMS = {
    translatable("bomb"),
    translatable("gift"),
    translatable("scissors"),
    translatable("heart"),
    translatable("fuse"),
    translatable("boom"),
    translatable("up"),
    translatable("down"),
    translatable("left"),
    translatable("right"),
    translatable("Self"),
    translatable("Friend"),
    translatable("Any"),
    translatable("width"),
    translatable("length"),
    translatable("angle"),
    translatable("cold"),
    translatable("small"),
    translatable("medium"),
    translatable("large"),
}


def term(word: str) -> str:
    """A word of a user's own kit stays as it is."""
    return say(word) if word in _TERMS else word


def terms(words: Iterable[str]) -> list[str]:
    return [term(word) for word in words]
