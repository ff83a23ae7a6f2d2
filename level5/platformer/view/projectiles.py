"""Shots, arrows and shockwaves.

There may be hundreds and they fly all but straight, so they are placed by their speed alone,
without the cost of `Motion`.
"""

from level5.platformer.rules import tuning
from level5.platformer.rules.projectiles import Arrow, Shockwave, Shot
from level5.platformer.view import hud, shapes
from level5.platformer.view.moment import Moment
from level5.ui.render import palette
from level5.ui.render.painter import Painter

_SPIN_FRAMES_PER_SECOND = 12
_WAVE_PUFFS = 44
_DRIPS = 6
_DRIP_SPACING = 12
_HIGHEST_WARNING = hud.BOSS_ROW_BOTTOM - tuning.SHOT_RADIUS // tuning.PX - 2


def draw_friendly(paint: Painter, moment: Moment) -> None:
    for wave in moment.state.shockwaves:
        _draw_shockwave(paint, moment, wave)
    for arrow in moment.state.arrows:
        _draw_pointing(paint, moment, "arrow", arrow)
    for shot in moment.state.shots:
        if shot.reflected_by is not None:
            _draw_pointing(paint, moment, "shot_reflected", shot)


def draw_hostile(paint: Painter, moment: Moment) -> None:
    lag, unit = 1 - moment.scene.blend, tuning.PX
    flying, hanging = [], []
    for shot in moment.state.shots:
        if shot.warning_ticks:
            hanging.append((shot.x / unit, min(shot.y / unit, _HIGHEST_WARNING)))
        elif shot.reflected_by is None:
            flying.append(((shot.x - shot.vx * lag) / unit, (shot.y - shot.vy * lag) / unit))
    if hanging:
        tint = palette.WHITE if moment.pulse else shapes.WARNING_TINT
        paint.stamp("shot_ghost", hanging, tint=tint)
        drip = _DRIP_SPACING * (1 + moment.clock * 3 % 1)
        for step in range(_DRIPS):
            dots = [(x, y - drip - step * _DRIP_SPACING) for x, y in hanging]
            paint.stamp("bead", dots, tint=shapes.WARNING_TINT, alpha=0.8 - step / 8)
    if flying:
        paint.stamp("shot", flying, frame=int(moment.clock * _SPIN_FRAMES_PER_SECOND))


def _draw_pointing(paint: Painter, moment: Moment, name: str, thing: Shot | Arrow) -> None:
    lag = 1 - moment.scene.blend
    x, y = (thing.x - thing.vx * lag) / tuning.PX, (thing.y - thing.vy * lag) / tuning.PX
    flip, angle = shapes.heading(thing.vx, thing.vy)
    paint.sprite(name, x, y, frame=int(moment.clock * 10), flip=flip, angle=angle)


def _draw_shockwave(paint: Painter, moment: Moment, wave: Shockwave) -> None:
    grown = moment.share(wave.age_ticks, tuning.SHOCKWAVE_TICKS)
    centre, reach = complex(wave.x, wave.y) / tuning.PX, grown * tuning.SHOCKWAVE_REACH / tuning.PX
    alpha = 2.4 - 2 * grown
    paint.stamp("bead", shapes.circle(centre, reach * 0.7, 24), tint=palette.NAVY, alpha=alpha)
    inner = shapes.circle(centre, max(0, reach - 6), _WAVE_PUFFS, turn=0.5 / _WAVE_PUFFS)
    paint.stamp("puff", inner, tint=palette.BLUE, alpha=alpha)
    paint.stamp("puff", shapes.circle(centre, reach, _WAVE_PUFFS), alpha=alpha)
