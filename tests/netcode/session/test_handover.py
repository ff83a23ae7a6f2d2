"""The role of host follows the links, and the lead does not."""

import pytest

from netcode import AccessLink, Conditions, Reason
from tests.support.rooms import CODE, FAR, FakeRoom
from tests.support.toy import JUMP, OBSERVER

NEAR = Conditions(rtt=0.04)
QUEUE = AccessLink(uplink_delay=1)
PAUSES = AccessLink(pause_seconds=0.6, pause_every=5)


def handed_over(players=3, **choices):
    """The founder's link has grown slow, with no gap that anyone could take for an outage."""
    room = FakeRoom.of(players, NEAR, **choices)
    founder = room.members[0]
    founder.machine.conditions = Conditions(rtt=0.5)
    room.run_until(lambda: room.is_whole() and room.hosts != [founder], 5)
    return room


@pytest.mark.parametrize(("access", "seconds"), [(QUEUE, 6), (PAUSES, 13)], ids=["queue", "pauses"])
def test_a_host_who_is_heard_badly_gives_way_and_then_stalls_nobody(access, seconds):
    room = FakeRoom.of(3, FAR, mashes=0.03)
    founder, *others = room.members
    founder.machine.access = access
    room.run_until(lambda: room.hosts and founder not in room.hosts, seconds)
    room.run(1)
    stalled, hosts, epoch = (
        room.total("stalled_ticks", others),
        room.hosts,
        others[0].world.roster.epoch,
    )
    room.run(7)
    assert room.total("stalled_ticks", others) == stalled
    assert (room.hosts, others[0].world.roster.epoch) == (hosts, epoch)
    assert room.is_whole()
    assert [member.frame.leader for member in room.members] == [founder.id] * 3


def test_a_handover_loses_no_tick_or_command_and_disconnects_nobody():
    room = FakeRoom.of(3, NEAR, observers=1, mashes=0.03)
    founder, words = room.members[0], []
    founder.machine.conditions = Conditions(rtt=0.5)
    for number in range(50):
        words.append(bytes([number]))
        room.members[2].peer.send(words[-1])
        room.run(0.1)
        assert all(member.frame.is_connected for member in room.members)
    room.run(0.6)
    assert founder not in room.hosts
    assert founder.state.said == tuple(words)
    for member in room.members:
        ticks = list(member.worlds)
        assert ticks == [*range(ticks[0], ticks[-1] + 1)]
        assert all(m.away_since is None for w in member.worlds.values() for m in w.roster.members)


def test_the_best_placed_member_inherits_and_not_the_next_in_line():
    room = FakeRoom.of(4, NEAR)
    ana, bo, cy, di = room.members
    room.cut([bo], [di], lasting=True)
    ana.machine.conditions = Conditions(rtt=0.5)
    room.run(5)
    assert room.hosts == [cy]


def test_a_room_whose_links_are_all_bad_keeps_its_host():
    room = FakeRoom.of(3, Conditions(rtt=0.5, jitter=0.05))
    room.run(6)
    assert room.members[0].world.roster.epoch == 1


def test_a_link_at_the_limit_of_poor_does_not_keep_changing_its_owners_status():
    room = FakeRoom.of(2, Conditions(rtt=0.25, jitter=0.02))
    mesh, seen = room.members[1].peer._phase._mesh, []
    for _ in range(50):
        room.run(0.1)
        seen.append(mesh._status.is_searching)
    assert seen == sorted(seen)


def test_a_second_handover_waits_twenty_seconds():
    room = handed_over()
    (heir,) = room.hosts
    room.members[0].machine.conditions, heir.machine.conditions = None, Conditions(rtt=0.5)
    assert room.run_until(lambda: heir not in room.hosts, 24) > 19


@pytest.mark.parametrize("who_dies", [0, 1], ids=["host", "heir"])
def test_the_room_outlives_a_crash_in_the_middle_of_a_handover(who_dies):
    room = FakeRoom.of(4, NEAR)
    host, heir = room.members[:2]
    host.peer._phase._role.hand_over(host.world.roster.members[heir.id], room.now)
    room.run(0.02)
    room.members[who_dies].kill()
    room.run_until(room.is_whole, 5)


def test_presses_during_the_hosts_own_pause_are_sealed_on_their_tick():
    room = FakeRoom.of(2, Conditions(rtt=0.08), input_delay=0)
    host, guest = room.members
    host.machine.access = PAUSES
    room.run(4.45 - room.now)
    pressed_at = guest.frame.predicted_tick + 1
    guest.peer.hold(1, JUMP)
    room.run(1)
    assert min(tick for tick, world in host.worlds.items() if world.buttons[1]) == pressed_at


def test_the_leader_still_removes_people_and_another_guest_still_cannot():
    room = handed_over(observers=1)
    founder, observer = room.members[0], room.members[3]
    guest = next(member for member in room.members[1:3] if member not in room.hosts)
    guest.peer.remove(observer.id, "MINE")
    room.run(1)
    assert (observer.ending, guest.frame.code) == (None, CODE)
    founder.peer.remove(observer.id, "NEW")
    room.run(1)
    assert (observer.ending, founder.frame.code, guest.frame.code) == (Reason.REMOVED, "NEW", "NEW")


def test_the_leader_can_remove_the_host_who_does_not_learn_the_new_code():
    room = handed_over()
    founder, (host,) = room.members[0], room.hosts
    founder.peer.remove(host.id, "NEW")
    room.run(3)
    assert (host.ending, host.frame.code) == (Reason.REMOVED, CODE)
    assert room.is_whole()
    assert {member.frame.code for member in room.alive} == {"NEW"}


def test_the_first_invite_still_works_although_the_new_host_has_no_open_port():
    room = handed_over()
    late = room.add(OBSERVER, via=room.members[0].machine.address)
    room.cut([late], room.members[1:3], lasting=True)
    room.run_until(room.is_whole, 10)
