"""A busy machine wakes its driver late, and so owes several ticks at once."""

from random import Random

import pytest

from level5.app.games import installed_games
from level5.party import Cpu, Move
from level5.party.autopilot import Autopilot
from level5.party.commands import SetCpus, SetReady
from level5.party.room import Room
from level5.party.rules import RoomRules
from netcode import encode
from tests.level5.party.test_online import add, playing
from tests.support.rooms import LAN, FakeRoom
from tests.support.sticks import Sticks

LATE_SECONDS = 0.1


def run_late(room, member, seconds, late_seconds=LATE_SECONDS):
    for _ in range(round(seconds / late_seconds)):
        member.machine.frozen_until = room.now + late_seconds - 0.001
        room.run(late_seconds)


def alone_with_cpus(game):
    rules = RoomRules({game.id: game})
    room = FakeRoom(rules=lambda: rules, state=Room(game.id, (), 3, countdown_ticks=0))
    host = add(room, "Ana", input_delay=0)
    host.machine.pilot = Autopilot(rules.games, plays=True, entropy=Random(0).randbytes)
    host.peer.send(encode(SetCpus(1))), host.peer.send(encode(SetReady(0, True)))
    room.run_until(lambda: host.state.running, 1)
    return room, host


@pytest.mark.parametrize("name", installed_games())
def test_cpus_play_the_very_same_match_on_a_machine_that_wakes_late(name):
    (prompt, on_time), (busy, late) = (alone_with_cpus(installed_games()[name]) for _ in "ab")
    prompt.run(12.5)
    run_late(busy, late, 12)
    assert late.world.tick > 700
    assert late.state.match == on_time.worlds[late.world.tick].state.match


class Counter(Cpu):
    count = 0

    def act(self, sight):
        self.count += 1
        return Move(self.count)


class CountedSticks(Sticks):
    cpu_holds_seats = True

    def cpu(self, seat, seed):
        return Counter()


def last_buttons(member, seat):
    return [world.buttons[seat] for world in member.worlds.values()][-60:]


def test_a_guests_cpu_presses_for_each_tick_though_it_wakes_late():
    room = playing(CountedSticks, LAN, is_cpu=True)
    host, guest = room.members
    run_late(room, guest, 3)
    assert len(set(last_buttons(host, 1))) == 60


def test_a_late_host_notices_who_is_away_and_its_stand_in_presses_for_each_tick():
    room = playing(CountedSticks, LAN)
    host, guest = room.members
    guest.kill()
    run_late(room, host, 6)
    assert len(set(last_buttons(host, 1))) == 60


@pytest.mark.parametrize(("is_paused", "late_seconds"), [(True, LATE_SECONDS), (False, 3)])
def test_ticks_that_the_room_does_not_play_are_not_made_up(is_paused, late_seconds):
    room, host = alone_with_cpus(CountedSticks())
    host.peer.pause(is_paused)
    room.run(0.1)
    before = host.world
    run_late(room, host, 3, late_seconds)
    assert host.world.tick - before.tick <= 1
    assert host.world.buttons[1] - before.buttons[1] <= 1
