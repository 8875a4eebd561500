"""Print-and-cut board games from a JSON spec."""
