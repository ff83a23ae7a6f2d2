"""Getting in over a narrow or small link, and while the room changes hosts."""

from random import Random

import pytest

from netcode import AccessLink, Conditions, Reason
from tests.support.rooms import FAR, FakeRoom
from tests.support.toy import OBSERVER, PLAYER, Toy

NARROW = AccessLink(uplink_bits_per_second=256_000, queue_seconds=3)


def incompressible(size):
    return Toy(said=(Random(0).randbytes(size),))


@pytest.mark.parametrize("queue_seconds", [3, 0.05])
@pytest.mark.parametrize("newcomers", [1, 3])
def test_snapshots_on_a_narrow_uplink_stall_nobody(newcomers, queue_seconds):
    room = FakeRoom.of(2, Conditions(rtt=0.15), state=incompressible(31_000), mashes=0.1)
    host, bo = room.members
    host.machine.access = AccessLink(uplink_bits_per_second=256_000, queue_seconds=queue_seconds)
    before = bo.frame.stats.stalled_ticks
    for _ in range(newcomers):
        room.add(OBSERVER)
    room.run_until(room.is_whole, 2 + 2.5 * newcomers)
    assert (bo.frame.stats.stalled_ticks, host.world.roster.epoch) == (before, 1)


def test_a_snapshot_that_takes_longer_than_the_usual_history_is_sent_only_once():
    room = FakeRoom.of(1, Conditions(rtt=0.04), state=incompressible(60_000))
    room.members[0].machine.access = AccessLink(uplink_bits_per_second=64_000)
    room.add(OBSERVER)
    assert room.run_until(room.is_whole, 15) > 6
    assert sum(room.network.bytes_sent.values()) < 100_000


def test_a_stream_of_large_commands_on_a_narrow_uplink_stalls_nobody():
    room = FakeRoom.of(4, Conditions(rtt=0.15), mashes=0.03)
    host, bo, *_ = room.members
    host.machine.access = NARROW
    for number in range(24):
        bo.peer.send(Random(number).randbytes(480))
    room.run_until(lambda: len(bo.state.said) == 24, 6)
    assert room.total("stalled_ticks") == 0


def test_a_room_works_with_an_mtu_of_576():
    room = FakeRoom.of(1, FAR, state=incompressible(5000))
    guest = room.add()
    guest.machine.access = AccessLink(mtu=576)
    guest.peer.send(bytes(480))
    room.run_until(lambda: room.is_whole() and guest.state.said[-1] == bytes(480), 4)


@pytest.mark.parametrize("moment", [0.2, 0.45, 0.7])
def test_a_rejoin_turns_to_another_address_when_the_host_dies_under_it(moment):
    room = FakeRoom.of(3, Conditions(rtt=0.1), state=incompressible(9000))
    host, bo, cy = room.members
    addresses = [host.machine.address, bo.machine.address]
    again = room.restart(cy, known_keys=[host.key, bo.key], dials=addresses)
    room.cut([again], [bo])  # So that the host answers first.
    room.run(moment)
    host.kill(), room.heal()
    assert not again.frame
    room.run_until(room.is_whole, 5)
    assert (again.id, room.hosts) == (cy.id, [bo])


def test_a_newcomer_who_finds_only_a_member_without_a_host_is_not_told_to_check_a_firewall():
    room = FakeRoom.of(1, observers=1)
    host, observer = room.members
    host.kill()
    late = room.add(PLAYER, via=observer.machine.address)
    room.run(16)
    assert late.ending is Reason.LOST
