"""A test that any game can run: does it come out the same after every rollback?"""

import random
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Generic

from netcode.model.codec import encode, first_difference
from netcode.model.entries import AnyEntry, Hosting, Joined
from netcode.model.rules import Rules, S, Tick
from netcode.model.world import FOUNDER, NOT_LOADED_AS_ENCODED

MAX_DETOUR_TICKS = 8
SNAPSHOT_EVERY_TICKS = 10
NOBODY_SEATED = "sync_test seated nobody, so it tested little. Give it `profiles` or `entries`."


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
    profiles: Sequence[bytes] | None = None,
) -> S:
    """Play `ticks` ticks twice over, and return the last state.

    Every tick is stepped once, rolled back, and stepped again, now and then after a detour of
    mispredicted ticks or from a decoded snapshot. `SyncError` names the first field that differs.
    Seats mash buttons at random, unless `buttons` plays them. Unless `entries` supplies its own,
    a member joins for each of `profiles`, which by default is an empty one for each seat.
    """
    rng = random.Random(seed)
    mashing = _mash(rng, rules.seats)
    if profiles is None:  # A state that starts with players has chosen their ids itself.
        profiles = [] if _seats_anyone(rules, state) else [b""] * rules.seats
    entries_for = entries or _Arrivals(rules, profiles, rng)
    has_seated = False
    for number in range(1, ticks + 1):
        held = tuple(buttons(state)) if buttons else next(mashing)
        tick = Tick(number, held, tuple(entries_for(state)))
        before = encode(state)
        straight, cues = rules.step(state, tick)
        if rng.random() < 0.2:
            guess = state
            for ahead in range(rng.randint(1, MAX_DETOUR_TICKS)):
                wrong = tuple(rng.getrandbits(16) for _ in held)
                guess, _ = rules.step(guess, Tick(number + ahead, wrong))
        if encode(state) != before:
            raise SyncError(f"tick {number}: step changed the state that it was given")
        start = _reloaded(rules, state, number) if number % SNAPSHOT_EVERY_TICKS == 1 else state
        again, cues_again = rules.step(start, tick)
        if (again, tuple(cues_again)) != (straight, tuple(cues)):
            difference = first_difference(straight, again) or "the cues differ"
            raise SyncError(f"tick {number}, seed {seed}: {difference}")
        state = straight
        has_seated = has_seated or _seats_anyone(rules, state)
    _reloaded(rules, state, ticks + 1)
    if not has_seated and not entries:
        warnings.warn(NOBODY_SEATED, stacklevel=2)
    return state


class _Arrivals(Generic[S]):
    """Members join one a tick, as they do in a room, and the first one hosts."""

    def __init__(self, rules: Rules[S], profiles: Sequence[bytes], rng: random.Random) -> None:
        self._rules, self._profiles, self._rng = rules, deque(profiles), rng
        self._member = FOUNDER

    def __call__(self, state: S) -> Sequence[AnyEntry]:
        while self._profiles:
            profile = self._profiles.popleft()
            if self._member == FOUNDER or self._rules.refusal(state, profile) is None:
                joined = Joined(self._member, self._rng.randbytes(32), (), profile)
                self._member += 1
                return [joined, Hosting(FOUNDER, 1)] if joined.member == FOUNDER else [joined]
        return ()


def _seats_anyone(rules: Rules[S], state: S) -> bool:
    return any(owner is not None for owner in rules.owners(state))


def _reloaded(rules: Rules[S], state: S, number: int) -> S:
    """The state as a guest would have it. Equal is not enough: 0 == 0.0, but their bytes differ."""
    data, complaint = encode(state), f"before tick {number}, {NOT_LOADED_AS_ENCODED}"
    try:
        loaded = rules.load(data)
    except ValueError as error:
        raise SyncError(f"{complaint}: {error}") from error
    if encode(loaded) != data:
        raise SyncError(f"{complaint}: {first_difference(state, loaded)}")
    return loaded


def _mash(rng: random.Random, seats: int) -> Iterator[tuple[int, ...]]:
    held = (0,) * seats
    while True:
        held = tuple(rng.getrandbits(16) if rng.random() < 0.1 else old for old in held)
        yield held
