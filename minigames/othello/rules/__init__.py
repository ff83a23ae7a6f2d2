"""The rules of Othello, and of a match in which many games of it are played at once."""
