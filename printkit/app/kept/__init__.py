"""My decks: lists, decks and changed kits that are kept under a name."""
