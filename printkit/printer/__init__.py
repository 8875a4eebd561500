"""What one printer does to a page: the test sheet that measures it, and the profiles that remember it."""
