"""The sky and scenery behind a level. It is dim, so that whatever matters stands out."""

from typing import NamedTuple

from level5.platformer.rules.level import Level
from level5.ui.render import decor, palette, sprites
from level5.ui.render.painter import HEIGHT, WIDTH, Painter
from level5.ui.render.palette import Coat, Colour, mix

_BAND_TOPS = (170, 220, 262, 300)
_DITHER_HEIGHT = 18


class Theme(NamedTuple):
    zenith: Colour
    horizon: Colour
    far: str
    near: str
    turf: Colour
    cloudy: bool


THEMES = (
    Theme(
        mix(palette.NAVY, palette.NIGHT, 0.55),
        mix(palette.BLUE, palette.DUSK, 0.5),
        "far_hills",
        "far_trees",
        palette.MOSS,
        cloudy=True,
    ),
    Theme(
        mix(palette.TEAL, palette.INK, 0.55),
        mix(palette.TEAL, palette.BLUE, 0.28),
        "far_peaks",
        "far_pines",
        palette.SILVER,
        cloudy=False,
    ),
    Theme(
        palette.NIGHT,
        mix(palette.PURPLE, palette.DUSK, 0.4),
        "far_city",
        "far_trees",
        palette.MIST,
        cloudy=False,
    ),
    Theme(
        mix(palette.MOSS, palette.INK, 0.85),
        mix(palette.MOSS, palette.TEAL, 0.6),
        "far_mushrooms",
        "far_hills",
        palette.PURPLE,
        cloudy=False,
    ),
    Theme(
        mix(palette.NIGHT, palette.INK, 0.4),
        mix(palette.DUSK, palette.GOLD, 0.2),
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
    glow = mix(look.horizon, palette.WHITE, 0.16)
    decor.draw_stars(paint, glow, clock, 12 if look.cloudy else 36)
    moon_x, moon_y = 80 + level.seed % 480, 235 + level.seed // 480 % 40
    moon = Coat(glow, mix(glow, look.zenith, 0.25))
    paint.sprite("moon", moon_x, moon_y, frame=level.number + 1, coat=moon)
    if look.cloudy:
        cloud = mix(look.zenith, look.horizon, 0.72)
        paint.tile(
            "far_clouds",
            0,
            205,
            WIDTH,
            sprites.library()["far_clouds"].height,
            scroll=(level.seed % WIDTH + clock * 4, 0),
            coat=Coat(cloud, cloud, look.horizon),
        )
    far = mix(look.horizon, palette.INK, 0.32)
    near = mix(look.horizon, palette.INK, 0.54)
    decor.draw_skyline(paint, look.far, 44, far, scroll=level.seed % 997)
    decor.draw_skyline(paint, look.near, 24, near, scroll=level.seed % 991)


def _draw_sky(paint: Painter, look: Theme) -> None:
    paint.rect(0, _BAND_TOPS[-1], WIDTH, HEIGHT - _BAND_TOPS[-1], look.zenith)
    bands = list(enumerate(zip((0, *_BAND_TOPS), _BAND_TOPS, strict=False)))
    for index, (bottom, top) in reversed(bands):
        colour = mix(look.horizon, look.zenith, index / len(bands))
        paint.rect(0, bottom, WIDTH, top - bottom, colour)
        paint.tile("dither", 0, top, WIDTH, _DITHER_HEIGHT, tint=colour)
