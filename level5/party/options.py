"""A game's typed options, and its mode, from the `KEY=VALUE` texts that a room keeps."""

from collections.abc import Iterable
from enum import Enum, EnumType
from typing import Any, cast, get_args, get_type_hints

import msgspec

from level5.party.game import Game
from level5.party.menus import GameMode
from level5.party.room import OptionTexts

MODE_KEY = "mode"


def read_options(game: Game[Any], texts: Iterable[tuple[str, str]]) -> Any:
    """Raises `ValueError`, in words for the person who typed them."""
    known = game.options_type.__struct_fields__
    values = {key.replace("-", "_"): value for key, value in texts}
    for key, value in values.items():
        if key not in known:
            choice = f"It has: {', '.join(known)}." if known else "It has none."
            raise ValueError(f"{game.title} has no option {key!r}. {choice}")
        try:
            msgspec.convert({key: value}, game.options_type, strict=False)
        except msgspec.ValidationError as error:
            reason = str(error).partition(" - at ")[0].partition(", got")[0].replace("`", "")
            reason = reason.replace(" | null", "").replace(
                "Expected int", "Expected a whole number"
            )
            if values_taken := _values_of(game, key):
                reason = f"It can be: {', '.join(values_taken)}"
            raise ValueError(f"The option {key} cannot be {value!r}. {reason}.") from error
    return msgspec.convert(values, game.options_type, strict=False)


def mode_of(game: Game[Any], options: OptionTexts) -> GameMode | None:
    """None for a game without modes. A value that names none of them gives the first."""
    value = dict(options).get(MODE_KEY)
    default = next(iter(game.modes), None)
    return next((mode for mode in game.modes if mode.value == value), default)


def explained_mode(game: Game[Any], options: OptionTexts) -> tuple[str, str]:
    """The mode's label and note, from `modes` or a choice's `notes`. Both are empty without one."""
    if mode := mode_of(game, options):
        return mode.label, mode.note
    value = dict(options).get(MODE_KEY, "")
    for choice in game.choices:
        value_offered = value if value in choice.values else ""
        if choice.key == MODE_KEY and value_offered in choice.notes:
            return choice.values.get(value_offered, choice.label), choice.notes[value_offered]
    return "", ""


def _values_of(game: Game[Any], key: str) -> list[str]:
    """Those of an option that is an enum, or an enum or None."""
    kind = get_type_hints(game.options_type)[key]
    enums = [each for each in (kind, *get_args(kind)) if isinstance(each, EnumType)]
    return [str(member.value) for enum in enums for member in cast(type[Enum], enum)]
