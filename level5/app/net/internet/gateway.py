"""A member's side of the internet: it listens at the letterbox, answers calls, and makes its own.

Every member who has chosen the internet listens, so the invite needs no handing over when the host
goes, and one with an easy network can let in a friend whom the host cannot reach.
"""

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any

from level5.app.net.discovery import lan_addresses
from level5.app.net.internet.calls import IncomingCalls
from level5.app.net.internet.invite import InternetInvite
from level5.app.net.internet.letterbox import Letterbox
from level5.app.net.internet.letters import Call, Envelopes, Letter, Site, read_letter
from level5.app.net.internet.member_calls import MemberCalls, send_note
from level5.app.net.internet.punch import PATIENT, Punch
from level5.app.net.internet.punching_socket import PunchingSocket
from level5.app.net.internet.servers import Servers
from level5.app.net.upnp import PortMapping
from level5.app.problems import Problem
from netcode import Address, Frame, Peer, clock

MAX_LISTENERS = 6
TURN_SECONDS = 0.7
"""Each member leaves this long for the one before it to answer. The host is first."""
RELAY_SECONDS = 6.0
NO_NETWORK = "This room listens on no network with a router, so the internet cannot reach it."
ANSWERED = "That reply code has been answered. Your friend can join again for a new one."
NOT_A_REPLY = "That is not a reply code for this room. Paste all that your friend sent."


class Gateway:
    """`poll` runs on the driver's thread. Other threads may use everything else."""

    def __init__(
        self, udp: PunchingSocket, servers: Servers, letterbox: Letterbox | None = None
    ) -> None:
        """A guest brings the `letterbox` that it came in by."""
        self.invite: InternetInvite | None = None
        """Once it can be used: by a relay or, if none is in reach, with reply codes."""
        self.site: Site | None = None
        """What STUN has said of this machine, after `examine`."""
        self.mapping: PortMapping | None = None
        self.answer_code: str | None = None
        """For the reply code that was pasted last."""
        self.servers, self._udp, self._letterbox = servers, udp, letterbox
        self._own_addresses = udp.addresses()
        self._requests: SimpleQueue[Callable[[float], None]] = SimpleQueue()
        self._incoming = IncomingCalls(udp.puncher)
        self._outgoing = MemberCalls(udp.puncher, self._incoming, self._addresses)
        self._survey: Punch | None = None
        self._pasted: Call | None = None
        self._token, self._token_since = b"", 0.0
        if not letterbox:
            udp.puncher.servers = servers.look_up_stun()

    @property
    def relays_listening(self) -> int:
        return letterbox.listening if (letterbox := self._letterbox) else 0

    @property
    def is_examined(self) -> bool:
        """Whether this player has chosen to ask friends in, and has not only joined."""
        return self.mapping is not None

    def examine(self) -> None:
        """Ask the router for a port, STUN what this network is like, and failed relays again."""
        if (lan := lan_addresses(self._udp)) and (not self.mapping or self.mapping.problem):
            self.mapping = PortMapping(lan, self._udp.port)
        if self.site and not self.site.public_ip:
            self._udp.puncher.servers = self.servers.look_up_stun()
        self.site = None
        self._requests.put(self._start_survey)

    def paste(self, reply_code: str) -> None:
        """`answer_code` follows in a moment."""
        token = self._token
        letter = Envelopes(token).open_from_hand(reply_code)
        if not (token and isinstance(letter, Call)):
            raise Problem(NOT_A_REPLY)
        if letter != self._pasted and self._incoming.has_seen(letter.secret):
            raise Problem(ANSWERED)
        if letter != self._pasted:
            self._pasted, self.answer_code = letter, None
            self._requests.put(partial(self._answer_by_hand, token, letter))

    def close(self) -> None:
        """After the driver has stopped."""
        if self._letterbox:
            self._letterbox.close()
        if self.mapping:
            self.mapping.close()

    def poll(self, peer: Peer[Any]) -> None:
        frame, now = peer.frame, clock()
        if not frame or not frame.token:
            return
        members = frame.sealed.roster.members
        key = next((member.key for member in members if member.id == frame.member), None)
        turn = _turn(frame)
        self._follow_token(frame.token, now, listens=turn < MAX_LISTENERS or not frame.is_connected)
        while not self._requests.empty():
            self._requests.get()(now)
        if self._survey and self._survey.ours:
            self._udp.puncher.stop(self._survey)
            self.site, self._survey = self._survey.ours, None
        for letter in self._letterbox.take() if self._letterbox else ():
            self._outgoing.receive(letter, now)
            if frame.is_connected and key and _is_for(key, letter):
                self._incoming.receive(letter, self._post, now + turn * TURN_SECONDS)
        for member, note in peer.take_notes():
            if noted := read_letter(note):
                self._outgoing.receive(noted, now)
                self._incoming.receive(noted, partial(send_note, peer, member), now)
        if key:
            self._incoming.poll(self._addresses(), key, frame.code, now)
        self._outgoing.poll(peer, frame, self._post, now)

    def _follow_token(self, token: bytes, now: float, *, listens: bool) -> None:
        if token != self._token:
            self._token, self._token_since = token, now
            self.invite = self.answer_code = None
            self._incoming.drop_all()  # An answer would give the new code to the old invite.
        box = self._letterbox
        if box and (box.token != token or not listens):
            box.close()
            box = self._letterbox = None
        if listens and not box:
            box = self._letterbox = Letterbox(token, self.servers.relays)
        is_settled = not box or box.listening or box.is_unreachable
        if not self.invite and (is_settled or now - self._token_since > RELAY_SECONDS):
            self.invite = InternetInvite(token)

    def _addresses(self) -> list[Address]:
        public = self.mapping.public if self.mapping else None
        return [public, *self._own_addresses] if public else self._own_addresses

    def _post(self, letter: Letter) -> None:
        if self._letterbox:
            self._letterbox.post(letter)

    def _start_survey(self, now: float) -> None:
        if self._letterbox and self._letterbox.is_unreachable:
            self._letterbox.close()
            self._letterbox = None
        self._survey = self._survey or self._udp.puncher.start((), now)

    def _answer_by_hand(self, token: bytes, call: Call, now: float) -> None:
        def show(answer: Letter) -> None:
            self.answer_code = Envelopes(token).seal_for_hand(answer)

        if token == self._token:
            self._incoming.receive(call, show, now, PATIENT)


def _turn(frame: Frame[Any]) -> int:
    roster = frame.sealed.roster
    if frame.is_hosting or frame.member is None:
        return 0
    present = (m.id for m in roster.members if m.away_since is None)
    return sum(other == roster.host or other < frame.member for other in present)


def _is_for(key: bytes, letter: Letter) -> bool:
    return not (isinstance(letter, Call) and letter.sought) or key.startswith(letter.sought)
