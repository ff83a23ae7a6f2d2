"""Saves replays as GIFs. Another process draws them, so neither window nor netcode waits."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from level5.app.worker_pool import WorkerPool
from level5.storage.home import pictures
from level5.ui.replay import gif
from level5.ui.replay.clip import Clip
from level5.ui.replay.playback import Comfort
from level5.ui.widgets.notices import Notices

SAVING = "Saving the replay as a GIF. Play on: it takes a few seconds."


class GifSaver:
    def __init__(self, notices: Notices) -> None:
        self._notices, self._thread = notices, ThreadPoolExecutor(1, "gifs")
        self._waiting: list[tuple[Clip, Comfort]] = []
        self._jobs: list[Future[Path]] = []
        self._last: Clip | None = None
        self._news = ""

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting or self._jobs)

    def save(self, clip: Clip, comfort: Comfort) -> None:
        """Asked again, it only says how the same clip is doing, unless that has failed."""
        if clip is not self._last:
            self._last, self._news = clip, SAVING
            self._waiting.append((clip, comfort))
        self._notices.tell(self._news)

    def update(self) -> None:
        while self._waiting and self._waiting[0][0].is_complete:
            self._jobs.append(self._thread.submit(_save, *self._waiting.pop(0)))
        while self._jobs and self._jobs[0].done():
            self._report(self._jobs.pop(0))

    def close(self) -> None:
        """What was asked for is finished first."""
        self.update()
        self._thread.shutdown()

    def _report(self, job: Future[Path]) -> None:
        self._notices.withdraw(SAVING)
        if not (error := job.exception()):
            self._news = f"Saved as {job.result()}"
            self._notices.tell(self._news)
            return
        if not isinstance(error, OSError):
            logging.warning("A GIF failed", exc_info=error)
        self._last, reason = None, getattr(error, "strerror", None) or error
        self._notices.warn(f"The GIF cannot be saved in {pictures()}: {reason}.")


def _save(clip: Clip, comfort: Comfort) -> Path:
    with WorkerPool() as pool:
        data = pool.submit(gif.render, gif.packed(clip), comfort).result()
    return write_new(pictures() / f"{clip.game.id}-{datetime.now():%Y-%m-%d-%H%M%S}.gif", data)


def write_new(wanted: Path, data: bytes) -> Path:
    """Never over another file, and never half of one."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    path, numbers = wanted, count(2)
    while True:
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
        path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
    try:
        path.write_bytes(data)
    except OSError:
        path.unlink()
        raise
    return path
