"""The one log: sealing, direct buttons, rollback, lockstep commands and the clock."""

from itertools import pairwise

import pytest

from netcode import MAX_COMMAND_BYTES, Conditions, Cue, Reason
from tests.support.rooms import FAR, FakeRoom
from tests.support.toy import HIT, JUMP, PLAYER, SHIELD, ToyRules

ROUGH = Conditions(
    rtt=0.1, jitter=0.04, loss=0.1, burst_chance=0.01, duplicates=0.1, reordering=0.2
)


def ticks_with(member, seat, bit):
    return [tick for tick, world in member.worlds.items() if world.buttons[seat] & bit]


def cues(member, kind):
    return [cue for cue in member.seen(Cue) if cue.kind == kind]


def test_five_players_agree_through_loss_bursts_duplicates_and_reordering():
    room = FakeRoom.of(5, ROUGH, mashes=0.1)
    room.run(8)
    assert room.agrees()
    assert room.total("rollbacks") > 100
    assert room.total("desyncs") == 0


def test_the_same_seed_repeats_every_datagram():
    def datagrams(seed):
        room, sent = FakeRoom(ROUGH, seed, mashes=0.1), []
        room.network.tap = lambda source, datagram: sent.append(datagram)
        room.add(), room.add()
        room.run(2)
        return sent

    assert datagrams(1) == datagrams(1) != datagrams(2)


def test_a_lone_player_has_no_input_delay_and_simulates_each_tick_once():
    room = FakeRoom.of(1)
    (ana,) = room.members
    tick = ana.world.tick
    ana.peer.hold(0, JUMP)
    room.run(0.1)
    assert ticks_with(ana, 0, JUMP)[0] == tick + 1
    assert ana.rules.steps == ana.world.tick


def test_a_guest_sees_its_own_press_long_before_the_seal():
    room = FakeRoom.of(2, Conditions(rtt=0.3), input_delay=0)
    guest = room.members[1]
    guest.peer.hold(1, JUMP)
    room.run(1 / 60)
    assert (guest.frame.predicted.jumps[1], guest.state.jumps[1]) == (1, 0)


def test_buttons_go_straight_from_guest_to_guest():
    room = FakeRoom.of(3, Conditions(rtt=0.02), input_delay=0)
    host, bo, cy = room.members
    host.machine.conditions = Conditions(rtt=0.3)
    room.run(3)
    bo.peer.hold(1, JUMP)
    assert room.run_until(lambda: cy.frame.predicted.jumps[1], 1) < 0.07


def test_a_wrong_guess_is_rolled_back_to_the_tick_of_the_press():
    room = FakeRoom.of(2, Conditions(rtt=0.21), input_delay=0)
    host, guest = room.members
    pressed_at = host.frame.predicted_tick + 1
    host.peer.hold(0, JUMP)
    room.run(1)
    assert ticks_with(guest, 0, JUMP)[0] == pressed_at
    assert (guest.frame.stats.rollbacks, guest.frame.stats.rolled_back_ticks) == (1, 7)
    assert guest.frame.paths[0].rollback_depth == 7


def test_a_command_is_never_predicted():
    room = FakeRoom.of(2, Conditions(rtt=0.2))
    guest = room.members[1]
    guest.peer.send(b"hello")
    room.run_until(lambda: guest.frame.predicted.said, 1)
    assert guest.state.said == (b"hello",)


def test_commands_arrive_once_and_in_order_on_a_rough_link():
    room = FakeRoom.of(3, ROUGH, observers=1)
    for number in range(40):
        for member in room.members:
            member.peer.send(bytes([member.id, number]))
    room.run_until(lambda: all(len(member.state.said) >= 160 for member in room.members), 20)
    room.run(1)
    for member in room.members:
        assert [word[1] for word in room.members[0].state.said if word[0] == member.id] == [
            *range(40)
        ]
    assert room.agrees()


def test_large_commands_take_a_tick_each_and_stall_nobody():
    room = FakeRoom.of(3, FAR, mashes=0.1)
    for number in range(20):
        room.members[1].peer.send(bytes([number]) * MAX_COMMAND_BYTES)
    room.run_until(lambda: len(room.members[2].state.said) == 20, 10)
    counts = [len(world.state.said) for world in room.members[2].worlds.values()]
    assert max(after - before for before, after in pairwise(counts)) == 1
    assert room.total("stalled_ticks") == 0


def test_a_command_that_is_too_large_is_refused_where_it_is_sent():
    with pytest.raises(ValueError, match="480 bytes"):
        FakeRoom.of(1).members[0].peer.send(bytes(MAX_COMMAND_BYTES + 1))


def test_the_host_seals_a_quarter_second_late_with_the_last_buttons_of_a_silent_player():
    room = FakeRoom.of(3)
    host, guest, _ = room.members
    guest.peer.hold(1, SHIELD)
    room.run(0.2)
    guest.machine.frozen_until = room.now + 5
    room.run(0.8)
    assert host.frame.predicted_tick - host.world.tick == 15
    assert host.world.buttons[1] == SHIELD


def test_a_tap_that_misses_the_deadline_is_applied_late_and_not_dropped():
    room = FakeRoom.of(3)
    host, guest, _ = room.members
    room.cut([guest], [host], both_ways=False)
    for buttons in (JUMP, 0):
        guest.peer.hold(1, buttons)
        room.run(0.04)
    room.run(0.3)
    room.heal()
    room.run(1)
    assert host.state.jumps[1] == 1
    assert len(cues(guest, "jump")) == 1


def test_the_deadline_grows_when_most_guests_are_far_away():
    room = FakeRoom.of(3, Conditions(rtt=0.6), input_delay=0)
    room.run(3)
    host, guest, _ = room.members
    pressed_at = guest.frame.predicted_tick + 1
    guest.peer.hold(1, JUMP)
    room.run(1)
    assert ticks_with(host, 1, JUMP)[0] == pressed_at


def test_a_player_waits_after_sixty_ticks_without_a_seal():
    room = FakeRoom.of(3)
    host, guest, _ = room.members
    host.peer._phase._server.slices_for = lambda contact, now: []
    room.run(1.4)
    assert guest.frame.predicted_tick - guest.world.tick == 60
    assert guest.frame.stats.stalled_ticks > 0


@pytest.mark.parametrize("rate", [0.99, 1.01])
def test_a_clock_that_drifts_keeps_within_a_tick_of_the_hosts(rate):
    room = FakeRoom(FAR)
    host, guest = room.add(), room.add()
    guest.machine.clock_rate = rate
    room.run(20)
    ticks = []
    for _ in range(300):
        room.run(1 / 60)
        ticks.append(guest.frame.predicted_tick)
        assert abs(guest.frame.predicted_tick - host.frame.predicted_tick) <= 1
    assert ticks == sorted(ticks)


def test_a_late_and_slow_machine_rolls_back_as_deeply_as_the_other():
    room = FakeRoom(Conditions(rtt=0.15), mashes=0.1, input_delay=0)
    host = room.add()
    room.run(7.3)
    guest = room.add()
    guest.machine.clock_rate = 0.99
    room.run(30)
    depths = [m.frame.stats.rolled_back_ticks / m.frame.stats.rollbacks for m in (host, guest)]
    assert abs(depths[0] - depths[1]) <= 1.25
    assert min(depths) > 4


def test_a_predicted_hit_is_undone_and_its_death_is_never_shown():
    room = FakeRoom.of(2, Conditions(rtt=0.2), input_delay=0)
    host, guest = room.members
    guest.peer.hold(1, SHIELD)
    room.run(0.04)
    host.peer.hold(0, HIT)
    room.run(0.03)
    assert host.frame.predicted.hits == 1
    room.run(1)
    assert host.state.hits == 0
    assert (len(cues(host, "hit")), cues(host, "death")) == (1, [])


def test_a_death_waits_for_the_seal():
    room = FakeRoom.of(2, Conditions(rtt=0.2), input_delay=0)
    host = room.members[0]
    host.peer.hold(0, HIT)
    room.run(0.03)
    assert (len(cues(host, "hit")), cues(host, "death")) == (1, [])
    room.run(0.5)
    assert (len(cues(host, "hit")), len(cues(host, "death"))) == (1, 1)


def test_no_cue_plays_twice_or_goes_missing_however_many_rollbacks_repeat_it():
    room = FakeRoom.of(3, FAR, mashes=0.5)
    room.run(15)
    host = room.members[0]
    for seat in range(3):
        counts = [cue.count for cue in cues(host, "jump") if cue.entity == seat]
        assert counts == [*range(1, len(counts) + 1)]
        assert len(counts) >= host.state.jumps[seat] > 5


def test_a_player_who_leaves_on_its_first_tick_holds_nobody_up():
    room = FakeRoom.of(2, FAR)
    brief = room.add()
    room.run_until(lambda: brief.frame, 5)
    brief.peer.leave()
    room.run(2)
    assert brief.ending is Reason.QUIT
    assert room.members[0].state.seats[2] is None
    assert room.agrees()
    assert room.total("stalled_ticks") == 0


def test_a_host_can_leave_before_its_first_tick():
    room = FakeRoom()
    host = room.add()
    host.peer.leave()
    room.run(0.1)
    assert host.ending is Reason.QUIT


def test_a_correction_that_arrives_with_the_window_full_is_applied():
    room = FakeRoom.of(3)
    host, guest, other = room.members
    server = host.peer._phase._server
    server.slices_for = lambda contact, now: []
    host.peer._phase._mesh._senders[host.peer._links.contacts[guest.key]]._buttons = lambda _: []
    other.peer.hold(2, SHIELD)
    room.run(0.1)
    host.peer.hold(0, JUMP)
    room.run(1.1)
    assert guest.frame.predicted_tick - guest.world.tick == 60
    assert guest.frame.predicted.jumps[0] == 0
    del server.slices_for
    room.run(1)
    assert guest.state.jumps[0] == 1
    assert room.agrees()


def test_there_is_no_false_desync_at_300_ms_with_no_input_delay():
    room = FakeRoom.of(3, Conditions(rtt=0.3, jitter=0.03, loss=0.02), mashes=0.2, input_delay=0)
    room.run(15)
    assert (room.total("desyncs"), room.total("stalled_ticks")) == (0, 0)
    assert room.agrees()


def test_five_players_mash_buttons_at_a_quarter_loss():
    room = FakeRoom.of(5, Conditions(rtt=0.1, loss=0.25), mashes=0.9)
    room.run(10)
    assert (room.total("desyncs"), room.total("stalled_ticks")) == (0, 0)
    assert room.agrees()
    assert room.members[0].world.roster.epoch == 1


def test_input_delay_changes_mid_match_with_two_local_players_and_loses_no_press():
    room = FakeRoom.of(1, Conditions(rtt=0.08))
    sofa = room.add(PLAYER * 2)
    room.run(2)
    for delay in (0, 8, 1, 5, 0, 15, 0):
        sofa.peer.set_input_delay(delay)
        for buttons in (JUMP, 0):
            sofa.peer.hold(1, buttons), sofa.peer.hold(2, buttons)
            room.run(0.04)
    room.run(1)
    assert room.members[0].state.jumps[1:3] == (7, 7)
    assert room.agrees()


@pytest.mark.parametrize(("rtt", "ticks"), [(0.004, 0), (0.08, 1), (0.15, 2), (0.25, 3), (0.4, 3)])
def test_input_delay_follows_the_link(rtt, ticks):
    room = FakeRoom.of(3, Conditions(rtt=rtt))
    room.run(2)
    assert [member.frame.delay_ticks for member in room.members] == [ticks] * 3


def test_time_stops_only_for_a_player_who_is_alone():
    room = FakeRoom.of(1)
    host = room.members[0]
    host.peer.pause(True)
    room.run(0.1)
    tick = host.world.tick
    room.run(2)
    assert host.world.tick == tick
    room.add()
    room.run(2)
    assert host.world.tick > tick + 90
    assert room.agrees()


def test_counters_wrap_after_a_long_night():
    room = FakeRoom(FAR, mashes=0.1, rules=lambda: ToyRules(keeps_commands=False))
    host = room.add()
    replica = host.peer._phase._replica
    night = 2**21 - 200  # Where a tick's varint grows to four bytes, in the tenth hour.
    world = replica.world
    replica.restore(
        type(world)(world.room, night, world.buttons, world.roster, world.state), is_repair=True
    )
    host.peer._phase._clock.set(night, 0.0)
    guest = room.add()
    room.run(2)
    links = [contact.link for m in (host, guest) for contact in m.peer._links.contacts.values()]
    for link in links:
        link._cipher.sent += 2**16 - 100
        link._cipher.received += 2**16 - 100
        link.acknowledged += 2**16 - 100
        link._to_acknowledge += 2**16 - 100
    room.network._in_flight.clear()
    room.run(10)
    assert min(link.acknowledged for link in links) > 2**16 + 100
    assert host.world.tick > 2**21
    assert room.agrees()
    assert room.total("stalled_ticks") == 0


def test_leaving_just_as_the_snapshot_lands_ends_the_peer_and_frees_its_seat():
    room = FakeRoom.of(1)
    guest = room.add()
    guest.machine.pilot = lambda peer: getattr(peer._phase, "found", None) and peer.leave()
    room.run(1)
    assert guest.ending is Reason.QUIT
    assert room.members[0].state.seats[1] is None
