"""A co-operative fire fight."""
