"""What may differ between systems, and what is done where nothing special is needed."""

import ctypes
import functools
import logging
import sys
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple, ParamSpec, TypeVar

from level5.ui.pyglet_internals import pad_mappings

P = ParamSpec("P")
R = TypeVar("R")

_ALC_NAME, _ALC_FULL_NAME = 0x1005, 0x1013


class Layout(NamedTuple):
    caps: dict[str, str]
    """What is printed on each key, by the name of its place."""
    names: dict[int, str]
    """The place's name for each of pyglet's symbols that depends on the layout."""


def best_effort(call: Callable[P, R]) -> Callable[P, R | None]:
    """For a call into a system that the game can be played without. A failure gives None."""

    @functools.wraps(call)
    def attempt(*arguments: P.args, **options: P.kwargs) -> R | None:
        try:
            return call(*arguments, **options)
        except Exception as error:  # ctypes and pyglet's bindings raise all kinds.
            logging.info("%s failed: %r", call.__qualname__, error)
            return None

    return attempt


class System:
    """Each `window` is Arcade's, and each `screen` pyglet's."""

    sdl_name: ClassVar[str]
    """As the `platform` of a gamepad's mapping."""
    has_firewall_prompt: ClassVar[bool] = False
    """Whether the system asks the player when a program first listens on the network."""

    def prepare_window(self, window: Any, on_terminate: Callable[[], None]) -> None:
        """Before it is shown. `on_terminate` is called if the system ends the process itself."""

    def window_scale(self, screen: Any) -> float:
        """How many of the screen's units pyglet makes of each that a window asks for."""
        return float(screen.get_scale())

    def is_fullscreen(self, window: Any) -> bool | None:
        return bool(window.fullscreen)

    def toggle_fullscreen(self, window: Any) -> None:
        window.set_fullscreen(not window.fullscreen, _screen_under(window))

    def wait_for_display(self, window: Any) -> None:
        """After a flip, where that does not wait by itself."""

    def keyboard_layout(self, window: Any) -> Layout | None:
        raise NotImplementedError

    def allow_input_method(self, window: Any, is_allowed: bool) -> None:
        """One for Chinese or Japanese would take the keys that the game is played with."""

    def padded_for_clipboard(self, text: str) -> str:
        return text

    def prepare_pads(self, on_unknown: pad_mappings.OnUnknown) -> None:
        """Before pyglet looks for gamepads."""
        pad_mappings.keep_only(self.sdl_name)

    @best_effort
    def audio_output(self) -> str | None:
        """The device's name. Of pyglet's drivers for Linux and macOS, only OpenAL tells it."""
        alc: Any = sys.modules["pyglet.media.drivers.openal.lib_alc"]
        if not (context := alc.alcGetCurrentContext()):
            return None
        device = alc.alcGetContextsDevice(context)
        name = alc.alcGetString(device, _ALC_FULL_NAME) or alc.alcGetString(device, _ALC_NAME)
        return ctypes.string_at(name).decode(errors="replace") if name else None


def _screen_under(window: Any) -> Any:
    """pyglet's `window.screen` is the one that it opened on, wherever it has moved since."""
    (left, top), (width, height) = window.get_location(), window.get_framebuffer_size()

    def overlap(screen: Any) -> int:
        across = min(left + width, screen.x + screen.width) - max(left, screen.x)
        down = min(top + height, screen.y + screen.height) - max(top, screen.y)
        return int(max(0, across) * max(0, down))

    return max(window.display.get_screens(), key=overlap)
