"""The one 640x360 picture behind every screen, scaled up into the window."""

from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import arcade
from arcade.gl import BufferDescription, geometry
from PIL import Image
from pyglet.gl import glViewport

from level5.ui.render import atlas, palette
from level5.ui.render.painter import HEIGHT, QUAD, WIDTH, Painter

_QUAD_VERTEX = """
#version 330
uniform vec2 canvas;
in vec2 corner;
in vec4 box, region, texels, colour;
in vec2 style;
out vec2 texel;
flat out vec4 source, tint;
flat out float silhouette;
void main() {
    float c = cos(radians(style.x)), s = sin(radians(style.x));
    vec2 size = floor(box.zw + 0.5);
    vec2 at = box.xy + size / 2.0 + mat2(c, s, -s, c) * ((corner - 0.5) * size);
    gl_Position = vec4(at / canvas * 2.0 - 1.0, 0.0, 1.0);
    texel = texels.xy + vec2(corner.x, 1.0 - corner.y) * texels.zw;
    source = region;
    tint = colour;
    silhouette = style.y;
}
"""
_QUAD_FRAGMENT = """
#version 330
uniform sampler2D sheet;
in vec2 texel;
flat in vec4 source, tint;
flat in float silhouette;
out vec4 result;
void main() {
    vec4 found = texelFetch(sheet, ivec2(source.xy + mod(floor(texel) + 0.5, source.zw)), 0);
    result = vec4(max(found.rgb, silhouette), found.a) * tint;
}
"""
_WINDOW_VERTEX = """
#version 330
uniform vec2 canvas;
in vec2 in_vert, in_uv;
out vec2 unit;
void main() {
    gl_Position = vec4(in_vert, 0.0, 1.0);
    unit = in_uv * canvas;
}
"""
# At a scale such as 2.4, plain nearest sampling would draw some strokes of a letter two pixels
# wide and others three. This mixes only the one window pixel that straddles two units, and at a
# whole scale there is none.
_WINDOW_FRAGMENT = """
#version 330
uniform sampler2D picture;
uniform vec2 canvas, scale;
in vec2 unit;
out vec4 result;
void main() {
    vec2 seam = floor(unit + 0.5);
    vec2 at = seam + clamp((unit - seam) * scale, -0.5, 0.5);
    result = vec4(texture(picture, at / canvas).rgb, 1.0);
}
"""


class Letterbox(NamedTuple):
    """The part of a window that the canvas fills."""

    left: int
    bottom: int
    width: int
    height: int

    @classmethod
    def within(cls, width: int, height: int) -> "Letterbox":
        scale = min(width / WIDTH, height / HEIGHT)
        wide, high = max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))
        return cls((width - wide) // 2, (height - high) // 2, wide, high)

    def to_canvas(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.left) * WIDTH / self.width, (y - self.bottom) * HEIGHT / self.height


class Canvas:
    """Make one for the window (with `antialiasing=False`), and in `on_draw`:

    with canvas.frame(seconds) as paint:
        paint.text("Hello", 320, 180, align="centre")

    It clears the window and follows its size by itself.
    """

    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self._painter = Painter()
        gl = self._gl = window.ctx
        self._sheet = gl.texture((atlas.SIZE, atlas.SIZE), filter=(gl.NEAREST, gl.NEAREST))
        self._picture = gl.texture(
            (WIDTH, HEIGHT), wrap_x=gl.CLAMP_TO_EDGE, wrap_y=gl.CLAMP_TO_EDGE
        )
        self._target = gl.framebuffer(color_attachments=[self._picture])
        self._instances = gl.buffer(reserve=QUAD.size, usage="stream")
        corners = gl.buffer(data=array("f", (0, 0, 1, 0, 0, 1, 1, 1)))
        fields = ["box", "region", "texels", "style", "colour"]
        self._quads = gl.geometry(
            [
                BufferDescription(corners, "2f", ["corner"]),
                BufferDescription(self._instances, "4f 4f 4f 2f 4f1", fields, instanced=True),
            ],
            mode=gl.TRIANGLE_STRIP,
        )
        self._whole = geometry.quad_2d_fs()
        self._quad_shader = gl.program(vertex_shader=_QUAD_VERTEX, fragment_shader=_QUAD_FRAGMENT)
        self._window_shader = gl.program(
            vertex_shader=_WINDOW_VERTEX, fragment_shader=_WINDOW_FRAGMENT
        )
        self._quad_shader["canvas"] = self._window_shader["canvas"] = WIDTH, HEIGHT

    @contextmanager
    def frame(self, seconds: float) -> Iterator[Painter]:
        """Lend the painter for one frame, and show the result. `seconds` is any steady clock."""
        self._painter.begin(seconds)
        yield self._painter
        self._draw_quads()
        self._fill_window()

    def to_canvas(self, x: float, y: float) -> tuple[float, float]:
        """Map a mouse event's position to canvas units. On the bars it lies outside the canvas."""
        return Letterbox.within(*self._window.get_size()).to_canvas(x, y)

    def screenshot(self) -> Image.Image:
        """Return the last frame at 640x360, top row first."""
        image = Image.frombytes("RGBA", (WIDTH, HEIGHT), self._target.read(components=4))
        return image.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def _draw_quads(self) -> None:
        uploads, quads = self._painter.atlas.uploads, self._painter.quads
        for region, texels in uploads:
            self._sheet.write(texels, viewport=region)
        uploads.clear()
        with self._target.activate(), self._gl.enabled_only(self._gl.BLEND):
            self._target.clear(color=palette.NIGHT)
            if quads:
                self._instances.orphan(len(quads))
                self._instances.write(bytes(quads))
                self._sheet.use()
                self._quads.render(self._quad_shader, vertices=4, instances=len(quads) // QUAD.size)

    def _fill_window(self) -> None:
        screen = self._gl.screen
        screen.use()
        screen.viewport = (0, 0, *self._window.get_size())
        # Arcade's viewport counts window points. Set directly, it can be exact in HiDPI pixels.
        box = Letterbox.within(*self._window.get_framebuffer_size())
        if (box.width, box.height) != self._window.get_framebuffer_size():
            screen.clear(color=palette.INK)
        glViewport(*box)
        self._window_shader["scale"] = max(1, box.width / WIDTH), max(1, box.height / HEIGHT)
        self._picture.use()
        with self._gl.enabled_only():
            self._whole.render(self._window_shader)
        screen.use(force=True)
