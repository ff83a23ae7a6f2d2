"""Othello in the window: the first page, a table's page, and the review of a game."""
