"""The floor in its four states, and the platforms."""

from level5.platformer.rules import tuning
from level5.platformer.rules.level import Floor, Kind
from level5.platformer.rules.terrain import Surface
from level5.platformer.view import backdrop
from level5.platformer.view.feedback import MAX_SHAKE
from level5.platformer.view.model import ViewModel
from level5.views import WIDTH, Coat, Painter, palette
from netcode import TICKS_PER_SECOND

_SURFACE = tuning.FLOOR_Y // tuning.PX
_OUTLINE = 2
_STRIP_HEIGHT = 12
_END_WIDTH = 6
_SPRING_SECONDS = 0.1
_UNFOLD_SECONDS = 0.2
_RED_HOT = Coat(palette.HAZARD, palette.BLOOD, palette.HAZARD)
# Wider than the canvas, so that a shake shows no gap.
_LEFT, _SPAN = -MAX_SHAKE, WIDTH + 2 * MAX_SHAKE


def draw(paint: Painter, model: ViewModel) -> None:
    floor, age = model.state.floor, model.seconds(model.state.floor_ticks)
    _draw_floor(paint, model, floor, age)
    for platform in model.state.platforms:
        if not platform.solid:
            continue
        if platform.home.kind is not Kind.REFUGE:
            _draw_platform(paint, platform, "platform")
        elif floor is Floor.WARNING:
            _draw_platform(paint, platform, "refuge", unfolded=min(1, age / _UNFOLD_SECONDS))
        else:
            going = floor is Floor.COOLING and model.pulse
            _draw_platform(paint, platform, "refuge", alpha=0.4 if going else 1)


def _draw_floor(paint: Painter, model: ViewModel, floor: Floor, age: float) -> None:
    if floor is Floor.RED:
        coat = _RED_HOT
    else:
        turf = backdrop.theme(model.state.level).turf
        coat = Coat(
            palette.mix(turf, palette.NIGHT, 0.5), palette.mix(turf, palette.NIGHT, 0.8), turf
        )
    paint.rect(_LEFT, -MAX_SHAKE, _SPAN, MAX_SHAKE, palette.NIGHT)
    paint.tile("floor", _LEFT, 0, _SPAN, _SURFACE + _OUTLINE, coat=coat)
    if spikes := _spike_height(floor, age):
        frame = int(model.clock * 5)
        paint.tile("floor_spikes", _LEFT, _SURFACE, _SPAN, spikes, frame=frame)
    if floor is Floor.WARNING:
        paint.tile("floor_stripes", _LEFT, _SURFACE - 10, _SPAN, 10, scroll=(model.clock * 24, 0))
        for x in range(WIDTH // 10, WIDTH, WIDTH // 5):
            paint.sprite("warning", x, _SURFACE - 11 + 2 * model.pulse)


def _spike_height(floor: Floor, age: float) -> float:
    """The tips creep up as a warning runs out, spring up when it is red, and then sink."""
    tips = 6
    match floor:
        case Floor.SAFE:
            return 0
        case Floor.WARNING:
            return tips * age * TICKS_PER_SECOND / tuning.FLOOR_WARNING_TICKS
        case Floor.RED:
            return min(_STRIP_HEIGHT, tips + tips * age / _SPRING_SECONDS)
        case Floor.COOLING:
            return max(0, _STRIP_HEIGHT * (1 - age / _SPRING_SECONDS))


def _draw_platform(
    paint: Painter, platform: Surface, sprite: str, unfolded: float = 1, alpha: float = 1
) -> None:
    middle = (platform.left + platform.right) / 2 / tuning.PX
    half = max(_END_WIDTH, (platform.right - platform.left) / 2 / tuning.PX * unfolded) + _OUTLINE
    left, right = round(middle - half), round(middle + half)
    bottom = platform.y / tuning.PX + _OUTLINE - _STRIP_HEIGHT
    frame, end, width = paint.drawing, f"{sprite}_end", right - left - 2 * _END_WIDTH
    paint.tile(sprite, left + _END_WIDTH, bottom, width, _STRIP_HEIGHT, frame=frame, alpha=alpha)
    paint.sprite(end, left, bottom, frame=frame, anchor=(0, 0), alpha=alpha)
    paint.sprite(end, right, bottom, frame=frame + 1, anchor=(1, 0), flip=True, alpha=alpha)
