"""A modifier, taught by a loop in which three arrows move to where the answer has them."""

from level5.views import Painter, palette
from minigames.follow_my_lead.rules.arrows import Arrow, Modifier
from minigames.follow_my_lead.view.tiles import columns, draw_slot, draw_tile

SAMPLE = (Arrow.UP, Arrow.RIGHT, Arrow.DOWN)
STEP_SECONDS = 0.7
REST_SECONDS = 1.3

_WAIT_SECONDS = 0.3


def draw_example(
    paint: Painter,
    modifier: Modifier,
    middle: float,
    rows: tuple[float, float],
    scale: float,
    seconds: float,
) -> None:
    """`rows` has the y of what is shown, and that of what to enter."""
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
