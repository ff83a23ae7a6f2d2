"""Shots, arrows and shockwaves.

There may be hundreds and they fly all but straight, so they are placed by their speed alone,
without the cost of `Interpolation`.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from level5.platformer.rules import tuning
from level5.platformer.rules.fields import MAX_SHOTS
from level5.platformer.rules.projectiles import Arrow, Missile, Shockwave, Shot
from level5.platformer.view import hud, ice, shapes
from level5.platformer.view.model import ViewModel
from level5.views import Coat, Painter, palette

_SPIN_FRAMES_PER_SECOND = 12
_HEADINGS = 8
_HEAVY = (Missile.FIST, Missile.AXE)
_RED = Coat(palette.HAZARD, palette.BLOOD)
_GREEN = Coat(palette.GREEN, palette.MOSS)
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
        if shot.reflected_by is None:
            continue
        if shot.kind in _HEAVY:
            x, y = _place(model, shot)
            bubble = shapes.circle(complex(x, y), 18, 10, turn=model.clock)
            paint.stamp("puff", bubble, tint=palette.GREEN)
        if shot.is_relayed:
            _draw_pointing(paint, model, "shot_relayed", shot)
        elif shot.kind in _HEAVY:
            _draw_heavy(paint, model, shot, _GREEN)
        else:
            _draw_pointing(paint, model, "shot_reflected", shot)


def draw_hostile(paint: Painter, model: ViewModel) -> None:
    hostile = [shot for shot in model.state.shots if shot.reflected_by is None]
    for kind, shots in groupby(hostile, attrgetter("kind")):  # A volley's shots are neighbours.
        if kind in _HEAVY:
            for shot in shots:
                _draw_heavy(paint, model, shot, _RED)
        else:
            _draw_pattern(paint, model, kind, shots)
    for shot in filter(attrgetter("frozen_ticks"), hostile):
        ice.draw_block(paint, *_place(model, shot), shot.radius, shot.frozen_ticks)


def _draw_pattern(paint: Painter, model: ViewModel, kind: Missile, shots: Iterable[Shot]) -> None:
    lag, unit, points = 1 - model.scene.blend, tuning.PX, kind is Missile.AIMED
    spin = int(model.clock * _SPIN_FRAMES_PER_SECOND)
    by_frame: defaultdict[int, list[tuple[float, float]]] = defaultdict(list)
    hanging = []
    for shot in shots:
        if shot.warning_ticks:
            hanging.append((shot.x / unit, min(shot.y / unit, _HIGHEST_WARNING)))
            continue
        late, frame = (0, 0) if shot.frozen_ticks else (lag, spin)
        at = (shot.x - shot.vx * late) / unit, (shot.y - shot.vy * late) / unit
        by_frame[_dart_frame(shot.vx, shot.vy) if points else frame].append(at)
    if hanging:
        _draw_hanging_rain(paint, model, hanging)
    for frame, places in by_frame.items():
        paint.stamp(f"shot_{kind.value}", places, frame=frame)


@lru_cache(maxsize=MAX_SHOTS)
def _dart_frame(vx: int, vy: int) -> int:
    return round(math.atan2(vy, vx) * _HEADINGS / math.tau)


def _draw_hanging_rain(paint: Painter, model: ViewModel, drops: list[tuple[float, float]]) -> None:
    paint.stamp("shot_ghost", drops, tint=palette.WHITE if model.pulse else shapes.WARNING_TINT)
    drip = _DRIP_SPACING * (1 + model.clock * 3 % 1)
    for step in range(_DRIPS):
        dots = [(x, y - drip - step * _DRIP_SPACING) for x, y in drops]
        paint.stamp("bead", dots, tint=shapes.WARNING_TINT, alpha=0.8 - step / 8)


def _draw_heavy(paint: Painter, model: ViewModel, shot: Shot, coat: Coat) -> None:
    x, y = _place(model, shot)
    spin = 0 if shot.frozen_ticks else int(model.clock * 20)
    flip, angle = shapes.heading(shot.vx, shot.vy)
    if shot.kind is Missile.AXE:
        angle = 45 * spin * (1 if flip else -1)
    if shot.warning_ticks:  # An axe hangs before it comes back.
        shapes.draw_chevrons(paint, complex(x, y), complex(shot.vx, shot.vy), model.clock)
    name = f"shot_{shot.kind.value}"
    paint.sprite(name, x, y, frame=spin // 2, flip=flip, angle=angle, coat=coat)


def _draw_pointing(paint: Painter, model: ViewModel, name: str, thing: Shot | Arrow) -> None:
    flip, angle = shapes.heading(thing.vx, thing.vy)
    paint.sprite(name, *_place(model, thing), frame=int(model.clock * 10), flip=flip, angle=angle)


def _place(model: ViewModel, thing: Shot | Arrow) -> tuple[float, float]:
    is_still = isinstance(thing, Shot) and (thing.warning_ticks or thing.frozen_ticks)
    lag = 0 if is_still else 1 - model.scene.blend
    return (thing.x - thing.vx * lag) / tuning.PX, (thing.y - thing.vy * lag) / tuning.PX


def _draw_shockwave(paint: Painter, model: ViewModel, wave: Shockwave) -> None:
    grown = model.share(wave.age_ticks, tuning.SHOCKWAVE_TICKS)
    centre, reach = complex(wave.x, wave.y) / tuning.PX, grown * tuning.SHOCKWAVE_REACH / tuning.PX
    alpha = 2.4 - 2 * grown
    paint.stamp("bead", shapes.circle(centre, reach * 0.7, 24), tint=palette.NAVY, alpha=alpha)
    inner = shapes.circle(centre, max(0, reach - 6), _WAVE_PUFFS, turn=0.5 / _WAVE_PUFFS)
    paint.stamp("puff", inner, tint=palette.BLUE, alpha=alpha)
    paint.stamp("puff", shapes.circle(centre, reach, _WAVE_PUFFS), alpha=alpha)
