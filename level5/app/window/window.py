"""The one Arcade window. It paces the frames; its current view handles input, and draws."""

import math
import sys
from contextlib import suppress
from typing import Any

import arcade
import pyglet
from PIL import Image

from level5.app.launch import Launch
from level5.app.navigation import App
from level5.app.reports import report_error
from level5.app.shell import Shell
from level5.app.window.placement import Fullscreen, first_size, refresh_rate
from level5.app.window.wake_lock import WakeLock
from level5.ui.audio.playback import Audio
from level5.ui.input.gamepads import PAD_EVENTS, UNKNOWN_PAD_EVENT, Gamepads
from level5.ui.pyglet_internals.systems import this_system
from level5.ui.pyglet_internals.window import PatchedWindow
from level5.ui.render.canvas import Canvas
from level5.ui.render.painter import HEIGHT, WIDTH
from level5.ui.render.sprites import icon
from netcode import TICKS_PER_SECOND, clock

IDLE_AFTER_SECONDS = 4.0
IDLE_RATE = 8

_FASTEST_RATE = 240
_HEADROOM = 1.15
"""Frames are asked for faster than the display shows them, so that vsync sets the pace."""


def frame_seconds(refresh_rate: float | None) -> float:
    if not refresh_rate:
        return 1 / TICKS_PER_SECOND
    return 1 / (min(_FASTEST_RATE, max(TICKS_PER_SECOND, refresh_rate)) * _HEADROOM)


class IdleThrottle:
    """Menus that nobody touches get few frames."""

    def __init__(self) -> None:
        self._quiet_seconds = self._owed_seconds = 0.0

    def step(self, seconds: float, *, is_busy: bool) -> float | None:
        """The time that this frame stands for, or None if it is left out."""
        self._quiet_seconds = 0.0 if is_busy else self._quiet_seconds + seconds
        self._owed_seconds += seconds
        if self._quiet_seconds > IDLE_AFTER_SECONDS and self._owed_seconds < 1 / IDLE_RATE:
            return None
        seconds, self._owed_seconds = self._owed_seconds, 0.0
        return seconds


EVENTS = (*PAD_EVENTS, UNKNOWN_PAD_EVENT, "on_keys_lost")
"""What this window dispatches besides Arcade's own."""

_TOUCHES = ("on_key", "on_mouse", "on_pad", "on_text", "on_resize", "on_expose", "on_file_drop")
_FRAME_EVENTS = ("on_update", "on_draw")
_LAYOUT_SECONDS = 0.5
_REPEAT_SECONDS = 2.0
_ICON_SIZES = (16, 32, 64)
_ICON_DELAY_SECONDS = 0.2
"""pyglet is slow to convert it, so the first picture goes first."""


class Window(PatchedWindow):
    def __init__(self, launch: Launch) -> None:
        self._throttle, self._is_hidden = IdleThrottle(), False
        self._is_touched = False
        self._system = this_system()
        screen = pyglet.display.get_display().get_default_screen()
        size = first_size(screen, self._system.window_scale(screen))
        # Shown only by `start`: showing dispatches events, and those need a view.
        super().__init__(
            *size, "LEVEL 5", resizable=True, antialiasing=False, vsync=True, visible=False
        )
        self._layout_age = _LAYOUT_SECONDS
        self._shell = Shell(self, Canvas(self), Audio(), launch.name)
        self.app = App(launch, self._shell)
        self._gamepads = Gamepads(self.dispatch_event)
        self._fullscreen_setting = Fullscreen(self, self._system, self._shell.preferences)
        self._wake_lock = WakeLock()
        self._allows_input_method = True
        self._failed_at = -math.inf
        self.fatal_error: Exception | None = None
        self.set_minimum_size(WIDTH // 2, HEIGHT // 2)
        self._follow_refresh_rate()
        pyglet.clock.schedule_once(self._show_icon, _ICON_DELAY_SECONDS)

    def start(self) -> None:
        self.app.start()
        self._gamepads.watch()
        self._system.prepare_window(self, on_terminate=self.app.close)
        self.set_visible(True)
        pyglet.clock.schedule_once(self.run_frame, 0)  # The update rate's first comes a frame late.

    def get_clipboard_text(self) -> str:
        try:
            return str(super().get_clipboard_text())
        except ValueError:  # Its owner called it text, and it is not.
            return ""

    def set_clipboard_text(self, text: str) -> None:
        super().set_clipboard_text(self._system.padded_for_clipboard(text))

    def flip(self) -> None:
        super().flip()
        self._system.wait_for_display(self)

    def on_update(self, delta_time: float) -> None:
        self._layout_age += delta_time
        if self._layout_age >= _LAYOUT_SECONDS:
            self._layout_age = 0.0
            self._shell.layout.refresh(self)
            self._shell.controls.caps = self._shell.layout.caps
        if self._allows_input_method != (is_typing := self._shell.controls.is_typing):
            self._allows_input_method = is_typing
            self._system.allow_input_method(self, is_typing)
        self._wake_lock.hold(bool(self.app.model and self._shell.controls.pads))
        if self.app.has_quit:
            arcade.exit()
        elif self._fullscreen_setting.update():
            self._follow_refresh_rate()
            self.forget_keys()  # The window may be a new one, which saw no key go down.
            self.dispatch_event("on_keys_lost")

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
        self.app.ask_to_quit()

    def dispatch_event(self, *event: Any) -> None:
        self._is_touched |= event[0].startswith(_TOUCHES)
        try:
            super().dispatch_event(*event)
        except Exception as error:  # Windows and macOS call us through ctypes, which swallows it.
            if event[0] in _FRAME_EVENTS:
                raise  # The rest of the frame is given up too.
            self.survive(error)

    def on_show(self) -> None:
        self._is_hidden = False

    def on_hide(self) -> None:
        self._is_hidden = True

    def on_deactivate(self) -> None:
        self.forget_keys()

    def run_frame(self, delta_time: float) -> None:
        try:
            self._play_frame(delta_time)
        except Exception as error:  # On a Mac, the system's loop would swallow it.
            self.survive(error)

    def _play_frame(self, delta_time: float) -> None:
        is_busy = self._is_touched or self._shell.controls.is_repeating or self.app.is_animated
        self._is_touched = False
        if (seconds := self._throttle.step(delta_time, is_busy=is_busy)) is not None:
            self.app.update()
            self.dispatch_event("on_update", seconds)
            if not self._is_hidden:
                self.draw(seconds)

    def _show_icon(self, _: float) -> None:
        self.set_icon(*(_pyglet_image(icon(size)) for size in _ICON_SIZES))

    def _follow_refresh_rate(self) -> None:
        self.set_update_rate(frame_seconds(refresh_rate(self.screen)))


for _event in EVENTS:
    Window.register_event_type(_event)


def _pyglet_image(picture: Image.Image) -> pyglet.image.ImageData:
    return pyglet.image.ImageData(*picture.size, "RGBA", picture.tobytes(), -4 * picture.width)
