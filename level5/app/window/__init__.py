"""The Arcade window, and what all of its screens share."""
