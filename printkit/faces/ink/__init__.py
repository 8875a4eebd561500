"""The ink modes, as a transform of finished drawings."""

from printkit.faces.ink.inker import Inker

__all__ = ["Inker"]
