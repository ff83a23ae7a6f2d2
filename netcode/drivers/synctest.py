"""A test that any game can run: does it come out the same after every rollback?"""

import random
from collections.abc import Callable, Iterator, Sequence

from netcode.model.codec import encode, first_difference
from netcode.model.entries import AnyEntry
from netcode.model.rules import Rules, S, Tick

MAX_DETOUR_TICKS = 8
SNAPSHOT_EVERY_TICKS = 50


class SyncError(AssertionError):
    """The rules are not a pure function of the state and the tick."""


def sync_test(
    rules: Rules[S],
    state: S,
    *,
    ticks: int,
    seed: int = 0,
    buttons: Callable[[S], Sequence[int]] | None = None,
    entries: Callable[[S], Sequence[AnyEntry]] | None = None,
) -> S:
    """Play `ticks` ticks twice over, and return the last state.

    Every tick is stepped once, rolled back, and stepped again, now and then after a detour of
    mispredicted ticks or from a decoded snapshot. `SyncError` names the first field that differs.
    Seats mash buttons at random, unless `buttons` plays them; `entries` may add commands.
    """
    rng = random.Random(seed)
    mashing = _mash(rng, rules.seats)
    for number in range(1, ticks + 1):
        held = tuple(buttons(state)) if buttons else next(mashing)
        tick = Tick(number, held, tuple(entries(state)) if entries else ())
        before = encode(state)
        straight, cues = rules.step(state, tick)
        if rng.random() < 0.2:
            guess = state
            for ahead in range(rng.randint(1, MAX_DETOUR_TICKS)):
                wrong = tuple(rng.getrandbits(16) for _ in held)
                guess, _ = rules.step(guess, Tick(number + ahead, wrong))
        if encode(state) != before:
            raise SyncError(f"tick {number}: step changed the state that it was given")
        start = rules.load(before) if number % SNAPSHOT_EVERY_TICKS == 0 else state
        again, cues_again = rules.step(start, tick)
        if (again, tuple(cues_again)) != (straight, tuple(cues)):
            difference = first_difference(straight, again) or "the cues differ"
            raise SyncError(f"tick {number}, seed {seed}: {difference}")
        state = straight
    return state


def _mash(rng: random.Random, seats: int) -> Iterator[tuple[int, ...]]:
    held = (0,) * seats
    while True:
        held = tuple(rng.getrandbits(16) if rng.random() < 0.1 else old for old in held)
        yield held
