"""The rules of Othello, and of a hall in which many games of it are played at once."""
