"""A guest's bad link hurts only its owner, and any path will do."""

import pytest

from netcode import Conditions
from netcode.protocol.messages import Snapshot
from netcode.transport.stream import Stream
from tests.support.rooms import FAR, FakeRoom
from tests.support.toy import JUMP


def has_control(room, member):
    """Whether a press of this member's reaches the host's sealed state within two seconds."""
    host, seat = room.hosts[0], member.state.seats.index(member.id)
    member.machine.pilot = None
    member.peer.hold(seat, 0xABCD)
    room.run(2)
    return host.world.buttons[seat] == 0xABCD


def assert_undisturbed(room, victim):
    others = [member for member in room.members if member is not victim]
    assert room.total("stalled_ticks", others) == 0
    assert room.hosts == [room.members[0]]
    assert room.members[0].world.roster.epoch == 1
    assert has_control(room, victim)
    assert room.agrees()


@pytest.mark.parametrize("players", [2, 5])
def test_a_guest_who_freezes_for_three_seconds_stalls_nobody_and_regains_control(players):
    room = FakeRoom.of(players, FAR, mashes=0.1)
    victim = room.members[1]
    victim.machine.frozen_until = room.now + 3
    room.run(3.5)
    assert_undisturbed(room, victim)


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("link", [Conditions(rtt=0.15, loss=0.5), Conditions(rtt=0.6)], ids=str)
def test_a_guest_at_half_loss_or_600_ms_stalls_nobody_and_keeps_control(players, link):
    room = FakeRoom.of(players, FAR, mashes=0.1)
    victim = room.members[1]
    victim.machine.conditions = link
    room.run(12)
    assert all(m.away_since is None for w in victim.worlds.values() for m in w.roster.members)
    assert_undisturbed(room, victim)


def test_only_the_far_guest_gets_the_delay_that_the_deadline_needs():
    room = FakeRoom.of(5, Conditions(rtt=0.01))
    far = room.members[4]
    far.machine.conditions = Conditions(rtt=0.6)
    room.run(8)
    assert [member.frame.delay_ticks for member in room.members[:4]] == [0] * 4
    assert far.frame.delay_ticks > 3
    meant_for = far.frame.predicted_tick + 1 + far.frame.delay_ticks
    far.peer.hold(4, JUMP)
    room.run(2)
    assert min(t for t, world in far.worlds.items() if world.buttons[4]) == meant_for


def test_a_host_that_hiccups_for_half_a_second_stalls_nobody():
    room = FakeRoom.of(3, FAR, mashes=0.1)
    room.members[0].machine.frozen_until = room.now + 0.5
    room.run(2)
    assert_undisturbed(room, room.members[0])


def route(member, other):
    return next(path.route for path in member.frame.paths if path.member == other.id)


def test_guests_with_no_direct_path_go_through_the_host_until_one_opens():
    room = FakeRoom(Conditions(rtt=0.1), input_delay=0)
    host, bo, cy = room.add(), room.add(), room.add()
    room.cut([bo], [cy])
    room.run(3)
    assert (route(cy, host), route(cy, bo)) == ("direct", "relayed")
    seat = host.state.seats.index(bo.id)
    bo.peer.hold(seat, JUMP)
    room.run_until(lambda: cy.frame.predicted.jumps[seat], 0.15)
    assert not cy.state.jumps[seat], "it came with the seal, and not before"
    room.heal()
    room.run(2)
    assert route(cy, bo) == "direct"
    assert room.total("stalled_ticks") == 0


def test_a_direct_path_that_breaks_is_replaced_by_the_host():
    room = FakeRoom.of(3, FAR, mashes=0.1)
    _, bo, cy = room.members
    room.cut([bo], [cy], both_ways=False)
    room.run(3)
    assert route(cy, bo) == route(bo, cy) == "relayed"
    assert_undisturbed(room, bo)


def test_a_path_reports_its_ping_and_loss():
    room = FakeRoom.of(2, Conditions(rtt=0.12, loss=0.2), mashes=0.1)
    room.run(20)
    (path,) = room.members[1].frame.paths
    assert path.rtt == pytest.approx(0.12, abs=0.003)
    assert path.loss == pytest.approx(0.2, abs=0.08)


def test_a_room_works_over_ipv6():
    room = FakeRoom()
    for number in range(1, 4):
        room.add(address=(f"2001:db8::{number}", 47555))
    room.run(2)
    assert room.agrees()
    assert route(room.members[1], room.members[2]) == "direct"


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("dials_both", [False, True])
def test_a_host_with_two_addresses_may_answer_from_the_other_one(dials_both, seed):
    room = FakeRoom.of(1, Conditions(rtt=0.02, jitter=0.02), seed)
    real, alias, send = room.members[0].machine.address, ("10.9.9.9", 47555), room.network.send
    room.network.send = lambda source, datagram: send(
        source, datagram._replace(address=real) if datagram.address == alias else datagram
    )
    room.add(dials=[alias, real] if dials_both else [alias])
    room.run_until(room.agrees, 1)


def test_buttons_that_change_on_every_tick_catch_up_after_a_hiccup():
    room = FakeRoom.of(2, Conditions(rtt=0.04))
    host, guest = room.members
    guest.machine.pilot = lambda peer: peer.hold(1, peer.frame.predicted_tick)
    room.run(1)
    lag = host.world.tick - host.world.buttons[1]
    room.isolate(guest)
    room.run(0.7)
    room.heal()
    room.run(1)
    assert host.world.tick - host.world.buttons[1] == lag


@pytest.mark.parametrize(("size", "is_resent_early"), [(1500, True), (20_000, False)])
def test_only_the_end_of_a_snapshot_is_resent_without_waiting_a_round_trip(size, is_resent_early):
    stream = Stream()
    stream.send(Snapshot(bytes(size)))
    first = stream.due(0.0, rtt=0.25)[0]
    assert (first in stream.due(0.1, rtt=0.25)) == is_resent_early
