"""The netcode's sync test, for a `Game`."""

from collections.abc import Callable, Sequence

import msgspec

import netcode
from level5.party.game import SEATS, Game, Order, S, Setup
from netcode import Cue, Rules, Tick


def sync_test(
    game: Game[S],
    setup: Setup,
    *,
    ticks: int,
    buttons: Callable[[S], Sequence[int]] | None = None,
    orders: Callable[[S], Sequence[Order]] | None = None,
) -> S:
    """Roll `game` back on every tick, and raise `SyncError` if it ever comes out differently.

    A match that ends is followed by another. `orders` must be a pure function of the state.
    """
    rules = _Matches(game, setup, orders)
    return netcode.sync_test(
        rules, game.initial(setup), ticks=ticks, seed=setup.seed, buttons=buttons
    )


class _Matches(Rules[S]):
    seats = SEATS

    def __init__(
        self, game: Game[S], setup: Setup, orders: Callable[[S], Sequence[Order]] | None
    ) -> None:
        self._game, self._setup, self._orders = game, setup, orders

    def step(self, state: S, tick: Tick) -> tuple[S, Sequence[Cue]]:
        if self._game.is_over(state):
            setup = msgspec.structs.replace(self._setup, seed=self._setup.seed + tick.number)
            return self._game.initial(setup), ()
        return self._game.step(state, tick.buttons, self._orders(state) if self._orders else ())

    def owners(self, state: S) -> Sequence[int | None]:
        return (0,) * SEATS

    def load(self, data: bytes) -> S:
        return self._game.load(msgspec.msgpack.decode(data))
