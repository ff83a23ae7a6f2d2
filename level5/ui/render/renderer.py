"""Hands a frame to Arcade: a `Sprite` for each quad, and a `SpriteList` for each camera's batch."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, count, repeat, zip_longest
from math import prod

import arcade
from PIL import Image
from pyglet.image.atlas import AllocatorException

from level5.ui.render import palette, pictures
from level5.ui.render.painter import HEIGHT, WIDTH, Batch, Quad
from level5.ui.render.pictures import Picture, Size

Sprites = arcade.SpriteList[arcade.Sprite]
ATLAS_SIZE = 1024, 1024
_MAX_TEXTURES = 2048
_NO_QUAD = None, None
_PLENTY_OF_PIECES, _PLENTY_OF_TEXELS = 32, 128 * 128


class Textures(dict[Picture, arcade.Texture]):
    """Each picture's texture, made when it is first asked for.

    Arcade makes room in a full atlas by rebuilding it, which drops a frame. Pieces may be new on
    every frame, so they are painted over older ones of their size, and only art fills the atlas.
    """

    def __init__(self) -> None:
        self.atlas = arcade.DefaultTextureAtlas(ATLAS_SIZE, border=1, auto_resize=False, capacity=1)
        self._names = map(str, count())

    def begin(self, frame: Sequence[Batch]) -> None:
        self._frame, self._shown = frame, set[Picture]()

    def __missing__(self, picture: Picture) -> arcade.Texture:
        self._shown = self._shown or {look[0] for _, quads in self._frame for _, look in quads}
        paint, arguments = picture
        image = paint(*arguments)
        if paint is pictures.art or not (spare := self._spare(image.size)):
            return self.setdefault(picture, self._add(image))
        texture = self[picture] = self.pop(spare)
        texture.image, region = image, self.atlas.get_texture_region_info(texture.atlas_name)
        self.atlas.write_image(image, region.x - self.atlas.border, region.y - self.atlas.border)
        return texture

    def _spare(self, size: Size) -> Picture | None:
        """Return the oldest piece of this size that is not shown, once there are plenty."""
        alike = [p for p, old in self.items() if p[0] is not pictures.art and old.size == size]
        if len(alike) < _PLENTY_OF_PIECES and len(alike) * prod(size) < _PLENTY_OF_TEXELS:
            return None
        return next((picture for picture in alike if picture not in self._shown), None)

    def _add(self, image: Image.Image) -> arcade.Texture:
        # By default Arcade would trace a hit box, and let equal images share a place.
        box = arcade.hitbox.algo_bounding_box
        texture = arcade.Texture(image, hit_box_algorithm=box, hash=next(self._names))
        if len(self) < _MAX_TEXTURES:
            with suppress(AllocatorException):
                self.atlas.add(texture)
                return texture
        for picture in self.keys() - self._shown:
            del self[picture]
        self.atlas.auto_resize = True  # It rebuilds, and grows only if that makes no room.
        self.atlas.add(texture)
        self.atlas.auto_resize = False
        return texture


class Renderer:
    """Its sprites last from frame to frame, and take the quads in order."""

    def __init__(self, target: arcade.gl.Framebuffer) -> None:
        self.textures = Textures()
        self.sprite_lists: list[Sprites] = []
        self._target, self._camera = target, arcade.Camera2D(render_target=target)
        self._last: Sequence[Batch] = []

    def draw(self, frame: Sequence[Batch]) -> None:
        self.textures.begin(frame)
        for _ in frame[len(self.sprite_lists) :]:
            self.sprite_lists.append(arcade.SpriteList(atlas=self.textures.atlas))
        last, self._last = self._last, []  # If a picture raises, the next frame starts afresh.
        for sprites, now, before in zip_longest(self.sprite_lists, frame, last):
            self._update(sprites, now[1] if now else [], before[1] if before else [])
        self._last = frame
        self._target.clear(color=palette.NIGHT)
        in_use = None
        for sprites, (framing, quads) in zip(self.sprite_lists, frame, strict=False):
            if quads and framing != in_use:
                in_use = zoom, dx, dy = framing
                self._camera.position = (WIDTH / 2 - dx) / zoom, (HEIGHT / 2 - dy) / zoom
                self._camera.zoom = zoom
                self._camera.use()
            sprites.draw(pixelated=True)

    def _update(self, sprites: Sprites, quads: list[Quad], before: list[Quad]) -> None:
        while len(sprites) > len(quads):
            sprites.pop()
        while len(sprites) < len(quads):
            sprites.append(arcade.Sprite(self.textures[pictures.SOLID]))
        for sprite, quad, old in zip(sprites, quads, chain(before, repeat(_NO_QUAD)), strict=False):
            if quad is not old:
                sprite.position, look = quad
                if look != old[1]:
                    picture, size, sprite.angle, sprite.color = look
                    sprite.texture, sprite.size = self.textures[picture], size
