"""Card lists and rosters, read as people save them: file -> grid of texts -> table -> rows."""

from printkit.lists.cards import CardList, ListRow, read_list

__all__ = ["CardList", "ListRow", "read_list"]
