"""The one Arcade window. It turns pyglet's events into the shell's, and shows what that draws."""

import math
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import arcade
import pyglet
from PIL import Image
from pyglet.window import key, mouse

from level5.app.launch import Launch
from level5.app.navigation import App
from level5.app.reports import report_error
from level5.app.window.pacing import IdleThrottle, frame_seconds
from level5.ui.audio import frame_lock
from level5.ui.audio.playback import Audio
from level5.ui.input.controls import KEYBOARD
from level5.ui.input.gamepads import Gamepads
from level5.ui.input.keyboard_layout import KeyboardLayout, x_symbol
from level5.ui.render.canvas import Canvas
from level5.ui.render.icon import icon
from level5.ui.render.painter import HEIGHT, WIDTH
from level5.ui.widgets import Edit
from netcode import clock

_MOTIONS = {
    key.MOTION_LEFT: Edit.LEFT,
    key.MOTION_RIGHT: Edit.RIGHT,
    key.MOTION_PREVIOUS_WORD: Edit.WORD_LEFT,
    key.MOTION_NEXT_WORD: Edit.WORD_RIGHT,
    key.MOTION_BEGINNING_OF_LINE: Edit.HOME,
    key.MOTION_BEGINNING_OF_FILE: Edit.HOME,
    key.MOTION_END_OF_LINE: Edit.END,
    key.MOTION_END_OF_FILE: Edit.END,
    key.MOTION_BACKSPACE: Edit.BACKSPACE,
    key.MOTION_DELETE: Edit.DELETE,
}
_SHORTCUTS = {"A": Edit.SELECT_ALL, "C": Edit.COPY, "X": Edit.CUT, "V": Edit.PASTE}
_BUTTON_NAMES = {mouse.LEFT: "MOUSE_LEFT", mouse.RIGHT: "MOUSE_RIGHT"}
_TOUCHES = ("on_key", "on_mouse", "on_text", "on_resize", "on_expose", "on_file_drop")
_LAYOUT_SECONDS = 0.5
_REPEAT_SECONDS = 2.0
_ICON_SIZES = (16, 32, 64)


class Window(arcade.Window):
    # Arcade does not pass `file_drops` on, and pyglet then sets this to its default.
    _file_drops = property(lambda self: True, lambda self, _: None)

    def __init__(self, launch: Launch) -> None:
        self._throttle, self._is_hidden = IdleThrottle(), False
        # Shown only when all is ready: showing dispatches events, and the handlers need the app.
        super().__init__(
            *_first_size(), "LEVEL 5", resizable=True, antialiasing=False, vsync=True, visible=False
        )
        self._layout = KeyboardLayout()
        self._layout_age = _LAYOUT_SECONDS
        self._canvas = Canvas(self)
        self.app = App(launch, Audio(), self)
        self._shell = self.app.shell
        self._gamepads = Gamepads(self._shell)
        self._gamepads.watch()
        self._opened_at = clock()
        self._wheel = 0.0
        self._failed_at = -math.inf
        self.fatal_error: Exception | None = None
        self.set_minimum_size(WIDTH // 2, HEIGHT // 2)
        self._follow_refresh_rate()
        self.set_icon(*(_pyglet_image(icon(size)) for size in _ICON_SIZES))
        self.set_visible(True)

    def get_clipboard_text(self) -> str:
        try:
            return str(super().get_clipboard_text())
        except ValueError:  # Its owner called it text, and it is not.
            return ""

    def set_clipboard_text(self, text: str) -> None:
        if sys.platform == "linux":
            # pyglet hands other programs as many bytes as the text has characters.
            text += " " * (len(text.encode()) - len(text))
        super().set_clipboard_text(text)

    def on_update(self, delta_time: float) -> None:
        self._layout_age += delta_time
        if self._layout_age >= _LAYOUT_SECONDS:
            self._layout_age = 0.0
            self._layout.refresh(self)
            self._shell.controls.caps = self._layout.caps
        self.app.update(delta_time)
        if self.app.has_quit:
            arcade.exit()
        elif self._shell.preferences.value.fullscreen != self.fullscreen:
            self.set_fullscreen(not self.fullscreen)
            self._follow_refresh_rate()
            self._release_all()  # The window may be a new one, which saw no key go down.

    def on_draw(self) -> None:
        with frame_lock.FRAME, self._canvas.frame(clock() - self._opened_at) as paint:
            self._shell.draw(paint)

    def survive(self, error: Exception) -> None:
        """An unexpected error leads to the title screen, unless that is where it comes from."""
        is_repeat, self._failed_at = clock() - self._failed_at < _REPEAT_SECONDS, clock()
        if not is_repeat:
            words = report_error(error)
            print(f"level5: {words}", file=sys.stderr)
            with suppress(Exception):
                self.app.recover(words)
                self._failed_at = clock()
                return
        self.fatal_error = error
        arcade.exit()

    def on_close(self) -> None:
        self.app.quit()

    def dispatch_event(self, *event: Any) -> None:
        if event[0].startswith(_TOUCHES) and self.visible:
            self._shell.is_touched = True
        super().dispatch_event(*event)

    def on_show(self) -> None:
        self._is_hidden = False

    def on_hide(self) -> None:
        self._is_hidden = True

    def on_activate(self) -> None:
        self._shell.is_active = True

    def on_deactivate(self) -> None:
        self._shell.is_active = False
        self._release_all()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        # Windows reports AltGr, which types characters, as Ctrl and Alt.
        is_shortcut = modifiers & (key.MOD_CTRL | key.MOD_COMMAND) and not modifiers & key.MOD_ALT
        name = self._layout.name(symbol)
        if is_shortcut and (edit := _SHORTCUTS.get(self._layout.letter(name))):
            self._shell.shortcut(edit)
        elif symbol == key.TAB and modifiers & key.MOD_SHIFT:
            self._shell.press(KEYBOARD, "SHIFT_TAB")
        else:
            self._shell.press(KEYBOARD, name)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._shell.release(KEYBOARD, self._layout.name(symbol))

    def on_text(self, text: str) -> None:
        self._shell.write(text)

    def on_text_motion(self, motion: int) -> None:
        if motion in _MOTIONS:
            self._shell.edit(_MOTIONS[motion])

    def on_text_motion_select(self, motion: int) -> None:
        if motion in _MOTIONS:
            self._shell.edit(_MOTIONS[motion], selects=True)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._shell.top.point(*self._canvas.to_canvas(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._shell.click(*self._canvas.to_canvas(x, y))
        elif button == mouse.RIGHT:
            self._shell.press(KEYBOARD, _BUTTON_NAMES[button])

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in _BUTTON_NAMES:
            self._shell.release(KEYBOARD, _BUTTON_NAMES[button])

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if buttons & mouse.LEFT:
            self._shell.top.drag(*self._canvas.to_canvas(x, y))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._wheel += scroll_y  # A touchpad scrolls by fractions of a line.
        self._shell.top.scroll(int(self._wheel))
        self._wheel -= int(self._wheel)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self._shell.drop([Path(path) for path in paths])

    def _dispatch_frame(self, delta_time: float) -> None:
        """Arcade's own skips the drawing of a frame that comes a little early, which stutters."""
        try:
            self._play_frame(delta_time)
        except Exception as error:  # On a Mac, the system's loop would swallow it.
            self.survive(error)

    def _play_frame(self, delta_time: float) -> None:
        is_busy, self._shell.is_touched = self._shell.is_touched or self.app.is_animated, False
        if (seconds := self._throttle.step(delta_time, is_busy=is_busy)) is not None:
            with frame_lock.FRAME:
                self.dispatch_event("on_update", seconds)
            if not self._is_hidden:
                self.draw(seconds)

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """On X, this is where pyglet turns a key into its symbol."""
        text, symbol = super()._event_text_symbol(event)
        return text, x_symbol(event.xkey.keycode, symbol)

    def _follow_refresh_rate(self) -> None:
        try:
            rate = getattr(self.screen.get_mode(), "rate", None)
        except Exception:  # A virtual display has no modes, and each system says so in its own way.
            rate = None
        self.set_update_rate(frame_seconds(rate))

    def _release_all(self) -> None:
        self._keys_down().clear()
        self._shell.release_all()

    def _keys_down(self) -> set[int]:
        """On X, pyglet drops the press of a key that it never saw come up, as a repeat."""
        return getattr(self, "pressed_keys", set())


def _pyglet_image(picture: Image.Image) -> pyglet.image.ImageData:
    return pyglet.image.ImageData(*picture.size, "RGBA", picture.tobytes(), -4 * picture.width)


def _first_size() -> tuple[int, int]:
    """Twice the canvas, or on a screen too small for that, the canvas itself."""
    screen = pyglet.display.get_display().get_default_screen()
    scale = 2 if screen.width >= 2 * WIDTH and screen.height >= 2 * HEIGHT else 1
    return WIDTH * scale, HEIGHT * scale
