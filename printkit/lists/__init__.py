"""Card lists and rosters, read as people save them: file -> grid of texts -> table -> rows."""

from printkit.lists.cards import CardList, ListRow, read_list
from printkit.lists.roster import read_roster

__all__ = ["CardList", "ListRow", "read_list", "read_roster"]
