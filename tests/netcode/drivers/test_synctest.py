"""The sync test must catch each way in which rules go wrong."""

from itertools import count

import msgspec
import pytest
from msgspec.structs import replace

from netcode import Joined, SyncError, sync_test
from tests.support.toy import PLAYER, Toy, ToyRules


def test_pure_rules_pass():
    assert sum(sync_test(ToyRules(), Toy(), profiles=[PLAYER], ticks=500).jumps) > 0


def test_hidden_state_is_caught_and_its_field_is_named():
    calls = count()

    class Forgetful(ToyRules):
        def step(self, state, tick):
            return replace(state, hits=next(calls)), ()

    with pytest.raises(SyncError, match=r"tick 1, seed 0: state\.hits"):
        sync_test(Forgetful(), Toy(), profiles=[PLAYER], ticks=10)


def test_a_step_that_changes_its_input_is_caught():
    class Meddling(ToyRules):
        def step(self, state, tick):
            msgspec.structs.force_setattr(state, "hits", tick.number)
            return state, ()

    with pytest.raises(SyncError, match="changed the state"):
        sync_test(Meddling(), Toy(), profiles=[PLAYER], ticks=10)


def test_a_field_that_a_snapshot_loses_is_caught():
    class Lossy(ToyRules):
        def load(self, data):
            return replace(super().load(data), digest=0)

    with pytest.raises(SyncError, match=r"state\.digest"):
        sync_test(Lossy(), Toy(), profiles=[PLAYER], ticks=100)


class SeatsAnyone(ToyRules):
    def _enter(self, state, entry):
        is_arrival = isinstance(entry, Joined)
        return super()._enter(state, replace(entry, profile=PLAYER) if is_arrival else entry)


def test_by_default_every_seat_is_taken():
    assert sync_test(SeatsAnyone(), Toy(), ticks=10).seats == (0, 1, 2, 3, 4)


def test_a_profile_that_the_rules_refuse_does_not_join():
    assert sync_test(ToyRules(), Toy(), ticks=10, profiles=[PLAYER * 2] * 3).seats == (
        0,
        0,
        1,
        1,
        None,
    )


def test_a_run_that_seats_nobody_says_so():
    with pytest.warns(UserWarning, match="seated nobody"):
        sync_test(ToyRules(), Toy(), ticks=10)
