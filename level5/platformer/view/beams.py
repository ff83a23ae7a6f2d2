"""Light beams.

One that is fading in is pale, smooth and behind the platforms; one that burns is red, toothed and
in front. Opacity alone could not tell 99% from 100%.
"""

from level5.platformer.rules import tuning
from level5.platformer.rules.hazards import Beam
from level5.platformer.view.model import ViewModel
from level5.platformer.view.shapes import WARNING_TINT
from level5.views import WIDTH, Coat, Painter, palette, sprite_library

_FLOOR = tuning.FLOOR_Y // tuning.PX
_CEILING = tuning.CEILING_Y // tuning.PX
_GLOW = palette.mix(palette.PINK, palette.MIST, 0.45)
_LAMP_OFF = Coat(palette.DUSK, palette.DUSK, palette.PINK)
_LAMP_ON = Coat(palette.HAZARD, palette.BLOOD)
_LAMP_INSET = 4


def draw_charging(paint: Painter, model: ViewModel) -> None:
    """Draw every beam that is fading in. They go behind the platforms, which they would hide."""
    for hazard in model.state.hazards:
        if isinstance(hazard, Beam) and not hazard.dangerous:
            _draw_glow(paint, model, hazard)


def _draw_glow(paint: Painter, model: ViewModel, beam: Beam) -> None:
    half, opacity = beam.radius // tuning.PX, beam.opacity_percent / 100
    paint.rect(*box(beam), _GLOW, alpha=opacity)
    dashes = "beam_dashes" if beam.vertical else "beam_dashes_across"
    march = model.clock * 30
    scroll = (0, march) if beam.vertical else (march, 0)
    for edge in (-half, half - 2):
        paint.tile(dashes, *_strip(beam, edge, 2), scroll=scroll, tint=WARNING_TINT)
    _draw_lamps(paint, beam, _LAMP_OFF)


def draw_burning(paint: Painter, model: ViewModel, beam: Beam) -> None:
    width, flow = sprite_library()["beam"].width, model.clock * 90
    name, scroll = ("beam", (0.0, -flow)) if beam.vertical else ("beam_across", (flow, 0.0))
    paint.tile(name, *_strip(beam, -width // 2, width), scroll=scroll)
    _draw_lamps(paint, beam, _LAMP_ON)


def box(beam: Beam) -> tuple[float, float, float, float]:
    half = beam.radius // tuning.PX
    return _strip(beam, -half, 2 * half)


def _strip(beam: Beam, offset: int, width: int) -> tuple[float, float, float, float]:
    """A rectangle along the whole beam, which starts `offset` from its middle line."""
    if beam.vertical:
        return beam.x / tuning.PX + offset, _FLOOR, width, _CEILING - _FLOOR
    return 0, beam.y / tuning.PX + offset, WIDTH, width


def _draw_lamps(paint: Painter, beam: Beam, coat: Coat) -> None:
    x, y = beam.x / tuning.PX, beam.y / tuning.PX
    ends: tuple[tuple[float, float, int], ...]
    if beam.vertical:
        ends = (x, _CEILING - _LAMP_INSET, 0), (x, _FLOOR, 180)
    else:
        ends = (_LAMP_INSET, y, 90), (WIDTH - _LAMP_INSET, y, 270)
    for at_x, at_y, angle in ends:
        paint.sprite("beam_lamp", at_x, at_y, angle=angle, coat=coat)
