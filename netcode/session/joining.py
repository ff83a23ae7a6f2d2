"""A peer's way into a room: from an address and a code to its first snapshot.

Any member accepts a newcomer's link. One who is not the host says where the host is, and carries
the newcomer's datagrams there if no direct path opens.
"""

from collections.abc import Sequence
from typing import Generic

from netcode.model.codec import Address, MalformedError
from netcode.model.events import Ended, Reason
from netcode.model.rules import TICKS_PER_SECOND, Rules, S
from netcode.model.world import World, load_world
from netcode.protocol.messages import Bye, Dismissal, Follow, Snapshot, Status
from netcode.protocol.packet import Segment
from netcode.transport.contact import HEARING_SECONDS, Contact
from netcode.transport.link import Delivery
from netcode.transport.links import Links, Wanted

ANSWER_SECONDS = 3.5
OTHER_ADDRESSES_SECONDS = 0.5
"""After a wrong code at one address, how long the others get to answer."""
SECOND_TRY_SECONDS = 1.0
"""After this long without a host, the other addresses are dialled again."""
ADMISSION_SECONDS = 15.0
"""Since the start, or since the last piece of a snapshot."""
MAX_JOINING_SECONDS = 120.0
MAX_ADDRESSES = 32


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
        self._rules, self._links, self._request = rules, links, request
        self._addresses = list(addresses)
        self._started_at = self._progressed_at = now
        self._gives_up_at = now + ANSWER_SECONDS
        self._dials_everywhere_at = now

    def leave(self, now: float) -> None:
        """One last tick says goodbye, in case the host has already given this peer a seat."""
        self.found, self.ended, self.wake_at = None, Ended(Reason.QUIT), now
        for contact in self._links.contacts.values():
            contact.send(Bye())

    def receive(self, contact: Contact, delivery: Delivery, now: float) -> None:
        if contact.is_hosting and any(isinstance(s, Segment) for s in delivery.sections):
            self._progressed_at = now
        for message in delivery.messages if not self.ended else ():
            match message:
                case Status():
                    self._note_status(contact, message, now)
                case Dismissal(reason, detail):
                    self.ended = Ended(reason, detail)
                case Snapshot() if contact.is_hosting:
                    try:
                        self.found = load_world(self._rules, message.world()), contact
                    except MalformedError as error:
                        self.ended = Ended(Reason.BAD_SNAPSHOT, str(error))

    def tick(self, now: float) -> None:
        self.wake_at = now + 1 / TICKS_PER_SECOND
        links = self._links
        for contact in list(links.contacts.values()):
            if contact.link.is_broken or contact.link.silence(now) > ANSWER_SECONDS:
                links.drop(contact)
        links.survey(now, advertises=False)
        self._dial(now)
        if not self.ended:
            self._consider_giving_up(now)
        for contact in links.contacts.values():
            contact.keep(now)
            contact.link.send([contact.link.ack_delay(now), *contact.link.take_stream_ack()], now)
            contact.link.send_segments(now)

    def _note_status(self, contact: Contact, status: Status, now: float) -> None:
        if contact.status is None:
            self._dials_everywhere_at = now + SECOND_TRY_SECONDS
        was_hosting = contact.is_hosting
        contact.note_status(status)
        if contact.is_hosting and not was_hosting:
            contact.send(self._request)
        self._addresses = [*dict.fromkeys((*self._addresses, *status.host_addresses))][
            :MAX_ADDRESSES
        ]

    def _answering(self, now: float) -> list[Contact]:
        contacts = self._links.contacts.values()
        return [c for c in contacts if c.is_heard(now) or c.link.is_direct(now)]

    def _dial(self, now: float) -> None:
        links, answering = self._links, self._answering(now)
        if any(contact.is_hosting for contact in answering):
            links.want({}, now)
            return
        statuses = [contact.status for contact in answering if contact.status]
        wanted: Wanted = {status.host: status.host_addresses for status in statuses if status.host}
        hosts = set(filter(None, wanted))
        if not answering or (now >= self._dials_everywhere_at and len(statuses) == len(answering)):
            taken = {c.address for c in answering}.union(*wanted.values())
            wanted[None] = [address for address in self._addresses if address not in taken]
        links.want(wanted, now, by_any_route=hosts)

    def _consider_giving_up(self, now: float) -> None:
        dialer, contacts = self._links.dialers.get(None), self._links.contacts
        failure = dialer.failure if dialer else None
        if answering := self._answering(now):  # After them, the others get their full time.
            heard_at = max(contact.link.acknowledged_at for contact in answering)
            self._gives_up_at = heard_at + HEARING_SECONDS + ANSWER_SECONDS
        elif failure in (Reason.WRONG_CODE, Reason.OTHER_VERSION):
            self._gives_up_at = min(self._gives_up_at, now + OTHER_ADDRESSES_SECONDS)
        is_getting_in = answering or (dialer and dialer.is_offering and not failure)
        deadline = self._progressed_at + ADMISSION_SECONDS if is_getting_in else self._gives_up_at
        if now <= min(deadline, self._started_at + MAX_JOINING_SECONDS):
            return
        if any(contact.is_heard(now) for contact in contacts.values()):
            self.ended = Ended(Reason.LOST, "a member answers, but no host lets this peer in")
        else:
            self.ended = Ended(failure or Reason.NO_ANSWER)
