"""One tick of the hall: who may do what, and then the clocks."""

from collections.abc import Sequence

from msgspec.structs import replace

from level5.party import Order
from minigames.othello.rules import chat, clocks, cup, offers, play, seating
from minigames.othello.rules.commands import (
    Answer,
    Ask,
    Command,
    Invite,
    Join,
    Leave,
    Observe,
    Place,
    Resign,
    SetLevel,
    SetPace,
    TableCommand,
    Talk,
)
from minigames.othello.rules.state import Ending, Guest, Hall, Table, cpu_owner


def step(hall: Hall, orders: Sequence[Order]) -> Hall:
    for order in orders:
        if guest := hall.guest(cpu_owner(order.seats[0]) if order.by_cpu else order.member):
            hall = _obey(hall, guest, order.body)
    return cup.tick(clocks.tick(hall))


def _obey(hall: Hall, guest: Guest, command: Command) -> Hall:
    match command:
        case Join(name, username):
            return seating.join(hall, guest, name, username)
        case Observe(name, username):
            return seating.observe(hall, guest, name, username)
        case Leave(resigns):
            is_held = hall.is_cup or (hall.is_playing(guest.owner) and not resigns)
            return hall if is_held else seating.leave(hall, guest)
        case Talk(text):
            return chat.say(hall, guest, text)
    table = hall.table(command.table)
    # This is what keeps an observer's hands off the board.
    is_player = table and table.has_player(guest.owner)
    return _obey_player(hall, table, guest, command) if table and is_player else hall


def _obey_player(hall: Hall, table: Table, guest: Guest, command: TableCommand) -> Hall:
    owner, mover = guest.owner, table.to_move
    match command:
        case Place(_, turn, square) if mover is not None and table.mover_for(mover) == owner:
            if turn == table.turn and table.position.flips(square):
                return play.place(hall, table, mover, square)
        case Resign(_, side) if table.is_running and side in table.sides_of(owner):
            return play.finish(hall, table, Ending.RESIGNED, side.other)
        case Ask(_, side, wish) if side in table.sides_of(owner):
            return offers.ask(hall, table, side, wish)
        case Answer(_, wish, accepts):
            return offers.answer(hall, table, owner, wish, accepts=accepts)
        case Invite(_, level):
            return seating.invite(hall, table, guest, level)
        case SetPace(_, pace) if not (table.is_running or hall.is_cup):
            # An offer of a rematch was made under the old pace.
            return hall.with_table(replace(table, pace=pace, offer=None))
        case SetLevel(_, level) if not hall.is_cup:
            players = tuple(replace(p, level=level) if p.level else p for p in table.players)
            return hall.with_table(replace(table, players=players))
    return hall
