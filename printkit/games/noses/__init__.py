"""A nose-picking card game."""
