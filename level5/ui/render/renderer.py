"""Hands a frame to Arcade: a `Sprite` for each quad, and a `SpriteList` for each zoom."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, groupby, zip_longest
from math import prod

import arcade
from PIL import Image
from pyglet import gl
from pyglet.image.atlas import AllocatorException

from level5.ui.pyglet_internals.sprite_list import QuadList
from level5.ui.render import palette, pictures
from level5.ui.render.painter import HEIGHT, WIDTH, Batch, Quad
from level5.ui.render.pictures import Picture, Size

ATLAS_SIZE = 1296, 1024
"""Five of the widest patches fit across, with their borders."""
_MAX_TEXTURES = 2048
_ALIGNMENT = 16
_BLANK: Quad = (0, 0), (pictures.SOLID, (0, 0), 0, (0, 0, 0, 0))
_BACKGROUND = [channel / 255 for channel in (*palette.NIGHT, 255)]
_PLENTY_OF_PIECES, _PLENTY_OF_TEXELS = 32, 128 * 128


class Textures(dict[Picture, arcade.Texture]):
    """Each picture's texture, made when it is first asked for.

    Arcade makes room in a full atlas by rebuilding it, which drops a frame. Pieces may be new on
    every frame, so they are painted over older ones of their size, and only art fills the atlas.
    """

    def __init__(self) -> None:
        self.atlas = arcade.DefaultTextureAtlas(ATLAS_SIZE, border=1, auto_resize=False, capacity=1)
        self._names = map(str, count())
        self._pieces = defaultdict[Size, list[Picture]](list)
        """Oldest first."""

    def begin(self, frame: Sequence[Batch]) -> None:
        self._frame = frame

    def __missing__(self, picture: Picture) -> arcade.Texture:
        paint, arguments = picture
        image = paint(*arguments)
        if paint is pictures.art:
            return self.setdefault(picture, self._add(image))
        if spare := self._take_spare(image.size):
            texture = self.pop(spare)
            texture.image, region = image, self.atlas.get_texture_region_info(texture.atlas_name)
            border = self.atlas.border
            self.atlas.write_image(image, region.x - border, region.y - border)
        else:
            texture = self._add(image)
        self._pieces[image.size].append(picture)
        return self.setdefault(picture, texture)

    def _shown(self) -> Iterator[Picture]:
        return (look[0] for _, quads in self._frame for _, look in quads)

    def _take_spare(self, size: Size) -> Picture | None:
        """Return the oldest piece of this size that is not shown, once there are plenty."""
        alike = self._pieces[size]
        if len(alike) < _PLENTY_OF_PIECES and len(alike) * prod(size) < _PLENTY_OF_TEXELS:
            return None
        shown = {picture for picture in self._shown() if picture[0] is not pictures.art}
        index = next((index for index, piece in enumerate(alike) if piece not in shown), None)
        return None if index is None else alike.pop(index)

    def _add(self, image: Image.Image) -> arcade.Texture:
        # By default Arcade would trace a hit box, and let equal images share a place.
        box = arcade.hitbox.algo_bounding_box
        texture = arcade.Texture(image, hit_box_algorithm=box, hash=next(self._names))
        if len(self) < _MAX_TEXTURES:
            with suppress(AllocatorException):
                self.atlas.add(texture)
                return texture
        for picture in self.keys() - set(self._shown()):
            del self[picture]
        for alike in self._pieces.values():
            alike[:] = filter(self.__contains__, alike)
        self.atlas.auto_resize = True  # It rebuilds, and grows only if that makes no room.
        self.atlas.add(texture)
        self.atlas.auto_resize = False
        return texture


class Renderer:
    """Its sprites last from frame to frame, and take the quads in order."""

    def __init__(self, target: arcade.gl.Framebuffer) -> None:
        self.textures = Textures()
        self.sprite_lists: list[QuadList] = []
        self._target, self._camera = target, arcade.Camera2D(render_target=target)

    def draw(self, batches: Sequence[Batch]) -> None:
        frame = _by_zoom(batches)
        self.textures.begin(frame)
        while len(self.sprite_lists) < len(frame):
            self.sprite_lists.append(QuadList(self.textures.atlas))
        for sprites, batch in zip_longest(self.sprite_lists, frame):
            sprites.show(batch[1] if batch else (), self.textures)
        self._target.use()
        gl.glClearColor(*_BACKGROUND)  # Arcade's `clear` binds two framebuffers to do this.
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        for sprites, ((zoom, dx, dy), _) in zip(self.sprite_lists, frame, strict=False):
            self._camera.position = (WIDTH / 2 - dx) / zoom, (HEIGHT / 2 - dy) / zoom
            self._camera.zoom = zoom
            self._camera.use()
            sprites.draw(pixelated=True)


def _by_zoom(batches: Sequence[Batch]) -> list[Batch]:
    """Join neighbours of one zoom, since each move of the camera costs as much as 200 sprites.

    The camera follows the largest of them, and the others are moved against it. Each starts at a
    round number, so that one more spark does not give every sprite of the HUD a new look.
    """
    joined = []
    for zoom, alike in groupby((batch for batch in batches if batch[1]), lambda batch: batch[0][0]):
        group, quads = list(alike), list[Quad]()
        framing = max(group, key=lambda batch: len(batch[1]))[0]
        for (_, x, y), some in group:
            dx, dy = (x - framing[1]) / zoom, (y - framing[2]) / zoom
            quads += [_BLANK] * (-len(quads) % _ALIGNMENT)
            quads += [((x + dx, y + dy), look) for (x, y), look in some] if dx or dy else some
        joined.append((framing, quads))
    return joined
