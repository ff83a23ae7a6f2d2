"""Ghosts, their wisps, and what Use would freeze or haunt."""

import cmath
import math

from level5.platformer.rules import ghosts, tuning
from level5.platformer.rules.player import Ghost
from level5.platformer.rules.projectiles import Shot
from level5.platformer.rules.state import Phase
from level5.platformer.rules.versus import shoves
from level5.platformer.view import ice, shapes
from level5.platformer.view.model import ViewModel
from level5.views import FEET, Character, Painter, palette, sprite_library

_ALPHA = 0.75
_FLOOR = tuning.FLOOR_Y / tuning.PX
_REACH = tuning.FREEZE_REACH / tuning.PX
_REACH_BEADS = 24
_CASTING_TICKS = tuning.seconds(0.3)
_GUIDE_SPACING = 14
_PIP_SPACING = 9
_NUMBER_LIFT = 3
_VICTIM_RADIUS = 15
_HIGHEST = tuning.CEILING_Y / tuning.PX - 24
"""Any higher, and the HUD would hide its hat."""


def draw(paint: Painter, model: ViewModel) -> None:
    """They go behind the hazards: nothing hurts a ghost, and it must hide nothing that hurts."""
    for player, character in sorted(model.cast(), key=lambda pair: pair[1].local):
        if (ghost := model.ghost(player)) is None:
            continue
        centre = complex(*model.interpolation.ghost(player))
        if model.state.phase is Phase.PLAY:
            if ghost.wisp:
                _draw_wisp(paint, model, character, complex(*ghost.wisp) / tuning.PX, centre)
            if character.local:
                _draw_reach(paint, model, ghost, centre)
        _draw_ghost(paint, model, ghost, character, centre)


def draw_aim(paint: Painter, model: ViewModel) -> None:
    """Brackets round whatever each ghost here would freeze."""
    for player, character in model.cast():
        ghost = model.ghost(player)
        if ghost and character.local and (at := aim(model, ghost)):
            shapes.draw_brackets(paint, *at, palette.BLUE)


def aim(model: ViewModel, ghost: Ghost) -> tuple[complex, float] | None:
    """The place and the radius of what Use would freeze or haunt now."""
    if model.state.phase is not Phase.PLAY or ghost.cooldown_ticks:
        return None
    if model.state.versus:
        victim = shoves.haunted(model.state, ghost)
        return (model.middle(victim), _VICTIM_RADIUS) if victim else None
    if (thing := ghosts.target(model.state, ghost)) is None:
        return None
    at = (thing.x, thing.y) if isinstance(thing, Shot) else thing.nearest(ghost.x, ghost.y)
    return complex(*at) / tuning.PX, thing.radius / tuning.PX + 3


def draw_wisp_count(paint: Painter, wisps: int, colour: int, x: float, y: float) -> None:
    """Draw a row of flames, the first centred on (x, y)."""
    coat = palette.PLAYER_COATS[colour]
    for wisp in range(tuning.WISPS):
        paint.sprite("wisp_pip", x + wisp * _PIP_SPACING, y, frame=wisp >= wisps, coat=coat)


def readiness(model: ViewModel, ghost: Ghost) -> float:
    return 1 - ghost.cooldown_ticks / ghosts.cooldown_ticks(model.state)


def _draw_ghost(
    paint: Painter, model: ViewModel, ghost: Ghost, character: Character, centre: complex
) -> None:
    colour, flip = character.colour, ghost.facing < 0
    is_casting = ghosts.cooldown_ticks(model.state) - ghost.cooldown_ticks < _CASTING_TICKS
    name = "ghost_casting" if is_casting or ghost.use_held else "ghost_flying"
    height, alpha = sprite_library()[name].height, 0.4 if character.away else _ALPHA
    x = shapes.inside_walls(centre.real, name)
    hem = min(centre.imag, _HIGHEST) - height / 2 + 2 * math.sin(model.clock * 4 + colour)
    frame, coat = int(model.clock * 7), palette.PLAYER_COATS[colour]
    paint.sprite("halo", x, hem + height / 2, scale=1.2, tint=ice.GLAZE, alpha=0.45)
    paint.sprite(name, x, hem, frame=frame, anchor=FEET, flip=flip, coat=coat, alpha=alpha)
    x, brim = x + ghost.facing * 2, hem + height + 2
    paint.sprite("hat", x, brim, frame=colour, anchor=FEET, flip=flip, alpha=alpha + 0.15)
    paint.sprite("hat_number", x, brim + _NUMBER_LIFT, frame=colour, anchor=FEET)
    if not model.state.versus:
        draw_wisp_count(paint, ghost.wisps, colour, x - _PIP_SPACING, hem - 8)


def _draw_reach(paint: Painter, model: ViewModel, ghost: Ghost, centre: complex) -> None:
    """The ring is drawn again, clockwise from the top, as the cooldown runs."""
    ring = shapes.circle(centre, _REACH, _REACH_BEADS, turn=0.25)[::-1]
    beads = [(x, y) for x, y in ring[: int(_REACH_BEADS * readiness(model, ghost))] if y > _FLOOR]
    if ghost.cooldown_ticks:
        paint.stamp("dot", beads, tint=palette.SILVER, alpha=0.7)
    else:
        paint.stamp("heavy_dot", beads, tint=ice.GLAZE, alpha=0.75)
        flakes = shapes.circle(centre, _REACH, 4, turn=model.clock / 8)
        paint.stamp(
            "spark" if model.state.versus else "snowflake",
            [(x, y) for x, y in flakes if y > _FLOOR],
        )


def _draw_wisp(
    paint: Painter, model: ViewModel, character: Character, at: complex, ghost: complex
) -> None:
    colour = character.colour
    coat, alpha = palette.PLAYER_COATS[colour], 1 if character.local else 0.6
    if character.local:
        way, march = cmath.rect(1, cmath.phase(at - ghost)), model.clock * 2 % 1 * _GUIDE_SPACING
        steps = range(22, int(abs(at - ghost)) - 24, _GUIDE_SPACING)
        trail = [ghost + way * (step + march) for step in steps]
        paint.stamp("spark", [(dot.real, dot.imag) for dot in trail], frame=2, tint=coat.main)
    x, y = at.real, at.imag + 2 * math.sin(model.clock * 5)
    paint.sprite("halo", x, y - 2, tint=palette.BLUE, alpha=0.35 * alpha)
    paint.sprite("wisp", x, y + 2, frame=int(model.clock * 8), coat=coat, alpha=alpha)
    paint.sprite("seat_badge", x, y - 3, frame=colour, coat=coat._replace(main=palette.WHITE))
