"""What a member can ask of a match. The rules decide whether that member may."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from level5.party import SEATS, SeatNumber
from minigames.wavelength.rules.card_pool import Deck, DeckSize, Word32
from minigames.wavelength.rules.cards import ClueText, Record
from minigames.wavelength.rules.dial import Angle
from minigames.wavelength.rules.secret import SECRET_BYTES
from minigames.wavelength.rules.state import Wish

FullToken: TypeAlias = Annotated[bytes, Meta(min_length=SECRET_BYTES, max_length=SECRET_BYTES)]


class Commit(Record, frozen=True, tag=0):
    deal: Word32
    commitment: FullToken
    is_scripted: bool = False


class Nonce(Record, frozen=True, tag=1):
    """It names the commitment, which so cannot be chosen to suit it."""

    deal: Word32
    commitment: FullToken
    nonce: FullToken


class Redraw(Record, frozen=True, tag=2):
    deal: Word32


class Clue(Record, frozen=True, tag=3):
    deal: Word32
    text: ClueText


class Lock(Record, frozen=True, tag=4):
    """It carries the angle, because a seat's buttons travel apart and may be sealed later."""

    deal: Word32
    seat: SeatNumber
    angle: Angle


class Reveal(Record, frozen=True, tag=5):
    """It names the lock that it answers, and is false for any other."""

    deal: Word32
    secret: FullToken
    lock: Annotated[tuple[Angle, ...], Meta(max_length=SEATS - 1)]


class Lost(Record, frozen=True, tag=6):
    """The Guide's machine no longer has the secret."""

    deal: Word32


class Answer(Record, frozen=True, tag=7):
    """To the end screen, for all the sender's seats."""

    wish: Wish


class DeckPiece(Record, frozen=True, tag=8):
    """A deck with only those of its cards that follow the first `start`."""

    start: DeckSize
    piece: Deck


DealCommand: TypeAlias = Commit | Nonce | Redraw | Clue | Lock | Reveal | Lost
Command: TypeAlias = DealCommand | Answer | DeckPiece
