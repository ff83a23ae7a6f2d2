"""Time passing at the tables."""

from msgspec.structs import replace

from level5.party import Dice
from minigames.othello.rules import play
from minigames.othello.rules.board import Side, squares_in
from minigames.othello.rules.chat import announce
from minigames.othello.rules.options import Timing
from minigames.othello.rules.state import Clocks, Ending, State, Table


def tick(state: State) -> State:
    """A table's clocks stand still while one of its players is away."""
    timed = [t for t in state.tables if t.pace.timing is not Timing.NONE and t.is_running]
    if not timed:
        return state
    away = {guest.owner for guest in state.guests if guest.is_away}
    ticked = {
        table.number: replace(table, clocks=_ticked(table))
        for table in timed
        if not any(player.owner in away for player in table.players)
    }
    state = replace(state, tables=tuple(ticked.get(table.number, table) for table in state.tables))
    for table in ticked.values():
        state = _enforce(state, table)
    return state


def _ticked(table: Table) -> Clocks:
    clocks = table.clocks
    if clocks.grace:
        return replace(clocks, grace=clocks.grace - 1)
    if table.pace.timing is Timing.TIMER:
        return replace(clocks, game=max(0, clocks.game - 1), move=max(0, clocks.move - 1))
    black, white = (max(0, clocks.sides[side] - (side is table.to_move)) for side in Side)
    return replace(clocks, sides=(black, white))


def _enforce(state: State, table: Table) -> State:
    clocks, side = table.clocks, table.to_move
    if side is None:
        return state
    if table.pace.timing is Timing.CLOCK:
        return state if clocks.sides[side] else play.finish(state, table, Ending.FLAG, side.other)
    if not clocks.game:
        return play.finish(state, table, Ending.TIMER, table.position.leader)
    if clocks.move:
        return state
    dice = Dice(state.seed)
    square = dice.pick([*squares_in(table.position.legal_moves)])
    news = f"{table.players[side].name} took too long: a random move is played"
    return play.place(announce(replace(state, seed=dice.seed), table, news), table, side, square)
