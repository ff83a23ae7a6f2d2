"""What a machine does for the people at it: their half of the secret, and sending their deck."""

from collections.abc import Sequence
from secrets import randbits
from typing import NamedTuple

from level5.party import Agent, AgentSight, Resender, plain
from minigames.wavelength.rules.card_pool import MAX_DECK_NAME_LENGTH, CardPool, Deck, weight
from minigames.wavelength.rules.cards import Card
from minigames.wavelength.rules.commands import Command, DeckPiece
from minigames.wavelength.rules.state import State
from minigames.wavelength.secret_keeper import SecretKeeper

FORGERY = "The host has tampered with this round: it is not what this machine sent."
UNDELIVERED = "Your deck did not get through. Load it again."


class Target(NamedTuple):
    """The agent's report. It names its commitment, since the view may be a deal ahead or behind."""

    commitment: bytes
    angle: int | None


class WavelengthAgent(Agent[State]):
    """The view's one request is a deck to send: its name and its cards."""

    def __init__(self) -> None:
        self._keeper: SecretKeeper | None = None
        self._is_forged = False
        self._upload: DeckUpload | None = None
        self._resender = Resender()

    def act(self, sight: AgentSight[State]) -> Sequence[Command]:
        state, seats = sight.sealed, () if sight.is_cpu else sight.seats  # A CPU keeps its own.
        keeper = self._keeper = self._keeper or SecretKeeper(sight.entropy)
        duty = keeper.owed(state, seats)
        self.report = Target(state.deal.commitment, keeper.target(state))
        was_forged, self._is_forged = self._is_forged, keeper.sees_forgery(state, seats)
        if self._is_forged and not was_forged:
            sight.warn(FORGERY)
        return self._resender.due(duty, self._owed_piece(sight))

    def _owed_piece(self, sight: AgentSight[State]) -> DeckPiece | None:
        for deck in sight.requests:
            self._upload = DeckUpload(*deck)
        upload, pool = self._upload, sight.sealed.pool
        if upload and not upload.has_delivered(pool):
            if sight.seats and (piece := upload.owed(pool)):
                return piece
            sight.warn(UNDELIVERED)
        self._upload = None
        return None


PIECE_BYTES = 330
"""Of cards. With the longest name and all its wrapping, a piece still fits in one command."""


class DeckUpload:
    """A piece goes only when the last is sealed, so a lock never queues behind a whole deck."""

    def __init__(self, name: str, cards: Sequence[Card]) -> None:
        self._name, self._cards = plain(name, MAX_DECK_NAME_LENGTH), tuple(cards)
        self._parcel = randbits(32)
        self._has_begun = False

    def has_delivered(self, pool: CardPool) -> bool:
        return pool.deck.parcel == self._parcel

    def owed(self, pool: CardPool) -> DeckPiece | None:
        """None once another deck has swept this one away: to start over would sweep that away."""
        deck = pool.arriving
        start = len(deck.cards) if deck and deck.parcel == self._parcel else 0
        if self._has_begun and not start:
            return None
        self._has_begun = start > 0
        end = start + 1
        while end < len(self._cards) and weight(self._cards[start : end + 1]) <= PIECE_BYTES:
            end += 1
        piece = Deck(self._name, self._parcel, len(self._cards), self._cards[start:end])
        return DeckPiece(start, piece)
