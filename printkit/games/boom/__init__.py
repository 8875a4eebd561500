"""A dice game of nerve."""
