"""A roll-and-write rescue."""
