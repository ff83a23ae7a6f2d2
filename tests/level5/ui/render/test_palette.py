import math
from itertools import combinations
from operator import mul

import pytest

from level5.ui.render import palette

# Machado, Oliveira and Fernandes (2009), at full severity.
DEUTERANOPIA = (0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)
PROTANOPIA = (0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)
WHITE_POINT_XYZ = (0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873)


def luminance(colour):
    red, green, blue = ((channel / 255) ** 2.2 for channel in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_every_player_is_far_lighter_than_a_hazard():
    assert min(map(luminance, palette.PLAYER_COLOURS)) > 1.7 * luminance(palette.HAZARD)


def test_text_colours_are_legible_on_a_panel():
    for colour in (*palette.PLAYER_COLOURS, palette.MIST):
        assert (luminance(colour) + 0.05) / (luminance(palette.NIGHT) + 0.05) > 4.5


def lab(colour, sight):
    """CIELAB of a colour, as seen through a matrix on linear light."""
    light = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour]
    seen = [min(1, max(0, sum(map(mul, row, light)))) for row in sight]
    x, y, z = (sum(map(mul, row, seen)) ** (1 / 3) for row in WHITE_POINT_XYZ)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def closest(swaps, sight):
    colours = (*palette.PLAYER_COLOURS, palette.HAZARD, palette.DUSK)  # Health is green too.
    seen = [lab(swaps.get(colour, colour), sight) for colour in colours]
    return min(math.dist(*pair) for pair in combinations(seen, 2))


@pytest.mark.parametrize("sight", [DEUTERANOPIA, PROTANOPIA])
def test_the_colour_blind_palette_keeps_players_hazards_and_health_far_apart(sight):
    assert closest(palette.FOR_COLOUR_BLIND, sight) > 25 > closest({}, sight)
