"""A deck from the cards on the pages of someone else's PDF."""
