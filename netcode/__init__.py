"""Rollback and lockstep netcode for any deterministic game. See docs/netcode.md.

The names in `__all__` are the public API. Every module below this package is private.
"""

from netcode.drivers.fake import AccessLink, Conditions, FakeNetwork, Machine
from netcode.drivers.synctest import SyncError, sync_test
from netcode.drivers.udp import Driver, UdpSocket, clock, resolve
from netcode.log.frame import Frame, Path, Stats
from netcode.model.codec import Address, Datagram, checksum, encode
from netcode.model.entries import MAX_COMMAND_BYTES, Away, Back, Command, Hosting, Joined, Left
from netcode.model.events import Admitted, Desync, Ended, Event, Reason, Sealed, Stranded
from netcode.model.rules import TICKS_PER_SECOND, Cue, Rules, Tick
from netcode.model.world import Member, Roster, World
from netcode.peer import Peer, PeerOptions
from netcode.transport.invitation import Doorbell, InvitationState, Visitor

__all__ = [
    "MAX_COMMAND_BYTES",
    "TICKS_PER_SECOND",
    "AccessLink",
    "Address",
    "Admitted",
    "Away",
    "Back",
    "Command",
    "Conditions",
    "Cue",
    "Datagram",
    "Desync",
    "Doorbell",
    "Driver",
    "Ended",
    "Event",
    "FakeNetwork",
    "Frame",
    "Hosting",
    "InvitationState",
    "Joined",
    "Left",
    "Machine",
    "Member",
    "Path",
    "Peer",
    "PeerOptions",
    "Reason",
    "Roster",
    "Rules",
    "Sealed",
    "Stats",
    "Stranded",
    "SyncError",
    "Tick",
    "UdpSocket",
    "Visitor",
    "World",
    "checksum",
    "clock",
    "encode",
    "resolve",
    "sync_test",
]
