"""Each kind of drawing goes through Arcade, and is compared with a picture made by Pillow."""

import json
from pathlib import Path

import pytest
from PIL import Image, ImageOps

from level5.ui.render import font, palette, sprites
from level5.ui.render.painter import HEIGHT, WIDTH
from level5.ui.render.palette import GOLD, GREEN, INK, NIGHT, PINK, WHITE, Coat
from level5.ui.render.renderer import ATLAS_SIZE
from tests.support.display import virtual_display

pytestmark = pytest.mark.window

COAT = palette.PLAYER_COATS[0]
SOURCE = "flag\nwyy\nwg.\nw..\nwb."
FLAG = sprites.library()[SOURCE]
MADE = sprites.Sprite("made in code", (("12", "3."),), pixel=3)
WIDE = sprites.Sprite("wide", (("w" + "y" * 99,),))
LONG_LINE = "Sphinx of black quartz, judge my vow: 0123456789 Åé " * 4
SCENES = {}


def scene(draw):
    """Register a function that draws with the painter, and returns the picture that is due."""
    SCENES[draw.__name__] = draw
    return draw


class Expected:
    def __init__(self):
        self.image = Image.new("RGB", (WIDTH, HEIGHT), NIGHT)

    def put(self, image, left, bottom):
        self.image.paste(image, (left, HEIGHT - bottom - image.height), image)
        return self

    def fill(self, left, bottom, width, height, colour):
        return self.put(Image.new("RGBA", (width, height), colour), left, bottom)

    def write(self, text, x, y, colour, scale=1, reach=0):
        side = (1 + 2 * reach) * scale
        for glyph in font.glyphs(text):
            for across, up in glyph.pixels:
                self.fill(
                    x + (across - reach) * scale, y + (up - reach) * scale, side, side, colour
                )
            x += glyph.advance * scale
        return self


def units(sprite, coat=COAT, scale=1, swaps=()):
    image = sprite.picture(0, 0, coat, swaps)
    size = image.width * sprite.pixel * scale, image.height * sprite.pixel * scale
    return image.resize(size, Image.Resampling.NEAREST)


def painted(width, height, colour_at):
    image = Image.new("RGBA", (width, height))
    image.putdata([colour_at(x, y) for y in range(height) for x in range(width)])
    return image


@scene
def sprites_from_source_and_from_code(paint):
    paint.sprite(SOURCE, 10, 10, anchor=(0, 0), scale=3)
    paint.sprite(MADE, 50, 10, anchor=(0, 0), coat=Coat(PINK, GOLD))
    return Expected().put(units(FLAG, scale=3), 10, 10).put(units(MADE, Coat(PINK, GOLD)), 50, 10)


@scene
def a_turn_is_anticlockwise(paint):
    paint.sprite(SOURCE, 50, 50, angle=90)
    return Expected().put(units(FLAG).rotate(90, expand=True), 46, 47)


@scene
def a_mirrored_sprite_shows_with_its_middle_off_the_canvas(paint):
    paint.sprite(WIDE, -190, 50, anchor=(0, 0), flip=True)
    return Expected().put(ImageOps.mirror(units(WIDE)), -190, 50)


@scene
def a_silhouette_has_one_colour(paint):
    paint.sprite(SOURCE, 10, 10, anchor=(0, 0), tint=PINK, silhouette=True)
    shape = Image.new("RGBA", (6, 8), PINK)
    shape.putalpha(units(FLAG).getchannel("A"))
    return Expected().put(shape, 10, 10)


@scene
def a_tint_multiplies_and_alpha_blends(paint):
    paint.sprite(WIDE, -198, 0, anchor=(0, 0), tint=(255, 0, 255))
    paint.rect(10, 10, 5, 5, (0, 0, 0))
    paint.rect(10, 10, 5, 5, (255, 0, 255), alpha=0.2)
    return Expected().fill(0, 0, 2, 2, (255, 0, 76)).fill(10, 10, 5, 5, (51, 0, 51))


@scene
def stamps(paint):
    paint.stamp(SOURCE, [(13, 14), (103.4, 23.6)])
    return Expected().put(units(FLAG), 10, 10).put(units(FLAG), 100, 20)


@scene
def a_tiling_scrolls_and_may_be_wider_than_the_atlas(paint):
    paint.tile(SOURCE, -900, 7, 1501, 75, scroll=(5, 3))
    flag = units(FLAG)
    tiling = painted(1501, 75, lambda x, y: flag.getpixel(((x - 5) % 6, (y + 3) % 8)))
    return Expected().put(tiling, -900, 7)


@scene
def a_panel_keeps_its_corners_and_repeats_its_sides(paint):
    art, expected = units(sprites.library()["panel"], Coat(PINK, GOLD)), Expected()

    def cell(unit, length, cells):
        return unit if unit < 5 else unit - length if unit >= length - 5 else 5 + (unit - 5) % cells

    for left, w, h in (0, 10, 10), (20, 11, 47), (40, 301, 131):
        paint.panel(left, 9, w, h, fill=PINK, edge=GOLD)
        panel = painted(w, h, lambda x, y, w=w, h=h: art.getpixel((cell(x, w, 52), cell(y, h, 24))))
        expected.put(panel, left, 9)
    return expected


@scene
def a_line_of_text_may_be_wider_than_the_atlas(paint):
    paint.text(LONG_LINE, -300, 50, GOLD)
    return Expected().write(LONG_LINE, -300, 50, GOLD)


@scene
def text_lies_on_its_outline_and_both_on_their_shadow(paint):
    paint.text("Ågy|", 20, 50, scale=2, outline=PINK, shadow=INK)
    expected = Expected().write("Ågy|", 20, 48, INK, 2, reach=1)
    return expected.write("Ågy|", 20, 50, PINK, 2, reach=1).write("Ågy|", 20, 50, WHITE, 2)


@scene
def swapped_colours_reach_pictures_that_were_already_drawn(paint):
    swaps = palette.FOR_COLOUR_BLIND
    paint.swap_colours(swaps)
    paint.rect(0, 0, 4, 4, GREEN)
    paint.text("a", 50, 50, GREEN)
    paint.sprite(SOURCE, 10, 10, anchor=(0, 0))
    paint.tile(SOURCE, 30, 10, 6, 8)
    paint.swap_colours({})
    flag = units(FLAG, swaps=swaps.items())
    assert flag != units(FLAG)
    expected = Expected().fill(0, 0, 4, 4, swaps[GREEN]).write("a", 50, 50, swaps[GREEN])
    return expected.put(flag, 10, 10).put(flag, 30, 10)


@scene
def a_shake_moves_only_what_is_inside_it(paint):
    paint.rect(10, 10, 8, 8, PINK)
    with paint.camera(shake=(3, -2.2)):
        paint.rect(10, 10, 8, 8, GOLD)
    paint.rect(15, 15, 8, 8, WHITE)
    return Expected().fill(10, 10, 8, 8, PINK).fill(13, 8, 8, 8, GOLD).fill(15, 15, 8, 8, WHITE)


@scene
def a_zoom_keeps_its_point_in_place(paint):
    with paint.camera(zoom=3, on=(100, 50)):
        paint.sprite(SOURCE, 100, 50, anchor=(0, 0))
        paint.rect(90, 40, 2, 2, GOLD)
    paint.rect(0, 0, 2, 2, WHITE)
    expected = Expected().put(units(FLAG, scale=3), 100, 50)
    return expected.fill(70, 20, 6, 6, GOLD).fill(0, 0, 2, 2, WHITE)


@scene
def a_shake_inside_a_zoom_is_magnified(paint):
    with paint.camera(zoom=2, on=(0, 0)):
        with paint.camera(shake=(1, 2)):
            paint.rect(10, 10, 2, 2, GOLD)
        paint.rect(30, 30, 2, 2, PINK)
    return Expected().fill(22, 24, 4, 4, GOLD).fill(60, 60, 4, 4, PINK)


@scene
def a_fractional_zoom_opens_no_seam_between_pieces(paint):
    with paint.camera(zoom=1.5, on=(0, 0)):
        paint.tile("solid\ny", -1, -1, 500, 301)
    return Expected().fill(0, 0, WIDTH, HEIGHT, palette.YELLOW)


@scene
def an_empty_frame_keeps_nothing_of_the_last(paint):
    return Expected()


@scene
def a_shake_moves_what_is_inside_it_whichever_part_is_larger(paint):
    expected = Expected()
    for row, (still, shaken) in enumerate([(1, 5), (5, 1)]):
        for column in range(still):
            paint.rect(4 * column, 20 * row, 2, 2, GOLD)
            expected.fill(4 * column, 20 * row, 2, 2, GOLD)
        with paint.camera(shake=(3, row + 1)):
            for column in range(shaken):
                paint.rect(4 * column, 20 * row + 8, 2, 2, PINK)
                expected.fill(4 * column + 3, 21 * row + 9, 2, 2, PINK)
    return expected


def open_canvas():
    import arcade

    from level5.ui.render.canvas import Canvas

    return Canvas(arcade.Window(WIDTH, HEIGHT, antialiasing=False))


def photograph(canvas, folder):
    for name, draw in SCENES.items():
        with canvas.frame(0) as paint:
            expected = draw(paint)
        canvas.screenshot().save(folder / f"{name}.png")
        expected.image.save(folder / f"{name}.expected.png")


def change_everything(paint, number):
    for row in range(3):
        letters = (chr(start + (number * 7 + row) % 60) for start in (0x41, 0x410, 0x627, 0x4E00))
        paint.text(f"{number} " + "".join(letters) * (number % 9), 0, 20 * row, outline=INK)
    paint.tile("fair_floor", 0, 0, 1 + number % WIDTH, 1 + number % 20, scroll=(number, 0))
    paint.panel(0, 0, 10 + number % 300, 20)


def wear_out(folder):
    """Runs in a child process. The scenes are drawn fresh, and again after each kind of wear."""
    canvas, figures = open_canvas(), {}
    textures = canvas.renderer.textures

    def stage(name, frames, draw):
        most = 0
        for number in range(frames):
            with canvas.frame(0) as paint:
                draw(paint, number)
            most = max(most, len(textures.atlas.textures))
        figures[name] = {
            "textures": most,
            "sprites": sum(map(len, canvas.renderer.sprite_lists)),
            "rebuilds": textures.atlas.version,
            "atlas": textures.atlas.size,
        }
        Path(folder, name).mkdir()
        photograph(canvas, Path(folder, name))

    def coats(name, count):
        def draw(paint, number):
            for shade in range(count):
                paint.sprite(name, 0, 0, coat=Coat((number, shade, 0), INK))

        return draw

    large = sprites.Sprite("half as wide as the atlas", (("1" + "." * (ATLAS_SIZE[0] // 2),) * 25,))
    stage("change", 600, change_everything)
    stage("small art", 30, coats(MADE, 100))
    stage("large art", 50, coats(large, 1))
    stage("too much art", 1, coats(large, 40))
    Path(folder, "figures.json").write_text(json.dumps(figures))


def start(folder):
    photograph(open_canvas(), Path(folder))


@pytest.fixture(scope="module")
def photos(tmp_path_factory):
    folder = tmp_path_factory.mktemp("renderer")
    with virtual_display(WIDTH, HEIGHT) as display:
        display.call(start, folder)
        display.call(wear_out, folder)
    return folder


@pytest.fixture
def figures(photos):
    return json.loads((photos / "figures.json").read_text())


def is_as_expected(folder, name):
    return (folder / f"{name}.png").read_bytes() == (folder / f"{name}.expected.png").read_bytes()


@pytest.mark.parametrize("name", SCENES)
def test_every_pixel_is_as_expected(photos, name):
    assert is_as_expected(photos, name)


@pytest.mark.parametrize("wear", ["change", "small art", "large art", "too much art"])
def test_pictures_stay_right_when_textures_are_reused_and_the_atlas_is_rebuilt(photos, wear):
    assert [name for name in SCENES if not is_as_expected(photos / wear, name)] == []


def test_text_and_tilings_that_change_on_every_frame_never_fill_the_atlas(figures):
    assert figures["change"]["rebuilds"] == 0
    assert figures["change"]["textures"] < 700


def test_only_the_last_frames_sprites_are_kept(figures):
    assert (figures["small art"]["sprites"], figures["large art"]["sprites"]) == (100, 1)


def test_endless_art_is_forgotten_and_does_not_grow_the_atlas(figures):
    assert figures["small art"]["textures"] < 2200
    assert figures["large art"]["rebuilds"] > figures["small art"]["rebuilds"]
    assert figures["large art"]["atlas"] == list(ATLAS_SIZE)


def test_the_atlas_grows_for_a_frame_that_it_cannot_hold(figures):
    assert figures["too much art"]["atlas"] == [2 * side for side in ATLAS_SIZE]
