"""The platforms, what holds them up, and the crates. What holds one up tells what it will do."""

import cmath
import math
from collections.abc import Sequence

from msgspec.structs import replace

from level5.platformer.rules import tuning
from level5.platformer.rules.hazards.roller import Roller
from level5.platformer.rules.level import Floor, Kind, Level, Platform
from level5.platformer.rules.player import Launcher
from level5.platformer.rules.terrain import Surface
from level5.platformer.rules.worlds import World
from level5.platformer.view import materials, themes
from level5.platformer.view.model import ViewModel
from level5.platformer.view.resting import Top
from level5.views import (
    FEET,
    Coat,
    Painter,
    Sprite,
    palette,
    sprite_library,
)

_FLOOR = tuning.FLOOR_Y // tuning.PX
_CEILING = tuning.CEILING_Y // tuning.PX
_ROPE_LENGTH = tuning.ROPE_LENGTH // tuning.PX
_HANGING = (0.5, 1.0)
_HUB_DEPTH = 6
_POST_INSET = 16
_ROPE_INSET = 6
_TWO_POSTS_WIDTH = 96
_UNFOLD_SECONDS = 0.2
_UNFOLD_STEPS = 4
_SPRING_REACH = 12
_SPRING_SLACK = 48
"""A spring is back at rest when whoever it threw is this far above it."""


def draw_supports(paint: Painter, model: ViewModel) -> None:
    """They go behind every platform, so that none crosses another."""
    state = model.state
    homes = [surface.home for surface in state.platforms]
    paint.cached(_draw_still_supports, state.level, homes)
    for home, top in zip(homes, model.interpolation.platforms, strict=True):
        if home.kind is Kind.SWING:
            swung = top.middle - (home.left + home.right) / 2 / tuning.PX
            for ring in _rings(home):
                _draw_rope(paint, state.level.world, ring, swung)


def draw(paint: Painter, model: ViewModel) -> None:
    state, still, moving = model.state, [], []
    for surface, top in zip(state.platforms, model.interpolation.platforms, strict=True):
        if not surface.solid:
            if surface.home.kind is not Kind.REFUGE:
                _draw_gone(paint, model, surface, top)
        elif surface.home.kind is Kind.FIXED:
            still.append(top)
        else:
            moving.append((surface, top))
    paint.cached(_draw_fixed, state.level.world, still)
    for surface, top in moving:
        _draw_platform(paint, model, surface, top)
    crate = f"{state.level.world.value}_crate"
    if crates := model.interpolation.crates:
        paint.stamp(crate, [(top.middle, top.y - top.depth / 2) for top in crates])


def _draw_still_supports(paint: Painter, level: Level, homes: Sequence[Platform]) -> None:
    for home in homes:
        left, right, y = home.left // tuning.PX, home.right // tuning.PX, home.y // tuning.PX
        middle, travel = (left + right) // 2, home.travel // tuning.PX
        match home.kind:
            case Kind.FIXED if right - left >= _TWO_POSTS_WIDTH:
                _draw_post(paint, level, left + _POST_INSET, home, homes)
                _draw_post(paint, level, right - _POST_INSET, home, homes)
            case Kind.FIXED:
                _draw_post(paint, level, middle, home, homes)
            case Kind.SEESAW:
                _draw_post(paint, level, middle, home, homes)
                paint.sprite("pivot", middle, y - _HUB_DEPTH, anchor=_HANGING)
            case Kind.LIFT:
                for x in (left + _ROPE_INSET, right - _ROPE_INSET):
                    _draw_rail(paint, x, max(_FLOOR, y - travel - 2 * _HUB_DEPTH), y)
            case Kind.SHUTTLE:
                _draw_track(paint, left - travel, right + travel, y - _HUB_DEPTH)
            case Kind.SWING:
                for ring in _rings(home):
                    line = ring.real - 1, ring.imag, 2, _CEILING - ring.imag
                    paint.rect(*line, _dim(level).main)


def _draw_fixed(paint: Painter, world: World, tops: Sequence[Top]) -> None:
    for top in tops:
        _lay(paint, materials.platform(world, round(2 * top.half_width)), top)


def _draw_platform(paint: Painter, model: ViewModel, surface: Surface, top: Top) -> None:
    world, kind, width = model.state.level.world, surface.home.kind, _width(surface)
    match kind:
        case Kind.REFUGE:
            _draw_refuge(paint, model, top, width)
        case Kind.SPRING:
            _draw_spring(paint, model, surface, top)
        case Kind.CRUMBLING:
            worn = surface.worn_ticks / tuning.CRUMBLE_TICKS
            shake = bool(worn) * (1 + worn) * math.sin(model.clock * 45)
            art = materials.platform(world, width, cracked=True)
            _lay(paint, art, replace(top, middle=top.middle + shake))
        case _:
            _lay(paint, materials.platform(world, width), top)
    hub = top.middle, top.y - _HUB_DEPTH
    if kind is Kind.SEESAW:
        paint.sprite("hub", *hub)
    elif kind is Kind.LIFT:
        paint.sprite("heading", *hub, angle=90 if surface.vy > 0 else -90)
    elif kind is Kind.SHUTTLE:
        paint.sprite("heading", *hub, flip=surface.vx < 0)


def _lay(paint: Painter, art: Sprite, top: Top, alpha: float = 1) -> None:
    """A sprite turns about its middle, and a platform about the middle of its top."""
    angle = math.atan(top.slope)
    at = complex(top.middle, top.y) + cmath.rect(art.height / 2, angle - math.pi / 2)
    paint.sprite(art, at.real, at.imag, angle=math.degrees(angle), alpha=alpha)


def _draw_refuge(paint: Painter, model: ViewModel, top: Top, width: int) -> None:
    state = model.state
    if state.floor is Floor.WARNING:
        unfolded = int(_UNFOLD_STEPS * model.seconds(state.floor_ticks) / _UNFOLD_SECONDS)
        width = width * min(_UNFOLD_STEPS, 1 + unfolded) // _UNFOLD_STEPS
    going = state.floor is Floor.COOLING and model.pulse
    _lay(paint, materials.platform(state.level.world, width, thin=True), top, 0.4 if going else 1)


def _draw_spring(paint: Painter, model: ViewModel, surface: Surface, top: Top) -> None:
    """It follows whatever it has just thrown for a little way, and then sinks back."""
    state, shown = model.state, model.interpolation
    undersides = [
        shown.feet(player)[1]
        for player in state.living
        if player.is_launched and player.launcher is Launcher.SPRING and surface.spans(player.x)
    ]
    undersides += [
        shown.centre(ball)[1] - ball.radius / tuning.PX
        for ball in state.hazards
        if isinstance(ball, Roller) and ball.vy > 0 and surface.spans(ball.x)
    ]
    undersides += [
        box.y - box.depth
        for crate, box in zip(state.crates, shown.crates, strict=True)
        if crate.vy > 0 and surface.spans(crate.x)
    ]
    leads = (underside - top.y for underside in undersides)
    rise = max([0, *(min(lead, _SPRING_REACH, (_SPRING_SLACK - lead) / 2) for lead in leads)])
    pad = materials.platform(model.state.level.world, _width(surface), thin=True)
    paint.sprite("coil", top.middle, _FLOOR - 10, anchor=FEET, frame=rise > _SPRING_REACH / 3)
    _lay(paint, pad, replace(top, y=top.y + rise))
    if not rise:
        paint.sprite("updraught", top.middle, top.y + 5, anchor=FEET, frame=int(model.clock * 3))


def _draw_gone(paint: Painter, model: ViewModel, surface: Surface, top: Top) -> None:
    """A dotted outline keeps its place, and its shadow comes back before it does."""
    width, cracked = _width(surface), surface.home.kind is Kind.CRUMBLING
    art = materials.platform(model.state.level.world, width, cracked=cracked)
    back = max(0, 1 - surface.gone_ticks / tuning.CRUMBLED_TICKS)
    _lay(paint, art, replace(top, slope=0), alpha=0.35 * back)
    paint.tile("dotted", top.middle - width / 2, top.y - art.height, width, art.height)


def _draw_post(
    paint: Painter, level: Level, x: int, home: Platform, homes: Sequence[Platform]
) -> None:
    """It stands on the next fixed platform down, or on the floor."""
    under = (
        other.y // tuning.PX
        for other in homes
        if other.kind is Kind.FIXED
        and other.y < home.y
        and other.left < x * tuning.PX < other.right
    )
    foot = max(under, default=_FLOOR)
    name = f"{level.world.value}_support"
    width, height = sprite_library()[name].width, home.y // tuning.PX - _HUB_DEPTH - foot
    paint.tile(name, x - width // 2, foot, width, height, coat=_dim(level))


def _draw_rail(paint: Painter, x: int, bottom: int, top: int) -> None:
    paint.tile("rail", x - 3, bottom, 6, top - bottom)
    paint.stamp("stop", [(x, bottom - 2), (x, top + 2)])


def _draw_track(paint: Painter, left: int, right: int, y: int) -> None:
    paint.tile("track", left, y - 1, right - left, 2)
    paint.stamp("stop", [(left, y), (right, y)])


def _rings(swing: Platform) -> tuple[complex, complex]:
    """Where its ropes hang from."""
    up = 1j * (swing.y // tuning.PX + _ROPE_LENGTH)
    return swing.left // tuning.PX + _ROPE_INSET + up, swing.right // tuning.PX - _ROPE_INSET + up


def _draw_rope(paint: Painter, world: World, ring: complex, swung: float) -> None:
    angle = math.asin(max(-1, min(1, swung / _ROPE_LENGTH)))
    at = ring + cmath.rect(_ROPE_LENGTH / 2, angle - math.pi / 2)
    rope = materials.rope(world, _ROPE_LENGTH)
    paint.sprite(rope, at.real, at.imag, angle=math.degrees(angle))
    paint.sprite("stop", ring.real, ring.imag)


def _dim(level: Level) -> Coat:
    colour, haze = themes.THEMES[level.world].support, themes.light(level).haze
    return Coat(
        palette.mix(colour, haze, 0.62),
        palette.mix(haze, palette.INK, 0.2),
        palette.mix(colour, haze, 0.42),
    )


def _width(surface: Surface) -> int:
    return (surface.right - surface.left) // tuning.PX
