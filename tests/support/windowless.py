"""A window without a display. Arcade's own `show_view` switches its views, and events feed them."""

from contextlib import contextmanager
from unittest.mock import Mock

import arcade
from pyglet.event import EventDispatcher
from pyglet.window import key

from level5.app.shell import Shell
from level5.app.window.window import Window
from level5.ui.input.controls import KEYBOARD
from tests.support.recorder import Recorder
from tests.support.stages import FakeAudio

_MOTIONS = {"LEFT": key.MOTION_LEFT, "RIGHT": key.MOTION_RIGHT, "BACKSPACE": key.MOTION_BACKSPACE}
_MOUSE = {"MOUSE_LEFT": arcade.MOUSE_BUTTON_LEFT, "MOUSE_RIGHT": arcade.MOUSE_BUTTON_RIGHT}


class FakeCanvas:
    """A window's pixel is a unit, and a frame is only recorded."""

    def __init__(self):
        self.recorder = Recorder()

    @contextmanager
    def frame(self, seconds):
        self.recorder.begin(0)
        yield self.recorder

    def to_canvas(self, x, y):
        return x, y


class FakeWindow(EventDispatcher):
    event_types = (*Window.event_types, "on_update")
    show_view, current_view = arcade.Window.show_view, arcade.Window.current_view
    _current_view, _ctx, width, height = None, Mock(), 640, 360

    def __init__(self, name=None):
        self.shell = Shell(self, FakeCanvas(), FakeAudio(), name)
        self.clipboard = ""

    def get_clipboard_text(self):
        return self.clipboard

    def set_clipboard_text(self, text):
        self.clipboard = text

    @property
    def picture(self):
        self.dispatch_event("on_draw")
        return self.shell.canvas.recorder

    @property
    def top(self):
        return self.current_view.top

    def down(self, control, device=KEYBOARD, modifiers=0):
        if device.is_pad:
            self.dispatch_event("on_pad_press", device, control)
        elif control in _MOUSE:
            self.dispatch_event("on_mouse_press", 0, 0, _MOUSE[control], modifiers)
        else:
            self.dispatch_event("on_key_press", _symbol(control), modifiers)

    def up(self, control, device=KEYBOARD):
        if device.is_pad:
            self.dispatch_event("on_pad_release", device, control)
        elif control in _MOUSE:
            self.dispatch_event("on_mouse_release", 0, 0, _MOUSE[control], 0)
        else:
            self.dispatch_event("on_key_release", _symbol(control), 0)

    def tap(self, control):
        """With the events that pyglet would send, in its order."""
        self.down(control)
        if control in _MOTIONS:
            self.dispatch_event("on_text_motion", _MOTIONS[control])
        elif len(control) == 1:
            self.dispatch_event("on_text", control)
        self.up(control)

    def click(self, x, y):
        """The button stays down."""
        self.dispatch_event("on_mouse_press", x, y, arcade.MOUSE_BUTTON_LEFT, 0)

    def drop(self, *paths):
        self.dispatch_event("on_file_drop", 0, 0, [str(path) for path in paths])


def _symbol(control):
    return ord(control.lower()) if len(control) == 1 else getattr(key, control)
