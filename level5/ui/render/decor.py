"""Interface art that takes more than one sprite. The icons are in assets/sprites/interface.txt."""

import math
from typing import TypeAlias

from level5.ui.render import font, palette, sprites
from level5.ui.render.painter import FEET, HEIGHT, WIDTH, Painter
from level5.ui.render.palette import Coat, Colour

Area: TypeAlias = tuple[int, int, int, int]

KEY_HEIGHT = 15

_LOGO = ("logo_l", "logo_e", "logo_v", "logo_e", "logo_l")
_CANVAS: Area = 0, 0, WIDTH, HEIGHT
_CONFETTI = 70
_LOGO_GAP = 6
_LOGO_SPACE = 14


def draw_backdrop(paint: Painter) -> None:
    """Fill the canvas with the menus' night sky. It is dark enough to carry any text."""
    paint.rect(0, 0, WIDTH, HEIGHT, palette.NIGHT)
    draw_stars(paint, palette.SLATE, paint.seconds)
    for name, bottom, speed, colour in (
        ("far_hills", 36, 2, palette.mix(palette.NIGHT, palette.DUSK, 0.55)),
        ("far_trees", 8, 5, palette.mix(palette.NIGHT, palette.INK, 0.45)),
    ):
        draw_skyline(paint, name, bottom, colour, scroll=-paint.seconds * speed)


def draw_stars(paint: Painter, colour: Colour, seconds: float, count: int = 46) -> None:
    """Scatter slowly twinkling stars over the upper two thirds of the canvas."""
    for star in range(count):
        # Irrational steps spread the stars evenly, and the square keeps them off a lattice.
        x = (star * 0.7549 + star * star * 0.0137) % 1 * WIDTH
        y = HEIGHT - star * 0.5698 % 1 * HEIGHT * 0.68
        paint.sprite("star", x, y, frame=int(seconds * 1.5 + star * 2.7), tint=colour)


def draw_skyline(
    paint: Painter, name: str, bottom: float, colour: Colour, scroll: float = 0.0
) -> None:
    """Repeat a sprite of scenery across the canvas in one colour, on solid ground of the same."""
    coat = Coat(
        colour, palette.mix(colour, palette.INK, 0.2), palette.mix(colour, palette.SILVER, 0.1)
    )
    height = sprites.library()[name].height
    paint.tile(name, 0, bottom, WIDTH, height, scroll=(scroll, 0), coat=coat)
    paint.rect(0, 0, WIDTH, bottom, colour)


def draw_logo(paint: Painter, x: float, y: float) -> None:
    """Draw LEVEL 5, about 330 by 80 units, with the middle of its foot at (x, y)."""
    art = sprites.library()
    letters = [*zip(_LOGO, palette.PLAYER_COATS, strict=True)]
    letters.append(("logo_5", Coat(palette.HAZARD, palette.BLOOD, palette.RED)))
    width = sum(art[name].width + _LOGO_GAP for name, _ in letters) - _LOGO_GAP + _LOGO_SPACE
    left = x - width / 2
    for index, (name, coat) in enumerate(letters):
        is_five = index == len(_LOGO)
        middle = left + art[name].width / 2 + _LOGO_SPACE * is_five
        foot = y + (0 if is_five else 8) + 3 * math.sin(paint.seconds * 2.4 - index * 0.8)
        paint.sprite(name, middle, foot - 6, anchor=FEET, tint=palette.INK, silhouette=True)
        paint.sprite(name, middle, foot, anchor=FEET, coat=coat)
        left += art[name].width + _LOGO_GAP


def draw_heading(paint: Painter, words: str, y: float) -> None:
    """A screen's title, as large as fits."""
    scale = 3 if font.measure(words, 3) <= WIDTH - 16 else 2
    words = font.truncate(words, WIDTH - 16, scale)
    paint.text(words, WIDTH / 2, y, palette.YELLOW, scale=scale, align="centre", shadow=palette.INK)


def draw_confetti(paint: Painter, age: float, box: Area = _CANVAS, alpha: float = 1.0) -> None:
    """One shower, which has fallen through the box after about four seconds."""
    left, bottom, width, height = box
    for piece in range(_CONFETTI):
        fallen = age * (0.35 + piece * 0.5698 % 0.3) - piece * 0.3819 % 0.6
        if 0 < fallen < 1:
            sway = math.sin(age * 5 + piece)
            x = left + 10 + piece * 0.7549 % 1 * (width - 24) + 5 * sway
            colour = palette.PLAYER_COLOURS[piece % len(palette.PLAYER_COLOURS)]
            y = bottom + (1 - fallen) * (height - 4)
            paint.rect(x, y, 4, 2 if abs(sway) > 0.6 else 4, colour, alpha)


def key_width(label: str) -> int:
    return max(KEY_HEIGHT, font.measure(label) + 10)


def draw_key(paint: Painter, label: str, left: float, y: float, alpha: float = 1.0) -> int:
    """Draw a key cap whose label shares the baseline `y` with text beside it. Return its width."""
    width = key_width(label)
    bottom = y - 5
    paint.tile("key_middle", left + 3, bottom, width - 6, KEY_HEIGHT, alpha=alpha)
    paint.sprite("key_end", left, bottom, anchor=(0, 0), alpha=alpha)
    paint.sprite("key_end", left + width, bottom, anchor=(1, 0), flip=True, alpha=alpha)
    paint.text(label, left + width / 2, y, palette.INK, align="centre", alpha=alpha)
    return width
