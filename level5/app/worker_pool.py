"""Other processes for long searches, which would hold up both the window and the netcode."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_PROCESSES = 2
"""So that a CPU player does not queue behind a view's analysis."""


class WorkerPool(Executor):
    """No process starts before there is work. One that is killed fails its work, not the next."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        with self._lock:
            if self._pool:
                try:
                    return self._pool.submit(fn, *args, **kwargs)
                except BrokenExecutor:
                    pass
            context = multiprocessing.get_context("spawn")  # A fork would copy OpenGL's threads.
            self._pool = ProcessPoolExecutor(_PROCESSES, context, _initialise_worker)
            return self._pool.submit(fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        with self._lock:
            if self._pool:
                self._pool.shutdown(wait, cancel_futures=cancel_futures)


def _initialise_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game, which ends this too.
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_the_game, daemon=True).start()


def _end_with_the_game() -> None:
    if game := multiprocessing.parent_process():
        game.join()
        os._exit(0)
