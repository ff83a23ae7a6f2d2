"""What a player has in hand."""

from enum import Enum
from typing import Annotated, Final

from msgspec import Meta, Struct

from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Counter, Ids, Timer


class Powerup(Enum):
    SWORD = "sword"
    SHIELD = "shield"
    BOOTS = "boots"
    BOW = "bow"
    BOMB = "bomb"


BASIC_POWERUPS: Final = (Powerup.SWORD, Powerup.SHIELD)
"""The loot of the first cycle."""
REFLECTORS: Final = (*BASIC_POWERUPS, Powerup.BOMB)


class Gear(Struct, frozen=True, array_like=True):
    """The cooldown and the stamina are the player's own, so that a swap refreshes neither."""

    powerup: Powerup | None = None
    swing_ticks: Timer = 0
    """Counts down from `SWING_TICKS` while the sword cuts."""
    shove_ticks: Timer = 0
    """Counts down from `HAND_TICKS` while empty hands shove."""
    cooldown_ticks: Timer = 0
    """Counts down from `SWORD_`, `BOW_` or `BOMB_COOLDOWN_TICKS` to the next use."""
    blocking: bool = False
    """Whether the shield is up."""
    stamina: Annotated[int, Meta(ge=0, le=tuning.STAMINA)] = tuning.STAMINA
    winded: bool = False
    """The stamina ran out, and the shield stays down until it is back at `SECOND_WIND`."""

    use_held: bool = False
    drop_held: bool = False
    buffer_ticks: Timer = 0
    """How much longer a press of Use waits for the cooldown."""
    struck: Ids = ()
    """The hazards that this swing has met: flipping one twice would undo the flip."""
    uses: Counter = 0

    @property
    def at_rest(self) -> bool:
        """Whether a tick without Use or Drop would leave it as it is."""
        return self.stamina == tuning.STAMINA and not (
            self.use_held
            or self.drop_held
            or self.blocking
            or self.swing_ticks
            or self.shove_ticks
            or self.cooldown_ticks
            or self.buffer_ticks
        )
