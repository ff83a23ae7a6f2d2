"""A swatted ball is a weapon: it smashes triangles, and hurts the boss."""

from math import isqrt

from msgspec.structs import replace

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.boss import Boss, damage
from level5.platformer.rules.fields import clamp
from level5.platformer.rules.geometry import side
from level5.platformer.rules.hazards.roller import Roller
from level5.platformer.rules.state import State
from netcode import Cue


def aimed(ball: Roller, boss: Boss | None) -> tuple[int, int]:
    """Its speed off the bat. There is no key to aim with, so towards the boss it goes at him."""
    if not boss or (boss.x - ball.x) * ball.vx < 0:
        return ball.vx, ball.vy
    dx, dy, most = boss.x - ball.x, boss.y - ball.y, tuning.MAX_SPEED
    ticks = max(1, isqrt(dx * dx + dy * dy) // tuning.AIMED_SWAT_SPEED)
    vy = dy // ticks + tuning.BALL_GRAVITY * ticks // 2
    return side(dx) * min(abs(dx) // ticks, most), clamp(vy, -most, most)


def strike(state: State, out: list[Cue]) -> State:
    for ball in [h for h in state.hazards if isinstance(h, Roller) and h.swatted_ticks]:
        if (seat := ball.knocked_by) is None or ball.frozen_ticks:
            continue
        for other in state.hazards:
            distance = (other.x - ball.x) ** 2 + (other.y - ball.y) ** 2
            if other.is_fragile and other.tangible and distance < (ball.radius + other.radius) ** 2:
                out.append(Cue(cues.SMASH, other.id, data=(other.x, other.y, seat)))
                hazards = tuple([h for h in state.hazards if h is not other])
                state = replace(state, hazards=hazards).crediting(seat, hazards_knocked=1)
        if state.boss and state.boss.is_hit_by(ball.x, ball.y, ball.radius + tuning.BALL_GRAZE):
            hazards = tuple(
                [replace(ball, swatted_ticks=0) if h is ball else h for h in state.hazards]
            )
            state = replace(state, hazards=hazards)
            state = damage.wound(state, seat, tuning.HEAVY_DAMAGE, ball.x, ball.y, out)
    return state
