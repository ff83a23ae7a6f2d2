"""The files that a desync and an unexpected error leave behind."""

import json
import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec

from level5.app.games import release
from level5.storage.home import home, write_atomically
from netcode import Desync

REPORTS_KEPT = 20


def write_desync_report(desync: Desync) -> Path | None:
    """Both worlds and the first field that differs. None if the folder cannot be written."""
    folder = home() / "reports"
    path = folder / f"desync-{desync.ours.room:010x}-{desync.ours.tick}.json"
    report = {
        "version": 1,
        "first_difference": desync.difference,
        "ours": _named(desync.ours),
        "hosts": _named(desync.theirs),
    }
    return _keep(path, json.dumps(report, indent=1), "desync-*.json")


def report_error(error: BaseException) -> str:
    """Write a log, and return the words that tell the player where it is."""
    heading = f"LEVEL 5 {release()}, Python {platform.python_version()}, {platform.platform()}"
    text = "".join((f"{heading}\n", *traceback.format_exception(error)))
    text = text.encode(errors="backslashreplace").decode()
    name = f"level5-error-{datetime.now():%Y%m%d-%H%M%S-%f}.log"
    for folder in (home() / "reports", Path(tempfile.gettempdir())):
        if path := _keep(folder / name, text, "level5-error-*.log"):
            return f"An unexpected error stopped the game. Its log is in {path}"
    return f"An unexpected error stopped the game, and no log can be written: {error!r}"


def _keep(path: Path, text: str, kind: str) -> Path | None:
    """Write a file, and delete the oldest of its kind."""
    try:
        write_atomically(path, text)
    except OSError:
        return None
    with suppress(OSError):
        reports = sorted(path.parent.glob(kind), key=lambda other: other.stat().st_mtime)
        for old in reports[:-REPORTS_KEPT]:
            old.unlink()
    return path


def _named(value: object) -> object:
    """With every field's name, which a snapshot leaves out to be small."""
    if isinstance(value, msgspec.Struct):
        return {name: _named(field) for name, field in msgspec.structs.asdict(value).items()}
    if isinstance(value, tuple):
        return [_named(item) for item in value]
    return msgspec.to_builtins(value)
