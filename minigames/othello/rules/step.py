"""One tick of a match: who may do what, and then the clocks."""

from collections.abc import Sequence

from msgspec.structs import replace

from level5.party import Dice, Order
from minigames.othello.rules import chat, commands, cup, play, seating
from minigames.othello.rules.board import Side, squares_in
from minigames.othello.rules.chat import announce
from minigames.othello.rules.state import Clocks, Ending, Guest, State, Table, Timing, cpu_owner


def step(state: State, orders: Sequence[Order]) -> State:
    for order in orders:
        if guest := state.guest(cpu_owner(order.seats[0]) if order.by_cpu else order.member):
            state = _obey(state, guest, order.body)
    return cup.tick(_tick_clocks(state))


def _obey(state: State, guest: Guest, command: commands.Command) -> State:
    match command:
        case commands.Join(name, username):
            return seating.join(state, guest, name, username)
        case commands.Observe(name, username):
            return seating.observe(state, guest, name, username)
        case commands.Leave(resigns):
            is_held = state.is_cup or (state.is_playing(guest.owner) and not resigns)
            return state if is_held else seating.leave(state, guest)
        case commands.Talk(text):
            return chat.say(state, guest, text)
    table = state.table(command.table)
    # This is what keeps an observer's hands off the board.
    is_player = table and table.has_player(guest.owner)
    return _obey_player(state, table, guest, command) if table and is_player else state


def _obey_player(state: State, table: Table, guest: Guest, command: commands.TableCommand) -> State:
    owner, mover = guest.owner, table.to_move
    match command:
        case commands.Place(_, turn, square) if (
            mover is not None and table.mover_for(mover) == owner
        ):
            if turn == table.turn and table.position.flips(square):
                return play.place(state, table, mover, square)
        case commands.PlayOut(_, turn, moves) if state.is_cup and table.has_only_cpus:
            if table.is_running and turn == table.turn:
                return play.play_out(state, table, moves)
        case commands.Resign(_, side) if table.is_running and side in table.sides_of(owner):
            return play.finish(state, table, Ending.RESIGNED, side.other)
        case commands.Ask(_, side, wish) if side in table.sides_of(owner):
            return play.ask(state, table, side, wish)
        case commands.Answer(_, wish, accepts):
            return play.answer(state, table, owner, wish, accepts=accepts)
        case commands.Invite(_, level):
            return seating.invite(state, table, guest, level)
        case commands.SetPace(_, pace) if not (table.is_running or state.is_cup):
            # An offer of a rematch was made under the old pace.
            return state.with_table(replace(table, pace=pace, offer=None))
        case commands.SetLevel(_, level) if not state.is_cup:
            players = tuple(replace(p, level=level) if p.level else p for p in table.players)
            return state.with_table(replace(table, players=players))
    return state


def _tick_clocks(state: State) -> State:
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
