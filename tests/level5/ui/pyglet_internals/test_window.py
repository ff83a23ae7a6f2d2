"""Each patch still has its effect, in a real window."""

import ctypes
import json
import subprocess
import time

import pytest

from tests.support.display import virtual_display

pytestmark = pytest.mark.window

PLACE_OF_A = "38"


def probe():
    """Runs in a child process, on a French keyboard."""
    import pyglet

    from level5.ui.pyglet_internals.systems.linux import Linux
    from level5.ui.pyglet_internals.window import PatchedWindow
    from tests.support.waiting import wait_until

    subprocess.run(["setxkbmap", "fr"], check=True)
    window, frames, keys = PatchedWindow(1280, 720, antialiasing=False), [], []
    window.run_frame = frames.append
    window.on_key_press = lambda symbol, _: keys.append(pyglet.window.key.symbol_string(symbol))
    time.sleep(2 / 60)
    pyglet.clock.tick()
    subprocess.run(["xdotool", "keydown", PLACE_OF_A], check=True)
    wait_until(lambda: window.dispatch_events() or keys)
    known = len(window.pressed_keys)
    window.forget_keys()

    from pyglet.libs.x11 import xlib

    count = ctypes.c_int()
    atoms = xlib.XListProperties(window._x_display, window._window, ctypes.byref(count))
    found = {
        "takes_drops": xlib.XInternAtom(window._x_display, b"XdndAware", 0) in atoms[: count.value],
        "frames": len(frames),
        "key": keys[0],
        "cap": Linux().keyboard_layout(window).caps["A"],
        "known_keys": [known, len(window.pressed_keys)],
    }
    print(json.dumps(found))


@pytest.fixture(scope="module")
def found():
    with virtual_display() as display:
        return json.loads(display.call(probe))


def test_the_window_tells_the_desktop_that_it_takes_dropped_files(found):
    assert found["takes_drops"]


def test_arcades_clock_runs_our_frame(found):
    assert found["frames"] == 1


def test_a_key_is_named_by_its_place_and_its_cap_follows_the_layout(found):
    assert (found["key"], found["cap"]) == ("A", "q")


def test_pyglet_can_be_made_to_forget_a_key_that_is_down(found):
    assert found["known_keys"] == [1, 0]
