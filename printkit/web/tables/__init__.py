"""The table-side screens that keep score."""

from printkit.web.tables.routes import blueprint

__all__ = ["blueprint"]
