"""The sky behind the dial, the console that it stands on, and the confetti over both."""

import math
from itertools import pairwise

from level5.views import HEIGHT, WIDTH, Painter, draw_stars, palette
from minigames.wavelength.view.style import HUB, PLUM, ROSE, STAGE

_SKY = [
    *(palette.mix(ROSE, palette.PURPLE, step / 4) for step in range(4)),
    *(palette.mix(palette.PURPLE, palette.NIGHT, step / 6) for step in range(7)),
]
_CONSOLE = [palette.mix(palette.INK, PLUM, step / 5) for step in range(2, 6)]
_WAVES = ((205, 16, 47, 0.9), (232, 11, 31, -0.6))
"""Height, amplitude, length and speed."""
CONFETTI_SECONDS = 1.6
GRAVITY = 190

_CONFETTI_COLOURS = (palette.GOLD, palette.PINK, palette.WHITE, palette.PURPLE)


def draw_sky(paint: Painter) -> None:
    _draw_gradient(paint, _SKY, HUB[1], HEIGHT)
    draw_stars(paint, palette.PINK, paint.seconds, count=30)
    for y, swing, length, speed in _WAVES:
        phase = paint.seconds * speed
        dots = ((x, y + swing * math.sin(x / length + phase)) for x in range(2, STAGE.right, 6))
        paint.stamp("wavelength_dot", dots, tint=palette.PINK, alpha=0.35)


def draw_console(paint: Painter, top: int = HUB[1]) -> None:
    """It hides whatever has turned below the hub."""
    _draw_gradient(paint, _CONSOLE, 0, top)
    paint.tile("wavelength_trim", 0, top - 8, WIDTH, 10)


def _draw_gradient(paint: Painter, colours: list[palette.Colour], bottom: int, top: int) -> None:
    """In bands, with each seam dithered."""
    edges = [bottom + (top - bottom) * n // len(colours) for n in range(len(colours) + 1)]
    for colour, (low, high) in zip(colours, pairwise(edges), strict=True):
        paint.rect(0, low, WIDTH, high - low, colour)
    for colour, seam in zip(colours, edges[1:-1], strict=False):
        paint.tile("dither", 0, seam, WIDTH, 18, tint=colour)


def draw_confetti(paint: Painter, x: float, y: float, pieces: int, age: float) -> None:
    """A burst, worked out afresh on each frame from its age."""
    if age >= CONFETTI_SECONDS:
        return
    for piece in range(pieces):
        # Irrational steps scatter the pieces without a generator.
        turn, speed = math.pi * (piece * 0.618 % 1), 50 + 110 * (piece * piece * 0.137 % 1)
        paint.sprite(
            "confetti",
            x + math.cos(turn) * speed * age,
            y + math.sin(turn) * speed * age - GRAVITY * age * age / 2,
            frame=piece + int(age * 8),
            tint=_CONFETTI_COLOURS[piece % len(_CONFETTI_COLOURS)],
            alpha=2 * (CONFETTI_SECONDS - age),
        )
