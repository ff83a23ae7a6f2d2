"""How LEVEL 5 looks and sounds. Start at `view`, which lists the layers of a frame.

Positions here are canvas units, as floats. Nothing in this package affects a match.
"""

from level5.platformer.view.view import PlatformerView

__all__ = ["PlatformerView"]
