"""Lays Pieces out on Pages."""
