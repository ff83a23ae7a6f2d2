"""What every powerup does it with: striking a hazard, and reflecting shots."""

from collections.abc import Iterable

from msgspec.structs import replace

from level5.platformer.rules import cues, swatted_balls, tuning
from level5.platformer.rules.fields import MAX_HAZARDS, bump
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.geometry import towards
from level5.platformer.rules.hazards import AnyHazard, Ball, Bounder
from level5.platformer.rules.hazards.base import Impact
from level5.platformer.rules.state import State
from netcode import Cue


def outwards(powerup: Powerup, x: int, y: int, hazard: AnyHazard, facing: int = 1) -> Impact:
    """An impact that pushes the hazard away from a point. `facing` settles a dead heat."""
    its_x, its_y = hazard.nearest(x, y)
    return Impact(powerup, x, y, its_x - x or facing, its_y - y)


def noted(struck: tuple[int, ...], hazards: Iterable[AnyHazard]) -> tuple[int, ...]:
    return (*struck, *(hazard.id for hazard in hazards))[-MAX_HAZARDS:]


def strike(state: State, seat: int, hazard: AnyHazard, impact: Impact, out: list[Cue]) -> State:
    after = hazard.struck(impact)
    if after == hazard:
        return state
    turns = bump(hazard.bounces)
    kind = cues.BLOCK if impact.powerup is Powerup.SHIELD else cues.KNOCK
    out.append(Cue(kind, hazard.id, turns, data=(*hazard.nearest(impact.x, impact.y), seat)))
    after = after and replace(after, bounces=turns, knocked_by=seat, frozen_ticks=0)
    if isinstance(after, Ball | Bounder) and impact.powerup is not Powerup.SHIELD:
        vx, vy = swatted_balls.aimed(after, state.boss)
        after = replace(after, vx=vx, vy=vy)
    hazards = tuple(filter(None, [after if h is hazard else h for h in state.hazards]))
    return replace(state, hazards=hazards).crediting(seat, hazards_knocked=1)


def reflect(state: State, seat: int, x: int, y: int, reach: int, out: list[Cue]) -> State:
    """Turn every red shot within reach of a point. It flies outwards, and then curves home.

    One that a friend has already turned is relayed, and does more damage.
    """
    left, right = x - reach - tuning.HEAVY_SHOT_RADIUS, x + reach + tuning.HEAVY_SHOT_RADIUS
    bottom, top = y - reach - tuning.HEAVY_SHOT_RADIUS, y + reach + tuning.HEAVY_SHOT_RADIUS
    turned = {}
    for shot in [s for s in state.shots if bottom < s.y < top and left < s.x < right]:
        dx, dy = shot.x - x, shot.y - y
        if shot.warning_ticks or dx * dx + dy * dy >= (reach + shot.radius) ** 2:
            continue
        if (boss := state.boss) and boss.is_hit_by(shot.x, shot.y, 0):
            continue  # Or a shield at his heart would turn a whole ring.
        if shot.reflected_by is None:
            vx, vy = towards(dx, dy, tuning.REFLECTED_SPEED)
            shot = replace(shot, vx=vx, vy=vy, timer_ticks=tuning.RELAY_TICKS, frozen_ticks=0)
            turned[shot.id] = replace(shot, reflected_by=seat)
            out.append(Cue(cues.REFLECT, shot.id, data=(shot.x, shot.y, seat)))
        elif shot.reflected_by != seat and not (shot.is_relayed or shot.timer_ticks):
            turned[shot.id] = replace(shot, reflected_by=seat, is_relayed=True)
            out.append(Cue(cues.RELAY, shot.id, data=(shot.x, shot.y, seat)))
    if not turned:
        return state
    shots = tuple([turned.get(shot.id, shot) for shot in state.shots])
    return replace(state, shots=shots).crediting(seat, shots_reflected=len(turned))
