"""Reads, validates and resolves a spec into a Kit."""
