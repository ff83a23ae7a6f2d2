"""The boss's health, and the shots that fly to and from him."""

from collections.abc import Sequence

from msgspec.structs import replace

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.boss import arena
from level5.platformer.rules.boss.design import Attack, Design, Movement
from level5.platformer.rules.boss.state import Act, Boss
from level5.platformer.rules.fields import bump, clamp
from level5.platformer.rules.geometry import side, towards
from level5.platformer.rules.projectiles import Shot
from level5.platformer.rules.state import State
from level5.platformer.rules.terrain import Crate
from netcode import Cue


def full_health(design: Design, players: int) -> int:
    """It grows with the shots that he hands the team, so that every fight is about as long."""
    alone, each = tuning.BOSS_HEALTH, tuning.BOSS_HEALTH_A_TEAMMATE
    for_all = sum(attack in (Attack.AIMED, Attack.RAIN) for attack in design.attacks)
    each += tuning.BOSS_HEALTH_A_TARGET * for_all // len(design.attacks)
    percent = tuning.BOSS_HEALTH_PERCENTS[list(Movement).index(design.movement)]
    health = alone + each * (players - 1)
    if design.movement is Movement.WALKER:
        health += tuning.WALKER_CROWD_HEALTH * max(0, players - 2)
    return health * percent * design.toughness_percent // 100**2


def wound(state: State, seat: int, damage: int, x: int, y: int, out: list[Cue]) -> State:
    """The living hit for the fallen too: a lone survivor faces the fight of a lone player."""
    boss, number = state.boss, state.level.number
    assert boss
    is_big = damage >= tuning.HEAVY_DAMAGE
    living = clamp(len(state.living), 1, boss.rivals)
    damage = damage * full_health(boss.design, boss.rivals) // full_health(boss.design, living)
    damage = min(damage * state.level.effects.boss_damage_percent // 100, boss.health)
    hurt = replace(boss, health=boss.health - damage, since_hit_ticks=0, hits=bump(boss.hits))
    out.append(Cue(cues.BOSS_HIT, number, hurt.hits, data=(x, y, damage, seat)))
    if is_big and boss.act not in (Act.LEAPING, Act.CHARGING):
        hurt = replace(hurt, vx=side(boss.x - x) * tuning.BOSS_KNOCKBACK)
        out.append(Cue(cues.BOSS_KNOCKED, number, hurt.hits, data=(boss.x, boss.y)))
    if hurt.anger > boss.anger:
        out.append(Cue(cues.BOSS_ANGER, number, hurt.anger, data=(boss.x, boss.y, hurt.anger)))
        if hurt.anger == tuning.MOST_ANGER and hurt.health:
            out.append(Cue(cues.UPHEAVAL, number, data=(boss.x, boss.y)))
            state = arena.upheave(state)
    return replace(state, boss=hurt).crediting(seat, boss_damage=damage)


def fly(state: State, out: list[Cue]) -> State:
    """Move every shot. Those that were reflected wound him when they get home."""
    flying = []
    right, bottom, top = tuning.STAGE_WIDTH, tuning.FLOOR_Y, tuning.CEILING_Y
    for shot in state.shots:
        if shot.reflected_by is not None:
            if (boss := state.boss) and boss.is_hit_by(shot.x, shot.y, shot.radius):
                state = wound(state, shot.reflected_by, shot.damage, shot.x, shot.y, out)
            elif boss:
                flying.append(_homing(shot, boss))
        elif shot.warning_ticks or shot.frozen_ticks or shot.timer_ticks:
            flying.append(_timed(shot))
        else:
            x, y = shot.x + shot.vx, shot.y + shot.vy
            if 0 <= x <= right and bottom <= y <= top:
                flying.append(
                    Shot(shot.id, x, y, shot.radius, shot.vx, shot.vy, 0, None, shot.kind)
                )
    if state.crates:
        flying = _past_crates(flying, state.crates, out)
    return replace(state, shots=tuple(flying))


def _past_crates(shots: list[Shot], crates: Sequence[Crate], out: list[Cue]) -> list[Shot]:
    """Two quick sieves come first: most shots fly above or beside every crate."""
    size = tuning.CRATE_SIZE
    bottom, top = min([c.y for c in crates]) - size // 2, max([c.y for c in crates]) + 2 * size
    level_with, spent = [shot for shot in shots if bottom < shot.y < top], {}
    for crate in crates:
        left, right = crate.x - size, crate.x + size
        for shot in [shot for shot in level_with if left < shot.x < right]:
            if crate.meets(shot.x, shot.y, shot.radius // 2) and shot.dangerous:
                spent[shot.id] = shot
    out += (Cue(cues.SHOT_SPENT, shot.id, data=(shot.x, shot.y)) for shot in spent.values())
    return [shot for shot in shots if shot.id not in spent] if spent else shots


def _timed(shot: Shot) -> Shot:
    """One that waits, or an axe on its way out. That turns back early at an edge of the stage."""
    if shot.frozen_ticks:
        return replace(shot, frozen_ticks=shot.frozen_ticks - 1)
    if shot.warning_ticks:
        return replace(shot, warning_ticks=shot.warning_ticks - 1)
    x, y = shot.x + shot.vx, shot.y + shot.vy
    if (
        shot.timer_ticks > 1
        and 0 <= x <= tuning.STAGE_WIDTH
        and tuning.FLOOR_Y <= y <= tuning.CEILING_Y
    ):
        return replace(shot, x=x, y=y, timer_ticks=shot.timer_ticks - 1)
    return replace(
        shot, vx=-shot.vx, vy=-shot.vy, timer_ticks=0, warning_ticks=tuning.AXE_HANG_TICKS
    )


def _homing(shot: Shot, boss: Boss) -> Shot:
    want_x, want_y = towards(boss.x - shot.x, boss.y - shot.y, tuning.REFLECTED_SPEED)
    most = tuning.HOMING_ACCELERATION
    vx = shot.vx + clamp(want_x - shot.vx, -most, most)
    vy = shot.vy + clamp(want_y - shot.vy, -most, most)
    x = clamp(shot.x + vx, 0, tuning.STAGE_WIDTH)
    y = clamp(shot.y + vy, tuning.FLOOR_Y, tuning.CEILING_Y)
    return replace(shot, x=x, y=y, vx=vx, vy=vy, timer_ticks=max(0, shot.timer_ticks - 1))
