"""The ink modes, as a transform of finished drawings."""

from printkit.ink.inker import Inker

__all__ = ["Inker"]
