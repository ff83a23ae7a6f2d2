"""gallery.toml: the opponents that this player has beaten, newest first, and the hats won."""

from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from level5.storage.home import home
from level5.storage.store import Store

TROPHIES_KEPT = 500
"""The file must stay well under the size at which a `Store` calls it damaged."""


class KeptTrophy(Struct, frozen=True):
    game: str
    name: str
    options: dict[str, str]
    """Those of a match against him. They spell him out, so no generator is needed."""
    day: date
    """Of the first win, on the player's own calendar."""
    team: tuple[str, ...] = ()
    hat: str = ""
    note: str = ""
    wins: int = 1

    def is_same_as(self, other: "KeptTrophy") -> bool:
        return (self.game, self.options) == (other.game, other.options)


class Gallery(Struct, frozen=True):
    hats: tuple[str, ...] = ()
    """Kept apart, so that none goes when an old trophy does."""
    trophies: tuple[KeptTrophy, ...] = ()

    def with_win(self, won: KeptTrophy) -> "Gallery":
        """Beating him again counts a win, and keeps the day and the team of the first."""
        known = next((old for old in self.trophies if old.is_same_as(won)), None)
        first = replace(known, wins=known.wins + 1) if known else won
        others = (old for old in self.trophies if old is not known)
        hats = tuple(dict.fromkeys(filter(None, (*self.hats, won.hat))))
        return Gallery(hats, (first, *others)[:TROPHIES_KEPT])


def open_gallery() -> Store[Gallery]:
    return Store(home() / "gallery.toml", Gallery, version=1)
