from contextlib import contextmanager
from queue import SimpleQueue

from wakepy import keep

from level5.app.window.wake_lock import WakeLock


def test_the_display_is_held_once_for_as_long_as_it_is_wanted(monkeypatch):
    steps = SimpleQueue()

    @contextmanager
    def presenting(on_fail):
        steps.put("held")
        yield
        steps.put("let go")

    monkeypatch.setattr(keep, "presenting", presenting)
    lock = WakeLock()
    for is_wanted, step in ((True, "held"), (False, "let go")) * 2:
        lock.hold(is_wanted), lock.hold(is_wanted)
        assert steps.get(timeout=60) == step
    assert steps.empty()
