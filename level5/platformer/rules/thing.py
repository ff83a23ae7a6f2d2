"""What every hazard, item and projectile has in common."""

from typing import Self

from msgspec import Struct

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Counter, Radius, X, Y
from level5.platformer.rules.level import Level
from level5.platformer.rules.player import Player


class Site(Struct, frozen=True):
    """The stage onto which something is about to come."""

    level: Level
    players: tuple[Player, ...]
    """The living, of whom there is at least one."""
    things: tuple["Thing", ...]
    play_ticks: int = 0

    def is_clear(self, x: int, y: int) -> bool:
        """Whether a hazard may be announced here."""
        return not any(player.within(x, y, tuning.SPAWN_CLEARANCE) for player in self.players)


class Thing(Struct, frozen=True, array_like=True):
    """Something on the stage. (x, y) is its centre, and `radius` is half its drawn width."""

    id: Counter
    """The same for its whole life, and shared with nothing else on the stage."""
    x: X
    y: Y
    radius: Radius

    @classmethod
    def gap_ticks(cls, level: Level) -> int | None:
        """The mean time between two of this kind, or None if the level has none."""
        raise NotImplementedError

    @classmethod
    def spawn(cls, id: int, dice: Dice, site: Site) -> Self | None:
        """A new one, or None if the stage has no room for it."""
        raise NotImplementedError
