"""Where the move of a boss's hand or crest will go, if everyone stays where they are.

The marks come from asking the rules what the next beat would launch, so they cannot mislead.
"""

import cmath
import math

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.boss import UNBLOCKABLE, Act, Boss, Crest, Hand
from level5.platformer.rules.boss.fight import prey_of
from level5.platformer.rules.boss.specials import SPECIALS
from level5.platformer.rules.boss.strike import Form, Strike
from level5.platformer.rules.hazards import Ball
from level5.platformer.rules.projectiles import Missile, Shot
from level5.platformer.view import hud, shapes
from level5.platformer.view.boss import strikes
from level5.platformer.view.model import ViewModel
from level5.platformer.view.shapes import WARNING_TINT
from level5.views import WIDTH, Painter, palette

_FLOOR = tuning.FLOOR_Y // tuning.PX
_SIGN_RADIUS = 19
_ABOVE_THE_CREST = 62
_CHEVRON_SPACING = 56
_ARC_STEP_TICKS = 4
_ENCORE_TICKS = tuning.seconds(0.4)


def draw(paint: Painter, model: ViewModel, boss: Boss, move: Hand | Crest, centre: complex) -> None:
    wound = model.share(boss.act_ticks, boss.wind_up_ticks)
    if move is Crest.HORNS:
        _draw_charge(paint, model, boss, centre, wound if boss.act is Act.WINDING_UP else 1)
    elif boss.act is Act.WINDING_UP:
        _draw_beat(paint, model, boss, move, 0, wound)
    elif not boss.beat:
        _draw_beat(paint, model, boss, move, 0, 1)
    elif boss.beat < SPECIALS[move].beats[boss.anger] and isinstance(move, Hand):
        left = -boss.act_ticks % SPECIALS[move].gap_ticks
        if left < _ENCORE_TICKS:
            _draw_beat(paint, model, boss, move, boss.beat, 1 - left / _ENCORE_TICKS)


def draw_sign(paint: Painter, model: ViewModel, boss: Boss, centre: complex) -> None:
    """Over his head, or beside it under the ceiling, from a wind-up until the move is made."""
    is_coming = boss.act in (Act.WINDING_UP, Act.CHARGING) or (
        boss.act is Act.ATTACKING and not boss.beat
    )
    if is_coming and boss.attack in UNBLOCKABLE:
        radius = boss.radius / tuning.PX
        x, y = centre.real, centre.imag + radius + _ABOVE_THE_CREST
        if y > hud.BOSS_ROW_BOTTOM - _SIGN_RADIUS:
            x += math.copysign(radius + _ABOVE_THE_CREST, WIDTH / 2 - x)
            y = min(centre.imag + radius, hud.BOSS_ROW_BOTTOM - _SIGN_RADIUS)
        x = min(max(x, _SIGN_RADIUS), WIDTH - _SIGN_RADIUS)
        paint.sprite("unblockable", x, y + 2 * model.pulse, scale=2)


def _draw_beat(
    paint: Painter, model: ViewModel, boss: Boss, move: Hand | Crest, beat: int, wound: float
) -> None:
    if not model.state.living:
        return
    prey = prey_of(model.state, boss, beat)
    for launched in SPECIALS[move].beat(model.state, boss, prey, Dice(0)):
        match launched:
            case Shot(kind=Missile.AXE):
                _draw_round_trip(paint, model, launched, wound)
            case Shot():
                start = complex(launched.x, launched.y) / tuning.PX
                shapes.draw_sights(paint, start, model.middle(prey), wound, dot="heavy_dot")
            case Ball():
                _draw_arc(paint, launched, wound)
            case Strike(form=Form.WAVE):
                _draw_wave_lane(paint, model, boss, launched, wound)
            case Strike():
                strikes.draw_frame(paint, *strikes.zone_of(launched), alpha=0.25 + 0.6 * wound)


def _draw_round_trip(paint: Painter, model: ViewModel, axe: Shot, wound: float) -> None:
    start, step = complex(axe.x, axe.y) / tuning.PX, complex(axe.vx, axe.vy) / tuning.PX
    way = (start + step * tick for tick in range(axe.timer_ticks))
    path = [at for at in way if 0 <= at.real <= WIDTH and _FLOOR <= at.imag <= hud.BOSS_ROW_BOTTOM]
    shown = path[: int(len(path) * min(1, 2 * wound)) : _ARC_STEP_TICKS]
    paint.stamp("heavy_dot", [(at.real, at.imag) for at in shown], tint=WARNING_TINT)
    if path and wound > 0.5:
        paint.stamp("dot", shapes.circle(path[-1], 13, 8, turn=model.clock), tint=WARNING_TINT)
        shapes.draw_chevrons(paint, path[-1], -step, model.clock)


def _draw_arc(paint: Painter, ball: Ball, wound: float) -> None:
    def place(ticks: int) -> complex:
        fall = tuning.BALL_GRAVITY * ticks**2 / 2
        return complex(ball.x + ball.vx * ticks, ball.y + ball.vy * ticks - fall) / tuning.PX

    flown = int(tuning.LOB_TICKS * min(1, 2 * wound))
    arc = [place(ticks) for ticks in range(0, flown + 1, _ARC_STEP_TICKS)]
    paint.stamp("heavy_dot", [(at.real, at.imag) for at in arc], tint=WARNING_TINT)
    ring = shapes.circle(arc[-1], ball.radius / tuning.PX, 10)
    paint.stamp("dot", ring, tint=palette.WHITE)


def _draw_wave_lane(
    paint: Painter, model: ViewModel, boss: Boss, wave: Strike, wound: float
) -> None:
    way = 1 if wave.vx > 0 else -1
    height, radius = wave.height / tuning.PX, boss.radius / tuning.PX
    _draw_lane(paint, model, complex(wave.x / tuning.PX, _FLOOR), way, height, wound)
    if way > 0 and boss.feet > tuning.FLOOR_Y:  # He will drop straight down.
        fall = boss.feet / tuning.PX - _FLOOR
        strikes.draw_frame(paint, boss.x / tuning.PX - radius, _FLOOR, 2 * radius, fall, wound)


def _draw_charge(
    paint: Painter, model: ViewModel, boss: Boss, centre: complex, wound: float
) -> None:
    radius = boss.radius / tuning.PX
    start = complex(centre.real, centre.imag - radius)
    _draw_lane(paint, model, start, boss.facing, 2 * radius, wound)
    if boss.act is Act.CHARGING:
        for line in range(-2, 3):
            behind = radius + 22 + 26 * ((model.clock * 5 + line * 0.37) % 1)
            at = centre + complex(-boss.facing * behind, line * radius / 2.5)
            paint.sprite("streak", at.real, at.imag, flip=boss.facing > 0)


def _draw_lane(
    paint: Painter, model: ViewModel, start: complex, way: int, height: float, wound: float
) -> None:
    """From `start` to the wall."""
    x = round(start.real)
    left, width = (x, WIDTH - x) if way > 0 else (0, x)
    strikes.draw_zone(paint, left, start.imag, width, height, 0.6 * wound)
    flip, _ = shapes.heading(way, 0)
    for along in range(int(model.clock * 150) % _CHEVRON_SPACING, width, _CHEVRON_SPACING):
        at = start + cmath.rect(along, math.pi * flip) + 0.5j * height
        paint.sprite("chevron", at.real, at.imag, flip=flip, alpha=0.4 + wound)
