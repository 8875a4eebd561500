"""Writes drawings to files."""
