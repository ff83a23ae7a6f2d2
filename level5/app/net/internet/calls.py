"""The exchange of letters round a punch: a call, an answer, and word that it is done.

Letters travel by relay, by the room's own links or by hand, and all that is known of that here is
a function that posts one.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from level5.app.net.internet.letters import SOUGHT_BYTES, Answer, Call, Done, Letter
from level5.app.net.internet.punch import PATIENT, PROMPT, Pace, Punch, can_meet
from level5.app.net.internet.puncher import Allowance, Puncher
from netcode import Address

Post: TypeAlias = Callable[[Letter], object]

REPEAT_SECONDS = 3.0
"""An unanswered call is posted once more, for a member who was just reconnecting."""
ANSWER_SECONDS = 6.5
"""From the call, which STUN may have held up for 2.5 s."""
BETTER_ANSWER_SECONDS = 4.5
CALLS_ANSWERED = (40, 60.0)
MAX_CALLS_WAITING = 32
MAX_CALLS_REMEMBERED = 4096


class OutgoingCall:
    """In time it has a `path` to whoever gave its `answer`, or else it `has_failed`."""

    def __init__(
        self,
        puncher: Puncher,
        punch: Punch,
        post: Post,
        now: float,
        *,
        round_: int = 0,
        sought: Sequence[bytes] = (),
        is_by_hand: bool = False,
    ) -> None:
        self.punch = punch
        self.answer: Answer | None = None
        self.path: Address | None = None
        self.has_failed = False
        self._puncher, self._post, self._round = puncher, post, round_
        self._sought = tuple(key[:SOUGHT_BYTES] for key in sought)
        self._is_by_hand = is_by_hand
        self._gives_up_at = now + PATIENT.seconds
        self._posts_left, self._post_at = 1 if is_by_hand else 2, now

    def receive(self, answer: Answer, now: float) -> None:
        punch, ours = self.punch, self.punch.ours
        if answer.secret != punch.secret or not ours or self.path:
            return
        is_viable = can_meet(ours, answer.site)
        if self.answer and (can_meet(ours, self.answer.site) or not is_viable):
            return
        self.answer = answer
        # Someone who has read the answer by hand waits longer, for the other side's slow guesses.
        pace = PROMPT._replace(seconds=60.0) if self._is_by_hand else PROMPT
        punch.meet(answer.site, self._round, pace, now)
        self._gives_up_at = now + (pace.seconds if is_viable else BETTER_ANSWER_SECONDS)

    def poll(self, now: float) -> None:
        punch = self.punch
        if self.path or self.has_failed:
            return
        if punch.path and self.answer:
            self.path = punch.path
            self._post(Done(punch.secret))
        elif now >= self._gives_up_at:
            self.has_failed = True
        elif punch.ours and not self.answer and self._posts_left and now >= self._post_at:
            self._posts_left, self._post_at = self._posts_left - 1, now + REPEAT_SECONDS
            if not self._is_by_hand:
                self._gives_up_at = min(self._gives_up_at, now + ANSWER_SECONDS)
            self._post(Call(punch.secret, punch.ours, self._round, self._sought))
        if self.path or self.has_failed:
            self._puncher.stop(punch)


@dataclass
class _Incoming:
    call: Call
    post: Post
    starts_at: float
    pace: Pace
    punch: Punch | None = None
    is_answered: bool = False


class IncomingCalls:
    """Every member hears a call. They answer in turn, until one of them can be reached."""

    def __init__(self, puncher: Puncher) -> None:
        self._puncher = puncher
        self._calls: dict[bytes, _Incoming] = {}
        self._seen: dict[bytes, None] = {}
        self._allowance = Allowance(*CALLS_ANSWERED)

    def has_seen(self, secret: bytes) -> bool:
        return secret in self._seen

    def ignore(self, secret: bytes) -> None:
        self._seen[secret] = None
        if len(self._seen) > MAX_CALLS_REMEMBERED:
            del self._seen[next(iter(self._seen))]

    def receive(self, letter: Letter, post: Post, turn_at: float, pace: Pace = PROMPT) -> None:
        incoming = self._calls.get(letter.secret)
        match letter:
            case Call() if letter.secret not in self._seen and len(self._calls) < MAX_CALLS_WAITING:
                self._calls[letter.secret] = _Incoming(letter, post, turn_at, pace)
            case Answer() if incoming and not incoming.is_answered:
                if can_meet(incoming.call.site, letter.site):
                    self._drop(incoming)
            case Done() if incoming:
                self._drop(incoming)
        self.ignore(letter.secret)

    def drop_all(self) -> None:
        for incoming in list(self._calls.values()):
            self._drop(incoming)

    def poll(self, addresses: Sequence[Address], key: bytes, code: str, now: float) -> None:
        for incoming in list(self._calls.values()):
            call, punch = incoming.call, incoming.punch
            if not punch and now >= incoming.starts_at:
                self._start(incoming, addresses, now)
            elif punch and now >= punch.ends_at:
                self._drop(incoming)
            elif punch and punch.ours and not incoming.is_answered:
                incoming.is_answered = True
                incoming.post(Answer(call.secret, punch.ours, key, code))

    def _start(self, incoming: _Incoming, addresses: Sequence[Address], now: float) -> None:
        call = incoming.call
        if self._allowance.spend(1, now):
            incoming.punch = self._puncher.start(addresses, now, answering=call.secret)
        if incoming.punch:
            incoming.punch.meet(call.site, call.round, incoming.pace, now)
        else:
            self._drop(incoming)

    def _drop(self, incoming: _Incoming) -> None:
        del self._calls[incoming.call.secret]
        if incoming.punch:
            self._puncher.stop(incoming.punch)
