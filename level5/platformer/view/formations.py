"""A formation's name, and the warnings of its diamonds."""

from level5.platformer.rules import tuning
from level5.platformer.rules.hazards import Diamond
from level5.platformer.rules.state import Phase
from level5.platformer.view.model import ViewModel
from level5.platformer.view.shapes import WARNING_TINT
from level5.views import WIDTH, Painter, measure, palette

_EDGE_MARGIN = 11
_BEADS = 4
_BEAD_TICKS = 9
_PLATE_HEIGHT = 20
_PLATE_MARGIN = 34
_SLIDE_SECONDS = 0.15


def draw_warning(paint: Painter, model: ViewModel, diamond: Diamond) -> None:
    """An outline where it will come into sight, and beads that march along the start of its way."""
    if diamond.warning_ticks > tuning.FORMATION_WARNING_TICKS:
        return
    x, y = model.interpolation.centre(diamond)
    ahead = 0
    while not 0 <= x <= WIDTH and (place := diamond.place_in(ahead := ahead + 1)):
        x, y = place[0] / tuning.PX, place[1] / tuning.PX
    x = min(max(x, _EDGE_MARGIN), WIDTH - _EDGE_MARGIN)
    arrived = 1 - diamond.warning_ticks / tuning.FORMATION_WARNING_TICKS
    paint.sprite("diamond", x, y, alpha=0.35 * arrived)
    tint = palette.WHITE if model.pulse else WARNING_TINT
    paint.sprite("diamond_ghost", x, y, tint=tint, alpha=0.5 + arrived)
    for bead in range(_BEADS):
        along = bead + model.clock * 3 % 1
        if place := diamond.place_in(ahead + round((along + 1) * _BEAD_TICKS)):
            at = place[0] / tuning.PX, place[1] / tuning.PX
            paint.sprite("bead", *at, tint=WARNING_TINT, alpha=1.1 - along / _BEADS)


def draw_name(paint: Painter, model: ViewModel) -> None:
    """It slides up in front of the floor, the one place where nothing can be hidden."""
    state = model.state
    formation = state.level.formation_at(state.play_ticks)
    if formation is None or state.phase is not Phase.PLAY:
        return
    age = model.seconds(state.play_ticks - formation.start_ticks)
    bottom = round(_PLATE_HEIGHT * (min(1, age / _SLIDE_SECONDS) - 1))
    name = formation.name.upper()
    width = measure(name, 2) + 2 * _PLATE_MARGIN
    left = (WIDTH - width) // 2
    paint.rect(left, bottom, width, _PLATE_HEIGHT, palette.INK)
    paint.text(name, WIDTH / 2, bottom + 3, scale=2, align="centre")
    for x in (left + _PLATE_MARGIN // 2, left + width - _PLATE_MARGIN // 2):
        paint.sprite("diamond", x, bottom + _PLATE_HEIGHT // 2, scale=0.5)
