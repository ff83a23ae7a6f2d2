"""Guests coming to tables, to play or to observe, and getting up again."""

from msgspec.structs import replace

from level5.party.text import MAX_NAME_LENGTH, plain, unique_name
from minigames.othello.rules import play
from minigames.othello.rules.chat import announce
from minigames.othello.rules.state import (
    MAX_GAME_NAME_LENGTH,
    MAX_TABLES,
    Ending,
    Guest,
    Hall,
    Player,
    Table,
)

CPU_NAME = "CPU"


def join(hall: Hall, guest: Guest, name: str, username: str) -> Hall:
    name = plain(name, MAX_GAME_NAME_LENGTH)
    wanted = hall.table_named(name) if name else hall.open_table
    is_shut = wanted and (wanted.is_full or wanted.has_player(guest.owner))
    if is_shut or hall.is_cup or hall.is_playing(guest.owner):
        return hall
    if not (arrival := _walk_to(hall, guest, wanted.name if wanted else name, username)):
        return hall
    hall, guest, table = arrival
    level = hall.options.level if guest.is_cpu else None
    player = Player(guest.name, guest.owner, next(iter(guest.seats), None), level)
    return seat(announce(hall, table, f"{guest.name} sits down"), table, player)


def observe(hall: Hall, guest: Guest, name: str, username: str) -> Hall:
    """A game that nobody has opened yet can be waited for."""
    name = plain(name, MAX_GAME_NAME_LENGTH)
    wanted = hall.table_named(name)
    if hall.is_playing(guest.owner):
        return hall
    if hall.is_cup:
        return hall.with_guest(replace(guest, table=wanted.number)) if wanted else hall
    if not (arrival := _walk_to(hall, guest, name, username)):
        return hall
    hall, guest, table = arrival
    return announce(hall, table, f"{guest.name} is watching")


def invite(hall: Hall, table: Table, guest: Guest, level: int | None) -> Hall:
    if table.is_full or hall.is_cup:
        return hall
    if level:
        return seat(hall, table, Player(unique_name(CPU_NAME, [guest.name]), None, None, level))
    spare = next((number for number in guest.seats if number != table.players[0].seat), None)
    name = unique_name(hall.name_in(spare, guest), {other.name for other in hall.guests})
    return seat(hall, table, Player(name, guest.owner, spare))


def seat(hall: Hall, table: Table, player: Player) -> Hall:
    table = replace(table, players=(*table.players, player))
    return play.start_with_random_colours(hall, table) if table.is_full else hall.with_table(table)


def leave(hall: Hall, guest: Guest) -> Hall:
    """Whoever leaves a running game loses it."""
    return tidy(_stand(hall, guest).with_guest(replace(guest, table=None)))


def open_table(hall: Hall, name: str = "") -> tuple[Hall, Table]:
    table = Table(hall.tables_opened, name or hall.fresh_name(), hall.options.pace)
    return replace(hall, tables=(*hall.tables, table), tables_opened=table.number + 1), table


def tidy(hall: Hall) -> Hall:
    """Clear away the tables that nobody is at."""
    in_use = {guest.table for guest in hall.guests}
    tables = tuple(table for table in hall.tables if table.players or table.number in in_use)
    numbers = {table.number for table in tables}
    remarks = tuple(remark for remark in hall.remarks if remark.table in numbers)
    return replace(hall, tables=tables, remarks=remarks)


def free_name(hall: Hall, owner: int, wanted: str) -> str:
    return unique_name(wanted, {guest.name for guest in hall.guests if guest.owner != owner})


def _walk_to(
    hall: Hall, guest: Guest, name: str, username: str
) -> tuple[Hall, Guest, Table] | None:
    hall = _stand(hall, guest)
    if not (table := hall.table_named(name)):
        if len(hall.tables) >= MAX_TABLES:
            return None
        hall, table = open_table(hall, name)
    username = free_name(hall, guest.owner, plain(username, MAX_NAME_LENGTH) or guest.name)
    guest = replace(guest, name=username, table=table.number)
    return tidy(hall.with_guest(guest)), guest, table


def _stand(hall: Hall, guest: Guest) -> Hall:
    for table in [table for table in hall.tables if table.has_player(guest.owner)]:
        sides = table.sides_of(guest.owner)
        if table.is_running:
            loser = table.to_move if table.to_move in sides else sides[0]
            hall = play.finish(hall, table, Ending.LEFT, loser.other)
        else:
            hall = announce(hall, table, f"{guest.name} gets up")
        staying = tuple(p for p in table.players if p.owner not in (guest.owner, None))
        table = hall.table(table.number) or table
        hall = hall.with_table(replace(table, players=staying, offer=None))
    return hall
