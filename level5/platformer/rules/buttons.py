"""What a seat's 16 bits mean. The other bits are ignored."""

from typing import Final

LEFT: Final = 1
RIGHT: Final = 2
JUMP: Final = 4
DOWN: Final = 8
