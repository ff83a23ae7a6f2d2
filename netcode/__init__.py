"""Rollback and lockstep netcode for any deterministic game. See docs/netcode.md."""

from netcode.rules import TICKS_PER_SECOND, Cue, Rules, Tick
from netcode.state import checksum, encode
from netcode.synctest import SyncError, sync_test

__all__ = [
    "TICKS_PER_SECOND",
    "Cue",
    "Rules",
    "SyncError",
    "Tick",
    "checksum",
    "encode",
    "sync_test",
]
