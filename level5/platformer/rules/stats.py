"""What a player did, over the whole match."""

from msgspec import Struct
from msgspec.structs import replace

from level5.platformer.rules.fields import MAX_TICKS, Tally


class Stats(Struct, frozen=True, array_like=True):
    """Time alive changes in every tick, so it is kept apart, in `Player.survived_ticks`."""

    hits_taken: Tally = 0
    deaths: Tally = 0
    health_taken: Tally = 0
    powerups_taken: Tally = 0
    hazards_knocked: Tally = 0
    """By sword, shield, arrow or shockwave."""
    shots_reflected: Tally = 0
    boss_damage: Tally = 0
    revives: Tally = 0
    """Of teammates."""

    def plus(self, **amounts: int) -> "Stats":
        sums = {name: min(getattr(self, name) + n, MAX_TICKS) for name, n in amounts.items()}
        return replace(self, **sums)
