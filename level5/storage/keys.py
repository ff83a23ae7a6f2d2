"""The secret that gets a restarted program its seat back.

Each running copy holds the lock of one key file. A copy that ends in good order deletes its file.
One that crashes leaves it unlocked, and the next copy to start under the same name picks it up.
"""

import hashlib
import secrets
import tomllib
from contextlib import suppress
from pathlib import Path

import tomli_w
from filelock import FileLock, Timeout

from level5.storage.home import home, write_atomically

FORMAT_VERSION = 1
SECRET_BYTES = 32


class MemberKey:
    def __init__(self, name: str) -> None:
        self.secret = secrets.token_bytes(SECRET_BYTES)
        self.is_inherited = False
        self._held: tuple[Path, FileLock] | None = None
        folder = home() / "keys"
        prefix = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:12]
        # In a folder that cannot be written, the key lasts as long as the program.
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            left_behind = sorted(folder.glob(f"{prefix}-*.toml"), key=_modified, reverse=True)
            for path in (*left_behind, folder / f"{prefix}-{secrets.token_hex(6)}.toml"):
                if self._claim(path):
                    break

    def release(self, *, keep: bool) -> None:
        """With `keep`, the room may still be holding this member's seat."""
        if self._held:
            (path, lock), self._held = self._held, None
            with suppress(OSError):
                if not keep:
                    path.unlink()
                lock.release()
                if not keep:
                    Path(lock.lock_file).unlink()

    def _claim(self, path: Path) -> bool:
        lock = FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            return False
        self._held = path, lock
        if secret := _read_secret(path):
            self.secret, self.is_inherited = secret, True
        write_atomically(
            path, tomli_w.dumps({"version": FORMAT_VERSION, "secret": self.secret.hex()})
        )
        return True


def _read_secret(path: Path) -> bytes | None:
    try:
        secret = bytes.fromhex(tomllib.loads(path.read_text(encoding="utf-8"))["secret"])
    except (OSError, ValueError, KeyError, TypeError):
        return None
    return secret if len(secret) == SECRET_BYTES else None


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:  # Another copy has just left.
        return 0.0
