"""The one 640x360 picture behind every screen, scaled up into the window."""

from collections.abc import Iterator
from contextlib import contextmanager

import arcade
from arcade.gl import geometry
from PIL import Image
from pyglet.gl import glViewport

from level5.ui.render import palette
from level5.ui.render.painter import HEIGHT, WIDTH, Painter
from level5.ui.render.renderer import Renderer

_WINDOW_VERTEX = ":system:shaders/util/textured_quad_vs.glsl"
# At a scale such as 2.4, plain nearest sampling would draw some strokes of a letter two pixels
# wide and others three. This mixes only the one window pixel that straddles two units. At a whole
# scale there is none, and Arcade's plain shader takes half as long in software.
_WINDOW_FRAGMENT = """
#version 330
uniform sampler2D picture;
uniform vec2 canvas, scale;
in vec2 out_uv;
out vec4 result;
void main() {
    vec2 unit = out_uv * canvas, seam = floor(unit + 0.5);
    vec2 at = seam + clamp((unit - seam) * scale, -0.5, 0.5);
    result = texture(picture, at / canvas);
}
"""


class Canvas:
    """Make one for the window (with `antialiasing=False`), and in `on_draw`:

    with canvas.frame(seconds) as paint:
        paint.text("Hello", 320, 180, align="centre")

    It clears the window and follows its size by itself.
    """

    def __init__(self, window: arcade.Window) -> None:
        self._window, self._size = window, (0, 0)
        self._painter = Painter()
        gl = window.ctx
        self._picture = gl.texture((WIDTH, HEIGHT))
        self._picture.wrap_x = self._picture.wrap_y = gl.CLAMP_TO_EDGE
        self._picture.swizzle = "RGB1"  # Blending leaves alphas that a compositor would heed.
        self._target = gl.framebuffer(color_attachments=[self._picture])
        self.renderer = Renderer(self._target)
        self._whole = geometry.quad_2d_fs()
        vertex = arcade.resources.resolve(_WINDOW_VERTEX).read_text()
        self._shader = gl.program(vertex_shader=vertex, fragment_shader=_WINDOW_FRAGMENT)
        self._shader["canvas"] = WIDTH, HEIGHT

    @contextmanager
    def frame(self, seconds: float) -> Iterator[Painter]:
        """Lend the painter for one frame, and show the result. `seconds` is any steady clock."""
        self._painter.begin(seconds)
        yield self._painter
        self.renderer.draw(self._painter.batches)
        self._fill_window()

    def to_canvas(self, x: float, y: float) -> tuple[float, float]:
        """Map a mouse event's position to canvas units. On the bars it lies outside the canvas."""
        left, bottom, width, height = _letterbox(*self._window.get_size())
        return (x - left) * WIDTH / width, (y - bottom) * HEIGHT / height

    def screenshot(self) -> Image.Image:
        """Return the last frame at 640x360, top row first."""
        image = Image.frombytes("RGBA", (WIDTH, HEIGHT), self._target.read(components=4))
        return image.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def _fill_window(self) -> None:
        gl, screen = self._window.ctx, self._window.ctx.screen
        screen.use()
        left, bottom, width, height = _letterbox(*(size := self._window.get_framebuffer_size()))
        is_whole_scale = width % WIDTH == height % HEIGHT == 0
        if size != self._size:
            self._size, screen.viewport = size, (0, 0, *self._window.get_size())
            self._shader["scale"] = max(1, width / WIDTH), max(1, height / HEIGHT)
            self._picture.filter = (gl.NEAREST,) * 2 if is_whole_scale else (gl.LINEAR,) * 2
        if (width, height) != size:
            screen.clear(color=palette.INK)
        # Arcade's viewport counts window points. Set directly, it can be exact in HiDPI pixels.
        glViewport(left, bottom, width, height)
        self._picture.use()
        self._whole.render(gl.utility_textured_quad_program if is_whole_scale else self._shader)
        glViewport(0, 0, *size)


def _letterbox(width: int, height: int) -> tuple[int, int, int, int]:
    """Return the left, bottom, width and height of the part of a window that the canvas fills."""
    scale = min(width / WIDTH, height / HEIGHT)
    wide, high = max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))
    return (width - wide) // 2, (height - high) // 2, wide, high
