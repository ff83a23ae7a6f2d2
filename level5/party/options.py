"""A game's typed options, from the `KEY=VALUE` texts that a room keeps."""

from collections.abc import Iterable
from enum import Enum, EnumType
from typing import Any, cast, get_args, get_type_hints

import msgspec

from level5.party.game import Game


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


def _values_of(game: Game[Any], key: str) -> list[str]:
    """Those of an option that is an enum, or an enum or None."""
    kind = get_type_hints(game.options_type)[key]
    enums = [each for each in (kind, *get_args(kind)) if isinstance(each, EnumType)]
    return [str(member.value) for enum in enums for member in cast(type[Enum], enum)]
