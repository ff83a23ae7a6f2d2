from level5.ui import palette


def luminance(colour):
    red, green, blue = ((channel / 255) ** 2.2 for channel in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_every_player_is_far_lighter_than_a_hazard():
    assert min(map(luminance, palette.PLAYER_COLOURS)) > 1.7 * luminance(palette.HAZARD)


def test_text_colours_are_legible_on_a_panel():
    for colour in (*palette.PLAYER_COLOURS, palette.MIST):
        assert (luminance(colour) + 0.05) / (luminance(palette.NIGHT) + 0.05) > 4.5
