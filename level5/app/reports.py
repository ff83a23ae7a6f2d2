"""The file that a desync leaves behind."""

import json
from pathlib import Path

import msgspec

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
    try:
        write_atomically(path, json.dumps(report, indent=1))
        reports = sorted(folder.glob("desync-*.json"), key=lambda other: other.stat().st_mtime)
        for old in reports[:-REPORTS_KEPT]:
            old.unlink()
    except OSError:
        return None
    return path


def _named(value: object) -> object:
    """With every field's name, which a snapshot leaves out to be small."""
    if isinstance(value, msgspec.Struct):
        return {name: _named(field) for name, field in msgspec.structs.asdict(value).items()}
    if isinstance(value, tuple):
        return [_named(item) for item in value]
    return msgspec.to_builtins(value)
