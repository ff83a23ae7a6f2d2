"""The on-screen pad, for a mouse or a finger."""

from level5.views import Box, Painter, palette
from minigames.follow_my_lead.rules.arrows import Arrow, repertoire
from minigames.follow_my_lead.view import tiles

KEY_SIZE = 26
PAD = Box(556, 84, 3 * KEY_SIZE, 3 * KEY_SIZE)

_CELLS = ((1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0), (0, 1), (0, 2))
KEYS = {
    arrow: Box(PAD.left + column * KEY_SIZE, PAD.bottom + row * KEY_SIZE, KEY_SIZE, KEY_SIZE)
    for arrow, (column, row) in zip(Arrow, _CELLS, strict=True)
}


def key_at(x: float, y: float, diagonals: bool) -> Arrow | None:
    return next((arrow for arrow in repertoire(diagonals) if KEYS[arrow].contains(x, y)), None)


def draw_pad(paint: Painter, diagonals: bool, pressed: set[Arrow | None], is_live: bool) -> None:
    """A hidden move presses every key. Nor is there a hover, which would point at the next."""
    paint.panel(PAD.left - 4, PAD.bottom - 4, PAD.width + 8, PAD.height + 8, fill=palette.INK)
    for arrow in repertoire(diagonals):
        box, is_down = KEYS[arrow], bool(pressed & {arrow, None})
        edge = palette.YELLOW if arrow in pressed else palette.MIST if is_live else palette.DUSK
        with paint.shifted(0, -2 * is_down):
            paint.panel(*box, fill=palette.DUSK if is_live else palette.NIGHT, edge=edge)
            at, alpha = (box.middle, box.bottom + KEY_SIZE / 2), 1.0 if is_live or is_down else 0.4
            tiles.draw_tile(paint, arrow, *at, tiles.SMALL, alpha=alpha)
