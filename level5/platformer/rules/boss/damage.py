"""The boss's health, and the shots that fly to and from him."""

from msgspec.structs import replace

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.boss.design import Attack, Design, Movement
from level5.platformer.rules.boss.state import Boss
from level5.platformer.rules.fields import bump, clamp
from level5.platformer.rules.geometry import towards
from level5.platformer.rules.projectiles import Shot
from level5.platformer.rules.state import State
from netcode import Cue


def full_health(design: Design, players: int) -> int:
    """It grows with the shots that he hands the team, so that every fight is about as long."""
    alone, each = tuning.BOSS_HEALTH, tuning.BOSS_HEALTH_A_TEAMMATE
    for_all = sum(attack in (Attack.AIMED, Attack.RAIN) for attack in design.attacks)
    each += tuning.BOSS_HEALTH_A_TARGET * for_all // len(design.attacks)
    percent = tuning.BOSS_HEALTH_PERCENTS[list(Movement).index(design.movement)]
    return (alone + each * (players - 1)) * percent * design.toughness_percent // 100**2


def wound(state: State, seat: int, damage: int, x: int, y: int, out: list[Cue]) -> State:
    """The living hit for the fallen too: a lone survivor faces the fight of a lone player."""
    boss, number = state.boss, state.level.number
    assert boss
    living = clamp(len(state.living), 1, boss.rivals)
    damage = damage * full_health(boss.design, boss.rivals) // full_health(boss.design, living)
    damage = min(damage, boss.health)
    hurt = replace(boss, health=boss.health - damage, since_hit_ticks=0, hits=bump(boss.hits))
    out.append(Cue(cues.BOSS_HIT, number, hurt.hits, data=(x, y, damage, seat)))
    if hurt.anger > boss.anger:
        out.append(Cue(cues.BOSS_ANGER, number, hurt.anger, data=(boss.x, boss.y, hurt.anger)))
    return replace(state, boss=hurt).crediting(seat, boss_damage=damage)


def fly(state: State, out: list[Cue]) -> State:
    """Move every shot. Those that were reflected wound him when they get home."""
    flying = []
    right, bottom, top = tuning.STAGE_WIDTH, tuning.FLOOR_Y, tuning.CEILING_Y
    for shot in state.shots:
        if shot.warning_ticks:
            flying.append(replace(shot, warning_ticks=shot.warning_ticks - 1))
        elif shot.reflected_by is None:
            x, y = shot.x + shot.vx, shot.y + shot.vy
            if 0 <= x <= right and bottom <= y <= top:
                flying.append(Shot(shot.id, x, y, shot.radius, shot.vx, shot.vy))
        elif boss := state.boss:
            if boss.is_hit_by(shot.x, shot.y, shot.radius):
                state = wound(state, shot.reflected_by, tuning.SHOT_DAMAGE, shot.x, shot.y, out)
            else:
                flying.append(_homing(shot, boss))
    return replace(state, shots=tuple(flying))


def _homing(shot: Shot, boss: Boss) -> Shot:
    want_x, want_y = towards(boss.x - shot.x, boss.y - shot.y, tuning.REFLECTED_SPEED)
    most = tuning.HOMING_ACCELERATION
    vx = shot.vx + clamp(want_x - shot.vx, -most, most)
    vy = shot.vy + clamp(want_y - shot.vy, -most, most)
    x = clamp(shot.x + vx, 0, tuning.STAGE_WIDTH)
    y = clamp(shot.y + vy, tuning.FLOOR_Y, tuning.CEILING_Y)
    return Shot(shot.id, x, y, shot.radius, vx, vy, 0, shot.reflected_by)
