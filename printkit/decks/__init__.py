"""Specs that printkit writes itself: a deck from a list or a folder of pictures, and a copy of a kit."""
