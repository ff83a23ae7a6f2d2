"""macOS. This has run over fakes, and never on a Mac."""

import ctypes
from collections.abc import Callable
from importlib import import_module
from typing import Any

from pyglet.window import key

from level5.ui.pyglet_internals import pad_mappings
from level5.ui.pyglet_internals.keyboard import SCAN_CODES
from level5.ui.pyglet_internals.systems.base import Layout, System, best_effort

POLL_SECONDS = 0.002

_ROWS = (
    *(18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24),
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39, 50),
    *(42, 6, 7, 8, 9, 11, 45, 46, 43, 47, 44),
)
_KEY_CODES = dict(zip(SCAN_CODES, _ROWS, strict=True))
_KEY_CODE_COUNT = 128
_FULLSCREEN_STYLE = 1 << 14
_FULLSCREEN_PRIMARY = 1 << 7


class MacOs(System):
    sdl_name = "Mac OS X"
    has_firewall_prompt = True

    def prepare_window(self, window: Any, on_terminate: Callable[[], None]) -> None:
        _name_keys_by_place()
        _slow_the_polling()
        _close_on_quit(window._nswindow)
        self._observer = _observe_termination(on_terminate)  # Cocoa does not keep it alive.

    def window_scale(self, screen: Any) -> float:
        """Screens and windows are both measured in points."""
        return 1.0

    @best_effort
    def is_fullscreen(self, window: Any) -> bool:
        return bool(window._nswindow.styleMask() & _FULLSCREEN_STYLE)

    @best_effort
    def toggle_fullscreen(self, window: Any) -> None:
        """As the green button does. pyglet would capture the display, which blocks Cmd+Tab."""
        window._nswindow.setCollectionBehavior_(_FULLSCREEN_PRIMARY)
        window._nswindow.toggleFullScreen_(None)

    def keyboard_layout(self, window: Any) -> Layout:
        """The system keeps F11 for itself, so prompts name the shortcut that does the same."""
        return Layout((_caps() or {}) | {"F11": "Ctrl+Cmd+F"}, {})

    @best_effort
    def prepare_pads(self, on_unknown: pad_mappings.OnUnknown) -> None:
        def pad_name(device: Any) -> str | None:
            return (
                str(device.product or "") if device.is_gamepad() or device.is_joystick() else None
            )

        super().prepare_pads(on_unknown)
        backend = import_module("pyglet.input.macos.darwin_hid")
        pad_mappings.match_by_product(backend, pad_name, on_unknown)


@best_effort
def _name_keys_by_place() -> None:
    """A key that pyglet has no symbol for, such as §, would be reported as None."""
    keymap = import_module("pyglet.libs.darwin.quartzkey").keymap
    keymap.update({code: getattr(key, name) for name, code in _KEY_CODES.items()})
    for code in range(1, _KEY_CODE_COUNT):
        keymap.setdefault(code, key.user_key(code))


@best_effort
def _slow_the_polling() -> None:
    """On an M1, pyglet runs its clock from a timer. Arcade leaves that at 0, which means 10 kHz."""
    loop = import_module("pyglet.app").platform_event_loop
    start = loop.nsapp_start
    loop.nsapp_start = lambda interval: start(interval or POLL_SECONDS)


@best_effort
def _close_on_quit(nswindow: Any) -> None:
    """Cmd+Q becomes the close button. pyglet's `terminate:` would end the process unasked."""
    cocoa = _cocoa()
    menu_bar = cocoa.ObjCClass("NSApplication").sharedApplication().mainMenu()
    menu = menu_bar.itemAtIndex_(0).submenu()
    quit_item = menu.itemAtIndex_(menu.numberOfItems() - 1)
    quit_item.setTarget_(nswindow)
    quit_item.setAction_(cocoa.get_selector("performClose:"))


@best_effort
def _observe_termination(on_terminate: Callable[[], None]) -> object:
    """The Dock's Quit and logging out still end the process without unwinding Python's stack."""
    cocoa = _cocoa()
    subclass = cocoa.ObjCSubclass("NSObject", "Level5Terminating")

    def terminating_(self: Any, notification: Any) -> None:
        on_terminate()

    subclass.method("v@")(terminating_)
    observer = cocoa.ObjCClass("Level5Terminating").alloc().init()
    cocoa.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        observer,
        cocoa.get_selector("terminating:"),
        cocoa.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )
    return subclass, observer


@best_effort
def _caps() -> dict[str, str]:
    carbon, pointer = (
        ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon"),
        ctypes.c_void_p,
    )
    carbon.TISCopyCurrentKeyboardLayoutInputSource.restype = pointer
    carbon.TISGetInputSourceProperty.restype = carbon.CFDataGetBytePtr.restype = pointer
    source = pointer(carbon.TISCopyCurrentKeyboardLayoutInputSource())
    wanted, caps = pointer.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData"), {}
    if data := carbon.TISGetInputSourceProperty(source, wanted):
        table = pointer(carbon.CFDataGetBytePtr(pointer(data)))
        for_display, no_dead_keys = 3, 1
        dead, size, text = ctypes.c_uint32(), ctypes.c_ulong(), (ctypes.c_uint16 * 4)()
        for name, code in _KEY_CODES.items():
            carbon.UCKeyTranslate(
                *(table, code, for_display, 0, carbon.LMGetKbdType() & 0xFF, no_dead_keys),
                *(ctypes.byref(dead), ctypes.c_ulong(len(text)), ctypes.byref(size), text),
            )
            caps[name] = chr(text[0]) if size.value else ""
    carbon.CFRelease(source)
    return caps


def _cocoa() -> Any:
    return import_module("pyglet.libs.darwin.cocoapy")
