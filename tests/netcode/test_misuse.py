"""A mistake in a program that uses the netcode names its cause."""

from random import Random

import msgspec
import pytest

from netcode import Ended, Peer, PeerOptions, Reason, SyncError, sync_test
from tests.support.rooms import FakeRoom
from tests.support.toy import PLAYER, Toy, ToyRules


class Scored(Toy, frozen=True):
    score: float = 0


class ScoredRules(ToyRules):
    def load(self, data):
        return msgspec.msgpack.decode(data, type=Scored)


def ending_of_a_guest(room):
    room.add()
    guest = room.add()
    room.run(1)
    (ended,) = guest.seen(Ended)
    return ended


def test_the_sync_test_names_a_field_that_does_not_survive_encode_and_load():
    with pytest.raises(SyncError, match=r"encode and load: state\.score: 0 != 0\.0"):
        sync_test(ScoredRules(), Scored(), ticks=1, profiles=[PLAYER])


def test_a_guest_names_a_field_that_does_not_survive_encode_and_load():
    ended = ending_of_a_guest(FakeRoom(rules=ScoredRules, state=Scored()))
    assert ended.reason is Reason.BAD_SNAPSHOT
    assert ended.detail.endswith("encode and load: state.score: 0 != 0.0")


def test_a_command_that_is_not_bytes_is_refused_and_blocks_no_later_one():
    room = FakeRoom.of(2)
    host, guest = room.members
    with pytest.raises(TypeError, match="a command must be bytes, not str"):
        guest.peer.send("hi")
    guest.peer.send(buffer := bytearray(b"hi"))
    buffer.clear()
    room.run(0.3)
    assert host.state.said == (b"hi",)


@pytest.mark.parametrize(
    ("rules", "code", "profile", "complaint"),
    [
        (ToyRules(), "CODE", "Ana", "a profile must be bytes, not str"),
        (ToyRules(), b"CODE", b"", "a code must be str, not bytes"),
        (ToyRules(version=1), "CODE", b"", "version must be str, not int"),
    ],
)
def test_whatever_else_goes_on_the_wire_is_checked_for_its_type(rules, code, profile, complaint):
    with pytest.raises(TypeError, match=complaint):
        Peer.host(rules, Toy(), code, 0.0, PeerOptions(profile=profile))


def test_a_state_too_large_for_a_snapshot_is_named_and_takes_no_seat():
    room = FakeRoom(state=Toy(said=(Random(0).randbytes(600_000),)))
    ended = ending_of_a_guest(room)
    assert ended.reason is Reason.BAD_SNAPSHOT
    assert ended.detail.endswith("bytes, and a snapshot at most 524,288")
    assert room.members[0].state.seats[1] is None


def test_a_long_refusal_arrives_cut_short():
    class Wordy(ToyRules):
        def refusal(self, state, profile):
            return "nö " * 5000

    ended = ending_of_a_guest(FakeRoom(rules=Wordy))
    assert ended == Ended(Reason.REFUSED, "nö " * 133 + "…")
