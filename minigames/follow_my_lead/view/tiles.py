"""Arrows, alone and in rows."""

from level5.views import Coat, Painter, palette
from minigames.follow_my_lead.rules.arrows import Arrow

SMALL, MEDIUM, LARGE = 0.5, 1.0, 1.5

_PITCH = 36
_DIAGONAL_COAT = Coat(palette.SILVER, palette.MIST)
_COATS = {
    Arrow.UP: Coat(palette.GREEN, palette.MOSS),
    Arrow.RIGHT: Coat(palette.PINK, palette.PURPLE),
    Arrow.DOWN: Coat(palette.BLUE, palette.NAVY),
    Arrow.LEFT: Coat(palette.YELLOW, palette.GOLD),
}


def columns(middle: float, count: int, scale: float) -> list[float]:
    """The x of each tile in a centred row."""
    return [middle + (index - (count - 1) / 2) * _PITCH * scale for index in range(count)]


def draw_tile(
    paint: Painter,
    arrow: Arrow | None,
    x: float,
    y: float,
    scale: float,
    *,
    angle: float = 0.0,
    alpha: float = 1.0,
) -> None:
    """None is a step that is hidden."""
    if arrow is None:
        paint.sprite("follow_hidden", x, y, scale=scale, alpha=alpha)
    else:
        coat = _COATS.get(arrow, _DIAGONAL_COAT)
        paint.sprite(
            "follow_arrow", x, y, frame=arrow, scale=scale, angle=angle, coat=coat, alpha=alpha
        )


def draw_slot(paint: Painter, x: float, y: float, scale: float, *, is_next: bool = False) -> None:
    paint.sprite(
        "follow_slot",
        x,
        y,
        scale=scale,
        tint=palette.YELLOW if is_next else palette.SLATE,
        silhouette=True,
    )
