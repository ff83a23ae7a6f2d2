"""Versus: `arena` makes a round's stage, `shoves` is what rivals do, and `rounds` keeps score."""
