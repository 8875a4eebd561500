"""Items that printkit works out: ranges, products, shuffles, and the ways of dealing a list."""
