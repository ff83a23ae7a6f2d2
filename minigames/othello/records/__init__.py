"""Recorded games: reading what people paste and save, and writing PGN."""
