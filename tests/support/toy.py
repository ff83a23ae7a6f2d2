"""Rules just rich enough to show any fault of the netcode in their state."""

import struct
import zlib

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from netcode import Command, Cue, Joined, Left, Rules

SEATS = 5
PLAYER, OBSERVER = b"player", b"observer"
JUMP, HIT, SHIELD = 1, 2, 4

_pack_buttons = struct.Struct(f">{SEATS}H").pack


class Toy(Struct, frozen=True):
    seats: tuple[int | None, ...] = (None,) * SEATS
    held: tuple[int, ...] = (0,) * SEATS
    jumps: tuple[int, ...] = (0,) * SEATS
    hits: int = 0
    digest: int = 0
    """Of every button so far."""
    said: tuple[bytes, ...] = ()


class ToyRules(Rules[Toy]):
    """Seats jump. Seat 0's HIT lands unless seat 1 holds SHIELD. Commands are kept in order."""

    seats = SEATS

    def __init__(self, version="toy 1", *, keeps_commands=True):
        self.version = version
        self.keeps_commands = keeps_commands
        self.steps = 0

    def step(self, state, tick):
        self.steps += 1
        for entry in tick.entries:
            state = self._enter(state, entry)
        digest = zlib.crc32(_pack_buttons(*tick.buttons), state.digest)
        if tick.buttons == state.held:
            return replace(state, digest=digest), ()
        pressed = [new & ~old for old, new in zip(state.held, tick.buttons, strict=True)]
        jumps = tuple(n + (p & JUMP) for n, p in zip(state.jumps, pressed, strict=True))
        cues = [Cue("jump", seat, jumps[seat]) for seat, p in enumerate(pressed) if p & JUMP]
        hits = state.hits
        if pressed[0] & HIT and not tick.buttons[1] & SHIELD:
            hits += 1
            cues += [Cue("hit", 1, hits), Cue("death", 1, hits, wait_for_seal=True)]
        return replace(state, held=tick.buttons, jumps=jumps, hits=hits, digest=digest), cues

    def owners(self, state):
        return state.seats

    def load(self, data):
        return msgspec.msgpack.decode(data, type=Toy)

    def refusal(self, state, profile):
        return "full" if state.seats.count(None) < profile.count(PLAYER) else None

    def _enter(self, state, entry):
        match entry:
            case Joined(member, profile=profile):
                seats = list(state.seats)
                for _ in range(profile.count(PLAYER)):
                    seats[seats.index(None)] = member
                return replace(state, seats=tuple(seats))
            case Left(member):
                return replace(state, seats=tuple(None if s == member else s for s in state.seats))
            case Command(member, payload=b"sit") if None in state.seats:
                seats = list(state.seats)
                seats[seats.index(None)] = member
                return replace(state, seats=tuple(seats))
            case Command(payload=payload) if self.keeps_commands:
                return replace(state, said=(*state.said, payload))
        return state
