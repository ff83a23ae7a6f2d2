"""What a guest does when it no longer hears a host. It is decided afresh on every tick."""

from typing import Any, NamedTuple, TypeAlias

from netcode.contact import Contact
from netcode.replica import Replica


class FollowThis(NamedTuple):
    contact: Contact


class TakeOver(NamedTuple):
    pass


class Wait(NamedTuple):
    pass


Step: TypeAlias = FollowThis | TakeOver | Wait


def log_of(replica: Replica[Any]) -> tuple[int, int]:
    return replica.world.roster.epoch, replica.world.tick


def next_step(replica: Replica[Any], heard: list[Contact]) -> Step:
    """`heard` lists the peers of this room with whom a link works."""
    if hosts := [contact for contact in heard if contact.is_hosting]:
        return FollowThis(hosts[0])
    me = replica.players.get(replica.key)
    if not me:
        return Wait()
    longest, lender = log_of(replica), None
    for contact in heard:
        player, status = replica.players.get(contact.key), contact.status
        if not player or not status:
            continue
        if status.host not in (None, me.key) or player.id < me.id:
            return Wait()
        if status.log > longest:
            longest, lender = status.log, contact
    return FollowThis(lender) if lender else TakeOver()
