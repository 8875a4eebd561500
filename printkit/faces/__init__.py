"""Turns the layers of a Kit into Pieces."""
