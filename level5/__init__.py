"""LEVEL 5, a party game for up to five friends."""
