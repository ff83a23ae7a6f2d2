"""What a seat's 16 bits mean. The other bits are ignored."""

from typing import Final

LEFT: Final = 1
RIGHT: Final = 2
JUMP: Final = 4
DOWN: Final = 8
USE: Final = 16
"""Does what `intent.intent` says: revive, pick up, or use the powerup in hand."""
DROP: Final = 32
"""Puts down the powerup in hand, or at a run throws it."""
UP: Final = 64
"""Only a ghost has a use for it."""
