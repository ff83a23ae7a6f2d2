"""A `SpriteList` whose sprites are all set at once."""

from collections.abc import Mapping, Sequence
from itertools import chain, repeat
from typing import Any, TypeAlias, TypeVar

import arcade
from arcade.types import Color

Key = TypeVar("Key")
Quad: TypeAlias = tuple[tuple[float, float], tuple[Key, tuple[int, int], float, tuple[int, ...]]]
"""A position, and a look: its texture's key, size, clockwise angle and colour."""
_NO_QUAD = None, None


class QuadList(arcade.SpriteList[arcade.Sprite]):
    """A sprite for each quad. They last from frame to frame, and never collide.

    Each of a sprite's setters checks its value, moves its hit box and calls back into its lists.
    For hundreds of sprites a frame that costs more than drawing them, so `show` writes each
    sprite's fields and the list's buffers itself.
    """

    def __init__(self, atlas: arcade.DefaultTextureAtlas) -> None:
        super().__init__(atlas=atlas)
        self._slot_of = atlas.get_texture_id
        self._shown: Sequence[Quad[Any]] = ()

    def show(self, quads: Sequence[Quad[Key]], textures: Mapping[Key, arcade.Texture]) -> None:
        """The textures must be in the list's atlas."""
        before, self._shown = self._shown, ()  # If a picture raises, the next frame starts afresh.
        while len(self) > len(quads):
            self.pop()
        for _, look in quads[len(self) :]:
            self.append(arcade.Sprite(textures[look[0]]))
        slots, places = self.sprite_slot, self._sprite_pos_angle_data
        sizes, colours = self._sprite_size_data, self._sprite_color_data
        olds = chain(before, repeat(_NO_QUAD))
        for sprite, quad, old in zip(self.sprite_list, quads, olds, strict=False):
            if quad is old:
                continue
            (position, look), slot = quad, slots[sprite]
            at = 4 * slot
            places[at], places[at + 1] = sprite._position = position
            if look is not old[1] and look != old[1]:
                picture, size, angle, rgba = look
                texture = sprite._texture = textures[picture]
                self._sprite_texture_data[slot] = self._slot_of(texture)
                sizes[2 * slot], sizes[2 * slot + 1] = sprite._width, sprite._height = size
                places[at + 3] = sprite._angle = angle
                if rgba != sprite._color:
                    sprite._color = tuple.__new__(Color, rgba)
                    colours[at], colours[at + 1], colours[at + 2], colours[at + 3] = rgba
        self._sprite_pos_angle_changed = self._sprite_size_changed = True
        self._sprite_texture_changed = self._sprite_color_changed = True
        self._shown = quads
