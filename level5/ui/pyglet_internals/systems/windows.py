"""Windows. This has run over fakes, and never on Windows itself."""

import ctypes
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from pyglet.window import key

from level5.ui.pyglet_internals import pad_mappings
from level5.ui.pyglet_internals.keyboard import SCAN_CODES
from level5.ui.pyglet_internals.systems.base import Layout, System, best_effort

_IACE_DEFAULT = 0x10
_PAD_TYPES = (0x14, 0x15, 0x18)
"""DirectInput's joystick, gamepad and first-person controller."""


class Windows(System):
    sdl_name = "Windows"
    has_firewall_prompt = True

    @best_effort
    def prepare_window(self, window: Any, on_terminate: Callable[[], None]) -> None:
        """Windows sets each new window further down, where its foot may be off the screen."""
        screen, (width, height) = window.screen, window.get_framebuffer_size()
        window.set_location(
            screen.x + (screen.width - width) // 2, screen.y + (screen.height - height) // 2
        )

    @best_effort
    def wait_for_display(self, window: Any) -> None:
        """In a window pyglet turns vsync off for the compositor's sake, and never waits for it."""
        if not window.fullscreen:
            _win32()._dwmapi.DwmFlush()

    @best_effort
    def keyboard_layout(self, window: Any) -> Layout:
        win32 = _win32()
        scan_code_to_key, key_to_character = 1, 2
        caps, names = {}, {}
        for name, code in SCAN_CODES.items():
            if not (virtual := win32._user32.MapVirtualKeyW(code, scan_code_to_key)):
                continue  # The layout has no such key.
            character = win32._user32.MapVirtualKeyW(virtual, key_to_character)
            symbol = win32.keymap.get(virtual) or win32.chmap.get(character)
            caps[name], names[symbol or key.user_key(virtual)] = chr(character & 0xFFFF), name
        return Layout(caps, names)

    @best_effort
    def allow_input_method(self, window: Any, is_allowed: bool) -> None:
        flags = _IACE_DEFAULT if is_allowed else 0
        _imm32().ImmAssociateContextEx(ctypes.c_void_p(window._hwnd), None, flags)

    @best_effort
    def prepare_pads(self, on_unknown: pad_mappings.OnUnknown) -> None:
        super().prepare_pads(on_unknown)
        backend = import_module("pyglet.input.win32")
        _tell_equal_pads_apart(backend.DirectInputDevice)
        pad_mappings.match_by_product(
            backend, lambda device: device.name if device._type in _PAD_TYPES else None, on_unknown
        )

    @best_effort
    def audio_output(self) -> str:
        manager = import_module("pyglet.media.devices").get_audio_device_manager()
        return str(manager.get_default_output().name)


def _tell_equal_pads_apart(device_type: Any) -> None:
    """pyglet compares only the make, so of two equal pads it may drop the one that stayed."""
    create, is_same_make = device_type.__init__, device_type.matches

    def create_and_note(self: Any, display: Any, device: Any, instance: Any) -> None:
        create(self, display, device, instance)
        self.instance_guid = bytes(instance.guidInstance)  # A copy: Windows reuses the memory.

    def matches(self: Any, product: str, instance: Any) -> bool:
        guid = bytes(instance.contents.guidInstance)
        return getattr(self, "instance_guid", guid) == guid and is_same_make(
            self, product, instance
        )

    device_type.__init__, device_type.matches = create_and_note, matches


def _win32() -> Any:
    return import_module("pyglet.window.win32")


@cache
def _imm32() -> Any:
    return ctypes.WinDLL("imm32")  # type: ignore[attr-defined,unused-ignore]
