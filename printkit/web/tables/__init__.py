"""The table-side screens that keep score."""
