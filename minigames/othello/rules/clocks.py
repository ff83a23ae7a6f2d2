"""Time passing at the tables."""

from msgspec.structs import replace

from level5.party import Dice
from minigames.othello.rules import play
from minigames.othello.rules.board import Side, squares_in
from minigames.othello.rules.chat import announce
from minigames.othello.rules.options import Timing
from minigames.othello.rules.state import Clocks, Ending, Hall, Table


def tick(hall: Hall) -> Hall:
    """A table's clocks stand still while one of its players is away."""
    timed = [t for t in hall.tables if t.pace.timing is not Timing.NONE and t.is_running]
    if not timed:
        return hall
    away = {guest.owner for guest in hall.guests if guest.is_away}
    ticked = {
        table.number: replace(table, clocks=_ticked(table))
        for table in timed
        if not any(player.owner in away for player in table.players)
    }
    hall = replace(hall, tables=tuple(ticked.get(table.number, table) for table in hall.tables))
    for table in ticked.values():
        hall = _enforce(hall, table)
    return hall


def _ticked(table: Table) -> Clocks:
    clocks = table.clocks
    if clocks.grace:
        return replace(clocks, grace=clocks.grace - 1)
    if table.pace.timing is Timing.TIMER:
        return replace(clocks, game=max(0, clocks.game - 1), move=max(0, clocks.move - 1))
    black, white = (max(0, clocks.sides[side] - (side is table.to_move)) for side in Side)
    return replace(clocks, sides=(black, white))


def _enforce(hall: Hall, table: Table) -> Hall:
    clocks, side = table.clocks, table.to_move
    if side is None:
        return hall
    if table.pace.timing is Timing.CLOCK:
        return hall if clocks.sides[side] else play.finish(hall, table, Ending.FLAG, side.other)
    if not clocks.game:
        return play.finish(hall, table, Ending.TIMER, table.position.leader)
    if clocks.move:
        return hall
    dice = Dice(hall.seed)
    square = dice.pick([*squares_in(table.position.legal_moves)])
    news = f"{table.players[side].name} took too long: a random move is played"
    return play.place(announce(replace(hall, seed=dice.seed), table, news), table, side, square)
