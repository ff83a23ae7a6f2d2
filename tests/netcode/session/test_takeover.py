"""The host can go, and a split room becomes one again."""

import pytest

from netcode import Conditions, Reason, Stranded
from tests.support.rooms import FAR, FakeRoom
from tests.support.toy import JUMP, OBSERVER, PLAYER


def goes_on(room, host, members):
    """Whether these all have ticks that `host` has sealed."""
    return room.hosts[-1:] == [host] and all(
        m.frame.is_connected and m.world.roster.host == host.id for m in members
    )


@pytest.mark.parametrize("seed", range(4))
def test_when_the_host_crashes_the_longest_standing_player_goes_on_within_2_5_s(seed):
    room = FakeRoom.of(4, FAR, seed, observers=1, mashes=0.1)
    host, bo, *_ = room.members
    digest = bo.world
    host.kill()
    room.run_until(lambda: goes_on(room, bo, room.alive), 2.5)
    room.run(0.5)
    assert room.agrees()
    assert bo.world.roster.epoch == 2
    assert bo.worlds[digest.tick] == digest


def test_after_a_clean_quit_nobody_stalls():
    room = FakeRoom.of(4, Conditions(rtt=0.15), mashes=0.1)
    host, bo, *guests = room.members
    host.peer.leave()
    room.run_until(lambda: goes_on(room, bo, guests), 0.7)
    assert host.ending is Reason.QUIT
    assert bo.state.seats[0] is None
    assert room.total("stalled_ticks") == 0


def test_the_room_survives_one_host_after_another():
    room = FakeRoom.of(5, FAR, mashes=0.1)
    for going, successor in zip(room.members, room.members[1:], strict=False):
        going.kill()
        room.run_until(lambda successor=successor: goes_on(room, successor, room.alive), 2.5)
    assert room.members[4].world.roster.epoch == 5


@pytest.mark.parametrize("moment", [0.0, 0.05, 0.1, 0.15, 0.2, 0.3])
def test_no_command_is_lost_or_applied_twice_whenever_the_host_dies(moment):
    room = FakeRoom.of(3, FAR, observers=1)
    host, *survivors = room.members
    words = {member: [bytes([member.id, n]) for n in range(5)] for member in survivors}
    for member in survivors:
        for word in words[member]:
            member.peer.send(word)
    room.run(moment)
    host.kill()
    room.run(5)
    for member in survivors:
        assert [word for word in member.state.said if word[0] == member.id] == words[member]
    assert room.agrees()


def test_the_next_host_first_takes_the_longest_log():
    room = FakeRoom.of(3)
    host, bo, cy = room.members
    room.cut([host], [bo], both_ways=False)
    host.peer.send(b"last words")
    room.run(0.3)
    assert (bo.state.said, cy.state.said) == ((), (b"last words",))
    host.kill()
    room.run(2.5)
    assert (room.hosts, bo.state.said) == ([bo], (b"last words",))


def test_nobody_takes_over_while_another_player_hears_the_host():
    room = FakeRoom.of(3)
    host, bo, _ = room.members
    room.cut([host], [bo])
    room.run(6)
    assert room.hosts == [host]
    assert room.agrees()
    assert host.world.roster.epoch == 1


def test_an_observer_never_takes_over_and_is_told_when_the_room_is_gone():
    room = FakeRoom.of(1, observers=1)
    host, observer = room.members
    host.kill()
    room.run(5)
    assert (room.hosts, len(observer.seen(Stranded))) == ([], 1)
    room.run(75)
    assert observer.ending is Reason.LOST


def test_observers_are_told_at_once_when_the_last_player_quits():
    room = FakeRoom.of(1, observers=1)
    room.members[0].peer.leave()
    room.run(1)
    assert room.members[1].ending is Reason.CLOSED


def test_a_player_with_no_path_to_the_new_host_is_told_so():
    room = FakeRoom.of(4)
    host, bo, cy, di = room.members
    room.cut([di], [bo, cy])
    host.kill()
    room.run(4)
    assert room.agrees([bo, cy])
    assert (len(di.seen(Stranded)), cy.seen(Stranded)) == (1, [])


def test_players_who_only_had_the_host_in_common_are_each_told_so():
    room = FakeRoom.of(3)
    host, bo, cy = room.members
    room.cut([bo], [cy])
    host.kill()
    room.run(3)
    assert len(bo.seen(Stranded)) == len(cy.seen(Stranded)) == 1


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("seconds", [3, 70])
def test_a_host_that_slept_rejoins_as_a_guest(players, seconds):
    room = FakeRoom.of(players, FAR)
    host, bo = room.members[:2]
    host.machine.frozen_until = room.now + seconds
    room.run(seconds)
    room.run_until(lambda: room.hosts == [bo] and room.agrees(), 6)
    room.run(1)
    assert host.id in bo.state.seats


def test_a_host_that_crashed_rejoins_with_its_seat():
    room = FakeRoom.of(3, FAR)
    host, bo, _ = room.members
    host.kill()
    room.run(3)
    again = room.restart(host, address=host.machine.address)
    room.run_until(room.agrees, 3)
    assert (again.id, room.hosts) == (0, [bo])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("split", "winner"), [((0, 1), 2), ((3, 4), 0), ((0,), 1)])
def test_when_the_parts_of_a_split_room_meet_the_one_with_more_players_wins(split, winner, seed):
    room = FakeRoom.of(5, FAR, seed, mashes=0.1)
    room.isolate(*(room.members[n] for n in split))
    room.run(4)
    assert len(room.hosts) == 2
    for member in room.members:
        member.peer.send(bytes([member.id]))
    room.run(1)
    room.heal()
    room.run_until(lambda: len(room.hosts) == 1 and room.agrees(), 6)
    room.run(2)
    assert room.hosts == [room.members[winner]]
    assert sorted(room.members[0].state.said) == [bytes([n]) for n in range(5)]


@pytest.mark.parametrize("seconds", [4, 70])
def test_between_equal_parts_the_longer_standing_host_wins(seconds):
    room = FakeRoom.of(4, FAR)
    room.isolate(*room.members[2:])
    room.run(seconds)
    room.heal()
    room.run_until(lambda: len(room.hosts) == 1 and room.agrees(), 8)
    assert room.hosts == [room.members[0]]


def test_a_new_room_at_the_old_hosts_address_is_not_merged_with():
    room = FakeRoom.of(2)
    host, bo = room.members
    host.kill()
    new = room.restart(host, address=host.machine.address, hosts=True)
    room.run(8)
    assert room.hosts == [bo, new]
    assert len(new.world.roster.members) == 1


def gathered(*profiles):
    room = FakeRoom()
    for profile in profiles:
        room.add(profile)
        room.run(1)
    return room


def test_a_takeover_does_not_repeat_a_press_that_was_sealed():
    room = FakeRoom.of(3)
    host, bo, cy = room.members
    for buttons in (JUMP, 0):
        cy.peer.hold(2, buttons)
        room.run(0.1)
    host.peer.leave()
    room.run(2)
    assert (room.hosts, bo.state.jumps[2]) == ([bo], 1)


def test_a_dedicated_room_is_not_deposed_by_its_only_players_outage():
    room = gathered(OBSERVER, PLAYER)
    founder, player = room.members
    room.isolate(player)
    room.run(3)
    room.heal()
    room.run(4)
    assert room.hosts == [founder]


def test_a_dedicated_room_that_lost_a_merge_hosts_again_when_the_players_go():
    room = gathered(OBSERVER, PLAYER, PLAYER, OBSERVER)
    founder, ana, bo, observer = room.members
    room.isolate(ana, bo)
    room.run(3)
    room.heal()
    room.run(4)
    assert room.hosts == [ana]
    ana.peer.leave(), bo.peer.leave()
    room.run(4)
    assert room.hosts == [founder]
    assert room.agrees([founder, observer])


def test_a_senior_observer_who_sat_down_just_before_the_crash_takes_over():
    room = gathered(PLAYER, OBSERVER, PLAYER)
    host, senior, _ = room.members
    room.cut([host], [senior], both_ways=False)
    senior.peer.send(b"sit")
    room.run(0.1)
    host.kill()
    room.run(3)
    assert room.hosts == [senior]
    assert room.agrees()


def test_parts_merge_although_each_has_gained_a_player_since_the_split():
    room = gathered(PLAYER, PLAYER, OBSERVER, OBSERVER)
    room.isolate(room.members[1], room.members[3])
    room.run(5)
    for observer in room.members[2:]:
        observer.peer.send(b"sit")
    room.run(2)
    room.heal()
    room.run_until(lambda: len(room.hosts) == 1 and room.agrees(), 6)


def test_an_orphan_asks_a_named_host_for_the_log_with_the_first_packet_of_their_link():
    room = FakeRoom.of(4, Conditions(rtt=0.4))
    winner, *_, loser = room.members
    room.isolate(loser)
    room.run_until(lambda: loser in room.hosts, 5)
    stranger = room.add(OBSERVER, via=loser.machine.address)
    room.run_until(lambda: stranger.frame, 5)
    room.heal()
    room.run_until(lambda: stranger.key in winner.peer._links.contacts, 10)
    room.run_until(lambda: stranger.key in {m.key for m in winner.world.roster.members}, 0.2)


def test_an_observer_follows_a_new_host_whose_joining_it_never_saw():
    room = gathered(PLAYER, OBSERVER)
    host, observer = room.members
    room.cut([host], [observer], both_ways=False)
    newcomer = room.add()
    room.run(0.3)
    host.kill()
    room.run_until(lambda: room.hosts == [newcomer] and room.agrees(), 8)


def test_a_restarted_players_commands_are_not_confused_with_those_of_its_last_run():
    room = FakeRoom.of(5)
    host, bo, *_, ed = room.members
    room.isolate(ed)
    bo.peer.send(b"old")
    room.run(3)
    again = room.restart(bo, via=ed.machine.address)
    room.cut([again], room.members[:4])
    again.peer.send(b"new")
    room.run_until(lambda: again.frame and again.state.said, 3)
    room.heal()
    room.run(5)
    assert host.state.said == (b"old", b"new")


def test_a_newcomer_whose_joining_was_lost_with_the_host_loses_no_command():
    room = FakeRoom.of(2)
    host, bo = room.members
    room.cut([host], [bo], both_ways=False)
    room.add(OBSERVER)  # It takes an id in the lost ticks, so the next one's id will change.
    room.run(0.15)
    newcomer = room.add(OBSERVER)
    newcomer.peer.send(b"hello")
    room.run_until(lambda: newcomer.frame and newcomer.state.said, 0.6)
    host.kill(), room.members[2].kill()
    room.run(6)
    assert (newcomer.id, bo.state.said) == (2, (b"hello",))
