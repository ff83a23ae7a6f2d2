"""A machine's private half of commit and reveal, for its agent and for a CPU player alike."""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass

from minigames.wavelength.rules import rounds
from minigames.wavelength.rules.commands import Command, Commit, Lost, Nonce, Reveal
from minigames.wavelength.rules.secret import SECRET_BYTES, commitment_to, target_of
from minigames.wavelength.rules.state import Phase, State

DEALS_KEPT = 8
"""More than one, because a room that splits and merges can come back to an older deal."""


@dataclass
class _Secret:
    deal: int
    value: bytes
    commitment: bytes
    nonce: bytes | None = None
    """The first that it was seen with."""
    lock: tuple[int, ...] | None = None
    """The one that it was revealed for."""


class SecretKeeper:
    """Show it only sealed states. Nothing that it holds is ever written down."""

    def __init__(self, entropy: Callable[[int], bytes], *, is_scripted: bool = False) -> None:
        self._entropy, self._is_scripted = entropy, is_scripted
        self._secrets: deque[_Secret] = deque(maxlen=DEALS_KEPT)
        self._nonces: deque[Nonce] = deque(maxlen=DEALS_KEPT)
        self._has_seen_a_deal_begin = False

    def target(self, state: State) -> int | None:
        """Known only to the Guide's machine, from the nonce on."""
        secret = self._unspent(state)
        return target_of(secret.value, state.deal.nonce) if secret and state.deal.nonce else None

    def sees_forgery(self, state: State, seats: Collection[int]) -> bool:
        """Whether the log has what only a dishonest host could have put there."""
        deal = state.deal
        if secret := self._secret(state):
            is_scored = state.phase is Phase.SHOW and state.rounds[-1].target is not None
            return is_scored and (secret.nonce, secret.lock) != (deal.nonce, deal.lock)
        sent = [(nonce.commitment, nonce.nonce) for nonce in self._nonces]
        is_in_my_name = self._has_seen_a_deal_begin and deal.witness in seats
        return is_in_my_name and (deal.commitment, deal.nonce) not in sent

    def owed(self, state: State, seats: Collection[int]) -> Command | None:
        """What these seats now owe the room."""
        deal, phase = state.deal, state.phase
        self._has_seen_a_deal_begin |= not deal.nonce
        if deal.guide in seats and phase is Phase.COMMIT:
            return Commit(deal.number, self._fresh(deal.number).commitment, self._is_scripted)
        if deal.guide in seats and phase < Phase.SHOW:
            if not (secret := self._unspent(state)):
                return Lost(deal.number)
            secret.nonce = deal.nonce or None
            if phase is Phase.REVEAL:
                secret.lock = deal.lock
                return Reveal(deal.number, secret.value, deal.lock)
        if phase is Phase.NONCE and any(seat in seats for seat in rounds.witnesses(state)):
            named = deal.number, deal.commitment
            if not self._nonces or (self._nonces[-1].deal, self._nonces[-1].commitment) != named:
                self._nonces.append(Nonce(*named, self._entropy(SECRET_BYTES)))
            return self._nonces[-1]
        return None

    def _fresh(self, deal: int) -> _Secret:
        last = self._secrets[-1] if self._secrets else None
        if not last or last.deal != deal or last.nonce:
            value = self._entropy(SECRET_BYTES)
            self._secrets.append(_Secret(deal, value, commitment_to(value)))
        return self._secrets[-1]

    def _secret(self, state: State) -> _Secret | None:
        return next((s for s in self._secrets if s.commitment == state.deal.commitment), None)

    def _unspent(self, state: State) -> _Secret | None:
        """A secret serves one nonce and one lock, however the log is wound back."""
        secret, deal = self._secret(state), state.deal
        if not secret or secret.nonce not in (None, deal.nonce):
            return None
        is_same_lock = state.phase >= Phase.REVEAL and secret.lock == deal.lock
        return secret if secret.lock is None or is_same_lock else None
