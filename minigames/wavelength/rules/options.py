"""The options of a match."""

from typing import Annotated

from msgspec import Meta, Struct

ROUND_COUNTS = (5, 10, 15, 20)
TALK, ONE_CLUE = "talk", "clue"


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: int = 5
    mode: str = TALK
    live: bool = False
    """Whether the Guide watches the needles move."""
    seconds: Annotated[int, Meta(ge=0, le=600)] = 0
    """To give a clue, and then again to place the needles. With 0 there is no clock."""
    rematch: bool = True
    """Whether the end screen waits for an answer."""

    def __post_init__(self) -> None:
        if self.rounds not in ROUND_COUNTS:
            raise ValueError("Choose 5, 10, 15 or 20")
        if self.mode not in (TALK, ONE_CLUE):
            raise ValueError(f"Choose {TALK} or {ONE_CLUE}")
