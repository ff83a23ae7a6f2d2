"""What a guest does when it no longer hears a host. It is decided afresh on every tick."""

from typing import Any

from netcode.log.replica import Replica
from netcode.transport.contact import Contact


def may_host(contact: Contact, replica: Replica[Any], heard: list[Contact]) -> bool:
    """Whether to believe that a peer hosts: it could have taken over, or one who could says so."""
    eligible = replica.candidates.keys() | replica.lost_candidates.keys()
    return (
        contact.key in eligible
        or (replica.host is not None and contact.key == replica.host.key)
        or any(c.key in eligible and c.status and c.status.host == contact.key for c in heard)
    )


def whom_to_follow(
    replica: Replica[Any], heard: list[Contact], *, is_stranded: bool
) -> Contact | None:
    """A host, or else the orphan with the longest log: the orphans must agree on who is senior."""
    # The new host may have come into the room in ticks that this peer never got.
    takes_anyone = is_stranded and not any(contact.key in replica.candidates for contact in heard)
    for contact in heard:
        if contact.is_hosting and (takes_anyone or may_host(contact, replica, heard)):
            return contact
    longest, source = replica.log, None
    for contact in heard:
        if contact.key in replica.candidates and contact.status and contact.status.log > longest:
            longest, source = contact.status.log, contact
    return source


def is_next_in_line(replica: Replica[Any], heard: list[Contact]) -> bool:
    me = replica.candidates.get(replica.key)
    return me is not None and not any(
        contact.status.host not in (None, me.key) or candidate.id < me.id
        for contact in heard
        if contact.status and (candidate := replica.candidates.get(contact.key))
    )
