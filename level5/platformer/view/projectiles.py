"""Shots, arrows and shockwaves.

There may be hundreds and they fly all but straight, so they are placed by their speed alone,
without the cost of `Interpolation`.
"""

from level5.platformer.rules import tuning
from level5.platformer.rules.projectiles import Arrow, Shockwave, Shot
from level5.platformer.view import hud, shapes
from level5.platformer.view.model import ViewModel
from level5.views import Painter, palette

_SPIN_FRAMES_PER_SECOND = 12
_WAVE_PUFFS = 44
_DRIPS = 6
_DRIP_SPACING = 12
_HIGHEST_WARNING = hud.BOSS_ROW_BOTTOM - tuning.SHOT_RADIUS // tuning.PX - 2


def draw_friendly(paint: Painter, model: ViewModel) -> None:
    for wave in model.state.shockwaves:
        _draw_shockwave(paint, model, wave)
    for arrow in model.state.arrows:
        _draw_pointing(paint, model, "arrow", arrow)
    for shot in model.state.shots:
        if shot.reflected_by is not None:
            _draw_pointing(paint, model, "shot_reflected", shot)


def draw_hostile(paint: Painter, model: ViewModel) -> None:
    lag, unit = 1 - model.scene.blend, tuning.PX
    flying, hanging = [], []
    for shot in model.state.shots:
        if shot.warning_ticks:
            hanging.append((shot.x / unit, min(shot.y / unit, _HIGHEST_WARNING)))
        elif shot.reflected_by is None:
            flying.append(((shot.x - shot.vx * lag) / unit, (shot.y - shot.vy * lag) / unit))
    if hanging:
        tint = palette.WHITE if model.pulse else shapes.WARNING_TINT
        paint.stamp("shot_ghost", hanging, tint=tint)
        drip = _DRIP_SPACING * (1 + model.clock * 3 % 1)
        for step in range(_DRIPS):
            dots = [(x, y - drip - step * _DRIP_SPACING) for x, y in hanging]
            paint.stamp("bead", dots, tint=shapes.WARNING_TINT, alpha=0.8 - step / 8)
    if flying:
        paint.stamp("shot", flying, frame=int(model.clock * _SPIN_FRAMES_PER_SECOND))


def _draw_pointing(paint: Painter, model: ViewModel, name: str, thing: Shot | Arrow) -> None:
    lag = 1 - model.scene.blend
    x, y = (thing.x - thing.vx * lag) / tuning.PX, (thing.y - thing.vy * lag) / tuning.PX
    flip, angle = shapes.heading(thing.vx, thing.vy)
    paint.sprite(name, x, y, frame=int(model.clock * 10), flip=flip, angle=angle)


def _draw_shockwave(paint: Painter, model: ViewModel, wave: Shockwave) -> None:
    grown = model.share(wave.age_ticks, tuning.SHOCKWAVE_TICKS)
    centre, reach = complex(wave.x, wave.y) / tuning.PX, grown * tuning.SHOCKWAVE_REACH / tuning.PX
    alpha = 2.4 - 2 * grown
    paint.stamp("bead", shapes.circle(centre, reach * 0.7, 24), tint=palette.NAVY, alpha=alpha)
    inner = shapes.circle(centre, max(0, reach - 6), _WAVE_PUFFS, turn=0.5 / _WAVE_PUFFS)
    paint.stamp("puff", inner, tint=palette.BLUE, alpha=alpha)
    paint.stamp("puff", shapes.circle(centre, reach, _WAVE_PUFFS), alpha=alpha)
