"""The sky and scenery behind a level. It is dim, so that whatever matters stands out."""

from functools import lru_cache
from typing import NamedTuple

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.level import Level
from level5.platformer.rules.worlds import World
from level5.platformer.view import themes
from level5.views import (
    FEET,
    HEIGHT,
    WIDTH,
    Coat,
    Painter,
    draw_skyline,
    draw_stars,
    palette,
    sprite_library,
)

_FLOOR = tuning.FLOOR_Y // tuning.PX
_CEILING = tuning.CEILING_Y // tuning.PX
_BAND_TOPS = (150, 200, 246, 290)
_DITHER_HEIGHT = 18
_FAR_HAZE = 0.42
_NEAR_HAZE = 0.56
_LANDMARKS = 2
_PROPS = 4
_CLOUD_LAP = WIDTH + 200
_TWINKLE_SECONDS = 1 / 4
_DRIFT_SECONDS = 1 / 16


class Piece(NamedTuple):
    """Scenery that stands on the floor."""

    sprite: str
    x: int
    flip: bool
    coat: Coat


def draw(paint: Painter, level: Level, clock: float) -> None:
    paint.cached(_draw_sky, level, clock // _TWINKLE_SECONDS * _TWINKLE_SECONDS)
    paint.cached(_draw_clouds, level, clock // _DRIFT_SECONDS * _DRIFT_SECONDS)
    paint.cached(_draw_scenery, level)


def _draw_scenery(paint: Painter, level: Level) -> None:
    """Haze goes over each layer, so the furthest is the faintest."""
    light, world = themes.light(level), level.world.value
    landmarks, props = _scenery(level.world, level.seed, level.in_cycle)
    far = palette.mix(light.horizon, light.haze, 0.42)
    draw_skyline(paint, f"{world}_skyline", _FLOOR, far, scroll=level.seed % 997)
    for piece in landmarks:
        _draw_piece(paint, piece)
    paint.rect(0, 0, WIDTH, HEIGHT, palette.mix(light.horizon, light.haze, 0.5), _FAR_HAZE)
    _draw_strip(paint, f"{world}_fence", _FLOOR, props[0].coat)
    overhead = f"{world}_overhead"
    _draw_strip(paint, overhead, _CEILING - sprite_library()[overhead].height, props[0].coat)
    for piece in props:
        _draw_piece(paint, piece)
    paint.rect(0, 0, WIDTH, HEIGHT, light.haze, _NEAR_HAZE)


@lru_cache(maxsize=2)
def _scenery(world: World, seed: int, in_cycle: int) -> tuple[list[Piece], list[Piece]]:
    """The landmarks and the props. Each level starts one further along its world's lists."""
    dice, accents = Dice(seed), themes.THEMES[world].accents

    def row(kind: str, count: int) -> list[Piece]:
        names = [name for name in sprite_library() if name.startswith(f"{world.value}_{kind}_")]
        chosen = [names[(in_cycle + index) % len(names)] for index in range(count)]
        plot, pieces = WIDTH // count, []
        for left in range(0, WIDTH, plot):
            name = chosen.pop(dice.between(0, len(chosen) - 1))
            half = sprite_library()[name].width // 2
            x = dice.between(left + half, left + plot - half) // 2 * 2
            pieces.append(Piece(name, x, dice.chance(50), _painted(dice.pick(accents))))
        return pieces

    return row("landmark", _LANDMARKS), row("prop", _PROPS)


def _painted(accent: palette.Colour) -> Coat:
    return Coat(accent, palette.mix(accent, palette.INK, 0.35), palette.WHITE)


def _draw_piece(paint: Painter, piece: Piece) -> None:
    paint.sprite(piece.sprite, piece.x, _FLOOR, anchor=FEET, flip=piece.flip, coat=piece.coat)


def _draw_strip(paint: Painter, name: str, bottom: int, coat: Coat) -> None:
    paint.tile(name, 0, bottom, WIDTH, sprite_library()[name].height, coat=coat)


def _draw_sky(paint: Painter, level: Level, clock: float) -> None:
    hour, light = themes.hour(level), themes.light(level)
    paint.rect(0, _BAND_TOPS[-1], WIDTH, HEIGHT - _BAND_TOPS[-1], light.zenith)
    bands = list(enumerate(zip((0, *_BAND_TOPS), _BAND_TOPS, strict=False)))
    for index, (bottom, top) in reversed(bands):
        colour = palette.mix(light.horizon, light.zenith, index / len(bands))
        paint.rect(0, bottom, WIDTH, top - bottom, colour)
        paint.tile("dither", 0, top, WIDTH, _DITHER_HEIGHT, tint=colour)
    draw_stars(paint, palette.WHITE, clock, hour.stars)
    orb = Coat(palette.SILVER, palette.MIST)
    paint.sprite(hour.orb, 80 + level.seed % 480, hour.orb_y, frame=level.number + 1, coat=orb)


def _draw_clouds(paint: Painter, level: Level, clock: float) -> None:
    hour, light = themes.hour(level), themes.light(level)
    vapour = palette.mix(light.horizon, palette.WHITE, 0.3)
    coat = Coat(vapour, vapour, palette.mix(vapour, palette.WHITE, 0.5))
    for cloud in range(hour.clouds):
        x = (level.seed + cloud * 331 + clock * (3 + cloud)) % _CLOUD_LAP - (_CLOUD_LAP - WIDTH) / 2
        paint.sprite("cloud", x, 205 + cloud * 37 % 90, frame=cloud, coat=coat)
