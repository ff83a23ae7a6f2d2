"""A formation's name, and the warnings of its diamonds."""

import cmath
from collections.abc import Sequence

from msgspec.structs import replace

from level5.platformer.rules import tuning
from level5.platformer.rules.hazards import Diamond
from level5.platformer.rules.state import Phase
from level5.platformer.view.model import ViewModel
from level5.platformer.view.shapes import WARNING_TINT, heading
from level5.views import WIDTH, Painter, measure, palette

_EDGE_MARGIN = 11
_CHEVRONS = 2
_BEAT_TICKS = 5
_BEATS_A_STEP = 5
_AIM_TICKS = 10
_SECTORS = 8
_PLATE_HEIGHT = 20
_PLATE_MARGIN = 34
_SLIDE_SECONDS = 0.15


def draw_warnings(paint: Painter, model: ViewModel) -> None:
    """There may be dozens, so they move on a beat, and are not worked out again between two."""
    beat, since = divmod(model.state.play_ticks, _BEAT_TICKS)
    announced = [
        replace(hazard, warning_ticks=hazard.warning_ticks + since * (hazard.warning_ticks > 1))
        for hazard in model.state.hazards
        if isinstance(hazard, Diamond)
        and 0 < hazard.warning_ticks <= tuning.FORMATION_WARNING_TICKS
    ]
    paint.cached(_draw_warnings, announced, beat % _BEATS_A_STEP / _BEATS_A_STEP, model.pulse)


def _draw_warnings(paint: Painter, diamonds: Sequence[Diamond], step: float, lit: bool) -> None:
    """An outline where each will come into sight, and chevrons that march along its way."""
    arrivals: dict[complex, float] = {}
    ways: dict[tuple[complex, int], tuple[complex, float]] = {}
    # Of those that set out from one place in much the same way, the first speaks for all.
    for diamond in sorted(diamonds, key=lambda diamond: diamond.warning_ticks):
        arrived = max(0, 1 - diamond.warning_ticks / tuning.FORMATION_WARNING_TICKS)
        entrance, way = _entrance(diamond)
        arrivals.setdefault(entrance, arrived)
        if way:
            sector = round(_SECTORS * cmath.phase(way) / cmath.tau) % _SECTORS
            ways.setdefault((entrance, sector), (way / abs(way), arrived))
    for (entrance, _), (way, arrived) in ways.items():
        flip, angle = heading(way.real, way.imag)
        for chevron in range(_CHEVRONS):
            along = (chevron + step) / _CHEVRONS
            at, alpha = entrance + way * (20 + 36 * along), (1.5 - along) * (0.5 + arrived)
            paint.sprite(
                "chevron", at.real, at.imag, flip=flip, angle=angle, tint=WARNING_TINT, alpha=alpha
            )
    tint = palette.WHITE if lit else WARNING_TINT
    for at, arrived in arrivals.items():
        paint.sprite("diamond", at.real, at.imag, alpha=0.15 + 0.35 * arrived)
        paint.sprite("diamond_ghost", at.real, at.imag, tint=tint, alpha=0.6 + arrived)


def _entrance(diamond: Diamond) -> tuple[complex, complex]:
    """Where it first shows, and the way that it goes from there."""
    (x, y), ticks = (diamond.x, diamond.y), 0
    while not 0 <= x <= tuning.STAGE_WIDTH and (place := diamond.place_in(ticks + 1)):
        (x, y), ticks = place, ticks + 1
    way = complex(*diamond.place_in(ticks + _AIM_TICKS) or (x, y)) - complex(x, y)
    across = min(max(x / tuning.PX, _EDGE_MARGIN), WIDTH - _EDGE_MARGIN)
    return complex(across, y / tuning.PX), way


def draw_name(paint: Painter, model: ViewModel) -> bool:
    """Slide it up in front of the floor, where it hides nothing. Return whether there is one."""
    state = model.state
    formation = state.level.formation_at(state.play_ticks)
    if formation is None or state.phase is not Phase.PLAY:
        return False
    age = model.seconds(state.play_ticks - formation.start_ticks)
    bottom = round(_PLATE_HEIGHT * (min(1, age / _SLIDE_SECONDS) - 1))
    name = formation.name.upper()
    width = measure(name, 2) + 2 * _PLATE_MARGIN
    left = (WIDTH - width) // 2
    paint.rect(left - 2, bottom, width + 4, _PLATE_HEIGHT + 2, WARNING_TINT)
    paint.rect(left, bottom, width, _PLATE_HEIGHT, palette.INK)
    paint.text(name, WIDTH / 2, bottom + 3, scale=2, align="centre")
    for x in (left + _PLATE_MARGIN // 2, left + width - _PLATE_MARGIN // 2):
        paint.sprite("diamond", x, bottom + _PLATE_HEIGHT // 2, scale=0.5)
    return True
