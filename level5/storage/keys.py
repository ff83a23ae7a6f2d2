"""The secret that gets a restarted program its seat back.

Each running copy holds the lock of one key file. A new copy takes an unlocked file of the same
`--name`, or of none: one that a crash left open, or else the one closed last.
"""

import hashlib
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
from msgspec.structs import replace

from level5.storage.home import home, write_atomically

if TYPE_CHECKING:
    from filelock import FileLock

KEPT_SECONDS = 24 * 3600

_Key = Annotated[bytes, msgspec.Meta(min_length=32, max_length=32)]


class RejoinInfo(msgspec.Struct, frozen=True):
    """All it takes to return to a room: any of the `doors` leads to its host."""

    name: str
    code: str
    doors: tuple[tuple[str, Annotated[int, msgspec.Meta(ge=1, le=65535)]], ...]
    invite: str = ""
    """The internet's, if the room was reached by one. Its doors then open for no restart."""


class _KeyFile(msgspec.Struct, frozen=True, kw_only=True):
    version: int = 1
    secret: _Key
    is_open: bool = True
    known_keys: tuple[_Key, ...] = ()
    way_back: RejoinInfo = RejoinInfo("", "", ())


class MemberKey:
    """In a folder that cannot be written, the key lasts as long as the program."""

    def __init__(self, name: str) -> None:
        self._stored = _KeyFile(secret=secrets.token_bytes(32))
        self._held: tuple[Path, FileLock] | None = None
        folder = home() / "keys"
        prefix = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:12]
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            _sweep(folder)
            earlier = sorted(folder.glob(f"{prefix}-*.toml"), key=_priority, reverse=True)
            for path in (*earlier, folder / f"{prefix}-{secrets.token_hex(6)}.toml"):
                if lock := _try_lock(path):
                    self._held = path, lock
                    self._save(replace(_read(path) or self._stored, is_open=True))
                    break

    @property
    def secret(self) -> bytes:
        return self._stored.secret

    @property
    def known_keys(self) -> tuple[bytes, ...]:
        """Of those in the last room who might be its host by now."""
        return self._stored.known_keys

    def remember(self, keys: tuple[bytes, ...], way_back: RejoinInfo) -> None:
        if (keys, way_back) != (self.known_keys, self._stored.way_back):
            self._save(replace(self._stored, known_keys=keys, way_back=way_back))

    def close(self, *, keeps_seat: bool = False) -> None:
        """With `keeps_seat` the file stays as a crash would leave it, and leads back."""
        self._save(replace(self._stored, is_open=keeps_seat))
        if self._held:
            self._held[1].release()
            self._held = None

    def _save(self, stored: _KeyFile) -> None:
        self._stored = stored
        if self._held:
            with suppress(OSError):
                _write(self._held[0], stored)


def take_rejoin_info() -> RejoinInfo | None:
    """To the room that a copy was in when it crashed, or left for now. Each is given once."""
    with suppress(OSError):
        for path in sorted((home() / "keys").glob("*.toml"), key=_priority, reverse=True):
            stored = _read(path)
            is_recent = time.time() - path.stat().st_mtime < KEPT_SECONDS
            was_cut_off = stored and stored.is_open and stored.way_back.doors and is_recent
            if stored and was_cut_off and (lock := _try_lock(path)):
                try:
                    _write(path, replace(stored, way_back=replace(stored.way_back, doors=())))
                finally:
                    lock.release()
                return stored.way_back
    return None


def _write(path: Path, stored: _KeyFile) -> None:
    write_atomically(path, msgspec.toml.encode(stored).decode())


def _try_lock(path: Path) -> "FileLock | None":
    from filelock import FileLock, Timeout  # Not at the top: it would slow every start.

    lock = FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        return None
    return lock


def _read(path: Path) -> _KeyFile | None:
    try:
        return msgspec.toml.decode(path.read_bytes(), type=_KeyFile)
    except (OSError, ValueError, RecursionError):
        return None


def _priority(path: Path) -> tuple[bool, float]:
    stored = _read(path)
    return (stored.is_open, path.stat().st_mtime) if stored else (False, 0.0)


def _sweep(folder: Path) -> None:
    for path in folder.glob("*.toml"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > KEPT_SECONDS and (lock := _try_lock(path)):
                path.unlink()
                lock.release()
                Path(lock.lock_file).unlink(missing_ok=True)
