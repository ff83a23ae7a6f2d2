"""A game's agent and its CPU players, at the controls of peers on the fake network."""

from level5.app.cli.simulate import simulate
from level5.party import Agent, Cpu, Move
from level5.party.commands import EndMatch, Play, SetCpus, SetReady
from level5.party.room import Room
from level5.party.rules import RoomRules
from netcode import MAX_COMMAND_BYTES, encode
from tests.level5.party.test_online import add, playing, take
from tests.support.rooms import LAN, FakeRoom
from tests.support.sticks import Sticks, Take


class Relay(Agent):
    """It sends what the view tells it, and reports all that it has seen."""

    report = ()

    def act(self, sight):
        self.report += (sight,)
        return sight.requests


class RelayedSticks(Sticks):
    def agent(self):
        return Relay()


def agent_of(member):
    return member.machine.pilot.agent(member.state.match)


def test_every_member_has_an_agent_that_acts_on_each_tick_and_knows_whose_it_is():
    room = playing(RelayedSticks, LAN)
    add(room, "Eye", wants_seat=False)
    room.run(1)
    before = len(agent_of(room.members[0]).report)
    room.run(1)
    assert len(agent_of(room.members[0]).report) - before == 60
    sights = [agent_of(member).report[-1] for member in room.members]
    assert [(sight.member, sight.seats) for sight in sights] == [(0, (0,)), (1, (1,)), (2, ())]
    assert {sight.disk for sight in sights} == {None}


def test_an_agent_hears_each_request_once_and_in_order_and_speaks_for_its_member():
    room = playing(RelayedSticks, LAN)
    host, guest = room.members
    agent_of(guest).tell(Take(3, 10))
    agent_of(host).tell(Take(1, 10)), agent_of(host).tell(Take(2, 10))
    room.run(0.5)
    heard = [request for sight in agent_of(host).report for request in sight.requests]
    assert (heard, guest.state.match.state.sticks) == ([Take(1, 10), Take(2, 10)], 9)


def test_an_agent_sees_its_matchs_last_state_and_the_next_match_has_a_new_one():
    room = playing(RelayedSticks, LAN)
    host, guest = room.members
    first = agent_of(host)
    host.peer.send(encode(EndMatch()))
    room.run(0.5)
    assert first.report[-1].sealed == host.state.match.state
    seen = first.report
    host.peer.send(encode(SetReady(0, True))), guest.peer.send(encode(SetReady(1, True)))
    room.run_until(lambda: host.state.running, 5)
    room.run(0.5)
    assert first.report is seen
    assert agent_of(host).report


def test_an_agent_rests_while_the_room_is_paused():
    room = FakeRoom(
        rules=lambda: RoomRules({"sticks": RelayedSticks()}),
        state=Room("sticks", (), 3, countdown_ticks=0),
    )
    host = add(room, "Ana")
    host.peer.send(encode(SetCpus(1))), host.peer.send(encode(SetReady(0, True)))
    room.run(0.5)
    host.peer.pause(True)
    room.run(0.1)
    seen = agent_of(host).report
    room.run(1)
    assert seen
    assert agent_of(host).report is seen


class HeldSticks(Sticks):
    cpu_holds_seats = True

    def __init__(self):
        super().__init__()
        self.orders = []

    def step(self, state, buttons, orders):
        self.orders += orders
        return super().step(state, buttons, orders)


def test_a_cpu_that_stands_in_for_someone_away_speaks_for_them_and_not_for_the_host():
    room = playing(HeldSticks, LAN)
    host, guest = room.members
    guest.kill()
    take(host, 1)
    room.run(5)
    order = host.rules.games["sticks"].orders[-1]
    assert (order.member, order.name, order.seats, order.by_cpu) == (guest.id, "P1", (1,), True)
    assert host.state.match.state.sticks == 8


def test_the_host_cannot_speak_for_a_player_who_is_here():
    room = playing(HeldSticks, LAN)
    host, _ = room.members
    take(host, 1)
    host.peer.send(encode(Play(1, encode(Take(1, 9)), seat=1)))
    room.run(1)
    assert host.state.match.state.sticks == 9


class Babbler(Cpu):
    def act(self, sight):
        return Move(commands=(bytes(MAX_COMMAND_BYTES),))


class BabbledSticks(Sticks):
    def cpu(self, seat, seed):
        return Babbler()


def test_a_cpus_command_that_is_too_long_is_reported_and_the_room_goes_on(capsys):
    report = simulate(BabbledSticks(), (), players=2, seed=1, seconds=5, conditions=LAN)
    assert report["ticks"] >= 300
    assert capsys.readouterr().err.count("too long") == 1


def test_an_agents_command_that_is_too_long_is_reported_and_the_next_one_goes():
    room = playing(RelayedSticks, LAN)
    host = room.members[0]
    agent_of(host).tell(bytes(MAX_COMMAND_BYTES)), agent_of(host).tell(Take(1, 10))
    room.run(0.5)
    (warning,) = host.machine.pilot.take_warnings()
    assert ("too long" in warning, host.state.match.state.sticks) == (True, 9)


def test_an_agents_command_that_a_full_outbox_refuses_is_reported():
    room = playing(RelayedSticks, LAN)
    guest = room.members[1]
    while guest.peer.send(b""):
        pass
    agent_of(guest).tell(Take(1, 10))
    room.isolate(guest)
    room.run(0.1)
    (warning,) = guest.machine.pilot.take_warnings()
    assert "too many" in warning
