"""Drives real `level5` windows from outside: keys go in by xdotool, and pixels come back.

Text is found in a screenshot by its exact shape in the game's own font.
"""

import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageChops, ImageGrab

from level5.storage.home import write_atomically
from level5.ui.render import font, palette
from level5.ui.render.painter import HEIGHT, WIDTH
from tests.support.display import REPOSITORY, virtual_display
from tests.support.waiting import wait_until

PATIENCE_SECONDS = 60


def mask(picture, colour):
    """One byte a pixel: 255 where the picture has exactly this colour."""
    red, green, blue = ImageChops.difference(
        picture, Image.new("RGB", picture.size, colour)
    ).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda v: 255 * (v == 0))


def find_text(picture, text, colour, scale=1):
    """Return the left end of the text's baseline in canvas units, or None."""
    ink, left = set(), 0
    for glyph in font.glyphs(text):
        ink |= {(left + x, y) for x, y in glyph.pixels}
        left += glyph.advance
    rows = [
        bytes(255 * ((x // scale, y) in ink) for x in range((left - 1) * scale))
        for y in reversed(range(font.CAP_HEIGHT))
    ]
    pixels, stride = mask(picture, colour).tobytes(), WIDTH * scale
    at = -1
    while (at := pixels.find(rows[-1], at + 1)) >= 0:
        top = at - stride * (len(rows) - 1)
        if all(pixels.startswith(row, top + stride * n) for n, row in enumerate(rows)):
            return at % WIDTH, HEIGHT - at // WIDTH - scale
    return None


def _ask_to_close(window):
    from pyglet.libs.x11 import xlib

    display, event = xlib.XOpenDisplay(None), xlib.XEvent()
    message = event.xclient
    message.type, message.window, message.format = xlib.ClientMessage, int(window), 32
    message.message_type = xlib.XInternAtom(display, b"WM_PROTOCOLS", False)
    message.data.l[0] = xlib.XInternAtom(display, b"WM_DELETE_WINDOW", False)
    xlib.XSendEvent(display, int(window), False, 0, event)
    xlib.XCloseDisplay(display)


class Desktop:
    """One copy of the game, alone on its display."""

    def __init__(self, display, process, log):
        self.display, self.process, self._log = display, process, log

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(
            command, env=self.display.environment(), check=True, capture_output=True, text=True
        )
        return done.stdout

    def press(self, *keys):
        self.xdotool("key", *keys)

    def type(self, text):
        self.xdotool("type", "--", text)

    def click(self, x, y):
        self.xdotool("mousemove", x, HEIGHT - y, "click", 1)

    def close_window(self):
        """As a click on its close button does. There is no window manager to have one."""
        [window] = self.xdotool("search", "--onlyvisible", "--name", "LEVEL 5").split()
        self.display.call(_ask_to_close, window)

    def clipboard(self):
        command = ["xclip", "-out", "-selection", "clipboard"]
        done = subprocess.run(command, env=self.display.environment(), capture_output=True)
        return done.stdout.decode()

    @contextmanager
    def copied(self, text):
        """Another program holds this text on the clipboard."""
        command = ["xclip", "-quiet", "-selection", "clipboard"]
        with subprocess.Popen(
            command,
            env=self.display.environment(),
            stdin=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as owner:
            try:
                owner.stdin.write(text.encode())
                owner.stdin.close()
                wait_until(lambda: self.clipboard() == text)
                yield
            finally:
                owner.kill()

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.display.name).convert("RGB")

    def errors(self):
        self._log.seek(0)
        return self._log.read()

    def until(self, look, what):
        """Take screenshots until `look` finds something in one, and return that."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := look(picture := self.screenshot())):
            assert self.process.poll() is None, f"the game has ended: {self.errors()}"
            if time.monotonic() > deadline:
                with tempfile.NamedTemporaryFile(suffix=".png", delete=False) as file:
                    picture.save(file)
                raise AssertionError(f"never saw {what}: see {file.name}")
            time.sleep(0.05)
        return found

    def see(self, text, colour=palette.WHITE, scale=1):
        return self.until(lambda picture: find_text(picture, text, colour, scale), repr(text))


@contextmanager
def desktop(
    *arguments, home, port, size=(WIDTH, HEIGHT), lessons=False, module="level5", **environment
):
    """Run `level5 --bind 127.0.0.1 ...`. On a display of the canvas's size, a pixel is a unit."""
    command = [sys.executable, "-m", module, "--bind", "127.0.0.1", *map(str, arguments)]
    if not lessons and not (settings := Path(home) / "settings.toml").exists():
        name = environment.get("LOGNAME", "Player")
        write_atomically(settings, f'version = 1\nname = "{name}"\nlessons = false\nvolume = 0\n')
    with virtual_display(*size) as display, tempfile.TemporaryFile("w+") as log:
        variables = display.environment(
            LEVEL5_HOME=str(home), PORT=str(port), LP_NUM_THREADS="1", **environment
        )
        with subprocess.Popen(command, env=variables, cwd=REPOSITORY, stderr=log) as process:
            try:
                yield Desktop(display, process, log)
            finally:
                process.kill()
