"""Today's run: a match whose seed is the UTC date, such as 20300131, with no other option."""

from datetime import UTC, date, datetime, timedelta
from typing import Any

from level5.app.modes import with_mode
from level5.party import Game, GameMode
from level5.party.options import MODE_KEY, mode_of
from level5.party.room import Match, OptionTexts
from level5.storage.daily import DailyRun

SEED_KEY = "seed"


def now() -> datetime:
    return datetime.now(UTC)


def modes_of(game: Game[Any]) -> list[GameMode]:
    """Those with a daily run, which takes a seed to share and a best to beat."""
    has_seed = SEED_KEY in game.options_type.__struct_fields__
    return [mode for mode in game.modes if has_seed and mode.best]


def options_for(mode: GameMode, day: date) -> OptionTexts:
    return (SEED_KEY, f"{day:%Y%m%d}"), (MODE_KEY, mode.value)


def day_of(game: Game[Any], options: OptionTexts) -> date | None:
    """The day whose run this is. A room that picked it before midnight may still play it."""
    if not (mode := mode_of(game, options)) or mode not in modes_of(game):
        return None
    days, picked = (now().date() - timedelta(ago) for ago in (0, 1)), with_mode(game, options, None)
    return next((d for d in days if picked == options_for(mode, d)[:1]), None)


def run_of(game: Game[Any], mode: GameMode, day: date, match: Match, figure: int) -> DailyRun:
    card = game.scorecard(match.state)
    players = sum(map(bool, match.names))
    parts = [
        f"{game.title} daily {day}",
        f"{mode.label}, {'solo' if players == 1 else f'team of {players}'}",
        game.summary(match.state),
    ]
    if card and card.opponent:
        parts.append("{} had {}% left".format(*card.opponent))
    return DailyRun(game.id, mode.value, day, figure, " | ".join(parts))
