"""The internet invite, such as L5-ACDE-FHJK-MNPR-TUVW-XY34: a room's token, and no address."""

import re
import unicodedata
import zlib
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

CODE_LETTERS = "ACDEFHJKMNPRTUVWXY34679"
"""None that is read or heard as another."""
TOKEN_BYTES = 10
MISTYPED = "That invite has a wrong or missing character. Compare it with the host's, or paste it."

_PREFIX = "L5"
_LENGTH = 20
_GROUP = 4
_CHECKS = 521
"""As many as fit beside the token in 20 letters. One slip in this many goes unnoticed."""


@dataclass(frozen=True)
class InternetInvite:
    token: bytes

    def __str__(self) -> str:
        number = int.from_bytes(self.token) * _CHECKS + zlib.crc32(self.token) % _CHECKS
        base = len(CODE_LETTERS)
        letters = "".join(CODE_LETTERS[number // base**place % base] for place in range(_LENGTH))
        return "-".join([_PREFIX, *re.findall(f".{{{_GROUP}}}", letters)])

    @classmethod
    def find(cls, text: str) -> Self | None:
        """Whatever its case, and whatever stands between its letters or round them."""
        pattern = f"(?={_PREFIX}([{CODE_LETTERS}]{{{_LENGTH}}}))"
        for letters in re.findall(pattern, letters_of(text)):
            base = len(CODE_LETTERS)
            number = sum(CODE_LETTERS.index(c) * base**place for place, c in enumerate(letters))
            with suppress(OverflowError):
                token = (number // _CHECKS).to_bytes(TOKEN_BYTES)
                if zlib.crc32(token) % _CHECKS == number % _CHECKS:
                    return cls(token)
        return None


def resembles_invite(text: str) -> bool:
    """Whether it was meant for one, even if `find` finds none."""
    letters, has_parts = letters_of(text), re.search(r"/|\w[.:]\w", text)
    is_near = letters.startswith(_PREFIX) and len(letters) >= _LENGTH - _GROUP and not has_parts
    return is_near or InternetInvite.find(text) is not None


def letters_of(text: str) -> str:
    return re.sub("[^A-Z0-9]", "", unicodedata.normalize("NFKC", text).upper())
