"""bests.toml: each game's personal bests, where higher is better."""

from collections.abc import Mapping

from msgspec import Struct

from level5.storage.home import home
from level5.storage.store import Store


class Bests(Struct, frozen=True):
    games: dict[str, dict[str, int]] = {}

    def raised(self, game: str, figures: Mapping[str, int]) -> "Bests":
        old = self.games.get(game, {})
        new = {name: max(figure, old.get(name, figure)) for name, figure in figures.items()}
        return Bests(self.games | {game: old | new})


def open_bests() -> Store[Bests]:
    return Store(home() / "bests.toml", Bests, version=1)
