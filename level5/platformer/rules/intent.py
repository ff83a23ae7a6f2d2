"""What the Use button would do at this moment. The rules and the prompt both ask here."""

from enum import Enum
from typing import Final, NamedTuple

from level5.platformer.rules import tuning
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.items import Loot
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import State


class Verb(Enum):
    REVIVE = "revive"
    """Held for `REVIVE_TICKS`."""
    PICK_UP = "pick up"
    SWING = "swing"
    BLOCK = "block"
    """Held."""
    SHOOT = "shoot"
    BLAST = "blast"
    SHOVE = "shove"
    DASH = "dash"


class Intent(NamedTuple):
    verb: Verb
    loot: Loot | None = None
    """What would be picked up."""
    fallen: Player | None = None
    """Who would be revived."""


_USES: Final[dict[Powerup | None, Intent]] = {
    Powerup.SWORD: Intent(Verb.SWING),
    Powerup.SHIELD: Intent(Verb.BLOCK),
    Powerup.BOW: Intent(Verb.SHOOT),
    Powerup.BOMB: Intent(Verb.BLAST),
}


def intent(state: State, player: Player) -> Intent | None:
    """None if Use does nothing. A cooldown changes nothing here, so that a prompt stays steady."""
    if not player.alive:
        return None
    for other in state.players:
        if other.revivable and player.within(other.x, other.middle_y, tuning.REVIVE_REACH):
            return Intent(Verb.REVIVE, fallen=other)
    # Swapping like for like would only swallow a swing.
    underfoot = [
        item
        for item in state.items
        if isinstance(item, Loot) and item.powerup is not player.gear.powerup and item.under(player)
    ]
    if underfoot:
        return Intent(Verb.PICK_UP, loot=min(underfoot, key=lambda loot: abs(loot.x - player.x)))
    if use := _USES.get(player.gear.powerup):
        return use
    if state.versus:
        return Intent(Verb.SHOVE)
    return Intent(Verb.DASH) if player.effects.dashes else None
