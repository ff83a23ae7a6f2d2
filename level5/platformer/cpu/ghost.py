"""A CPU player as a ghost: it fetches its wisps, and guards a friend while there is none."""

from typing import Final

from level5.platformer.rules import ghosts
from level5.platformer.rules.buttons import DOWN, LEFT, RIGHT, UP, USE
from level5.platformer.rules.player import Ghost
from level5.platformer.rules.state import State
from level5.platformer.rules.tuning import px

_CLOSE_ENOUGH: Final = px(8)
_HOVER: Final = px(36)
_THREAT: Final = px(48)
_BRAKING_TICKS: Final = 3


def buttons(state: State, ghost: Ghost, delay_ticks: int) -> int:
    if not (living := state.living):
        return 0
    friend = min(living, key=lambda player: abs(player.x - ghost.x))
    x, y = ghost.wisp or (friend.x, friend.y + _HOVER)
    ahead = delay_ticks + _BRAKING_TICKS
    dx, dy = x - ghost.x - ahead * ghost.vx, y - ghost.y - ahead * ghost.vy
    held = RIGHT if dx > _CLOSE_ENOUGH else LEFT if dx < -_CLOSE_ENOUGH else 0
    held |= UP if dy > _CLOSE_ENOUGH else DOWN if dy < -_CLOSE_ENOUGH else 0
    thing = None if ghost.cooldown_ticks or ghost.use_held else ghosts.target(state, ghost)
    is_threat = thing and any(player.within(thing.x, thing.y, _THREAT) for player in living)
    return held | USE if is_threat else held
