"""A tiny turn-based game, which proves the contract from the other side than LEVEL 5 does.

Two players take one to three sticks in turn, and whoever takes the last one wins.
"""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from level5.party import Cpu, Game, Move, Presence, Result
from netcode import Cue

TURN_TICKS = 600


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    sticks: Annotated[int, Meta(ge=1, le=99)] = 10


class Take(Struct, frozen=True):
    count: Annotated[int, Meta(ge=1, le=3)]
    of: int
    """The pile that the player saw, so that a repeated command does nothing."""


class Pile(Struct, frozen=True):
    sticks: int
    seats: tuple[int, int]
    """Whose turn it is comes first."""
    ticks_left: int = TURN_TICKS
    away: tuple[int, ...] = ()
    loser: int | None = None


class Taker(Cpu[Pile]):
    def __init__(self, seat):
        self._seat, self._answered = seat, None

    def act(self, sight):
        pile = sight.sealed
        if pile.seats[0] != self._seat or pile.sticks == self._answered:
            return Move()
        self._answered = pile.sticks
        return Move(commands=(Take(pile.sticks % 4 or 1, pile.sticks),))


class Sticks(Game[Pile]):
    id, title, blurb, version = "sticks", "Sticks", "Take the last stick", 1
    min_players = max_players = 2
    state_type, command_type, options_type = Pile, Take, Options

    def __init__(self):
        self.steps = 0

    def initial(self, setup):
        return Pile(setup.options.sticks, setup.seats)

    def step(self, state, buttons, orders):
        self.steps += 1
        cues = []
        for order in orders:
            if state.seats[0] in order.seats and order.body.count <= order.body.of == state.sticks:
                left = state.sticks - order.body.count
                cues.append(Cue("take", state.seats[0], left))
                state = Pile(left, state.seats[::-1], away=state.away)
        if not state.away:
            state = replace(state, ticks_left=state.ticks_left - 1)
        has_lost = state.loser is None and 0 in (state.sticks, state.ticks_left)
        return (replace(state, loser=state.seats[0]) if has_lost else state), cues

    def presence(self, state, seat, presence):
        if seat not in state.seats:
            return state
        if presence is Presence.GONE:
            return replace(state, loser=seat)
        away = tuple(other for other in state.away if other != seat)
        return replace(state, away=(*away, seat) if presence is Presence.AWAY else away)

    def results(self, state):
        if state.loser is None:
            return []
        return [Result((tuple(set(state.seats) - {state.loser}), (state.loser,)))]

    def is_over(self, state):
        return state.loser is not None

    def cpu(self, seat, seed):
        return Taker(seat)
