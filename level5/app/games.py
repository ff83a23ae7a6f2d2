"""Finds the installed games, through the entry-point group `level5.games`."""

import logging
from collections.abc import Sequence
from functools import cache
from importlib.metadata import EntryPoints, entry_points, version
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from level5.app.problems import Problem
from level5.party import Game, Practice

if TYPE_CHECKING:  # A headless run imports no view.
    from level5.ui.game_view import GameView

DEFAULT_GAME = "level5"


@cache
def installed_games() -> dict[str, Game[Any]]:
    """By id, with the default game first."""
    games = {}
    for entry in entry_points(group="level5.games"):
        try:
            game = entry.load()
            games[game.id] = game
        except Exception as error:  # Someone else's broken package must not stop the rest.
            logging.warning("The game %r cannot be loaded: %s", entry.name, error)
    if DEFAULT_GAME not in games:
        raise Problem("LEVEL 5 is not fully installed. Run scripts/play, or: pip install .")
    return dict(sorted(games.items(), key=lambda item: (item[0] != DEFAULT_GAME, item[0])))


@cache
def game_commands() -> EntryPoints:
    """Such as `level5 othello`. Each is a `main(arguments, program)` that returns the status."""
    return entry_points(group="level5.commands")


@cache
def release() -> str:
    return version("level5")


def view_of(game: str) -> "type[GameView[Any]]":
    view: type[GameView[Any]] = _resolve(installed_games()[game].view)
    return view


_resolve = cache(resolve_name)


def practices_of(game: Game[Any]) -> Sequence[Practice]:
    return game.practices or [Practice("Play", game.blurb, cpus=game.min_players - 1)]
