"""The shape of an item."""

from typing import Self

from level5.platformer.rules.player import Player
from level5.platformer.rules.terrain import Terrain
from level5.platformer.rules.thing import Thing
from netcode import Cue


class Item(Thing, frozen=True):
    """Something for a player to take."""

    def moved(self, terrain: Terrain) -> Self | None:
        """The item a tick later, or None once it is gone."""
        raise NotImplementedError

    def taken_by(self, player: Player) -> tuple[Player, Cue] | None:
        """The player who has taken it by touch, or None if they leave it where it is."""
        return None
