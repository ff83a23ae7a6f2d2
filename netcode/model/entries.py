"""The rare things that a tick carries beside buttons: commands, and changes to the roster."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from netcode.model.codec import Addresses, Count, Key

MAX_COMMAND_BYTES = 480
MAX_PROFILE_BYTES = 200

Profile: TypeAlias = Annotated[bytes, Meta(max_length=MAX_PROFILE_BYTES)]
Payload: TypeAlias = Annotated[bytes, Meta(max_length=MAX_COMMAND_BYTES)]


class Entry(Struct, frozen=True, array_like=True):
    """Something rare that the host put into a tick. It is never predicted."""

    member: Count


class Command(Entry, frozen=True, tag=0):
    """What a member sent. `number` counts that member's commands, from 1."""

    number: Count
    payload: Payload


class Joined(Entry, frozen=True, tag=1):
    key: Key
    addresses: Addresses
    profile: Profile
    run: Count = 0


class Left(Entry, frozen=True, tag=2):
    reason: Literal["quit", "vanished", "removed"]


class Away(Entry, frozen=True, tag=3):
    """The host no longer hears this member, who may yet come back."""


class Back(Entry, frozen=True, tag=4):
    """The member is heard again, or is at another address, or has restarted."""

    addresses: Addresses
    run: Count = 0


class Hosting(Entry, frozen=True, tag=5):
    """This member seals the ticks from here on."""

    epoch: Count
    is_handover: bool = False
    """The last host sealed this itself, as its last tick. So no tick was lost with it."""


AnyEntry: TypeAlias = Command | Joined | Left | Away | Back | Hosting
