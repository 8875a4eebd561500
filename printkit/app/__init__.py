"""Each thing that a user does, once. The command line, the page and the public functions call these."""
