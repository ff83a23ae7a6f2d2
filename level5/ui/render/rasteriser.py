"""Paints a frame's quads with Pillow, where there is no window: for a GIF, in another process."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from PIL import Image, ImageChops

from level5.ui.render import palette
from level5.ui.render.painter import HEIGHT, WIDTH, Batch, Look
from level5.ui.render.pictures import Picture


def rasterise(batches: Sequence[Batch]) -> Image.Image:
    canvas = Image.new("RGB", (WIDTH, HEIGHT), palette.NIGHT)
    for (zoom, dx, dy), quads in batches:
        for (x, y), look in quads:
            image = _image(look, zoom)
            left, top = x * zoom + dx - image.width / 2, HEIGHT - y * zoom - dy - image.height / 2
            canvas.paste(image, (round(left), round(top)), image)
    return canvas


@lru_cache(maxsize=512)
def _image(look: Look, zoom: float) -> Image.Image:
    picture, (width, height), angle, colour = look
    image = _painted(picture)
    image = ImageChops.multiply(image, Image.new("RGBA", image.size, colour))
    # Between whole zooms, a little too large leaves no seam where two pieces meet.
    size = ceil(width * zoom + zoom % 1), ceil(height * zoom + zoom % 1)
    image = image.resize(size, Image.Resampling.NEAREST)
    return image.rotate(-angle, expand=True) if angle else image


@lru_cache(maxsize=1024)
def _painted(picture: Picture) -> Image.Image:
    paint, arguments = picture
    return paint(*arguments)
