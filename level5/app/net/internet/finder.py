"""From an internet invite to an open path and the room's code, with words for each way it fails."""

import ipaddress
import math
import threading
from enum import Enum
from queue import SimpleQueue
from typing import NamedTuple

from level5.app.net.internet.calls import OutgoingCall
from level5.app.net.internet.invite import InternetInvite
from level5.app.net.internet.letterbox import Letterbox
from level5.app.net.internet.letters import Answer, Call, Envelopes, Letter, unpack
from level5.app.net.internet.punch import Stage, can_meet
from level5.app.net.internet.punching_socket import POLL_SECONDS, PunchingSocket
from level5.app.net.internet.servers import Servers
from level5.app.net.sockets import in_background
from level5.app.problems import Problem
from netcode import Address, clock

ROUNDS = 3
SILENCE_SECONDS = 2.0
"""A room counts as closed only if a relay passed the call on at least this long ago."""

NO_RELAY = "No relay can be reached, so the room cannot be found. Check your internet connection."
REFUSED = "No relay would pass the call on. Check this computer's date and time."
CLOSED = "That room has closed, or its invite has changed. Ask the host for a new one."
NO_STUN = (
    "No STUN server answered, so your network may block UDP. Try another, such as a phone's "
    "hotspot, or join one VPN together."
)
NO_STUN_THERE = (
    "The room is there, but no STUN server answers its host, whose network may block UDP. "
    "Let someone else host."
)
BOTH_STRICT = (
    "Both of your networks are strict. Let a friend on another network host, or have them "
    "join first."
)
NO_PATH = (
    "The room answered, but no path opened between your routers. Let the game through both "
    "firewalls, or have another friend join first."
)
PATH_FELL_SILENT = "A path to the room opened, but then fell silent. Join again."
NO_ANSWER_CODE = "The reply code has run out. Join again for a new one."
NOT_THE_ANSWER = "That is not the answer to your reply code. Paste all that the host sent back."


class Unanswered(Problem):
    """The letterbox gave nothing, and a reply code may yet work."""


class NoRelay(Unanswered):
    pass


class Step(Enum):
    LETTERBOX = "Finding the room"
    LAN = "Trying your own network"
    PUNCH = "Opening a path through both routers"
    PORTS = "One network is strict: trying many ports"
    JOINING = "Going in"


_STEPS = {Stage.LAN: Step.LAN, Stage.PLAIN: Step.PUNCH, Stage.GUESSING: Step.PORTS}


class Found(NamedTuple):
    address: Address
    code: str


def refuse_loopback(bind: str | None) -> None:
    if bind and ipaddress.ip_address(bind).is_loopback:
        raise Problem("That invite is for the internet, and --bind keeps this game off it.")


class Finder:
    """It has `udp` to itself, on a thread, until `result` is done. That may hold a `Problem`."""

    def __init__(
        self,
        udp: PunchingSocket,
        invite: InternetInvite,
        servers: Servers,
        *,
        is_by_hand: bool = False,
    ) -> None:
        self.udp, self.invite, self.servers, self.is_by_hand = udp, invite, servers, is_by_hand
        self.steps = [Step.LETTERBOX]
        """So far. The last is under way."""
        self.reply_code: str | None = None
        self.letterbox = Letterbox(invite.token, servers.relays)
        self._envelopes = Envelopes(invite.token)
        self._pasted: SimpleQueue[Answer] = SimpleQueue()
        self._secret, self._accepted_at = b"", math.inf
        self._is_cancelled = threading.Event()
        udp.puncher.servers = servers.look_up_stun()
        self.result = in_background(self._find)

    def paste(self, text: str) -> None:
        """The host's answer to the reply code."""
        letter = self._envelopes.open_from_hand(text)
        if not isinstance(letter, Answer) or letter.secret != self._secret:
            raise Problem(NOT_THE_ANSWER)
        self._pasted.put(letter)

    def cancel(self) -> None:
        """It lets go of the socket within a moment, and leaves it open."""
        self._is_cancelled.set()
        self.result.exception()
        self.letterbox.close()

    def _find(self) -> Found:
        for round_ in range(1 if self.is_by_hand else ROUNDS):
            call = self._call(round_)
            if call.path and call.answer:
                self._note(Step.LAN if call.path in unpack(call.answer.site.own) else Step.PUNCH)
                self._note(Step.JOINING)
                return Found(call.path, call.answer.code)
            self._give_up_if_hopeless(call)
        raise Problem(NO_PATH)

    def _call(self, round_: int) -> OutgoingCall:
        puncher, by_hand = self.udp.puncher, self.is_by_hand
        if not (punch := puncher.start(self.udp.addresses(), clock())):
            raise Problem(NO_PATH)
        self._secret = punch.secret
        post = self._show if by_hand else self.letterbox.post
        call = OutgoingCall(puncher, punch, post, clock(), round_=round_, is_by_hand=by_hand)
        while not (call.path or call.has_failed):
            if self._is_cancelled.is_set():
                raise Problem("Cancelled.")
            if not (by_hand or call.answer) and self.letterbox.is_unreachable:
                puncher.stop(punch)
                raise NoRelay(NO_RELAY)
            for _ in self.udp.receive(POLL_SECONDS):
                pass  # No link exists yet.
            pasted = [self._pasted.get() for _ in range(self._pasted.qsize())]
            for letter in (*self.letterbox.take(), *pasted):
                if isinstance(letter, Answer):
                    call.receive(letter, clock())
            call.poll(clock())
            if self.letterbox.has_accepted:
                self._accepted_at = min(self._accepted_at, clock())
            if call.answer:
                self._note(Step.LAN)
                self._note(_STEPS.get(punch.stage, Step.LAN))
        return call

    def _show(self, letter: Letter) -> None:
        if isinstance(letter, Call):
            self.reply_code = self._envelopes.seal_for_hand(letter)

    def _note(self, step: Step) -> None:
        if step is Step.PORTS:
            self._note(Step.PUNCH)
        if step not in self.steps:
            self.steps.append(step)

    def _give_up_if_hopeless(self, call: OutgoingCall) -> None:
        ours, box = call.punch.ours, self.letterbox
        if not call.answer and self.is_by_hand:
            raise Problem(NO_ANSWER_CODE)
        if not call.answer and clock() - self._accepted_at > SILENCE_SECONDS:
            raise Unanswered(CLOSED)
        if not call.answer:
            raise NoRelay(REFUSED if box.listening and not box.has_accepted else NO_RELAY)
        if not (ours and ours.public_ip):
            raise Problem(NO_STUN)
        if not call.answer.site.public_ip:
            raise Problem(NO_STUN_THERE)
        if not can_meet(ours, call.answer.site):
            raise Problem(BOTH_STRICT)
