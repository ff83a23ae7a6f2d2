"""Every colour of the product, and the letters that stand for them in sprite sources."""

from typing import NamedTuple, TypeAlias

Colour: TypeAlias = tuple[int, int, int]

INK: Colour = (18, 12, 30)
"""Outlines and shadows."""
NIGHT: Colour = (36, 28, 62)
DUSK: Colour = (58, 47, 96)
SLATE: Colour = (94, 84, 138)
MIST: Colour = (156, 150, 192)
"""Text that matters less."""
SILVER: Colour = (202, 200, 224)
WHITE: Colour = (252, 248, 240)
YELLOW: Colour = (255, 226, 76)
GOLD: Colour = (236, 162, 48)
BROWN: Colour = (134, 80, 54)
RED: Colour = (255, 112, 88)
"""The red player and error text: warmer and far lighter than `HAZARD`."""
RUST: Colour = (200, 74, 62)
HAZARD: Colour = (236, 12, 64)
"""Only for what hurts."""
BLOOD: Colour = (136, 8, 54)
GREEN: Colour = (116, 222, 102)
MOSS: Colour = (46, 150, 94)
TEAL: Colour = (28, 78, 92)
BLUE: Colour = (92, 176, 255)
NAVY: Colour = (54, 98, 200)
PURPLE: Colour = (138, 78, 206)
PINK: Colour = (255, 146, 200)

FOR_COLOUR_BLIND: dict[Colour, Colour] = {
    GREEN: (25, 181, 196),
    MOSS: (16, 122, 138),
    BLUE: (92, 137, 255),
    NAVY: (52, 72, 196),
    RED: (254, 117, 68),
    RUST: (204, 84, 36),
    HAZARD: (225, 1, 86),
}
"""What is drawn instead. Without red or green cones, the usual green and red look alike."""

LETTERS: dict[str, Colour] = {
    "k": INK,
    "n": NIGHT,
    "d": DUSK,
    "s": SLATE,
    "m": MIST,
    "l": SILVER,
    "w": WHITE,
    "y": YELLOW,
    "Y": GOLD,
    "u": BROWN,
    "r": RED,
    "R": RUST,
    "h": HAZARD,
    "H": BLOOD,
    "g": GREEN,
    "G": MOSS,
    "t": TEAL,
    "b": BLUE,
    "B": NAVY,
    "p": PURPLE,
    "i": PINK,
}


class Coat(NamedTuple):
    """The colours that a sprite's `1`, `2` and `3` pixels take when it is drawn."""

    main: Colour
    shade: Colour
    light: Colour = WHITE


PLAYER_COATS = (
    Coat(WHITE, SILVER),
    Coat(YELLOW, GOLD),
    Coat(RED, RUST),
    Coat(GREEN, MOSS),
    Coat(BLUE, NAVY),
)
"""Indexed by a player's colour, 0 to 4, as are the two tuples below."""
PLAYER_COLOURS = tuple(coat.main for coat in PLAYER_COATS)
PLAYER_COLOUR_NAMES = ("White", "Yellow", "Red", "Green", "Blue")


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """Return the colour that lies `share` (0 to 1) of the way from one to another."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
