"""A peer's way into a room: from an address and a code to its first snapshot."""

from collections.abc import Sequence
from typing import Generic

from netcode.model.codec import Address, Datagram, MalformedError
from netcode.model.events import Ended, Reason
from netcode.model.rules import TICKS_PER_SECOND, Rules, S
from netcode.model.world import World, load_world
from netcode.protocol.messages import Bye, Dismissal, Follow, Snapshot, Status
from netcode.transport.contact import Contact
from netcode.transport.link import Delivery
from netcode.transport.links import Links, Wanted

ANSWER_SECONDS = 3.5
OTHER_ADDRESSES_SECONDS = 0.5
"""After a wrong code at one address, how long the others get to answer."""
ADMISSION_SECONDS = 15.0


class Joining(Generic[S]):
    def __init__(
        self,
        rules: Rules[S],
        links: Links,
        addresses: Sequence[Address],
        request: Follow,
        now: float,
    ) -> None:
        self.ended: Ended | None = None
        self.found: tuple[World[S], Contact] | None = None
        self.wake_at = now
        self._rules, self._links, self._addresses, self._request = rules, links, addresses, request
        self._started_at = now
        self._gives_up_at = now + ANSWER_SECONDS

    def leave(self, now: float) -> None:
        """One last tick says goodbye, in case the host has already given this peer a seat."""
        self.found, self.ended, self.wake_at = None, Ended(Reason.QUIT), now
        for contact in self._links.contacts.values():
            contact.send(Bye())

    def receive(self, contact: Contact, delivery: Delivery, now: float) -> None:
        for message in delivery.messages if not self.ended else ():
            match message:
                case Status():
                    was_hosting = contact.is_hosting
                    contact.note_status(message)
                    if contact.is_hosting and not was_hosting:
                        contact.send(self._request)
                case Dismissal(reason, detail):
                    self.ended = Ended(reason, detail)
                case Snapshot(world) if contact.is_hosting:
                    try:
                        self.found = load_world(self._rules, world), contact
                    except MalformedError as error:
                        self.ended = Ended(Reason.BAD_SNAPSHOT, str(error))

    def tick(self, now: float) -> list[Datagram]:
        self.wake_at = now + 1 / TICKS_PER_SECOND
        links = self._links
        for contact in list(links.contacts.values()):
            if contact.link.is_broken or contact.link.silence(now) > ANSWER_SECONDS:
                links.drop(contact)
        contacts = list(links.contacts.values())
        # Any member accepts a newcomer's link. One who is not the host says where the host is.
        statuses = [contact.status for contact in contacts if contact.status]
        wanted: Wanted = {status.host: status.host_addresses for status in statuses if status.host}
        links.want(wanted if contacts else {None: self._addresses}, now)
        if not self.ended:
            self._consider_giving_up(now)
        datagrams = []
        for link in (contact.link for contact in contacts):
            datagrams += link.send([link.ack_delay(now), *link.stream_sections(now)], now)
        return datagrams

    def _consider_giving_up(self, now: float) -> None:
        dialer = self._links.dialers.get(None)
        failure = dialer.failure if dialer else None
        if failure in (Reason.WRONG_CODE, Reason.OTHER_VERSION):
            self._gives_up_at = min(self._gives_up_at, now + OTHER_ADDRESSES_SECONDS)
        is_getting_in = self._links.contacts or (dialer and dialer.is_offering and not failure)
        if now > (self._started_at + ADMISSION_SECONDS if is_getting_in else self._gives_up_at):
            self.ended = Ended(failure or Reason.NO_ANSWER)
