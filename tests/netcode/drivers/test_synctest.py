"""The sync test must catch each way in which rules go wrong."""

from itertools import count

import msgspec
import pytest
from msgspec.structs import replace

from netcode import SyncError, sync_test
from tests.support.toy import Toy, ToyRules


def test_pure_rules_pass():
    assert sum(sync_test(ToyRules(), Toy(), ticks=500).jumps) > 0


def test_hidden_state_is_caught_and_its_field_is_named():
    calls = count()

    class Forgetful(ToyRules):
        def step(self, state, tick):
            return replace(state, hits=next(calls)), ()

    with pytest.raises(SyncError, match=r"tick 1, seed 0: state\.hits"):
        sync_test(Forgetful(), Toy(), ticks=10)


def test_a_step_that_changes_its_input_is_caught():
    class Meddling(ToyRules):
        def step(self, state, tick):
            msgspec.structs.force_setattr(state, "hits", tick.number)
            return state, ()

    with pytest.raises(SyncError, match="changed the state"):
        sync_test(Meddling(), Toy(), ticks=10)


def test_a_field_that_a_snapshot_loses_is_caught():
    class Lossy(ToyRules):
        def load(self, data):
            return replace(super().load(data), digest=0)

    with pytest.raises(SyncError, match=r"state\.digest"):
        sync_test(Lossy(), Toy(), ticks=100)
