"""What --quick prints in place of pieces that need glue or curved cuts."""
