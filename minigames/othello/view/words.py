"""How the state of a table is put into words."""

from collections.abc import Sequence

from msgspec.structs import replace

from level5.views import measure, palette
from minigames.othello.rules import play
from minigames.othello.rules.board import Side, passer
from minigames.othello.rules.state import Offer, Pace, Player, Table, Timing, Wish
from minigames.othello.view.model import ViewModel
from netcode import TICKS_PER_SECOND

SHORT_OF_TIME_SECONDS = 10
HURRY_SECONDS = 3
"""The same, for the limit on one move."""


def seconds(ticks: int) -> int:
    """Rounded up, so that no clock shows zero while it still runs."""
    return -(-ticks // TICKS_PER_SECOND)


def clock(ticks: int) -> str:
    return "{}:{:02}".format(*divmod(seconds(ticks), 60))


def time_colour(ticks: int, short_seconds: int = SHORT_OF_TIME_SECONDS) -> palette.Colour:
    return palette.RED if seconds(ticks) <= short_seconds else palette.WHITE


def pace(pace: Pace) -> str:
    return {
        Timing.NONE: "No time limit",
        Timing.TIMER: f"{pace.minutes} min timer",
        Timing.CLOCK: f"Clocks {pace.minutes}+{pace.increment}",
    }[pace.timing]


def lobby(model: ViewModel) -> str:
    """The button that ends the match. Practice has no lobby to speak of."""
    return "Lobby" if model.stage.is_online else "Finish"


def offer_to_us(model: ViewModel, table: Table) -> Offer | None:
    offer = table.offer
    return (
        offer if offer and not offer.is_declined and offer.by.other in model.sides(table) else None
    )


def status(model: ViewModel, table: Table, width: int) -> tuple[str, palette.Colour]:
    """What everyone at the table is waiting for. Where names are too long, colours stand in."""
    words, colour = _status(model, table)
    if measure(words) <= width:
        return words, colour
    outcome = table.outcome and replace(table.outcome, players=_by_colour(table.outcome.players))
    return _status(model, replace(table, players=_by_colour(table.players), outcome=outcome))


def _by_colour(players: Sequence[Player]) -> tuple[Player, ...]:
    return tuple(replace(p, name=side.label) for side, p in zip(Side, players, strict=False))


def _status(model: ViewModel, table: Table) -> tuple[str, palette.Colour]:
    offer, side = table.offer, table.to_move
    if offer and not offer.is_declined and side is None:
        return f"{table.players[offer.by].name} wants a rematch", palette.GREEN
    if table.outcome:
        return play.describe(table.outcome), palette.WHITE
    if side is None and table.turn and not table.players:
        return "Abandoned", palette.WHITE
    if side is None:
        return "Waiting for an opponent" if table.players else "Waiting for players", palette.SILVER
    if away := next(filter(model.state.is_away, table.players), None):
        is_timed = table.pace.timing is not Timing.NONE
        return f"{away.name} is away{'. Time stands still' * is_timed}", palette.GOLD
    if offer and not offer.is_declined and offer.wish is Wish.TAKE_BACK:
        return f"{table.players[offer.by].name} asks to take back", palette.GREEN
    return _turn(model, table, side)


def _turn(model: ViewModel, table: Table, side: Side) -> tuple[str, palette.Colour]:
    name = table.players[side].name
    words = "Your turn" if model.only_side(table) is side else f"{name}'s turn"
    words += "" if passer(table.moves) is None else " again"
    words += "" if name == side.label else f" ({side.label})"
    return words, palette.YELLOW if side in model.sides(table) else palette.SILVER
