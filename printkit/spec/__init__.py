"""Reads, validates and compiles a spec into a Kit. No other package sees its JSON."""
