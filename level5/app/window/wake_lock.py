"""Keeps the display on, since a system does not count a gamepad as someone being there."""

import logging
import threading


class WakeLock:
    """wakepy is slow to import and may wait for the desktop, so it has a thread."""

    def __init__(self) -> None:
        self._release: threading.Event | None = None

    def hold(self, is_wanted: bool) -> None:
        """The system lets go by itself when the process ends."""
        if is_wanted and not self._release:
            self._release = threading.Event()
            threading.Thread(target=_hold, args=[self._release], name="awake", daemon=True).start()
        elif self._release and not is_wanted:
            self._release.set()
            self._release = None


def _hold(release: threading.Event) -> None:
    try:
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            release.wait()
    except Exception as error:  # Each desktop fails in its own way, and play goes on.
        logging.info("The display may sleep: %r", error)
