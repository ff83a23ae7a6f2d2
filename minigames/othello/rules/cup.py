"""Pairing everyone at the start, and the ranking of a match in which each plays once."""

from itertools import groupby

from msgspec.structs import replace

from level5.party import Dice, Result, unique_name
from minigames.othello.rules import seating
from minigames.othello.rules.board import Side
from minigames.othello.rules.state import Guest, Outcome, Player, State
from netcode import TICKS_PER_SECOND

CLOSING_TICKS = 5 * TICKS_PER_SECOND
"""How long the last board stays in view."""

_LOST, _DRAWN, _WON = range(3)


def pair_everyone(state: State) -> State:
    """People on one sofa share a board, since they share a screen. Then people meet people."""
    dice = Dice(state.seed)
    guests = sorted(state.guests, key=lambda guest: (guest.is_cpu, dice.roll()))
    state = replace(state, seed=dice.seed)
    sofas = [_players(state, guest) for guest in guests]
    queue = [player for sofa in sofas for player in sofa[len(sofa) % 2 :]]
    queue += [sofa[0] for sofa in sofas if len(sofa) % 2]
    if len(queue) % 2:
        name = unique_name(seating.CPU_NAME, [player.name for player in queue])
        queue.append(Player(name, None, None, state.options.level))
    state = _seat_in_pairs(state, queue)
    return replace(state, guests=tuple(_shown_to_table(state, guest) for guest in state.guests))


def pair_sofas(state: State) -> State:
    """The first page speaks for one person, so those who share a screen start at a board."""
    for guest in state.guests:
        if len(guest.seats) > 1:
            state = _seat_in_pairs(state, _players(state, guest))
            state = state.with_guest(_shown_to_table(state, guest))
    return state


def tick(state: State) -> State:
    if not state.is_cup or is_over(state) or any(table.is_running for table in state.tables):
        return state
    return replace(state, closing_ticks=state.closing_ticks + 1)


def is_over(state: State) -> bool:
    return state.is_cup and state.closing_ticks >= CLOSING_TICKS


def game_of(state: State, seat: int) -> tuple[Outcome, Side] | None:
    games = ((o, side) for o in state.outcomes for side in Side if o.players[side].seat == seat)
    return next(games, None)


def places(state: State) -> tuple[tuple[int, ...], ...]:
    """A win beats a draw, which beats a loss. Someone who came too late to play has no place."""

    def merit(seat: int) -> int:
        outcome, side = games[seat]
        return {side: _WON, None: _DRAWN}.get(outcome.winner, _LOST)

    seats = sorted({seat for guest in state.guests for seat in guest.seats})
    games = {seat: game for seat in seats if (game := game_of(state, seat))}
    ranked = sorted(games, key=merit, reverse=True)
    return tuple(tuple(place) for _, place in groupby(ranked, merit))


def results(state: State) -> list[Result]:
    ranking = places(state) if state.closing_ticks else ()
    return [Result(ranking)] if ranking else []


def _seat_in_pairs(state: State, queue: list[Player]) -> State:
    for first, second in zip(queue[::2], queue[1::2], strict=False):
        state, table = seating.open_table(state)
        state = seating.seat(state, replace(table, players=(first,)), second)
    return state


def _players(state: State, guest: Guest) -> list[Player]:
    level = state.options.level if guest.is_cpu else None
    return [Player(state.name_in(seat, guest), guest.owner, seat, level) for seat in guest.seats]


def _shown_to_table(state: State, guest: Guest) -> Guest:
    own = [table for table in state.tables if table.has_player(guest.owner)]
    tables = own or state.tables[:1]  # People are paired first, so that one has some.
    return replace(guest, table=tables[-1].number) if tables else guest
