"""The big dial: its zones, the shutter over them, and the needles."""

import math
from collections.abc import Mapping

from level5.views import Coat, Painter, palette
from minigames.wavelength.rules.dial import SPAN, UPRIGHT, ZONES
from minigames.wavelength.rules.timing import SHUTTER_TICKS
from minigames.wavelength.view import art
from minigames.wavelength.view.style import HUB, ORANGE, RADIUS, ROSE, along, eased
from netcode import TICKS_PER_SECOND

SLIDE_SECONDS = SHUTTER_TICKS / TICKS_PER_SECOND
PEEK_SECONDS = 0.15
CLOSING_HASTE = 2
NEEDLE_STIFFNESS = 30

ZONE_COAT = Coat(ORANGE, ORANGE)
_SHUTTER_COAT = Coat(
    *(palette.mix(palette.NIGHT, palette.PURPLE, glow) for glow in (0.2, 0.42, 0.68))
)
_NEEDLE_LENGTH, _NEEDLE_WIDTH = RADIUS - 16, 6
_ZONE_WIDTH = 2 * ZONES[0].reach


def turned(angle: float) -> float:
    """The painter's angle for an upright sprite that should point at one of the rules'."""
    return (UPRIGHT - angle) * 180 / SPAN


def _draw_needle(paint: Painter, angle: float, coat: Coat) -> None:
    """On a thick dark edge, without which the white one is lost on the white face."""
    edge = art.needle(_NEEDLE_LENGTH + 1, _NEEDLE_WIDTH + 2, least_half=2)
    paint.sprite(edge, *HUB, angle=turned(angle), tint=palette.INK, silhouette=True)
    paint.sprite(art.needle(_NEEDLE_LENGTH, _NEEDLE_WIDTH), *HUB, angle=turned(angle), coat=coat)


class Dial:
    def __init__(self) -> None:
        self.is_opening = False
        self._target: int | None = None
        """What lies under the shutter. It changes only while that is shut."""
        self._open, self._is_peek = 0.0, False
        self._needles: dict[int, float] = {}

    def update(
        self, target: int | None, needles: Mapping[int, int], seconds: float, *, is_peek: bool
    ) -> None:
        """`needles` are by the colour of their players. Without a target the shutter closes."""
        if not self._open:
            self._target = target
        self.is_opening = target is not None and target == self._target
        slide = seconds / (PEEK_SECONDS if is_peek and self.is_opening else SLIDE_SECONDS)
        if self.is_opening:
            self._open, self._is_peek = min(1.0, self._open + slide), is_peek
        else:  # A peek ends at once, even if time is paused.
            self._open = 0.0 if self._is_peek else max(0.0, self._open - CLOSING_HASTE * slide)
        lag = math.exp(-NEEDLE_STIFFNESS * seconds)
        self._needles = {
            colour: angle + (self._needles.get(colour, angle) - angle) * lag
            for colour, angle in needles.items()
        }

    def reveal(self, target: int, ticks: int) -> None:
        """The score goes by the room's clock, so the shutter must too, even on a slow screen."""
        self._target, self._is_peek, self.is_opening = target, False, True
        self._open = max(self._open, min(1.0, ticks / SHUTTER_TICKS))

    def draw_face(self, paint: Painter) -> None:
        """Draw the console over this, and then the needles."""
        if self._open and self._target is not None:
            paint.sprite(art.face(), *HUB)
            self._draw_zones(paint, self._target)
        swept = eased(self._open) * SPAN
        if self._open < 1:
            paint.sprite(art.shutter(), *HUB, angle=-swept * 180 / SPAN, coat=_SHUTTER_COAT)
        if not self._open:
            paint.sprite("wavelength_question", *along(UPRIGHT, RADIUS * 0.66), tint=ROSE)
        paint.sprite(art.rim(), *HUB)
        paint.sprite("wavelength_knob", *along(min(SPAN - 25, max(25, swept)), RADIUS + 4))

    def draw_needles(self, paint: Painter) -> None:
        for rank, (colour, angle) in enumerate(self._needles.items()):
            coat = palette.PLAYER_COATS[colour]
            _draw_needle(paint, angle, coat)
            x, y = along(angle, RADIUS - 52 - 17 * rank)
            paint.sprite("wavelength_tag", x, y, coat=coat)
            paint.text(str(colour + 1), x, y - 4, palette.INK, align="centre")
        paint.sprite("wavelength_hub", *HUB)

    def _draw_zones(self, paint: Painter, target: int) -> None:
        paint.sprite(art.zones(), *HUB, angle=turned(target), coat=ZONE_COAT)
        for band in range(1 - len(ZONES), len(ZONES)):
            x, y = along(target + band * _ZONE_WIDTH, RADIUS - 10)
            if y - 4 > HUB[1]:
                paint.text(str(ZONES[abs(band)].points), x, y - 4, palette.INK, align="centre")
