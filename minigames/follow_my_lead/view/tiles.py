"""Arrows: alone, in rows, and in the loop that teaches a modifier."""

from level5.views import Coat, Painter, palette
from minigames.follow_my_lead.rules.arrows import Arrow, Modifier

SMALL, MEDIUM, LARGE = 0.5, 1.0, 1.5

PITCH = 36
_DIAGONAL_COAT = Coat(palette.SILVER, palette.MIST)
_COATS = {
    Arrow.UP: Coat(palette.GREEN, palette.MOSS),
    Arrow.RIGHT: Coat(palette.PINK, palette.PURPLE),
    Arrow.DOWN: Coat(palette.BLUE, palette.NAVY),
    Arrow.LEFT: Coat(palette.YELLOW, palette.GOLD),
}
SAMPLE = (Arrow.UP, Arrow.RIGHT, Arrow.DOWN)
STEP_SECONDS = 0.7
REST_SECONDS = 1.3

_WAIT_SECONDS = 0.3


def columns(middle: float, count: int, scale: float) -> list[float]:
    """The x of each tile in a centred row."""
    return [middle + (index - (count - 1) / 2) * PITCH * scale for index in range(count)]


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
    tint = palette.YELLOW if is_next else palette.SLATE
    paint.sprite("follow_slot", x, y, scale=scale, tint=tint, silhouette=True)


def draw_example(
    paint: Painter,
    modifier: Modifier,
    middle: float,
    rows: tuple[float, float],
    scale: float,
    seconds: float,
) -> None:
    """Teach a modifier: arrows move from the first of `rows` to where the answer has them."""
    top, bottom = rows
    xs, answer = columns(middle, len(SAMPLE), scale), modifier.apply(SAMPLE)
    clock = seconds % (len(SAMPLE) * STEP_SECONDS + REST_SECONDS) - _WAIT_SECONDS
    for x, arrow in zip(xs, SAMPLE, strict=True):
        draw_tile(paint, arrow, x, top, scale)
        draw_slot(paint, x, bottom, scale)
    for index, x in enumerate(xs):
        source = len(xs) - 1 - index if modifier is Modifier.REVERSE else index
        share = clock / STEP_SECONDS - index
        if share >= 1:
            paint.rect(x - 15 * scale, bottom - 15 * scale, 30 * scale, 30 * scale, palette.INK)
            draw_tile(paint, answer[index], x, bottom, scale)
        elif share > 0:
            eased = share * share * (3 - 2 * share)
            at = xs[source] + (x - xs[source]) * eased, top + (bottom - top) * eased
            angle = 180 * eased if modifier is Modifier.OPPOSITE else 0
            draw_tile(paint, SAMPLE[source], *at, scale, angle=angle)
