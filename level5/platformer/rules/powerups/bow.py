"""The bow: its arrows wound the boss and knock hazards along."""

from msgspec.structs import replace

from level5.platformer.rules import cues, impacts, tuning
from level5.platformer.rules.boss import damage
from level5.platformer.rules.fields import MAX_ARROWS, bump
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.geometry import towards
from level5.platformer.rules.hazards import around
from level5.platformer.rules.hazards.base import Impact
from level5.platformer.rules.player import Player
from level5.platformer.rules.projectiles import Arrow
from level5.platformer.rules.state import State
from netcode import Cue


def use(state: State, player: Player, out: list[Cue]) -> State:
    """There is no key to aim with, so whoever faces the boss aims at him."""
    x, y, boss = player.x, min(player.middle_y, tuning.CEILING_Y), state.boss
    vx, vy = player.facing * tuning.ARROW_SPEED, 0
    if boss and (boss.x - x) * player.facing >= 0:
        vx, vy = towards(boss.x - x, boss.y - y, tuning.ARROW_SPEED)
    arrow = Arrow(state.next_id, x, y, tuning.ARROW_RADIUS, vx, vy, player.seat)
    out.append(Cue(cues.SHOOT, player.seat, player.gear.uses, data=(x, player.y, player.facing)))
    state = replace(state, arrows=(*state.arrows, arrow)[-MAX_ARROWS:], next_id=bump(arrow.id))
    return state.with_gear(player, cooldown_ticks=tuning.BOW_COOLDOWN_TICKS)


def act(state: State, out: list[Cue]) -> State:
    if not state.arrows:
        return state
    flying = []
    for arrow in state.arrows:
        x, y = arrow.x + arrow.vx, arrow.y + arrow.vy
        if not (0 <= x <= tuning.STAGE_WIDTH and tuning.FLOOR_Y <= y <= tuning.CEILING_Y):
            continue
        impact = Impact(Powerup.BOW, x, y, arrow.vx, arrow.vy)
        met = [h for h in around(state.hazards, x, y, arrow.radius) if h.stops_arrows]
        if state.boss and state.boss.is_hit_by(x, y, arrow.radius):
            state = damage.wound(state, arrow.seat, tuning.ARROW_DAMAGE, x, y, out)
        elif met:
            state = impacts.strike(state, arrow.seat, met[0], impact, out)
        else:
            flying.append(replace(arrow, x=x, y=y))
    return replace(state, arrows=tuple(flying))
