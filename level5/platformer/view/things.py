"""Hazards, their warnings, and items."""

import math
from dataclasses import replace
from typing import assert_never

from level5.platformer.rules import tuning
from level5.platformer.rules.hazards import (
    AnyHazard,
    Ball,
    Beam,
    Bounder,
    Chaser,
    Diamond,
    Shard,
    Spike,
    Triangle,
    Zigzag,
)
from level5.platformer.rules.hazards.roller import Roller
from level5.platformer.rules.items import Health, Loot
from level5.platformer.view import beams, formations, hud, ice, shapes
from level5.platformer.view.model import ViewModel
from level5.platformer.view.shapes import WARNING_TINT
from level5.views import WIDTH, Painter, palette

_BALLS = {8: (8, "ball_face_small"), 12: (8, "ball_face"), 16: (12, "ball_face_big")}
"""By radius: how many teeth its sprite has, and its face."""
_FRAMES_PER_TOOTH = 4
_EDGE_MARGIN = 13
_FADING_TICKS = tuning.seconds(2)
_LOOT_HOVER = 5
_TRAIL_BEADS = 4
_WAKE_ECHOES = 4
_HALO_RADIUS = 15


def draw_harmless(paint: Painter, model: ViewModel) -> None:
    """Draw warnings and items."""
    for hazard in model.state.hazards:
        if hazard.warning_ticks and not isinstance(hazard, Diamond):
            _draw_warning(paint, model, hazard)
    formations.draw_warnings(paint, model)
    for item in model.state.items:
        alpha = 0.4 if item.life_ticks < _FADING_TICKS and model.pulse else 1
        match item:
            case Health():
                _draw_health(paint, model, item, alpha)
            case Loot():
                _draw_loot(paint, model, item, alpha)
            case _:
                assert_never(item)


def draw_hazards(paint: Painter, model: ViewModel) -> None:
    """Draw all that hurts, or will as soon as it thaws."""
    for hazard in model.state.hazards:
        if hazard.warning_ticks:
            continue
        x, y = model.interpolation.centre(hazard)
        knocker = (
            None if hazard.knocked_by is None else model.scene.characters.get(hazard.knocked_by)
        )
        if hazard.frozen_ticks:
            _draw_frozen(paint, model, hazard, x, y)
        else:
            if knocker and isinstance(hazard, Roller) and hazard.swatted_ticks:
                _draw_wake(paint, model, hazard, complex(x, y), knocker.colour)
            _draw_hazard(paint, model, hazard, x, y)
        if knocker:
            _draw_mark(paint, hazard, x, y, knocker.colour)


def draw_ball(
    paint: Painter, x: float, y: float, radius: int, way: float, turns: float, banded: bool
) -> None:
    teeth, face = _BALLS[radius]
    frame = int(turns * teeth * _FRAMES_PER_TOOTH)
    paint.sprite(f"ball_{radius}", x, y, frame=frame)
    if banded:
        brow = y + radius // 4 + 2
        paint.tile("band", x - radius, brow, 2 * radius, 4)
        knot = x - math.copysign(radius + 5, way)
        paint.sprite("band_ends", knot, brow + 2, frame=paint.drawing, flip=way < 0)
        y -= 3
    paint.sprite(face, x + math.copysign(radius // 8, way), y + 1, flip=way < 0)


def _draw_hazard(paint: Painter, model: ViewModel, hazard: AnyHazard, x: float, y: float) -> None:
    frame = int(model.clock * 6) + hazard.id
    match hazard:
        case Ball() | Bounder():
            turns = (hazard.angle - hazard.spin * (1 - model.scene.blend)) / tuning.TURN
            radius = hazard.radius // tuning.PX
            draw_ball(paint, x, y, radius, hazard.vx, turns, isinstance(hazard, Bounder))
        case Triangle() | Zigzag() | Shard():
            flip, angle = shapes.heading(hazard.vx, hazard.vy)
            if isinstance(hazard, Zigzag):
                _draw_trail(paint, hazard, x, y)
            paint.sprite(_pointed(hazard), x, y, frame=frame, flip=flip, angle=angle)
        case Spike():
            stride = int(model.clock * 14) if hazard.vx or hazard.vy else 0
            paint.sprite("spike", x, y + 1, frame=stride, flip=hazard.dash_speed < 0)
        case Chaser():
            tumble = 90 * (frame % 4) if hazard.dazed_ticks else 0
            paint.sprite("chaser", x, y, frame=frame, angle=tumble)
            if hazard.dazed_ticks:
                paint.stamp("daze", shapes.circle(complex(x, y), 16, 3, turn=model.clock))
        case Diamond():
            paint.sprite("diamond", x, y, frame=int(model.clock * 3))
        case Beam():
            beams.draw_burning(paint, model, hazard)
        case _:
            assert_never(hazard)


def _draw_frozen(paint: Painter, model: ViewModel, hazard: AnyHazard, x: float, y: float) -> None:
    if isinstance(hazard, Beam):  # `beams.draw_charging` shows it, further back
        ice.draw_sheet(paint, beams.box(hazard), hazard.frozen_ticks)
        return
    still = replace(model, scene=replace(model.scene, blend=1), clock=0)
    _draw_hazard(paint, still, hazard, x, y)
    ice.draw_block(paint, x, y, hazard.radius, hazard.frozen_ticks)


def _draw_wake(paint: Painter, model: ViewModel, ball: Roller, at: complex, colour: int) -> None:
    """A swatted ball is a comet in its swatter's colour, for as long as it is a weapon."""
    radius, step = ball.radius / tuning.PX, complex(ball.vx, ball.vy) / tuning.PX
    tint, left = (
        palette.PLAYER_COLOURS[colour],
        min(1, 4 * ball.swatted_ticks / tuning.SWATTED_TICKS),
    )
    for echo in range(_WAKE_ECHOES, 0, -1):
        behind, fade = at - 2 * echo * step, 1 - echo / (_WAKE_ECHOES + 2)
        scale = radius * fade / _HALO_RADIUS
        paint.sprite("halo", behind.real, behind.imag, scale=scale, tint=tint, alpha=fade * left)
    sparks = shapes.circle(at, radius + 6, 4, turn=2 * model.clock)
    paint.stamp("spark", sparks, frame=2, alpha=left)


def _draw_mark(paint: Painter, hazard: AnyHazard, x: float, y: float, colour: int) -> None:
    """Its knocker's number, on its shoulder."""
    if isinstance(hazard, Beam):
        left, bottom, width, height = beams.box(hazard)
        x, y = left + width / 2, bottom + height / 2
    else:
        y += hazard.radius / tuning.PX + 3
    paint.sprite("seat_badge", x, y, frame=colour, coat=palette.PLAYER_COATS[colour])


def _draw_trail(paint: Painter, zigzag: Zigzag, x: float, y: float) -> None:
    way = complex(zigzag.vx, zigzag.vy) / (math.hypot(zigzag.vx, zigzag.vy) or 1)
    for step in range(_TRAIL_BEADS):
        at = complex(x, y) - way * complex(12 + 6 * step, 3 if step % 2 else -3)
        paint.sprite("bead", at.real, at.imag, tint=WARNING_TINT, alpha=0.8 - step / 6)


def _pointed(hazard: Triangle | Zigzag | Shard) -> str:
    if isinstance(hazard, Shard):
        return "shard_falling"
    return "triangle" if isinstance(hazard, Triangle) else "zigzag"


def _draw_warning(paint: Painter, model: ViewModel, hazard: AnyHazard) -> None:
    """Mark where it will come, or the nearest edge, with chevrons that march the way it will go."""
    x, y = model.interpolation.centre(hazard)
    if model.boss:
        y = min(y, hud.BOSS_ROW_BOTTOM - hazard.radius / tuning.PX)
    arrived = max(0, 1 - hazard.warning_ticks / tuning.WARNING_TICKS)
    flip, angle = shapes.heading(hazard.vx, hazard.vy)
    tint = palette.WHITE if model.pulse else WARNING_TINT
    match hazard:
        case Beam() | Diamond():
            return  # `beams` and `formations` show these
        case Ball() | Bounder() | Spike():
            x = min(max(x, _EDGE_MARGIN), WIDTH - _EDGE_MARGIN)
            paint.sprite("warning", x, y + 3 + 2 * model.pulse)
        case Triangle() | Zigzag():
            alpha = 0.15 + 0.35 * arrived
            paint.sprite(_pointed(hazard), x, y, flip=flip, angle=angle, alpha=alpha)
            paint.sprite("triangle_ghost", x, y, flip=flip, angle=angle, tint=tint)
        case Chaser():
            paint.sprite("chaser", x, y, alpha=0.15 + 0.35 * arrived)
            paint.stamp("bead", shapes.circle(complex(x, y), 16, 10, model.clock / 3), tint=tint)
        case Shard():  # it grows out of the ceiling, over a mark where it will break
            paint.sprite("shard_falling", x, y + 10 * (1 - arrived), angle=angle, alpha=0.6)
            end = hazard.end_y / tuning.PX
            paint.sprite("chevron", x, end + 6, angle=angle, tint=WARNING_TINT, alpha=arrived)
        case _:
            assert_never(hazard)
    shapes.draw_chevrons(paint, complex(x, y), complex(hazard.vx, hazard.vy), model.clock)


def _draw_health(paint: Painter, model: ViewModel, item: Health, alpha: float) -> None:
    x, y = model.interpolation.centre(item)
    paint.sprite("health", x, y, frame=int(model.clock * 5), alpha=alpha)
    motes = shapes.circle(complex(x, y), 15, 3, turn=model.clock / 3)
    paint.stamp("star", motes, frame=2, tint=palette.GREEN, alpha=alpha)


def _draw_loot(paint: Painter, model: ViewModel, item: Loot, alpha: float) -> None:
    x, y = model.interpolation.centre(item)
    if item.thrown_by is not None:
        way = complex(item.vx, item.vy) / tuning.PX
        trail = [complex(x, y) - way * ticks for ticks in (3, 5, 7)]
        paint.stamp("spark", [(at.real, at.imag) for at in trail], frame=2, tint=palette.YELLOW)
        tumble = -45 * int(model.clock * 20) * math.copysign(1, item.vx)
        paint.sprite(f"item_{item.powerup.value}", x, y, angle=tumble)
        return
    y += _LOOT_HOVER + 2 * math.sin(model.clock * 3 + item.id)
    paint.sprite("halo", x, y, alpha=0.2 * alpha)
    paint.sprite(f"item_{item.powerup.value}", x, y, frame=int(model.clock * 5), alpha=alpha)
    motes = shapes.circle(complex(x, y), 15, 2, turn=model.clock / 3)
    paint.stamp("star", motes, frame=2, tint=palette.YELLOW, alpha=alpha)
