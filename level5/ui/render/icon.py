"""The program's icon, for the window and the executable."""

from PIL import Image

from level5.ui.render import palette, sprites


def icon(size: int) -> Image.Image:
    picture = sprites.library()["icon"].picture(0, 0, palette.PLAYER_COATS[0])
    return picture.resize((size, size), Image.Resampling.NEAREST)
