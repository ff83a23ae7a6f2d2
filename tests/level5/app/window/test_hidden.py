import json
from pathlib import Path

import pytest

from tests.support.display import virtual_display

pytestmark = [pytest.mark.window, pytest.mark.usefixtures("port")]


def hide_and_show(folder):
    """Runs in a child process: notes the events of one frame while hidden, and of one after."""
    from level5.app.launch import Launch
    from level5.app.window.window import Window

    window, frames = Window(Launch(bind="127.0.0.1")), []
    window.start()
    window.on_update = lambda seconds: frames[-1].append("update")
    window.on_draw = lambda: frames[-1].append("draw")
    window._enable_event_queue = False  # As in the event loop.
    for event in ("on_hide", "on_show"):
        frames.append([])
        window.dispatch_event(event)
        window.run_frame(1 / 60)
    window.app.close()
    Path(folder, "frames.json").write_text(json.dumps(frames))


def test_a_hidden_window_goes_on_but_is_not_drawn_until_it_is_shown(tmp_path):
    with virtual_display() as display:
        display.call(hide_and_show, tmp_path)
    assert json.loads((tmp_path / "frames.json").read_text()) == [["update"], ["update", "draw"]]
