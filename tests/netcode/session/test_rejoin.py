"""Coming late, coming back, watching, and being repaired."""

from random import Random

from netcode import Admitted, Conditions, Desync, Reason
from tests.support.rooms import FAR, FakeRoom
from tests.support.toy import JUMP, OBSERVER, Toy


def away(host):
    return [member.id for member in host.world.roster.members if member.away_since is not None]


def test_a_late_joiner_watches_within_two_seconds_on_a_150_ms_link():
    for seed in range(5):
        room = FakeRoom.of(2, FAR, seed, mashes=0.1)
        late = room.add()
        room.run_until(lambda late=late: len(late.worlds) > 1, 2)


def test_a_large_snapshot_gets_through_a_lossy_link_and_stalls_nobody_else():
    state = Toy(said=tuple(Random(n).randbytes(400) for n in range(250)))
    room = FakeRoom.of(2, FAR, state=state, mashes=0.1)
    while_joining = room.total("stalled_ticks")  # The guest's own snapshot took over a second.
    room.add(OBSERVER)
    room.run_until(room.agrees, 10)
    assert room.total("stalled_ticks", room.members[:2]) == while_joining


def test_a_player_whose_link_drops_is_away_and_then_gets_the_same_seat_back():
    room = FakeRoom.of(3, FAR)
    host, bo, _ = room.members
    room.isolate(bo)
    room.run(20)
    assert away(host) == [1]
    room.heal()
    room.run_until(lambda: room.agrees() and not away(host), 5)
    assert (bo.id, bo.state.seats[1], room.hosts) == (1, 1, [host])
    assert len(bo.seen(Admitted)) == 2


def test_the_host_supplies_the_buttons_of_a_player_who_is_away():
    room = FakeRoom.of(3)
    host, bo, cy = room.members
    bo.kill()
    room.run(2)
    assert host.frame.seats == (0, 1)
    host.peer.hold(1, JUMP)
    room.run(0.5)
    assert cy.state.jumps[1] == 1


def test_a_player_whose_address_changes_plays_on_without_a_change_of_host():
    room = FakeRoom.of(2, Conditions(rtt=0.15))
    host, bo = room.members
    bo.machine.address = room.new_address()
    for _ in range(150):
        room.run(0.02)
        assert room.hosts == [host]
    assert room.agrees()
    assert host.world.roster.members[1].addresses[0] == bo.machine.address


def test_a_restarted_program_gets_its_seat_back_and_its_commands_count_on():
    room = FakeRoom.of(3, FAR)
    host, bo, _ = room.members
    bo.peer.send(b"before")
    room.run(1)
    again = room.restart(bo)
    again.peer.send(b"after")
    room.run(3)
    assert (again.id, again.frame.seats) == (1, (1,))
    assert host.state.said == (b"before", b"after")


def test_nobody_else_can_take_a_kept_seat_even_from_the_same_address():
    room = FakeRoom.of(5)
    host, bo = room.members[:2]
    bo.kill()
    room.run(3)
    other = room.add(address=bo.machine.address)
    room.run(2)
    assert other.ending is Reason.REFUSED
    assert host.state.seats[1] == 1


def test_a_seat_is_freed_after_a_minute_away():
    room = FakeRoom.of(2)
    host, bo = room.members
    bo.kill()
    room.run(60)
    assert host.state.seats[1] == 1
    room.run(2)
    assert host.state.seats[1] is None


def test_a_player_who_wakes_after_the_seat_was_freed_comes_back_as_a_newcomer():
    room = FakeRoom.of(3)
    host, bo, _ = room.members
    room.cut([host], [bo], both_ways=False)
    bo.peer.send(b"sealed, but never seen to be")
    room.run(0.1)
    bo.machine.frozen_until = room.now + 70
    room.heal()
    room.run(75)
    bo.peer.send(b"back")
    room.run(1)
    assert room.agrees()
    assert (bo.id, room.hosts) == (3, [host])
    assert host.state.said == (b"sealed, but never seen to be", b"back")


def test_whoever_spent_over_a_minute_in_a_part_that_lost_has_their_commands_sealed_once():
    room = FakeRoom.of(3)
    host, _, cy = room.members
    room.isolate(cy)
    room.run(4)
    late = room.add(OBSERVER, via=cy.machine.address)
    room.isolate(late, cy)
    room.run(1)
    late.peer.send(b"early")
    room.run(62)
    room.heal()
    room.run_until(lambda: room.is_whole() and host.state.said, 5)
    assert host.state.said == (b"early",)


def test_any_member_points_a_newcomer_to_the_host():
    room = FakeRoom.of(2, FAR)
    late = room.add(via=room.members[1].machine.address)
    room.run_until(room.agrees, 4)
    assert late.id == 2


def test_an_observer_sees_everything_and_chats_but_holds_no_buttons():
    room = FakeRoom.of(2, FAR, observers=1)
    host, _, observer = room.members
    for seat in range(5):
        observer.peer.hold(seat, JUMP)
    observer.peer.send(b"nice")
    room.run(2)
    assert (host.state.said, host.state.jumps) == ((b"nice",), (0,) * 5)
    assert room.agrees()


def test_an_observer_sees_the_ticks_one_by_one_although_they_come_in_bursts():
    room = FakeRoom.of(2, Conditions(rtt=0.15), observers=1, mashes=0.1)
    observer = room.members[2]
    room.run(3)
    steps = []
    for _ in range(300):
        before = observer.world.tick
        room.run(1 / 60)
        steps.append(observer.world.tick - before)
    assert steps.count(1) >= 290


def test_nobody_waits_for_an_observer_who_quits_or_falls_a_minute_behind():
    room = FakeRoom.of(2, observers=2, mashes=0.1)
    host, _, quitter, sleeper = room.members
    quitter.peer.leave()
    sleeper.machine.frozen_until = room.now + 60
    room.run(1)
    assert host.frame.predicted_tick - host.world.tick < 10
    room.run(62)
    assert room.agrees()
    assert room.total("stalled_ticks") == 0
    assert sleeper.is_alive


def test_a_crowd_is_admitted_at_ten_a_second():
    room = FakeRoom.of(1)
    for _ in range(25):
        room.add(OBSERVER)
    room.run(1)
    assert 10 <= len(room.members[0].world.roster.members) - 1 <= 15
    room.run(2)
    assert room.agrees()


def test_a_desync_is_found_within_a_second_named_and_repaired_without_leaving():
    room = FakeRoom.of(3, FAR, mashes=0.1)
    host, bo, cy = room.members
    bo.corrupt()
    room.run_until(lambda: bo.frame.stats.desyncs, 1)
    room.run(1.5)
    (desync,) = bo.seen(Desync)
    assert desync.difference.startswith("world.state.hits: 10")
    assert desync.ours.tick == desync.theirs.tick
    assert room.agrees()
    assert (len(bo.seen(Admitted)), away(host), cy.frame.stats.desyncs) == (1, [], 0)


def test_the_log_follows_a_snapshot_without_another_round_trip():
    room = FakeRoom.of(2, Conditions(rtt=0.4))
    bo = room.members[1]
    bo.corrupt()
    room.run_until(lambda: bo.seen(Desync), 2)
    room.run_until(lambda: bo.world.tick > bo.seen(Desync)[0].theirs.tick, 0.2)


def test_when_the_host_is_the_one_that_differs_everyone_adopts_its_state():
    room = FakeRoom.of(3, FAR, observers=1)
    room.members[0].corrupt()
    room.run(2.5)
    assert room.agrees()
    assert room.members[3].state.hits >= 1000


def test_a_restart_gets_in_by_its_key_although_the_code_has_changed():
    room = FakeRoom.of(3, FAR)
    host, bo, cy = room.members
    bo.kill()
    host.peer.remove(cy.id, "NEW")
    again = room.restart(bo, known_keys=[host.key])
    room.run(4)
    assert (again.id, again.frame.code) == (1, "NEW")


def test_keys_from_another_room_do_not_stand_in_for_the_code():
    room = FakeRoom.of(1)
    keys = [room.members[0].key]
    wrong, right = room.add(known_keys=keys, code="WRONG"), room.add(known_keys=keys)
    room.run(3)
    assert (wrong.ending, right.id) == (Reason.WRONG_CODE, 1)


def test_a_restarted_player_learns_of_buttons_that_have_been_held_all_along():
    room = FakeRoom.of(3, Conditions(rtt=0.1))
    host, bo, _ = room.members
    host.peer.hold(0, JUMP)
    room.run(1)
    again = room.restart(bo)
    room.run(4)
    assert again.frame.predicted.held[0] == JUMP
    assert again.frame.stats.rollbacks <= 1
