"""The folder that holds everything stored, and the one way to write a file in it."""

import os
import tempfile
from pathlib import Path

import platformdirs


def home() -> Path:
    chosen = os.environ.get("LEVEL5_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_config_path("level5", False)


def pictures() -> Path:
    is_moved = os.environ.get("LEVEL5_HOME")
    return home() / "pictures" if is_moved else platformdirs.user_pictures_path() / "LEVEL 5"


def write_atomically(path: Path, text: str) -> None:
    """A crash leaves the old file or the new one, never half of either. Only the owner may read."""
    path = Path(os.path.realpath(path))  # Through a link, not over it. `resolve` raises on a loop.
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        Path(temporary).replace(path)
    finally:
        Path(temporary).unlink(missing_ok=True)
