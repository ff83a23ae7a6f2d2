"""Work that another process does, and that is asked after on every tick or frame."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from typing import Generic, TypeVar

T = TypeVar("T")


class BackgroundJob(Generic[T]):
    """`work` must be picklable. If its process is killed, it is sent to another."""

    def __init__(self, thinker: Executor, work: Callable[[], T]) -> None:
        self._thinker, self._work = thinker, work
        self._future = thinker.submit(work)

    def poll(self) -> T | None:
        if not self._future.done() or self._future.cancelled():
            return None
        try:
            return self._future.result()
        except BrokenExecutor:
            self._future = self._thinker.submit(self._work)
            return None
