"""Othello's CPU player, from the evaluation up to its manners at the table."""
