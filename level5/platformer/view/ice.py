"""The ice round whatever a ghost has frozen."""

from level5.platformer.rules import tuning
from level5.views import Painter, palette

GLAZE = palette.mix(palette.BLUE, palette.WHITE, 0.35)

_WIDTHS = (22, 32, 42)
_CRACKING_TICKS = tuning.seconds(0.35)


def draw_block(paint: Painter, x: float, y: float, radius: int, ticks_left: int) -> None:
    """It cracks and clears shortly before what is in it can hurt again."""
    width = next((w for w in _WIDTHS if w >= 2 * radius // tuning.PX + 8), _WIDTHS[-1])
    inside = width - 4
    paint.rect(x - inside / 2, y - inside / 2, inside, inside, GLAZE, _opacity(ticks_left))
    paint.sprite(f"ice_{width}", x, y, frame=ticks_left < _CRACKING_TICKS)


def draw_sheet(paint: Painter, box: tuple[float, float, float, float], ticks_left: int) -> None:
    paint.rect(*box, GLAZE, _opacity(ticks_left))
    paint.tile("frost", *box)


def _opacity(ticks_left: int) -> float:
    return 0.2 + 0.45 * min(1, ticks_left / _CRACKING_TICKS)
