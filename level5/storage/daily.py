"""daily.toml: the player's best in each day's run, newest first."""

from datetime import date

from msgspec import Struct

from level5.storage.home import home
from level5.storage.store import Store

RUNS_KEPT = 400


class DailyRun(Struct, frozen=True):
    game: str
    mode: str
    day: date
    """In UTC."""
    figure: int
    """The mode's figure in `Game.bests`."""
    line: str
    """To copy and share."""


class DailyBests(Struct, frozen=True):
    runs: tuple[DailyRun, ...] = ()

    def best(self, game: str, mode: str, day: date) -> DailyRun | None:
        return next((r for r in self.runs if (r.game, r.mode, r.day) == (game, mode, day)), None)

    def raised(self, run: DailyRun) -> "DailyBests":
        old = self.best(run.game, run.mode, run.day)
        if old and old.figure >= run.figure:
            return self
        return DailyBests((run, *(other for other in self.runs if other is not old))[:RUNS_KEPT])


def open_daily_bests() -> Store[DailyBests]:
    return Store(home() / "daily.toml", DailyBests, version=1)
