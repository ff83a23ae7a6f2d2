"""The sky and scenery behind a level. It is dim, so that whatever matters stands out."""

from typing import NamedTuple

from level5.platformer.rules.level import Level
from level5.views import HEIGHT, WIDTH, Painter, draw_skyline, draw_stars, palette, sprite_library

_BAND_TOPS = (170, 220, 262, 300)
_DITHER_HEIGHT = 18


class Theme(NamedTuple):
    zenith: palette.Colour
    horizon: palette.Colour
    far: str
    near: str
    turf: palette.Colour
    cloudy: bool


THEMES = (
    Theme(
        palette.mix(palette.NAVY, palette.NIGHT, 0.55),
        palette.mix(palette.BLUE, palette.DUSK, 0.5),
        "far_hills",
        "far_trees",
        palette.MOSS,
        cloudy=True,
    ),
    Theme(
        palette.mix(palette.TEAL, palette.INK, 0.55),
        palette.mix(palette.TEAL, palette.BLUE, 0.28),
        "far_peaks",
        "far_pines",
        palette.SILVER,
        cloudy=False,
    ),
    Theme(
        palette.NIGHT,
        palette.mix(palette.PURPLE, palette.DUSK, 0.4),
        "far_city",
        "far_trees",
        palette.MIST,
        cloudy=False,
    ),
    Theme(
        palette.mix(palette.MOSS, palette.INK, 0.85),
        palette.mix(palette.MOSS, palette.TEAL, 0.6),
        "far_mushrooms",
        "far_hills",
        palette.PURPLE,
        cloudy=False,
    ),
    Theme(
        palette.mix(palette.NIGHT, palette.INK, 0.4),
        palette.mix(palette.DUSK, palette.GOLD, 0.2),
        "far_castle",
        "far_pines",
        palette.SLATE,
        cloudy=True,
    ),
)


def theme(level: Level) -> Theme:
    return THEMES[(level.in_cycle - 1) % len(THEMES)]


def draw(paint: Painter, level: Level, clock: float) -> None:
    look = theme(level)
    _draw_sky(paint, look)
    glow = palette.mix(look.horizon, palette.WHITE, 0.16)
    draw_stars(paint, glow, clock, 12 if look.cloudy else 36)
    moon_x, moon_y = 80 + level.seed % 480, 235 + level.seed // 480 % 40
    moon = palette.Coat(glow, palette.mix(glow, look.zenith, 0.25))
    paint.sprite("moon", moon_x, moon_y, frame=level.number + 1, coat=moon)
    if look.cloudy:
        cloud = palette.mix(look.zenith, look.horizon, 0.72)
        art, coat = sprite_library()["far_clouds"], palette.Coat(cloud, cloud, look.horizon)
        # The whole strip drifts, because `scroll` would paint it afresh at every step.
        left = (level.seed % WIDTH + clock * 4) % art.width - art.width
        paint.tile(art.name, left, 205, WIDTH + art.width, art.height, coat=coat)
    far = palette.mix(look.horizon, palette.INK, 0.32)
    near = palette.mix(look.horizon, palette.INK, 0.54)
    draw_skyline(paint, look.far, 44, far, scroll=level.seed % 997)
    draw_skyline(paint, look.near, 24, near, scroll=level.seed % 991)


def _draw_sky(paint: Painter, look: Theme) -> None:
    paint.rect(0, _BAND_TOPS[-1], WIDTH, HEIGHT - _BAND_TOPS[-1], look.zenith)
    bands = list(enumerate(zip((0, *_BAND_TOPS), _BAND_TOPS, strict=False)))
    for index, (bottom, top) in reversed(bands):
        colour = palette.mix(look.horizon, look.zenith, index / len(bands))
        paint.rect(0, bottom, WIDTH, top - bottom, colour)
        paint.tile("dither", 0, top, WIDTH, _DITHER_HEIGHT, tint=colour)
