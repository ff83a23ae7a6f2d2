"""A CPU player as a ghost: it fetches its wisps and guards a friend, or in Versus haunts."""

from typing import Final

from level5.platformer.cpu import rivalry
from level5.platformer.rules import ghosts
from level5.platformer.rules.buttons import DOWN, LEFT, RIGHT, UP, USE
from level5.platformer.rules.geometry import side
from level5.platformer.rules.player import Ghost
from level5.platformer.rules.state import State
from level5.platformer.rules.tuning import px
from level5.platformer.rules.versus import shoves

_CLOSE_ENOUGH: Final = px(8)
_HOVER: Final = px(36)
_LURK: Final = px(28)
_THREAT: Final = px(48)
_BRAKING_TICKS: Final = 3


def buttons(state: State, ghost: Ghost, delay_ticks: int) -> int:
    if not (living := state.living):
        return 0
    if state.versus:
        return _haunt(state, ghost, delay_ticks)
    friend = min(living, key=lambda player: abs(player.x - ghost.x))
    held = _fly(ghost, *(ghost.wisp or (friend.x, friend.y + _HOVER)), delay_ticks)
    thing = ghosts.target(state, ghost) if _is_ready(ghost) else None
    is_threat = thing and any(player.within(thing.x, thing.y, _THREAT) for player in living)
    return held | USE if is_threat else held


def _haunt(state: State, ghost: Ghost, delay_ticks: int) -> int:
    """It lurks beside the nearest, and waits until a scare would send them into harm."""
    prey = rivalry.prey_of(state, ghost.x, ghost.y)
    assert prey
    way = rivalry.harm_side(state, prey)
    held = _fly(ghost, prey.x - way * _LURK, prey.y + _LURK, delay_ticks)
    scares = _is_ready(ghost) and way == side(prey.x - ghost.x)
    return held | USE if scares and shoves.haunted(state, ghost) is prey else held


def _is_ready(ghost: Ghost) -> bool:
    return not (ghost.cooldown_ticks or ghost.use_held)


def _fly(ghost: Ghost, x: int, y: int, delay_ticks: int) -> int:
    ahead = delay_ticks + _BRAKING_TICKS
    dx, dy = x - ghost.x - ahead * ghost.vx, y - ghost.y - ahead * ghost.vy
    held = RIGHT if dx > _CLOSE_ENOUGH else LEFT if dx < -_CLOSE_ENOUGH else 0
    return held | (UP if dy > _CLOSE_ENOUGH else DOWN if dy < -_CLOSE_ENOUGH else 0)
