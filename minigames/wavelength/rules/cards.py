"""Cards and clues, and what makes one valid."""

import zlib
from typing import Annotated, TypeAlias
from unicodedata import ucd_3_2_0

from msgspec import Meta, Struct

MAX_END_LENGTH = 40
MAX_CLUE_LENGTH = 40

End: TypeAlias = Annotated[str, Meta(min_length=1, max_length=MAX_END_LENGTH)]
ClueText: TypeAlias = Annotated[str, Meta(max_length=MAX_CLUE_LENGTH)]


class Record(Struct, frozen=True, array_like=True):
    """Whatever travels in a command or a snapshot."""


class Card(Record, frozen=True):
    left: End
    right: End

    def __str__(self) -> str:
        return f"{self.left} – {self.right}"

    @property
    def key(self) -> int:
        """Stands for the card among those used, whichever deck it came from."""
        return zlib.crc32(f"{self.left}\n{self.right}".encode())


def has_digits(text: str) -> bool:
    """In any script, and ½ too. By a frozen Unicode table, so that every Python agrees."""
    return any(ucd_3_2_0.category(character).startswith("N") for character in text)
