"""Where cards come from: the players' own deck, the stock, and the memory of those used."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from level5.party import Dice, plain
from minigames.wavelength.rules.cards import MAX_END_LENGTH, Card, Record
from minigames.wavelength.rules.clues import CLUES
from minigames.wavelength.rules.stock import STOCK

MAX_DECK_CARDS = 500
MAX_DECK_BYTES = 32_000
MAX_DECK_NAME_LENGTH = 24
USED_KEPT = 2000

Word32: TypeAlias = Annotated[int, Meta(ge=0, lt=2**32)]
DeckName: TypeAlias = Annotated[str, Meta(max_length=MAX_DECK_NAME_LENGTH)]
DeckSize: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_DECK_CARDS)]
Cards: TypeAlias = Annotated[tuple[Card, ...], Meta(max_length=MAX_DECK_CARDS)]


class Deck(Record, frozen=True):
    """With no cards, it is the choice of the stock alone."""

    name: DeckName = ""
    parcel: Word32 = 0
    """Chosen by the sender, to tell its pieces from anyone else's."""
    size: DeckSize = 0
    cards: Cards = ()


class CardPool(Record, frozen=True):
    deck: Deck = Deck()
    used: Annotated[tuple[Word32, ...], Meta(max_length=USED_KEPT)] = ()
    """The keys of cards, oldest first."""
    arriving: Deck | None = None


class _Memory(Record, frozen=True):
    version: Literal[1]
    pool: CardPool


def draw(pool: CardPool, dice: Dice, *, with_clues: bool) -> tuple[CardPool, Card]:
    """An unused card, from the own deck while that lasts. Failing all, the one longest unseen."""
    piles = [tuple(CLUES)] if with_clues else [pool.deck.cards, STOCK]
    ages = {key: age for age, key in enumerate(pool.used)}
    unused = ([card for card in pile if card.key not in ages] for pile in piles)
    if choices := next(filter(None, unused), None):
        card = dice.pick(choices)
    else:
        card = min((card for pile in piles for card in pile), key=lambda card: ages[card.key])
    key = card.key
    used = (*(other for other in pool.used if other != key), key)
    return replace(pool, used=used[-USED_KEPT:]), card


def receive(pool: CardPool, start: int, piece: Deck) -> CardPool:
    """A first piece sweeps away any deck that was under way. The last one puts its deck in play."""
    name = plain(piece.name, MAX_DECK_NAME_LENGTH)
    deck = replace(piece, name=name, cards=()) if start == 0 else pool.arriving
    if not deck or (deck.parcel, len(deck.cards)) != (piece.parcel, start):
        return pool
    cards = deck.cards + piece.cards
    if len(cards) > deck.size or weight(cards) > MAX_DECK_BYTES or not all(map(_is_plain, cards)):
        return replace(pool, arriving=None)
    deck = replace(deck, cards=cards)
    if len(cards) < deck.size:
        return replace(pool, arriving=deck)
    return replace(pool, deck=deck, arriving=None)


def weight(cards: Sequence[Card]) -> int:
    return len(msgspec.msgpack.encode(cards))


def remember(pool: CardPool) -> bytes:
    return msgspec.msgpack.encode(_Memory(1, replace(pool, arriving=None)))


def recall(memory: bytes) -> CardPool:
    try:
        return msgspec.msgpack.decode(memory, type=_Memory).pool
    except ValueError:  # There is none before a room's first match.
        return CardPool()


def _is_plain(card: Card) -> bool:
    return all(end == plain(end, MAX_END_LENGTH) for end in (card.left, card.right))
