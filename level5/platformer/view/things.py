"""Hazards, their warnings, and items."""

import math
from typing import assert_never

from level5.platformer.rules import tuning
from level5.platformer.rules.hazards import Ball, Triangle
from level5.platformer.rules.items import Health
from level5.platformer.view.moment import Moment
from level5.ui import palette
from level5.ui.painter import WIDTH, Painter

_BALLS = {8: (8, "ball_face_small"), 12: (8, "ball_face"), 16: (12, "ball_face_big")}
"""By radius: how many teeth its sprite has, and its face."""
_FRAMES_PER_TOOTH = 4
_EDGE_MARGIN = 13
_CHEVRONS = 3
_FADING_TICKS = tuning.seconds(2)
_WARNING_TINT = palette.mix(palette.HAZARD, palette.WHITE, 0.3)


def draw_harmless(paint: Painter, moment: Moment) -> None:
    """Draw warnings and items, which go behind the players."""
    for hazard in moment.state.hazards:
        if not hazard.dangerous:
            _draw_warning(paint, moment, hazard)
    for item in moment.state.items:
        _draw_health(paint, moment, item)


def draw_hazards(paint: Painter, moment: Moment) -> None:
    """Draw all that hurts. It goes in front, so that a crowd cannot hide it."""
    for hazard in moment.state.hazards:
        if not hazard.dangerous:
            continue
        match hazard:
            case Triangle():
                _draw_triangle(paint, moment, hazard)
            case Ball():
                _draw_ball(paint, moment, hazard)
            case _:
                assert_never(hazard)


def _heading(hazard: Triangle | Ball) -> tuple[bool, float]:
    """The flip and the angle that point a sprite along a hazard's way, upright where it can be."""
    if hazard.vx < 0:
        return True, math.degrees(math.atan2(-hazard.vy, -hazard.vx))
    return False, math.degrees(math.atan2(hazard.vy, hazard.vx))


def _draw_triangle(paint: Painter, moment: Moment, triangle: Triangle) -> None:
    flip, angle = _heading(triangle)
    frame = int(moment.clock * 6) + triangle.id
    paint.sprite("triangle", *moment.motion.centre(triangle), frame=frame, flip=flip, angle=angle)


def _draw_ball(paint: Painter, moment: Moment, ball: Ball) -> None:
    x, y = moment.motion.centre(ball)
    radius = ball.radius // tuning.PX
    teeth, face = _BALLS[radius]
    turns = (ball.angle - ball.spin * (1 - moment.scene.blend)) / tuning.TURN
    paint.sprite(f"ball_{radius}", x, y, frame=int(turns * teeth * _FRAMES_PER_TOOTH))
    paint.sprite(face, x + math.copysign(radius // 8, ball.vx), y + 1, flip=ball.vx < 0)


def _draw_warning(paint: Painter, moment: Moment, hazard: Triangle | Ball) -> None:
    """Mark where it will come, or the nearest edge, with chevrons that march the way it will go."""
    x, y = moment.motion.centre(hazard)
    x = min(max(x, _EDGE_MARGIN), WIDTH - _EDGE_MARGIN)
    flip, angle = _heading(hazard)
    speed = math.hypot(hazard.vx, hazard.vy) or 1
    for chevron in range(_CHEVRONS):
        along = (chevron + moment.clock * 3 % 1) / _CHEVRONS
        reach = (16 + 36 * along) / speed
        at = x + hazard.vx * reach, y + hazard.vy * reach
        paint.sprite("chevron", *at, flip=flip, angle=angle, tint=_WARNING_TINT, alpha=1.1 - along)
    if isinstance(hazard, Triangle):
        arrived = 1 - hazard.warning_ticks / tuning.WARNING_TICKS
        paint.sprite("triangle", x, y, flip=flip, angle=angle, alpha=0.15 + 0.35 * arrived)
        tint = palette.WHITE if moment.pulse else _WARNING_TINT
        paint.sprite("triangle_ghost", x, y, flip=flip, angle=angle, tint=tint)
    else:
        paint.sprite("warning", x, y + 3 + 2 * moment.pulse)


def _draw_health(paint: Painter, moment: Moment, item: Health) -> None:
    x, y = moment.motion.centre(item)
    fading = item.life_ticks < _FADING_TICKS and moment.pulse
    alpha = 0.4 if fading else 1
    paint.sprite("health", x, y, frame=int(moment.clock * 5), alpha=alpha)
    for mote in range(3):
        turn = moment.clock * 2 + mote * math.tau / 3
        at = x + 15 * math.cos(turn), y + 15 * math.sin(turn)
        paint.sprite("star", *at, frame=2, tint=palette.GREEN, alpha=alpha)
