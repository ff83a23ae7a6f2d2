"""One game at one table: its start, its moves, its end, and offers to take back or play again."""

from msgspec.structs import replace

from level5.party import Dice
from minigames.othello.rules.board import Side, history, passer
from minigames.othello.rules.chat import announce
from minigames.othello.rules.state import (
    OUTCOMES_KEPT,
    Clocks,
    Ending,
    Offer,
    Outcome,
    State,
    Table,
    Timing,
    Wish,
)
from netcode import TICKS_PER_SECOND

GRACE_TICKS = 3 * TICKS_PER_SECOND
"""The clocks wait this long for the first move, while the players find their colours."""

_TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND
_FULLEST_CLOCK = 99 * _TICKS_PER_MINUTE


def start(state: State, table: Table) -> State:
    """The table's first player has black."""
    whole = table.pace.minutes * _TICKS_PER_MINUTE
    clocks = Clocks(GRACE_TICKS, whole, sides=(whole, whole))
    table = _with_moves(replace(table, clocks=clocks, outcome=None), b"")
    black, white = table.players
    sides = f"{black.name} plays Black, {white.name} plays White"
    return announce(state.with_table(table), table, sides)


def start_with_random_colours(state: State, table: Table) -> State:
    dice = Dice(state.seed)
    players = table.players[::-1] if dice.chance(50) else table.players
    return start(replace(state, seed=dice.seed), replace(table, players=players))


def place(state: State, table: Table, side: Side, square: int) -> State:
    """The move must be legal."""
    sides = list(table.clocks.sides)
    if table.pace.timing is Timing.CLOCK:
        sides[side] = min(_FULLEST_CLOCK, sides[side] + table.pace.increment * TICKS_PER_SECOND)
    clocks = replace(table.clocks, grace=0, sides=(sides[0], sides[1]))
    table = _with_moves(replace(table, clocks=clocks), table.moves + bytes([square]))
    if table.position.turn is None:
        return finish(state, table, Ending.PLAYED_OUT, table.position.leader)
    state = state.with_table(table)
    if (stuck := passer(table.moves)) is None:
        return state
    return announce(state, table, f"{table.players[stuck].name} has no move and passes")


def play_out(state: State, table: Table, moves: bytes) -> State:
    """Nothing happens unless the moves are legal, and end the game."""
    try:
        position = history(table.moves + moves)[-1]
    except ValueError:
        return state
    if position.turn is not None:
        return state
    table = _with_moves(table, table.moves + moves)
    return finish(state, table, Ending.PLAYED_OUT, position.leader)


def last_move_of(side: Side, moves: bytes) -> int | None:
    """Its index in `moves`."""
    turns = [position.turn for position in history(moves)[:-1]]
    return max((index for index, turn in enumerate(turns) if turn is side), default=None)


def take_back(state: State, table: Table, side: Side) -> State:
    """A side's last move, and every reply to it. The clocks go back to when that turn began."""
    moves = table.moves[: last_move_of(side, table.moves)]
    clocks = next(iter(table.earlier_clocks[len(moves) :]), table.clocks)
    table = _with_moves(replace(table, clocks=clocks), moves)
    return announce(state.with_table(table), table, f"{table.players[side].name} takes back a move")


def finish(state: State, table: Table, ending: Ending, winner: Side | None) -> State:
    black, white = table.players
    number = state.games_finished + 1
    outcome = Outcome(number, table.name, (black, white), table.moves, ending, winner)
    state = replace(state, outcomes=(*state.outcomes, outcome)[-OUTCOMES_KEPT:])
    table = replace(table, outcome=outcome, offer=None, earlier_clocks=())
    return announce(state.with_table(table), table, describe(outcome))


def describe(outcome: Outcome) -> str:
    """Who won, and how."""
    position, winner = history(outcome.moves)[-1], outcome.winner
    score = "{}–{}".format(*sorted(map(position.score, Side), reverse=True))
    if outcome.ending is Ending.TIMER:
        score += " as time runs out"
    if winner is None:
        return f"A draw, {score}"
    loser = outcome.players[winner.other].name
    how = {
        Ending.FLAG: " on time",
        Ending.RESIGNED: f": {loser} resigned",
        Ending.LEFT: f": {loser} left",
    }
    return f"{outcome.players[winner].name} wins{how.get(outcome.ending, f' {score}')}"


def _with_moves(table: Table, moves: bytes) -> Table:
    clocks = replace(table.clocks, move=table.pace.move_limit * TICKS_PER_SECOND)
    table = replace(table, moves=moves, turn=table.turn + 1, clocks=clocks, offer=None)
    if table.pace.timing is Timing.NONE:
        return table
    return replace(table, earlier_clocks=(*table.earlier_clocks[: len(moves)], clocks))


def may_ask(state: State, table: Table, side: Side, wish: Wish) -> bool:
    if state.is_cup or not table.is_full or (table.offer and table.offer.by is side):
        return False
    if wish is Wish.REMATCH:
        return not table.is_running
    is_owed_an_answer = table.offer and not table.offer.is_declined
    has_moved = last_move_of(side, table.moves) is not None
    return table.is_running and has_moved and not is_owed_an_answer


def ask(state: State, table: Table, side: Side, wish: Wish) -> State:
    """A CPU always agrees, and so does someone on the same sofa."""
    if not may_ask(state, table, side, wish):
        return state
    asker, asked = table.players[side], table.players[side.other]
    is_mutual = table.offer == Offer(Wish.REMATCH, side.other)
    if asked.level or asked.owner == asker.owner or is_mutual:
        return _grant(state, table, Offer(wish, side))
    return state.with_table(replace(table, offer=Offer(wish, side)))


def answer(state: State, table: Table, owner: int, wish: Wish, *, accepts: bool) -> State:
    offer = table.offer
    if not offer or offer.is_declined or offer.wish is not wish:
        return state
    if offer.by.other not in table.sides_of(owner):
        return state
    if accepts:
        return _grant(state, table, offer)
    state = state.with_table(replace(table, offer=replace(offer, is_declined=True)))
    what = "take-back" if wish is Wish.TAKE_BACK else "rematch"
    return announce(state, table, f"{table.players[offer.by.other].name} declines the {what}")


def _grant(state: State, table: Table, offer: Offer) -> State:
    if offer.wish is Wish.TAKE_BACK:
        return take_back(state, table, offer.by)
    return start(state, replace(table, players=table.players[::-1]))
