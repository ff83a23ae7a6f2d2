"""How the state of a table is put into words."""

from level5.ui import palette
from level5.ui.palette import Colour
from minigames.othello.rules import play
from minigames.othello.rules.board import Side, passer
from minigames.othello.rules.options import Pace, Timing
from minigames.othello.rules.state import Offer, Table, Wish
from minigames.othello.view.desk import Desk
from netcode import TICKS_PER_SECOND

SHORT_OF_TIME_SECONDS = 10


def seconds(ticks: int) -> int:
    """Rounded up, so that no clock shows zero while it still runs."""
    return -(-ticks // TICKS_PER_SECOND)


def clock(ticks: int) -> str:
    return "{}:{:02}".format(*divmod(seconds(ticks), 60))


def time_colour(ticks: int, short_seconds: int = SHORT_OF_TIME_SECONDS) -> Colour:
    return palette.RED if seconds(ticks) <= short_seconds else palette.WHITE


def pace(pace: Pace) -> str:
    return {
        Timing.NONE: "No time limit",
        Timing.TIMER: f"{pace.minutes} min timer",
        Timing.CLOCK: f"Clocks {pace.minutes}+{pace.increment}",
    }[pace.timing]


def offer_to_us(desk: Desk, table: Table) -> Offer | None:
    offer = table.offer
    return (
        offer if offer and not offer.is_declined and offer.by.other in desk.sides(table) else None
    )


def status(desk: Desk, table: Table) -> tuple[str, Colour]:
    """What everyone at the table is waiting for."""
    offer, side = table.offer, table.to_move
    if offer and not offer.is_declined and side is None:
        return f"{table.players[offer.by].name} wants a rematch", palette.GREEN
    if table.outcome:
        return play.describe(table.outcome), palette.WHITE
    if side is None:
        return "Waiting for an opponent" if table.players else "Waiting for players", palette.SILVER
    if away := next(filter(desk.hall.is_away, table.players), None):
        is_timed = table.pace.timing is not Timing.NONE
        return f"{away.name} is reconnecting{'. Time stands still' * is_timed}", palette.GOLD
    if offer and not offer.is_declined and offer.wish is Wish.TAKE_BACK:
        return f"{table.players[offer.by].name} asks to take back", palette.GREEN
    return turn(desk, table, side)


def turn(desk: Desk, table: Table, side: Side) -> tuple[str, Colour]:
    ours, player = desk.sides(table), table.players[side]
    words = "Your turn" if ours == [side] else f"{player.name}'s turn"
    words += " again" if passer(table.moves) is not None else ""
    return f"{words} ({side.label})", palette.YELLOW if side in ours else palette.SILVER
