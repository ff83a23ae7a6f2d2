"""The floor, in its four states."""

from level5.platformer.rules import tuning
from level5.platformer.rules.level import Floor
from level5.platformer.rules.worlds import World
from level5.platformer.view import shapes, themes
from level5.platformer.view.feedback import MAX_SHAKE
from level5.platformer.view.model import ViewModel
from level5.views import WIDTH, Coat, Painter, palette
from netcode import TICKS_PER_SECOND

_SURFACE = tuning.FLOOR_Y // tuning.PX
_OUTLINE = 2
_SPIKE_HEIGHT = 12
_STRIP_HEIGHT = 10
_SPRING_SECONDS = 0.1
_SIGNS = (64, 192, WIDTH - 192, WIDTH - 64)
"""The middle is kept for advice."""
_COATS = {
    Floor.RED: Coat(palette.HAZARD, palette.BLOOD, palette.HAZARD),
    Floor.COOLING: Coat(palette.DUSK, palette.NIGHT, palette.SLATE),
}
# Wider than the canvas, so that a shake shows no gap.
_LEFT, _SPAN = -MAX_SHAKE, WIDTH + 2 * MAX_SHAKE


def draw(paint: Painter, model: ViewModel) -> None:
    floor, age = model.state.floor, model.seconds(model.state.floor_ticks)
    world, frame = model.state.level.world, int(model.clock * 5)
    paint.cached(_draw_ground, world, floor)
    if spikes := _spike_height(floor, age):
        paint.tile("floor_spikes", _LEFT, _SURFACE, _SPAN, spikes, frame=frame)
    if floor is Floor.WARNING:
        bottom = _SURFACE - _STRIP_HEIGHT
        shapes.draw_running_strip(paint, "floor_stripes", bottom, _STRIP_HEIGHT, model.clock * 24)
        for x in _SIGNS:
            paint.sprite("warning", x, _SURFACE - 11 + 2 * model.pulse)
    elif floor is Floor.COOLING:
        strip = _LEFT, _SURFACE + _OUTLINE, _SPAN, _STRIP_HEIGHT
        paint.tile("floor_steam", *strip, frame=frame, tint=palette.SILVER, alpha=0.7)


def _draw_ground(paint: Painter, world: World, floor: Floor) -> None:
    coat = _COATS.get(floor, themes.THEMES[world].floor)
    paint.rect(_LEFT, -MAX_SHAKE, _SPAN, MAX_SHAKE + _OUTLINE, palette.NIGHT)
    paint.tile(f"{world.value}_floor", _LEFT, 0, _SPAN, _SURFACE + _OUTLINE, coat=coat)


def _spike_height(floor: Floor, age: float) -> float:
    """The tips creep up as a warning runs out, spring up when it is red, and then sink."""
    tips = 6
    match floor:
        case Floor.SAFE:
            return 0
        case Floor.WARNING:
            return tips * age * TICKS_PER_SECOND / tuning.FLOOR_WARNING_TICKS
        case Floor.RED:
            return min(_SPIKE_HEIGHT, tips + tips * age / _SPRING_SECONDS)
        case Floor.COOLING:
            return max(0, _SPIKE_HEIGHT * (1 - age / _SPRING_SECONDS))
