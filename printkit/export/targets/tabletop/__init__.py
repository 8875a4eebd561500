"""A saved object for Tabletop Simulator, with its pictures."""

from printkit.export.targets.tabletop.saved_object import tts_files
from printkit.export.targets.tabletop.standing import Figure

__all__ = ["Figure", "tts_files"]
