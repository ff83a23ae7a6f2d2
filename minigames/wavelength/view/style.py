"""Where everything stands, its colours, and the curves that it moves by."""

import math

from level5.views import Box, palette
from minigames.wavelength.rules.dial import MISS, SPAN, ZONES

STAGE = Box(0, 19, 428, 319)
HUB = 214, 126
RADIUS = 146
WINGS = 29, STAGE.right - 29
BANNER = Box(8, 288, 412, 46)
CARD = Box(8, 52, 412, 62)
BOARD = Box(432, 158, 204, 176)
CHAT = Box(432, 23, 204, 132)
BUTTONS_Y = 25

PLUM = palette.mix(palette.NIGHT, palette.PURPLE, 0.3)
ROSE = palette.mix(palette.PURPLE, palette.PINK, 0.55)
ORANGE = palette.mix(palette.GOLD, palette.RED, 0.5)
ZONE_COLOURS = dict(
    zip((*ZONES, MISS), (palette.GREEN, palette.YELLOW, ORANGE, palette.SILVER), strict=True)
)


def along(angle: float, radius: float, hub: tuple[float, float] = HUB) -> tuple[float, float]:
    """The point of a dial at one of the rules' angles."""
    turn = math.pi * angle / SPAN
    return hub[0] - radius * math.cos(turn), hub[1] + radius * math.sin(turn)


def angle_at(x: float, y: float) -> int:
    """Below the hub, it is the nearer end."""
    return round(math.atan2(max(0.0, y - HUB[1]), HUB[0] - x) * SPAN / math.pi)


def share(done: float, whole: float) -> float:
    return min(1.0, max(0.0, done / whole))


def eased(done: float) -> float:
    return done * done * (3 - 2 * done)


def bounce(seconds: float) -> float:
    """From 1, past 0 and back, to rest within half a second."""
    return math.exp(-9 * seconds) * math.cos(17 * seconds) if seconds < 0.6 else 0.0
