"""The CPU player: it picks a place to be, and imagines moves until one gets there unhurt.

`goals` says where, `forecast` and `boss_forecast` say what is in the way, and `use_button` works
the powerup.
"""

from level5.platformer.cpu.player import PlatformerCpu

__all__ = ["PlatformerCpu"]
