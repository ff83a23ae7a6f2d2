"""Two players pull a rope, a little with each press."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from level5.party import SEATS, Cpu, Dice, Game, Move, Order, Presence, Result, Setup, Sight
from netcode import Cue

PULL = 1

Seat = Annotated[int, Meta(ge=0, lt=SEATS)]
Length = Annotated[int, Meta(ge=1, le=50)]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    length: Length = 20


class Rope(Struct, frozen=True):
    seats: tuple[Seat, Seat]
    length: Length
    knot: int = 0
    """The left player wins at `-length`, and the right one at `length`."""
    held: tuple[bool, bool] = (False, False)
    ticks_to_go: int = 180


class Puller(Cpu[Rope]):
    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed)

    def act(self, sight: Sight[Rope]) -> Move:
        return Move(PULL if self._dice.roll() % 10 == 0 else 0)


class TugOfWar(Game[Rope]):
    id, title, blurb, version = "tug-of-war", "Tug of war", "Press faster than your friend", 1
    min_players = max_players = 2
    state_type, options_type = Rope, Options
    cpu_holds_seats = True
    view = "tug_of_war.view:RopeView"

    def initial(self, setup: Setup) -> Rope:
        left, right = setup.seats
        return Rope((left, right), setup.options.length)

    def step(
        self, state: Rope, buttons: Sequence[int], orders: Sequence[Order]
    ) -> tuple[Rope, Sequence[Cue]]:
        if state.ticks_to_go > 0:
            return replace(state, ticks_to_go=state.ticks_to_go - 1), ()
        left, right = (bool(buttons[seat] & PULL) for seat in state.seats)
        pull = (right and not state.held[1]) - (left and not state.held[0])
        return replace(state, knot=state.knot + pull, held=(left, right)), ()

    def presence(self, state: Rope, seat: int, presence: Presence) -> Rope:
        if presence is Presence.GONE and seat in state.seats:
            return replace(state, knot=state.length * (2 if seat == state.seats[0] else -2))
        return state

    def results(self, state: Rope) -> Sequence[Result]:
        winner, loser = state.seats[:: 1 if state.knot < 0 else -1]
        return [Result(((winner,), (loser,)))] if self.is_over(state) else []

    def is_over(self, state: Rope) -> bool:
        return abs(state.knot) >= state.length

    def cpu(self, seat: int, seed: int) -> Cpu[Rope]:
        return Puller(seed)


GAME = TugOfWar()
