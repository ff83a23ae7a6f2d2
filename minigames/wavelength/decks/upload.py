"""Sends a deck to the room, a piece at a time."""

from collections.abc import Sequence
from secrets import randbits

from level5.party import plain
from minigames.wavelength.rules.card_pool import MAX_DECK_NAME_LENGTH, CardPool, Deck, weight
from minigames.wavelength.rules.cards import Card
from minigames.wavelength.rules.commands import DeckPiece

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
