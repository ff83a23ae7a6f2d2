"""How each kind of boss gets about: what he does between two attacks, and how his body follows."""

from collections.abc import Callable
from typing import Final, NamedTuple

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.boss.design import Movement
from level5.platformer.rules.boss.state import Act, Boss
from level5.platformer.rules.fields import clamp
from level5.platformer.rules.geometry import side
from level5.platformer.rules.physics import Body, BossBody
from level5.platformer.rules.player import Player

_LEAP_TICKS: Final = 2 * tuning.BOSS_LEAP_SPEED // tuning.BOSS_GRAVITY
_MIDDLE: Final = tuning.STAGE_WIDTH // 2


class Move(NamedTuple):
    act: Act
    x: int
    y: int


def next_move(boss: Boss, prey: Player, dice: Dice) -> Move | None:
    """None once it is time to attack."""
    move = _GAITS[boss.design.movement](boss, prey, dice)
    return move and Move(move.act, *_on_stage(boss, move.x, move.y))


def roam_ticks(boss: Boss) -> int:
    if boss.design.movement is Movement.TELEPORTER:
        return tuning.TELEPORTER_REST_TICKS[boss.anger]
    return tuning.BOSS_ROAM_TICKS[boss.anger]


def floats(movement: Movement) -> bool:
    return movement in (Movement.FLYER, Movement.TELEPORTER)


def leaping(boss: Boss) -> Boss:
    """At the speed that brings him down on his goal."""
    vx = min(abs(boss.goal_x - boss.x) // _LEAP_TICKS, tuning.MAX_SPEED)
    return replace(boss, vx=side(boss.goal_x - boss.x) * vx, vy=tuning.BOSS_LEAP_SPEED)


def body(boss: Boss) -> BossBody:
    """He eases towards his goal, or to a halt. Nothing steers a leap, so it can be read."""
    vx, vy, act = boss.vx, boss.vy, boss.act
    airborne = floats(boss.design.movement) and act is not Act.DYING
    if act is not Act.LEAPING:
        most = 0
        if act is Act.ROAMING or act is Act.ENTERING:
            speeds = tuning.FLYER_SPEEDS if airborne else tuning.WALKER_SPEEDS
            most = speeds[boss.anger] * boss.design.agility_percent // 100
        vx = _eased(vx, boss.goal_x - boss.x, most)
        if airborne:
            vy = _eased(vy, boss.goal_y - boss.y, most)
        elif boss.grounded:
            vy = 0
    return BossBody(boss.x, boss.y, vx, vy, 0 if airborne else tuning.BOSS_GRAVITY, boss.radius)


def settle(boss: Boss, moved: Body) -> Boss:
    x, y = _on_stage(boss, moved.x, moved.y)
    return replace(boss, x=x, y=y, vx=moved.vx, vy=moved.vy if y == moved.y else 0)


def _eased(speed: int, distance: int, most: int) -> int:
    wanted = side(distance) * min(abs(distance) // tuning.BOSS_BRAKING_TICKS, most)
    return speed + clamp(wanted - speed, -tuning.BOSS_ACCELERATION, tuning.BOSS_ACCELERATION)


def _on_stage(boss: Boss, x: int, y: int) -> tuple[int, int]:
    radius = boss.radius
    return (
        clamp(x, radius, tuning.STAGE_WIDTH - radius),
        clamp(y, tuning.FLOOR_Y + radius, tuning.CEILING_Y - radius),
    )


def _leap_at(boss: Boss, prey: Player) -> Move:
    reach = tuning.BOSS_LEAP_REACH * boss.design.agility_percent // 100
    return Move(Act.CROUCHING, clamp(prey.x, boss.x - reach, boss.x + reach), tuning.FLOOR_Y)


def _walker(boss: Boss, prey: Player, dice: Dice) -> Move | None:
    """He charges through where his prey stood, and leaps at anyone who hides above him."""
    if boss.moves == 0:
        past = side(prey.x - boss.x) * tuning.WALKER_OVERRUN
        return Move(Act.ROAMING, prey.x + past, tuning.FLOOR_Y)
    return _leap_at(boss, prey) if boss.moves == 1 and prey.y > boss.y else None


def _hopper(boss: Boss, prey: Player, dice: Dice) -> Move | None:
    """He pounces on his prey, again and again."""
    return _leap_at(boss, prey) if boss.moves < tuning.HOPS[boss.anger] else None


def _flyer(boss: Boss, prey: Player, dice: Dice) -> Move | None:
    """He crosses the stage, high and low by turns. Low, he just clears the heads on the floor."""
    if boss.moves:
        return None
    x = _MIDDLE + side(_MIDDLE - boss.x) * dice.between(*tuning.FLYER_SWEEP)
    height = tuning.FLYER_SWOOP_HEIGHT if boss.attacks % 2 else dice.between(*tuning.FLYER_HEIGHTS)
    return Move(Act.ROAMING, x, tuning.FLOOR_Y + boss.radius + height)


def _teleporter(boss: Boss, prey: Player, dice: Dice) -> Move | None:
    """He turns up on the far side of his prey, and gloats for a moment."""
    if boss.moves:
        return Move(Act.ROAMING, boss.x, boss.y) if boss.moves == 1 else None
    offset = side(prey.x - boss.x) * dice.between(*tuning.TELEPORTER_OFFSETS)
    x = prey.x + offset if 0 < prey.x + offset < tuning.STAGE_WIDTH else prey.x - offset
    return Move(Act.VANISHING, x, prey.y + boss.radius + dice.pick(tuning.TELEPORTER_HEIGHTS))


_GAITS: Final[dict[Movement, Callable[[Boss, Player, Dice], Move | None]]] = {
    Movement.WALKER: _walker,
    Movement.HOPPER: _hopper,
    Movement.FLYER: _flyer,
    Movement.TELEPORTER: _teleporter,
}
