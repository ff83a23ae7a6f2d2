"""What a boss's unblockable moves put on the stage, and the striped zones that announce it."""

import math
from typing import assert_never

from level5.platformer.rules import tuning
from level5.platformer.rules.boss.strike import Form, Strike
from level5.platformer.view import hud, shapes
from level5.platformer.view.model import ViewModel
from level5.platformer.view.shapes import WARNING_TINT
from level5.views import FEET, WIDTH, Painter, palette

_FLOOR = tuning.FLOOR_Y // tuning.PX
_CLOUD_Y = hud.BOSS_ROW_BOTTOM - 6
_ROCK_Y = hud.BOSS_ROW_BOTTOM - 10
_SIGN_LIFT = 12
_SIGN_INSET = 8
"""Over the middle of a low zone, a hat or a claw would hide the sign."""
_LANDING_HEIGHT = 24
_GUARD_LANE = 72
_FLAME_SPACING = 12
_GASH_SPACING = 18
_EDGE = 2


def foot(model: ViewModel, strike: Strike) -> complex:
    """The middle of its base, in this frame."""
    lag = 0 if strike.warning_ticks else 1 - model.scene.blend
    return complex(strike.x - strike.vx * lag, strike.y - strike.vy * lag) / tuning.PX


def draw_zone(
    paint: Painter, left: float, bottom: float, width: float, height: float, near: float
) -> None:
    """Stripes mean that no shield helps here. They grow stronger as `near` goes from 0 to 1."""
    paint.rect(left, bottom, width, height, palette.BLOOD, alpha=0.15 + 0.3 * near)
    stripes = 0.2 + 0.45 * near
    paint.tile("strike_stripes", left, bottom, width, height, tint=WARNING_TINT, alpha=stripes)
    draw_frame(paint, left, bottom, width, height, alpha=1)


def draw_frame(
    paint: Painter, left: float, bottom: float, width: float, height: float, alpha: float
) -> None:
    for x in (left, left + width - _EDGE):
        paint.rect(x, bottom, _EDGE, height - _EDGE, WARNING_TINT, alpha)
    paint.rect(left, bottom + height - _EDGE, width, _EDGE, WARNING_TINT, alpha)


def zone_of(strike: Strike) -> tuple[float, float, float, float]:
    """The left, bottom, width and height of what it threatens, or of where it sets out."""
    x, y = strike.x / tuning.PX, strike.y / tuning.PX
    half, height = strike.half_width / tuning.PX, strike.height / tuning.PX
    if strike.form is Form.ROCK:
        return x - half, _FLOOR, 2 * half, y + height - _FLOOR
    if strike.form is Form.GUARD:
        return x - _GUARD_LANE * (strike.vx < 0), y, _GUARD_LANE, height
    return x - half, y, 2 * half, height


def draw_warnings(paint: Painter, model: ViewModel) -> None:
    for strike in model.state.strikes:
        if strike.warning_ticks:
            _draw_warning(paint, model, strike)
        elif strike.form is Form.ROCK:  # It has a second still to fall.
            left, bottom, width, _ = zone_of(strike)
            draw_zone(paint, left, bottom, width, _LANDING_HEIGHT, near=1)


def draw(paint: Painter, model: ViewModel) -> None:
    """Draw those that hurt now."""
    for strike in model.state.strikes:
        if not strike.warning_ticks:
            _draw_strike(paint, model, strike)


def _draw_warning(paint: Painter, model: ViewModel, strike: Strike) -> None:
    near = max(0, 1 - strike.warning_ticks / tuning.STRIKE_WARNING_TICKS)
    left, bottom, width, height = zone = zone_of(strike)
    draw_zone(paint, *zone, near)
    x, sign_y = left + width / 2, bottom + height + _SIGN_LIFT
    rattle = 0 if model.scene.is_calm else 2 * near * math.sin(model.clock * 45 + strike.id)
    match strike.form:
        case Form.ROCK:
            paint.sprite("strike_rock", x + rattle, _ROCK_Y + 10 * (1 - near) ** 2, alpha=0.8)
            sign_y = _ROCK_Y - 28
        case Form.BOLT:
            paint.sprite("strike_cloud", x + rattle, _CLOUD_Y)
            sign_y = _CLOUD_Y - 22
        case Form.SPIKES:
            paint.sprite("strike_spike_tips", x + rattle, bottom, anchor=FEET)
        case Form.FIRE:
            x = left + _SIGN_INSET
            for index, along in enumerate(_spread(strike, _FLAME_SPACING)):
                risen = (model.clock * 1.6 + index * 0.618) % 1
                paint.sprite("strike_ember", along, bottom + 3 + 14 * risen, alpha=2 - 2 * risen)
        case Form.GUARD:
            way = math.copysign(1, strike.vx)
            wall = strike.x / tuning.PX + way * (10 * near - 2)
            paint.sprite("strike_guard", wall, bottom, anchor=FEET, flip=way < 0, alpha=0.7)
            shapes.draw_chevrons(paint, complex(wall, bottom + height / 2), way, model.clock)
        case Form.SLASH:
            x = left + _SIGN_INSET
    paint.sprite("unblockable", min(max(x, _SIGN_LIFT), WIDTH - _SIGN_LIFT), sign_y)


def _draw_strike(paint: Painter, model: ViewModel, strike: Strike) -> None:
    at, flip = foot(model, strike), strike.vx < 0
    x, y, height = at.real, at.imag, strike.height / tuning.PX
    stride = int(model.clock * 9) + strike.id
    match strike.form:
        case Form.WAVE:
            for echo in (2, 1):
                behind = x - math.copysign(11 * echo, strike.vx)
                paint.sprite("dust", behind, y + 4, frame=echo, tint=palette.PINK)
            paint.sprite("strike_wave", x, y, frame=stride, anchor=FEET, flip=flip)
        case Form.SLASH:
            gashes = [(along, y + height / 2) for along in _spread(strike, _GASH_SPACING)]
            paint.stamp("strike_slash", gashes)
        case Form.ROCK:
            for side in (-7, 0, 7):
                above = y + height + 18 - abs(side)
                paint.sprite("streak", x + side, above, angle=-90, tint=WARNING_TINT, alpha=0.6)
            paint.sprite("strike_rock", x, y + height / 2, angle=90 * (stride % 4))
        case Form.SPIKES:
            paint.sprite("strike_spikes", x, y, anchor=FEET)
        case Form.GUARD:  # He marches over gaps, on a carpet of his own.
            paint.sprite("strike_carpet", x, y - 2, frame=stride, flip=flip)
            paint.sprite("strike_guard", x, y + stride % 2, frame=stride, anchor=FEET, flip=flip)
        case Form.BOLT:
            paint.tile("strike_bolt", x - 12, y, 24, height)
            paint.sprite("strike_cloud", x, _CLOUD_Y)
        case Form.FIRE:
            for index, along in enumerate(_spread(strike, _FLAME_SPACING)):
                paint.sprite("strike_fire", along, y, frame=stride + index, anchor=FEET)
        case _:
            assert_never(strike.form)


def _spread(strike: Strike, spacing: int) -> list[float]:
    """Evenly across its width."""
    width = 2 * strike.half_width / tuning.PX
    count = max(1, round(width / spacing))
    return [strike.x / tuning.PX + width * ((n + 0.5) / count - 0.5) for n in range(count)]
