"""Pairing everyone at the start, and the ranking of a match in which each plays once."""

from itertools import groupby

from msgspec.structs import replace

from level5.party import Dice, Result
from level5.party.text import unique_name
from minigames.othello.rules import seating
from minigames.othello.rules.board import Side
from minigames.othello.rules.state import Guest, Hall, Outcome, Player
from netcode import TICKS_PER_SECOND

CLOSING_TICKS = 5 * TICKS_PER_SECOND
"""How long the last board stays in view."""

_LOST, _DRAWN, _WON = range(3)


def pair_everyone(hall: Hall) -> Hall:
    """People on one sofa share a board, since they share a screen. Then people meet people."""
    dice = Dice(hall.seed)
    guests = sorted(hall.guests, key=lambda guest: (guest.is_cpu, dice.roll()))
    hall = replace(hall, seed=dice.seed)
    sofas = [_players(hall, guest) for guest in guests]
    queue = [player for sofa in sofas for player in sofa[len(sofa) % 2 :]]
    queue += [sofa[0] for sofa in sofas if len(sofa) % 2]
    if len(queue) % 2:
        name = unique_name(seating.CPU_NAME, [player.name for player in queue])
        queue.append(Player(name, None, None, hall.options.level))
    hall = _seat_in_pairs(hall, queue)
    return replace(hall, guests=tuple(_shown_to_table(hall, guest) for guest in hall.guests))


def pair_sofas(hall: Hall) -> Hall:
    """The first page speaks for one person, so those who share a screen start at a board."""
    for guest in hall.guests:
        if len(guest.seats) > 1:
            hall = _seat_in_pairs(hall, _players(hall, guest))
            hall = hall.with_guest(_shown_to_table(hall, guest))
    return hall


def tick(hall: Hall) -> Hall:
    if not hall.is_cup or is_over(hall) or any(table.is_running for table in hall.tables):
        return hall
    return replace(hall, closing_ticks=hall.closing_ticks + 1)


def is_over(hall: Hall) -> bool:
    return hall.is_cup and hall.closing_ticks >= CLOSING_TICKS


def game_of(hall: Hall, seat: int) -> tuple[Outcome, Side] | None:
    games = ((o, side) for o in hall.outcomes for side in Side if o.players[side].seat == seat)
    return next(games, None)


def places(hall: Hall) -> tuple[tuple[int, ...], ...]:
    """A win beats a draw, which beats a loss. Someone who came too late to play has no place."""

    def merit(seat: int) -> int:
        outcome, side = games[seat]
        return {side: _WON, None: _DRAWN}.get(outcome.winner, _LOST)

    seats = sorted({seat for guest in hall.guests for seat in guest.seats})
    games = {seat: game for seat in seats if (game := game_of(hall, seat))}
    ranked = sorted(games, key=merit, reverse=True)
    return tuple(tuple(place) for _, place in groupby(ranked, merit))


def results(hall: Hall) -> list[Result]:
    ranking = places(hall) if hall.closing_ticks else ()
    return [Result(ranking)] if ranking else []


def _seat_in_pairs(hall: Hall, queue: list[Player]) -> Hall:
    for first, second in zip(queue[::2], queue[1::2], strict=False):
        hall, table = seating.open_table(hall)
        hall = seating.seat(hall, replace(table, players=(first,)), second)
    return hall


def _players(hall: Hall, guest: Guest) -> list[Player]:
    level = hall.options.level if guest.is_cpu else None
    return [Player(hall.name_in(seat, guest), guest.owner, seat, level) for seat in guest.seats]


def _shown_to_table(hall: Hall, guest: Guest) -> Guest:
    tables = [table for table in hall.tables if table.has_player(guest.owner)] or hall.tables
    return replace(guest, table=tables[-1].number) if tables else guest
