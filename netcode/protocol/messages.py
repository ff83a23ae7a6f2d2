"""What peers tell each other over a link's reliable stream."""

import zlib
from typing import Annotated, Self, TypeAlias

import msgspec
from msgspec import Meta, Struct

from netcode.model.codec import Addresses, Count, Key, MalformedError, Node, unpack
from netcode.model.entries import Payload, Profile
from netcode.model.events import Reason
from netcode.model.rules import MAX_SEATS

MAX_CODE_LENGTH = 24
MAX_TEXT_LENGTH = 400
MAX_SNAPSHOT_BYTES = 512 * 1024
MAX_NEIGHBOURS = 24
MAX_SERIAL = 2**40 - 1
MAX_NOTE_BYTES = 400
TOKEN_BYTES = 10

Code: TypeAlias = Annotated[str, Meta(max_length=MAX_CODE_LENGTH)]
Text: TypeAlias = Annotated[str, Meta(max_length=MAX_TEXT_LENGTH)]


class _Message(Struct, frozen=True, array_like=True):
    pass


class Status(_Message, frozen=True, tag=0):
    """Where the sender stands. Sent first on every link, and again whenever it changes."""

    room: Count
    host: Key | None
    """The host that it hears, which is itself if it hosts. None makes it an orphan."""
    host_addresses: Addresses = ()
    log: tuple[Count, Count] = (0, 0)
    """An orphan's epoch and last sealed tick."""
    direct: Annotated[tuple[Count, ...], Meta(max_length=MAX_SEATS)] = ()
    """The players whose buttons reach it without the host."""
    is_searching: bool = False
    """Its way to the host is poor or indirect, so it needs its other links kept."""
    heir: Key | None = None
    """Whom it has just handed the room over to."""


class Follow(_Message, frozen=True, tag=1):
    """Asks for the log after `tick`. The answer is a `Welcome`, a `Snapshot` or a `Dismissal`."""

    version: Text
    profile: Profile
    addresses: Addresses
    tick: Count = 0
    checksum: Count | None = None
    repair: bool = False
    """Asks that a snapshot be of this very tick, so that the two can be compared."""
    run: Count = 0


class Welcome(_Message, frozen=True, tag=2):
    """The states agree at `tick`, and the log follows."""

    tick: Count


class Snapshot(_Message, frozen=True, tag=3):
    """Start from this world, and ask again."""

    deflated: bytes

    @classmethod
    def of(cls, world: bytes) -> Self:
        return cls(zlib.compress(world))

    def world(self) -> bytes:
        inflater = zlib.decompressobj()
        try:
            world = inflater.decompress(self.deflated, MAX_SNAPSHOT_BYTES + 1)
        except zlib.error as error:
            raise MalformedError(f"a snapshot cannot be inflated: {error}") from error
        if not inflater.eof or len(world) > MAX_SNAPSHOT_BYTES:
            raise MalformedError("a snapshot is too large, or cut short")
        return world


class Dismissal(_Message, frozen=True, tag=4):
    reason: Reason
    detail: Text = ""


class Submit(_Message, frozen=True, tag=5):
    """A command, for the host to put into a tick."""

    number: Count
    payload: Payload


class NewCode(_Message, frozen=True, tag=6):
    """From the host alone: a guest may not know yet who has been removed."""

    code: Code
    token: Annotated[bytes, Meta(max_length=TOKEN_BYTES)] = b""


class Bye(_Message, frozen=True, tag=7):
    pass


class Claim(_Message, frozen=True, tag=8):
    """One host to another in the same room: how strong its part is."""

    settled: Count
    """Its members, less those who have only just come back."""
    members: Count
    candidates: Count
    tick: Count
    member: Count


class StepDown(_Message, frozen=True, tag=9):
    """One host to another: your part has lost."""


class Advert(_Message, frozen=True, tag=10):
    """Whom one carrier reaches directly, each with its link's lag in milliseconds."""

    node: Node
    serial: Count
    neighbours: Annotated[tuple[tuple[Node, Count], ...], Meta(max_length=MAX_NEIGHBOURS)]


class Remove(_Message, frozen=True, tag=11):
    """From the leader to the host: put this member out, and change the code."""

    member: Count
    code: Code


class Note(_Message, frozen=True, tag=12):
    """To the host, `member` is whom it is for. From the host, it is who wrote it."""

    member: Count
    data: Annotated[bytes, Meta(max_length=MAX_NOTE_BYTES)]


Message: TypeAlias = (
    Status
    | Follow
    | Welcome
    | Snapshot
    | Dismissal
    | Submit
    | NewCode
    | Bye
    | Claim
    | StepDown
    | Advert
    | Remove
    | Note
)

_decoder: msgspec.msgpack.Decoder[Message] = msgspec.msgpack.Decoder(Message)


def decode_message(data: bytes) -> Message:
    return unpack(_decoder, data)
