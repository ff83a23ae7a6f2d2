"""A real window, a frame at a time, on a screen that is scaled to 150%."""

import json
from unittest.mock import Mock

import pytest

from tests.support.display import virtual_display
from tests.support.ports import reserved_ports

pytestmark = pytest.mark.window


def probe():
    """Runs in a child process."""
    from pyglet.display.xlib import XlibScreen
    from pyglet.window import key

    from level5.app.launch import Launch
    from level5.app.window import survey
    from level5.app.window.window import Window
    from level5.storage.home import home

    XlibScreen.get_dpi = lambda screen: 144
    found = {"survey": [*survey.screens(), *survey.opengl()]}
    window = Window(Launch(bind="127.0.0.1"))
    window._system = system = Mock(wraps=window._system)
    window.start()
    window._enable_event_queue = False  # As in the event loop.
    found["size"] = window.get_framebuffer_size()

    for _ in range(2):
        window.run_frame(1 / 60)
    window.dispatch_event("on_key_press", key.ESCAPE, 0)  # It closes the question for a name.
    for _ in range(2):
        window.run_frame(1 / 60)
    found["input_method"] = [call.args[1] for call in system.allow_input_method.call_args_list]
    found["waits"] = system.wait_for_display.call_count

    window.dispatch_event("on_key_press", None, 0)
    found["dialog"] = window.current_view.top.title
    found["logs"] = [log.read_text() for log in (home() / "reports").iterdir()]

    window._wake_lock = wake_lock = Mock()
    for model, pads in ((None, {1}), (Mock(), set()), (Mock(), {1}), (None, set())):
        window.app.model, window.app.shell.controls.pads = model, pads
        window.on_update(0)
    found["awake"] = [call.args[0] for call in wake_lock.hold.call_args_list]

    frames = found["frames"] = []
    window.on_update = lambda seconds: frames[-1].append("update")
    window.on_draw = lambda: frames[-1].append("draw")
    for event in ("on_hide", "on_show"):
        frames.append([])
        window.dispatch_event(event)
        window.run_frame(1 / 60)
    window.app.close()
    print(json.dumps(found))


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    with (
        pytest.MonkeyPatch.context() as patch,
        reserved_ports() as port,
        virtual_display(1280, 800) as display,
    ):
        patch.setenv("LEVEL5_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("PORT", str(port))
        return json.loads(display.call(probe))


def test_the_first_window_fits_the_screen(found):
    assert found["size"] == [960, 540]


def test_an_input_method_is_allowed_only_while_a_field_has_the_focus(found):
    assert found["input_method"] == [False, True, False]


def test_every_frame_waits_for_the_display(found):
    assert found["waits"] == 4


def test_an_error_in_a_keys_handler_is_logged_where_the_event_enters(found):
    [log] = found["logs"]
    assert "on_key_press" in log
    assert found["dialog"] == "Something went wrong"


def test_the_display_stays_on_in_a_room_with_a_pad(found):
    assert found["awake"] == [False, False, True, False]


def test_a_hidden_window_goes_on_but_is_not_drawn_until_it_is_shown(found):
    assert found["frames"] == [["update"], ["update", "draw"]]


def test_the_doctor_names_the_screen_and_opengl(found):
    screen, version, _ = found["survey"]
    assert screen.startswith("1280x800 at 0,0, scale 150%")
    assert float(version[:3]) >= 3.3
