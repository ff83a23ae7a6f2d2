"""The rules of LEVEL 5. Start at `state` for what a match is, and at `step` for what a tick does.

Lengths are integers in 1/256 px on the 640x360 canvas, y up. Speeds are lengths a tick.
"""
