"""LEVEL 5 itself: a platformer in which a team dodges hazards until the timer runs out."""
