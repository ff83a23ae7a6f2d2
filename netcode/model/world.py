"""All that the log determines: who is in the room, and the state of the rules."""

from collections.abc import Sequence
from typing import Annotated, Generic

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from netcode.model.codec import (
    Addresses,
    Count,
    Key,
    MalformedError,
    encode,
    first_difference,
    unpack,
)
from netcode.model.entries import AnyEntry, Away, Back, Command, Hosting, Joined, Left
from netcode.model.rules import TICKS_PER_SECOND, Rules, S, Tick

MAX_MEMBERS = 1000
MAX_VANISHED = 16
SEAT_KEPT_TICKS = 60 * TICKS_PER_SECOND
FOUNDER = 0
"""The id of the member who opened the room."""
NOT_LOADED_AS_ENCODED = "the state does not survive encode and load"
MAX_DIFFERENCE_LENGTH = 300


class Member(Struct, frozen=True, array_like=True):
    """One machine in the room. Ids count up, so the lowest has stood longest."""

    id: Count
    key: Key
    addresses: Addresses
    run: Count
    """A random number for each start of its program, which counts its commands afresh."""
    away_since: Count | None = None
    commands: Count = 0
    """How many of its commands the log holds."""


class Roster(Struct, frozen=True, array_like=True):
    members: Annotated[tuple[Member, ...], Meta(max_length=MAX_MEMBERS)] = ()
    next_id: Count = 0
    host: Count = 0
    epoch: Count = 0
    """How many hosts the room has had."""
    vanished: Annotated[tuple[tuple[Count, Count], ...], Meta(max_length=MAX_VANISHED)] = ()
    """The `run` and `commands` of the last who timed out. If one comes back, it counts on."""


class World(Struct, Generic[S], frozen=True, array_like=True):
    """A room after one sealed tick. Its encoding is a snapshot, and what a checksum covers."""

    room: Count
    """A random number that tells this room from any other."""
    tick: Count
    buttons: tuple[Annotated[int, Meta(ge=0, le=0xFFFF)], ...]
    roster: Roster
    state: S


_snapshot_decoder = msgspec.msgpack.Decoder(World[msgspec.Raw])
_plain_decoder = msgspec.msgpack.Decoder()


def load_world(rules: Rules[S], snapshot: bytes) -> World[S]:
    raw = unpack(_snapshot_decoder, snapshot)
    if len(raw.buttons) != rules.seats:
        raise MalformedError(f"a snapshot has {len(raw.buttons)} seats, not {rules.seats}")
    try:
        state = rules.load(bytes(raw.state))
    except (ValueError, TypeError, RecursionError, OverflowError) as error:
        raise MalformedError(f"a snapshot is not a state of these rules: {error}") from error
    if (again := encode(state)) != bytes(raw.state):  # No checksum would ever match the host's.
        sent, loaded = (unpack(_plain_decoder, data) for data in (bytes(raw.state), again))
        if difference := first_difference(sent, loaded):
            raise MalformedError(f"{NOT_LOADED_AS_ENCODED}: {difference[:MAX_DIFFERENCE_LENGTH]}")
    return World(raw.room, raw.tick, raw.buttons, raw.roster, state)


def apply_entries(roster: Roster, tick: Tick) -> tuple[Roster, Sequence[AnyEntry]]:
    """Apply a tick's entries. Those that make no sense are left out, so rules never see them."""
    members = {member.id: member for member in roster.members}
    next_id, host, epoch = roster.next_id, roster.host, roster.epoch
    vanished, valid = dict(roster.vanished), []
    for entry in tick.entries:
        member = members.get(entry.member)
        match entry:
            case Joined() if entry.member == next_id and len(members) < MAX_MEMBERS:
                count = vanished.get(entry.run, 0)
                members[next_id] = Member(
                    next_id, entry.key, entry.addresses, entry.run, None, count
                )
                next_id += 1
            case Command() if member and entry.number == member.commands + 1:
                members[member.id] = replace(member, commands=entry.number)
            case Away() if member and member.away_since is None:
                members[member.id] = replace(member, away_since=tick.number)
            case Back() if member:
                count = member.commands if entry.run == member.run else 0
                members[member.id] = Member(
                    member.id, member.key, entry.addresses, entry.run, None, count
                )
            case Left() if member:
                del members[member.id]
                if entry.reason == "vanished":
                    vanished.pop(member.run, None)
                    vanished[member.run] = member.commands
            case Hosting() if member:
                host, epoch = member.id, entry.epoch
            case _:
                continue
        valid.append(entry)
    latest = tuple(vanished.items())[-MAX_VANISHED:]
    return Roster(tuple(members.values()), next_id, host, epoch, latest), valid
