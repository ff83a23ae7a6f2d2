"""A burst of confetti, worked out afresh on each frame from its age."""

import math

from level5.views import Painter, palette

SECONDS = 1.6
GRAVITY = 190

_COLOURS = (palette.GOLD, palette.PINK, palette.WHITE, palette.PURPLE)


def draw_confetti(paint: Painter, x: float, y: float, pieces: int, age: float) -> None:
    if age >= SECONDS:
        return
    for piece in range(pieces):
        # Irrational steps scatter the pieces without a generator.
        turn, speed = math.pi * (piece * 0.618 % 1), 50 + 110 * (piece * piece * 0.137 % 1)
        paint.sprite(
            "confetti",
            x + math.cos(turn) * speed * age,
            y + math.sin(turn) * speed * age - GRAVITY * age * age / 2,
            frame=piece + int(age * 8),
            tint=_COLOURS[piece % len(_COLOURS)],
            alpha=2 * (SECONDS - age),
        )
