"""The CPU player: it picks a place to be, and imagines moves until one gets there unhurt.

`goals` says where, `forecast` and `menace` say what is in the way, and `wielder` works the powerup.
"""

from level5.platformer.cpu.dodger import Dodger

__all__ = ["Dodger"]
