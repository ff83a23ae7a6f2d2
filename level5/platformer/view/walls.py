"""The walls that close in on a round of Versus, and their warning."""

from level5.platformer.rules import mode_tuning, tuning
from level5.platformer.rules.state import Phase, State
from level5.platformer.rules.versus import arena
from level5.platformer.view import shapes
from level5.platformer.view.feedback import MAX_SHAKE
from level5.platformer.view.model import ViewModel
from level5.views import WIDTH, Painter, palette, sprite_library

_BOTTOM = tuning.FLOOR_Y // tuning.PX
_TOP = tuning.CEILING_Y // tuning.PX
_WARNING_TICKS = tuning.seconds(tuning.COUNTDOWN_SECONDS)
_SIGN_HEIGHTS = range(_BOTTOM + 40, _TOP, 76)


def are_announced(state: State) -> bool:
    """From the last seconds of the timer until they are well on their way."""
    if not state.versus or state.versus.is_solo or state.phase is not Phase.PLAY:
        return False
    return abs(state.play_ticks - mode_tuning.ROUND_TICKS) <= _WARNING_TICKS


def draw(paint: Painter, model: ViewModel) -> None:
    """The tips of the teeth are where it starts to hurt."""
    state = model.state
    width = arena.wall_width(state.play_ticks) // tuning.PX if state.versus else 0
    teeth = sprite_library()["wall_teeth"]
    for edge, way in ((0, 1), (WIDTH, -1)):
        front = edge + way * width
        if width:
            depth = max(0, width - teeth.width + MAX_SHAKE)
            left = -MAX_SHAKE if way > 0 else WIDTH + MAX_SHAKE - depth
            paint.rect(left, _BOTTOM, depth, _TOP - _BOTTOM, palette.BLOOD, alpha=0.85)
            for y in range(_BOTTOM, _TOP, teeth.height):
                anchor, frame = (way > 0, 0), int(model.clock * 5)
                paint.sprite("wall_teeth", front, y, frame=frame, anchor=anchor, flip=way < 0)
        if are_announced(state):
            for y in _SIGN_HEIGHTS:
                paint.sprite("warning", front + way * 14, y + 2 * model.pulse)
                shapes.draw_chevrons(paint, complex(front + way * 14, y), way, model.clock)
