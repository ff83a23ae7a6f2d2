"""What outlasts a match: the gallery, its hats, and the day's run."""
