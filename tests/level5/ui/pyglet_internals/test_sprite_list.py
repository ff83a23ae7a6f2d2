"""`QuadList` writes what Arcade's own setters would."""

import json
from pathlib import Path

import pytest

from tests.support.display import virtual_display

pytestmark = pytest.mark.window


def probe(path):
    """Runs in a child process."""
    import arcade
    from PIL import Image

    from level5.ui.pyglet_internals.sprite_list import QuadList

    window = arcade.Window(64, 64, antialiasing=False)
    atlas = arcade.DefaultTextureAtlas((64, 64))
    textures = {name: arcade.Texture(Image.new("RGBA", (4, 4), name)) for name in ("red", "white")}
    for texture in textures.values():
        atlas.add(texture)
    one = (10, 12), ("red", (8, 6), 30, (255, 255, 255, 128))
    other = (40, 30), ("white", (10, 20), 0, (0, 255, 0, 255))

    def described(sprites):
        window.clear()
        sprites.draw(pixelated=True)
        fields = [(*s.position, *s.size, s.angle, *s.color, s.texture.atlas_name) for s in sprites]
        return fields, arcade.get_image().tobytes().hex()

    ours, results = QuadList(atlas), []
    for quads in ([one], [other, one, one], [one], [one, other, other], []):
        theirs = arcade.SpriteList(atlas=atlas)
        for position, (name, size, angle, rgba) in quads:
            theirs.append(sprite := arcade.Sprite(textures[name]))
            sprite.position, sprite.size, sprite.angle, sprite.color = position, size, angle, rgba
        ours.show(quads, textures)
        results.append((described(ours), described(theirs)))
    Path(path).write_text(json.dumps(results))


def test_its_sprites_and_its_picture_are_those_of_a_plain_sprite_list(tmp_path):
    with virtual_display() as display:
        display.call(probe, tmp_path / "results")
    ours, theirs = zip(*json.loads((tmp_path / "results").read_text()), strict=True)
    assert ours == theirs
    assert len({pixels for _, pixels in ours}) == 4
