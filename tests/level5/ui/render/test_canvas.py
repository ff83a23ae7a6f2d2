import json
from pathlib import Path

import pytest
from PIL import Image, ImageOps

from level5.ui.render import font, palette, sprites
from level5.ui.render.painter import HEIGHT, WIDTH
from tests.support.display import virtual_display

pytestmark = pytest.mark.window

SIZES = [(1280, 720), (1000, 400), (700, 701)]
COAT = palette.PLAYER_COATS[0]


def photograph(folder):
    """Runs in a child process: draws one frame at each window size."""
    import arcade

    from level5.ui.render.canvas import Canvas

    window = arcade.Window(*SIZES[0], antialiasing=False, resizable=True)
    canvas = Canvas(window)
    corners = {}
    for width, height in SIZES:
        window.set_size(width, height)
        for _ in range(3):  # the framebuffer takes its new size at a swap
            window.dispatch_events()
            window.flip()
        with canvas.frame(0) as paint:
            paint.rect(0, 0, WIDTH, HEIGHT, palette.TEAL)
            paint.rect(10, 10, 20, 20, palette.PINK)
            paint.rect(20, 20, 20, 20, palette.GOLD)
            paint.sprite("check", 102, 102, anchor=(0, 0))
            paint.sprite("check", 202, 102, anchor=(0, 0), flip=True)
            paint.text("Fg", 300, 100)
            paint.rect(400, 100, 20, 20, palette.GOLD, alpha=0.5)
        arcade.get_image().convert("RGB").save(Path(folder, f"{width}.png"))
        arcade.get_image().getchannel("A").save(Path(folder, f"{width}-alpha.png"))
        corners[width] = canvas.to_canvas(0, 0), canvas.to_canvas(width, height)
    canvas.screenshot().save(Path(folder, "canvas.png"))
    Path(folder, "corners.json").write_text(json.dumps(corners))


@pytest.fixture(scope="module")
def photos(tmp_path_factory):
    folder = tmp_path_factory.mktemp("canvas")
    with virtual_display() as display:
        display.call(photograph, folder)
    return folder


@pytest.fixture
def picture(photos):
    with Image.open(photos / "canvas.png") as image:
        return image.copy()


def at(picture, x, y):
    return picture.getpixel((x, HEIGHT - 1 - y))


def test_later_calls_cover_earlier_ones_and_y_is_up(picture):
    colours = [at(picture, along, along) for along in (9, 10, 19, 20, 39, 40)]
    assert colours == [palette.TEAL, *[palette.PINK] * 2, *[palette.GOLD] * 2, palette.TEAL]


def test_a_sprite_is_drawn_cell_for_cell_and_mirrors(picture):
    art = sprites.library()["check"].picture(0, 0, COAT)
    expected = Image.new("RGB", art.size, palette.TEAL)
    expected.paste(art, mask=art)
    expected = expected.resize((2 * art.width, 2 * art.height), Image.Resampling.NEAREST)
    for left, image in ((100, expected), (200, ImageOps.mirror(expected))):
        box = left, HEIGHT - 100 - image.height, left + image.width, HEIGHT - 100
        assert picture.crop(box).tobytes() == image.tobytes()


def test_text_stands_on_its_baseline(picture):
    first, second = font.glyphs("Fg")
    area = [(x, y) for x in range(-5, 20) for y in range(-5, 15)]
    inked = {(x, y) for x, y in area if at(picture, 300 + x, 100 + y) == palette.WHITE}
    assert inked == first.pixels | {(x + first.advance, y) for x, y in second.pixels}


def test_a_whole_scale_has_no_blur(photos, picture):
    with Image.open(photos / "1280.png") as window:
        assert window.tobytes() == picture.resize(window.size, Image.Resampling.NEAREST).tobytes()


@pytest.mark.parametrize(("width", "box"), [(1000, (144, 0, 855, 400)), (700, (0, 154, 700, 548))])
def test_another_shape_of_window_gets_bars(photos, width, box):
    with Image.open(photos / f"{width}.png") as window:
        assert window.getpixel((0, 0)) == palette.INK
        assert window.getchannel("G").point(lambda green: green > palette.INK[1]).getbbox() == box


@pytest.mark.parametrize("width", [1280, 1000])
def test_the_window_is_opaque_where_something_faint_is_drawn(photos, width):
    with Image.open(photos / f"{width}-alpha.png") as alpha:
        assert alpha.getextrema() == (255, 255)


def test_the_mouse_maps_through_the_bars(photos):
    corners = json.loads((photos / "corners.json").read_text())
    assert corners["1280"] == [[0, 0], [WIDTH, HEIGHT]]
    assert corners["1000"][0] == pytest.approx([-130, 0], abs=1)
    assert corners["1000"][1] == pytest.approx([WIDTH + 130, HEIGHT], abs=1)
