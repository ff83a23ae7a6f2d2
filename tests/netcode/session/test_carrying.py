"""Members who are joined by working links, directly or through each other, are one room."""

from itertools import pairwise

import pytest

from netcode import AccessLink, Conditions, Reason
from netcode.model.codec import node_of
from netcode.protocol.packet import Carried
from netcode.transport import carrier
from tests.support.rooms import FAR, FakeRoom
from tests.support.toy import JUMP, OBSERVER, PLAYER

NEAR = Conditions(rtt=0.04)


def route(member, other):
    return next(path.route for path in member.frame.paths if path.member == other.id)


@pytest.mark.parametrize("seconds", [1.2, 2])
def test_guests_who_reach_only_the_host_are_one_room_again_after_it_freezes(seconds):
    room = FakeRoom.of(5, FAR, mashes=0.1)
    hub, *guests = room.members
    room.connect_only(*((hub, guest) for guest in guests))
    room.run(1)
    hub.machine.frozen_until = room.now + seconds
    room.run(seconds)
    room.run_until(room.is_whole, 5)
    room.run_until(lambda: room.hosts == [hub] and room.is_whole(), 5)


def test_a_guest_who_reaches_only_the_old_host_follows_the_new_one_through_it():
    room = FakeRoom.of(5, FAR, mashes=0.1)
    old, *others, alone = room.members
    room.cut([alone], others, lasting=True)
    room.isolate(old)
    room.run(1.5)
    room.heal()
    room.run_until(room.is_whole, 5)
    assert room.hosts == others[:1]
    assert route(alone, others[0]) == "relayed"


@pytest.mark.parametrize("both_ways", [True, False])
def test_a_guest_whose_path_to_the_host_breaks_is_carried_without_a_stall(both_ways):
    room = FakeRoom.of(3, Conditions(rtt=0.08), mashes=0.1)
    host, bo, _ = room.members
    room.cut([host], [bo], both_ways=both_ways)
    room.run(3)
    assert (route(bo, host), room.total("stalled_ticks")) == ("relayed", 0)
    assert all(m.away_since is None for w in bo.worlds.values() for m in w.roster.members)
    room.heal()
    room.run(0.5)
    assert (route(bo, host), host.world.roster.epoch) == ("direct", 1)


def test_a_chain_of_members_plays_although_observers_are_its_links():
    room = FakeRoom(NEAR)
    chain = [room.add(profile) for profile in (PLAYER, OBSERVER, OBSERVER, OBSERVER, PLAYER)]
    room.run(2)
    room.connect_only(*pairwise(chain))
    room.run(1.5)
    room.run_until(room.is_whole, 3.5)
    seat = chain[-1].frame.seats[0]
    chain[-1].peer.hold(seat, JUMP)
    room.run(7)  # Longer than a link of no use is kept.
    assert room.is_whole()
    assert chain[0].state.jumps[seat] == 1


def test_two_parts_merge_although_only_a_guest_of_each_reaches_the_other():
    room = FakeRoom.of(5, NEAR)
    a, b, c, d, e = room.members
    room.connect_only((a, b), (b, e), (c, d), (d, e), (c, e))
    room.cut([b], [e])
    room.run(7)
    assert room.hosts == [a, c]
    room.heal()
    room.run_until(room.is_whole, 5)
    assert room.hosts == [c]


def test_a_newcomer_who_reaches_only_a_guest_is_carried_in_and_later_goes_direct():
    room = FakeRoom.of(2, FAR)
    host, bo = room.members
    late = room.add(via=bo.machine.address)
    late.machine.access = AccessLink(mtu=576)
    room.cut([late], [host])
    room.run_until(room.is_whole, 4)
    assert route(late, host) == "relayed"
    room.heal()
    room.run_until(lambda: route(late, host) == "direct" and room.is_whole(), 2)


def test_a_carried_member_who_is_removed_is_told():
    room = FakeRoom.of(3, NEAR)
    host, _, cy = room.members
    room.cut([host], [cy])
    room.run(2)
    host.peer.remove(cy.id, "NEW")
    room.run(1)
    assert cy.ending is Reason.REMOVED


def test_a_carrier_cannot_read_what_it_carries(monkeypatch):
    room = FakeRoom.of(3, NEAR)
    host, _, cy = room.members
    room.cut([host], [cy])
    room.run(1)
    seen, forward = [], carrier.Carrier.forward
    monkeypatch.setattr(
        carrier.Carrier, "forward", lambda *args: seen.append(args[1].data) or forward(*args)
    )
    cy.peer.send(b"a private word")
    room.run(0.5)
    assert host.state.said == (b"a private word",)
    assert seen
    assert b"private" not in b"".join(seen)


def forwarded(room, path, size, count):
    """How many of these datagrams from the first member the second one passes on."""
    sender, middle = room.members[:2]
    links, carried = middle.peer._links, Carried(tuple(node_of(m.key) for m in path), bytes(size))
    source = links.contacts[sender.key]
    return sum(bool(links._carrier.forward(carried, source, room.now)) for _ in range(count))


def test_a_carrier_keeps_to_its_budget_and_lets_bulk_yield_to_small_datagrams():
    room = FakeRoom.of(3)
    bulk, small = forwarded(room, room.members, 480, 100), forwarded(room, room.members, 40, 500)
    assert small > 100
    assert 12_000 < bulk * 480 + small * 40 <= carrier.BYTES_FROM_ONE[0]


def test_a_carrier_takes_a_datagram_only_from_the_node_before_it_on_the_path():
    room = FakeRoom.of(3)
    assert forwarded(room, room.members[::-1], 40, 1) == 0
