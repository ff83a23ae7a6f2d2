"""How each kind of boss gets about: what he does between two attacks, and how his body follows."""

from collections.abc import Callable
from math import isqrt
from typing import Final, NamedTuple

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.boss.design import Crest, Hand, Movement
from level5.platformer.rules.boss.state import Act, Boss
from level5.platformer.rules.fields import clamp
from level5.platformer.rules.geometry import side
from level5.platformer.rules.level import GROUND, Kind
from level5.platformer.rules.physics import Body, BossBody
from level5.platformer.rules.player import Player
from level5.platformer.rules.terrain import FLOOR, Surface, Terrain

_NOTHING: Final = replace(Surface.of(GROUND), solid=False)
_MIDDLE: Final = tuning.STAGE_WIDTH // 2
_ROAM_TICKS: Final = {
    Movement.TELEPORTER: tuning.TELEPORTER_REST_TICKS,
    Movement.FLYER: tuning.FLYER_ROAM_TICKS,
}


class Move(NamedTuple):
    act: Act
    x: int
    y: int


def next_move(boss: Boss, prey: Player, dice: Dice) -> Move | None:
    """None once it is time to attack."""
    move = _MOVEMENTS[boss.design.movement](boss, prey, dice)
    return move and Move(move.act, *_on_stage(boss, move.x, move.y))


def roam_ticks(boss: Boss) -> int:
    ticks = _ROAM_TICKS.get(boss.design.movement, tuning.BOSS_ROAM_TICKS)
    return ticks[boss.anger] * 100 // boss.haste_percent


def floats(movement: Movement) -> bool:
    return movement in (Movement.FLYER, Movement.TELEPORTER)


def flies(boss: Boss) -> bool:
    """Whoever floats comes down to swing a mace, when stunned, and to die."""
    is_down = boss.act in (Act.STUNNED, Act.DYING) or _swings_mace(boss)
    return floats(boss.design.movement) and not is_down


def leaping(boss: Boss) -> Boss:
    """At the speed that brings him down on his goal."""
    speed, gravity = tuning.BOSS_LEAP_SPEED, tuning.BOSS_GRAVITY
    ticks = (speed + isqrt(max(0, speed**2 - 2 * gravity * (boss.goal_y - boss.y)))) // gravity
    vx = min(abs(boss.goal_x - boss.x) // ticks, tuning.MAX_SPEED)
    return replace(boss, vx=side(boss.goal_x - boss.x) * vx, vy=speed, grounded=False)


def landing_height(boss: Boss, terrain: Terrain) -> int:
    """Of what will hold him at the end of a leap, if it stays where it is."""
    x, radius = boss.goal_x, boss.radius
    return _holding(boss, terrain).landing(x, 0, x, tuning.CEILING_Y, radius // 2, radius)[1]


def attacking(boss: Boss) -> Boss:
    """At the end of a wind-up. To swing a mace he drops to the floor."""
    goal_y = tuning.FLOOR_Y + boss.radius if boss.attack is Hand.MACE else boss.goal_y
    act = Act.CHARGING if boss.attack is Crest.HORNS else Act.ATTACKING
    return replace(boss, act=act, beat=0, goal_y=goal_y)


def body(boss: Boss, terrain: Terrain) -> BossBody:
    """He eases towards his goal, or to a halt. Nothing steers a leap, so it can be read."""
    x, y, vx, vy, act, is_flying = boss.x, boss.y, boss.vx, boss.vy, boss.act, flies(boss)
    if act is Act.DYING:
        gravity = tuning.BOSS_GRAVITY
        return BossBody(x, y, vx, vy, gravity, boss.radius, FLOOR, True, boss.angle, boss.spin)
    most = 0
    if is_flying and boss.attack is Crest.HORNS:
        most = tuning.CHARGE_SPEED  # Or he would still be high above his prey as he charges.
    elif act in (Act.ROAMING, Act.ENTERING):
        speeds = tuning.FLYER_SPEEDS if is_flying else tuning.WALKER_SPEEDS
        most = speeds[boss.anger] * boss.agility_percent // 100
    if act is Act.CHARGING:
        change = tuning.CHARGE_ACCELERATION
        vx += clamp(boss.facing * tuning.CHARGE_SPEED - vx, -change, change)
    elif act is not Act.LEAPING:
        vx = _eased(vx, boss.goal_x - x, most)
    if is_flying:
        return BossBody(x, y, vx, _eased(vy, boss.goal_y - y, most), 0, boss.radius)
    footing, _ = _holding(boss, terrain).landing(
        x, 0, x, boss.feet + tuning.BOSS_STEP, boss.radius // 2, boss.radius
    )
    if boss.grounded:
        carrier = terrain.under(footing)
        vy = min(0, vy) + carrier.rise(x, vx) if isinstance(carrier, Surface) else 0
    return BossBody(
        x,
        y,
        vx,
        vy,
        tuning.BOSS_GRAVITY,
        boss.radius,
        footing if vy <= 0 or boss.grounded else FLOOR,
    )


def settle(boss: Boss, moved: Body, terrain: Terrain) -> Boss:
    assert isinstance(moved, BossBody)
    x, y = _on_stage(boss, moved.x, moved.y)
    footing, top, radius = FLOOR, tuning.FLOOR_Y, boss.radius
    if not flies(boss) and boss.act is not Act.DYING:
        carrier = terrain.under(boss.footing) if boss.grounded else None
        x = _on_stage(boss, x + carrier.vx, y)[0] if carrier else x
        step = tuning.BOSS_STEP if boss.grounded else 0
        footing, top = _holding(boss, terrain).landing(
            x, y - radius - step, boss.x, boss.feet + step, radius // 2, radius
        )
        y = min(top + radius, tuning.CEILING_Y) if y - radius - step <= top else y
    grounded = y - radius <= top
    vy = moved.vy if y == moved.y else 0
    if grounded and boss.act is not Act.DYING:
        vy = 0 if boss.grounded else terrain.impact(footing, moved.vy)
    return replace(
        boss,
        x=x,
        y=y,
        vx=moved.vx,
        vy=vy,
        angle=moved.angle,
        spin=moved.spin,
        grounded=grounded,
        footing=footing,
    )


def _swings_mace(boss: Boss) -> bool:
    return boss.act is Act.ATTACKING and boss.attack is Hand.MACE


def _holding(boss: Boss, terrain: Terrain) -> Terrain:
    """The platforms that hold him. He drops through springs, and through those above his goal.

    The mace needs the floor, and a lift may come nearer to that than his goal's slack.
    """
    highest = 0 if _swings_mace(boss) else boss.goal_y - boss.radius + tuning.BOSS_GOAL_SLACK
    platforms = [
        s if s.home.sweep[2] <= highest and s.home.kind is not Kind.SPRING else _NOTHING
        for s in terrain.platforms
    ]
    return Terrain(tuple(platforms))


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
    reach = tuning.BOSS_LEAP_REACH * boss.agility_percent // 100
    x = clamp(prey.x, boss.x - reach, boss.x + reach)
    return Move(Act.CROUCHING, x, min(prey.y + boss.radius, boss.y + tuning.BOSS_LEAP_HEIGHT))


def _walker(boss: Boss, prey: Player, dice: Dice) -> Move | None:
    """He charges through where his prey stood, and leaps at anyone who hides above him."""
    if boss.moves == 0:
        past = side(prey.x - boss.x) * tuning.WALKER_OVERRUN
        return Move(Act.ROAMING, prey.x + past, min(prey.y + boss.radius, boss.y))
    return _leap_at(boss, prey) if boss.moves == 1 and prey.y > boss.y else None


def _hopper(boss: Boss, prey: Player, dice: Dice) -> Move | None:
    """He pounces on his prey, again and again."""
    return _leap_at(boss, prey) if boss.moves < tuning.HOPS[boss.anger] else None


def _flyer(boss: Boss, prey: Player, dice: Dice) -> Move | None:
    """He crosses the stage, high and low by turns. Low, he just clears the heads on the floor."""
    if boss.moves:
        return None
    x = _MIDDLE + side(_MIDDLE - boss.x) * dice.between(*tuning.FLYER_SWEEP)
    height = tuning.FLYER_SWOOP_HEIGHT if boss.attacks % 4 else dice.between(*tuning.FLYER_HEIGHTS)
    return Move(Act.ROAMING, x, tuning.FLOOR_Y + boss.radius + height)


def _teleporter(boss: Boss, prey: Player, dice: Dice) -> Move | None:
    """He turns up on the far side of his prey, and gloats for a moment."""
    if boss.moves:
        return Move(Act.ROAMING, boss.x, boss.y) if boss.moves == 1 else None
    offset = side(prey.x - boss.x) * dice.between(*tuning.TELEPORTER_OFFSETS)
    x = prey.x + offset if 0 < prey.x + offset < tuning.STAGE_WIDTH else prey.x - offset
    return Move(Act.VANISHING, x, prey.y + boss.radius + dice.pick(tuning.TELEPORTER_HEIGHTS))


_MOVEMENTS: Final[dict[Movement, Callable[[Boss, Player, Dice], Move | None]]] = {
    Movement.WALKER: _walker,
    Movement.HOPPER: _hopper,
    Movement.FLYER: _flyer,
    Movement.TELEPORTER: _teleporter,
}
