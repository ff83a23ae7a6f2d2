"""pyglet's audio on Windows, when the last output goes and when one returns."""

from contextlib import suppress
from functools import cache
from typing import Any

import pyglet

_CHECK_SECONDS = 0.5


@cache
def end_voices_with_the_device(driver: Any) -> None:
    """Take over the check that stops and restarts the engine. Other drivers are left alone.

    pyglet's own raises from the clock if a device is not ready, or if a player has been freed
    meanwhile. It also resumes a stream with its old count of bytes, and so never refills it.
    """
    if (engine := getattr(driver, "_xa2_driver", None)) is None:
        return
    # This places mono voices, of which there are none, and calls the engine even when it is dead.
    engine.allow_3d = False
    pyglet.clock.unschedule(engine._calculate_3d_sources)
    pyglet.clock.unschedule(engine._check_state)
    pyglet.clock.schedule_interval_soft(_check, _CHECK_SECONDS, engine)


def _check(seconds: float, engine: Any) -> None:
    try:
        engine._check_state(seconds)
    except Exception:
        with suppress(Exception):
            engine._delete_driver()
        engine._xaudio2 = None  # So that the next check starts afresh.
    while engine._players:
        with suppress(ReferenceError):
            engine._players.pop().delete()
