"""Guests coming to tables, to play or to observe, and getting up again."""

from msgspec.structs import replace

from level5.party import MAX_NAME_LENGTH, plain, unique_name
from minigames.othello.rules import play
from minigames.othello.rules.chat import announce
from minigames.othello.rules.state import (
    MAX_GAME_NAME_LENGTH,
    MAX_TABLES,
    Ending,
    Guest,
    Player,
    State,
    Table,
)

CPU_NAME = "CPU"


def join(state: State, guest: Guest, name: str, username: str) -> State:
    name = plain(name, MAX_GAME_NAME_LENGTH)
    wanted = state.table_named(name) if name else state.open_table
    is_shut = wanted and (wanted.is_full or wanted.has_player(guest.owner))
    if is_shut or state.is_cup or state.is_playing(guest.owner):
        return state
    if not (arrival := _walk_to(state, guest, wanted.name if wanted else name, username)):
        return state
    state, guest, table = arrival
    level = state.options.level if guest.is_cpu else None
    player = Player(guest.name, guest.owner, next(iter(guest.seats), None), level)
    return seat(announce(state, table, f"{guest.name} sits down"), table, player)


def observe(state: State, guest: Guest, name: str, username: str) -> State:
    """A game that nobody has opened yet can be waited for."""
    name = plain(name, MAX_GAME_NAME_LENGTH)
    wanted = state.table_named(name)
    if state.is_playing(guest.owner):
        return state
    if state.is_cup:
        return state.with_guest(replace(guest, table=wanted.number)) if wanted else state
    if not (arrival := _walk_to(state, guest, name, username)):
        return state
    state, guest, table = arrival
    return announce(state, table, f"{guest.name} is watching")


def invite(state: State, table: Table, guest: Guest, level: int | None) -> State:
    if table.is_full or state.is_cup:
        return state
    if level:
        return seat(state, table, Player(unique_name(CPU_NAME, [guest.name]), None, None, level))
    spare = next((number for number in guest.seats if number != table.players[0].seat), None)
    name = unique_name(state.name_in(spare, guest), {other.name for other in state.guests})
    return seat(state, table, Player(name, guest.owner, spare))


def seat(state: State, table: Table, player: Player) -> State:
    table = replace(table, players=(*table.players, player))
    return (
        play.start_with_random_colours(state, table) if table.is_full else state.with_table(table)
    )


def leave(state: State, guest: Guest) -> State:
    """Whoever leaves a running game loses it, unless the opponent is not there to win it."""
    return tidy(_stand(state, guest).with_guest(replace(guest, table=None)))


def abandon(state: State, owner: int) -> State:
    """This player's running games end with no result, and leave no record."""
    for table in [t for t in state.tables if t.is_running and t.has_player(owner)]:
        state = _clear(state, table, owner)
    return state


def open_table(state: State, name: str = "") -> tuple[State, Table]:
    table = Table(state.tables_opened, name or state.fresh_name(), state.options.pace)
    return replace(state, tables=(*state.tables, table), tables_opened=table.number + 1), table


def tidy(state: State) -> State:
    """Clear away the tables that nobody is at."""
    in_use = {guest.table for guest in state.guests}
    tables = tuple(table for table in state.tables if table.players or table.number in in_use)
    numbers = {table.number for table in tables}
    remarks = tuple(remark for remark in state.remarks if remark.table in numbers)
    return replace(state, tables=tables, remarks=remarks)


def free_name(state: State, owner: int, wanted: str) -> str:
    return unique_name(wanted, {guest.name for guest in state.guests if guest.owner != owner})


def _clear(state: State, table: Table, owner: int) -> State:
    staying = tuple(p for p in table.players if p.owner not in (owner, None))
    cleared = Table(table.number, table.name, table.pace, players=staying, turn=table.turn + 1)
    return announce(state.with_table(cleared), cleared, "Abandoned: the game ends with no result")


def _walk_to(
    state: State, guest: Guest, name: str, username: str
) -> tuple[State, Guest, Table] | None:
    state = _stand(state, guest)
    if not (table := state.table_named(name)):
        if len(state.tables) >= MAX_TABLES:
            return None
        state, table = open_table(state, name)
    username = free_name(state, guest.owner, plain(username, MAX_NAME_LENGTH) or guest.name)
    guest = replace(guest, name=username, table=table.number)
    return tidy(state.with_guest(guest)), guest, table


def _stand(state: State, guest: Guest) -> State:
    absent = {other.owner for other in state.guests if other.is_away} | {guest.owner}
    for table in [table for table in state.tables if table.has_player(guest.owner)]:
        if table.is_running and all(player.owner in absent for player in table.players):
            state = _clear(state, table, guest.owner)
            continue
        if table.is_running:
            state = play.finish(state, table, Ending.LEFT, table.sides_of(guest.owner)[0].other)
        else:
            state = announce(state, table, f"{guest.name} gets up")
        staying = tuple(p for p in table.players if p.owner not in (guest.owner, None))
        table = state.table(table.number) or table
        state = state.with_table(replace(table, players=staying, offer=None))
    return state
