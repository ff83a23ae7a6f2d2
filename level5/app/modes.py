"""What the menus offer in each of a game's modes, and which one the player chose last."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from level5.party import Choice, Game, GameMode, Lesson, Practice
from level5.party.options import MODE_KEY, mode_of
from level5.party.room import OptionTexts

_T = TypeVar("_T", Choice, Practice)


def blurb_of(game: Game[Any], mode: GameMode | None) -> str:
    return mode.blurb if mode and mode.blurb else game.blurb


def lessons_of(game: Game[Any], mode: GameMode | None) -> Sequence[Lesson]:
    return mode.lessons if mode and mode.lessons else game.lessons


def offered(things: Sequence[_T], mode: GameMode | None) -> list[_T]:
    return [each for each in things if not (mode and each.modes) or mode.value in each.modes]


def with_mode(game: Game[Any], options: OptionTexts, value: str | None) -> OptionTexts:
    """The default goes without saying, and so does a value that the game does not have."""
    if not game.modes:
        return options
    others = tuple(pair for pair in options if pair[0] != MODE_KEY)
    return (*others, *((MODE_KEY, m.value) for m in game.modes[1:] if m.value == value))


def with_remembered_mode(
    game: Game[Any], options: OptionTexts, remembered: Mapping[str, str]
) -> OptionTexts:
    """A mode in `options` comes first, and so does the default where only it heeds one of them."""
    if MODE_KEY in dict(options):
        return options
    chosen = with_mode(game, options, remembered.get(game.id))
    given = [choice for choice in game.choices if choice.key in dict(options)]
    heeded = offered(given, mode_of(game, chosen))
    is_lost = any(choice not in heeded for choice in offered(given, mode_of(game, options)))
    return options if is_lost else chosen


def with_team_mode(game: Game[Any], options: OptionTexts, value: str | None) -> OptionTexts:
    """For a fight from the gallery: that mode if it is one with a best, and else the default."""
    mode = next((mode for mode in game.modes if mode.value == value and mode.best), None)
    return (*options, (MODE_KEY, (mode or game.modes[0]).value)) if game.modes else options


def bests_of_mode(
    game: Game[Any], mode: GameMode | None, bests: Mapping[str, int]
) -> dict[str, int]:
    others = {other.best for other in game.modes if other != mode}
    return {name: figure for name, figure in bests.items() if name not in others}


def name_of_best(game: Game[Any], best: str) -> str:
    """With its mode, which the stored name may leave out."""
    ending = next((f" in {mode.label}" for mode in game.modes if mode.best == best), "")
    return best.removesuffix(ending) + ending
