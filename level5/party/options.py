"""A game's typed options, from the `KEY=VALUE` texts that a room keeps."""

from collections.abc import Iterable
from typing import Any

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
            raise ValueError(f"The option {key} cannot be {value!r}. {reason}.") from error
    return msgspec.convert(values, game.options_type, strict=False)
