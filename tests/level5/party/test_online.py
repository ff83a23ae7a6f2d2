"""Both kinds of game, in a room, over the fake network."""

from level5.app.cli.simulate import simulate
from level5.party import Order, Setup, sync_test
from level5.party.autopilot import Autopilot
from level5.party.commands import Play, Say, SetCpus, SetReady
from level5.party.room import Profile, Room
from level5.party.rules import RoomRules
from level5.platformer import GAME
from netcode import Conditions, encode
from tests.support.rooms import FAR, FakeRoom
from tests.support.sticks import Options, Sticks, Take


def add(room, name, *, wants_seat=True, is_cpu=False, **choices):
    member = room.add(encode(Profile(name, wants_seat)), **choices)
    member.machine.pilot = Autopilot(member.rules.games, plays=is_cpu)
    room.run_until(lambda: member.frame, 5)
    return member


def playing(make_game, conditions=FAR, options=(), *, players=2, is_cpu=False):
    def rules():
        game = make_game()
        return RoomRules({game.id: game})

    state = Room(make_game().id, options, seed=3, wait_for=players, countdown_ticks=0)
    room = FakeRoom(conditions, rules=rules, state=state)
    for seat in range(players):
        add(room, f"P{seat}", is_cpu=is_cpu).peer.send(encode(SetReady(seat, True)))
    room.run_until(lambda: all(member.state.match for member in room.members), 5)
    return room


def take(member, count, match=1):
    member.peer.send(encode(Play(match, encode(Take(count, member.state.match.state.sticks)))))


def test_a_turn_based_game_passes_the_sync_test():
    def orders(pile):
        is_due = pile.ticks_left % 7 == 0
        return [Order(0, "P", pile.seats[:1], Take(1, pile.sticks))] if is_due else []

    assert sync_test(Sticks(), Setup(1, (0, 1), Options()), ticks=300, orders=orders).sticks < 10


def test_cpus_play_a_turn_based_game_to_its_result_again_and_again():
    report = simulate(Sticks(), (), players=2, seed=1, seconds=20, conditions=FAR)
    assert len(set(report["checksums"])) == 1
    assert sum(match["finished"] for match in report["matches"]) >= 3


def test_the_winner_of_a_turn_based_game_is_named_and_scores():
    room = playing(Sticks, options=(("sticks", "8"),), is_cpu=True)
    room.run_until(lambda: room.members[1].state.outcomes, 10)
    state = room.members[1].state
    assert state.outcomes[0].ranking == (("P1",), ("P0",))
    assert [seat.wins for seat in state.taken.values()] == [0, 1]


def test_a_move_out_of_turn_from_an_observer_or_for_another_match_does_nothing():
    room = playing(Sticks)
    first, second = room.members
    observer = add(room, "Eye", wants_seat=False)
    take(second, 1), take(observer, 1), take(first, 1, match=2)
    first.peer.send(encode(Play(1, b"\xc1")))
    room.run(1.5)
    assert observer.state.match.state.sticks == 10
    take(first, 2)
    room.run(1.5)
    assert observer.state.match.state.sticks == 8


def test_a_turn_game_pauses_its_clock_while_a_player_is_away():
    room = playing(Sticks)
    host, guest = room.members
    guest.machine.frozen_until = room.now + 20
    room.run(3)
    left = host.state.match.state.ticks_left
    room.run(16)
    assert host.state.match.state.ticks_left == left
    room.run(5)
    assert host.state.running.state.ticks_left < left


def test_chat_does_not_make_the_game_simulate_again():
    room = playing(Sticks, Conditions(rtt=0.2))
    room.run(2)
    guest = room.members[1]
    game = guest.rules.games["sticks"]
    steps, tick = game.steps, guest.frame.predicted_tick
    for _ in range(10):
        guest.peer.send(encode(Say("hello")))
        room.run(0.2)
    assert guest.state.chat[-1].text == "hello"
    assert game.steps - steps == guest.frame.predicted_tick - tick


def test_a_cpu_holds_a_level5_seat_until_its_player_has_restarted():
    room = playing(lambda: GAME)
    host, guest = room.members
    seat = host.state.seats[1]
    guest.kill()
    room.run(8)
    assert any(world.buttons[1] for world in host.worlds.values())
    assert not any(world.buttons[0] for world in host.worlds.values())
    again = add(room, "P1", secret=guest.secret)
    room.run(1)
    assert (again.frame.seats, host.frame.seats, host.world.buttons[1]) == ((1,), (0,), 0)
    assert again.state.seats[1] == seat
    assert room.agrees()


def test_someone_who_arrives_mid_match_watches_and_plays_from_the_next_level():
    room = playing(lambda: GAME, options=(("seed", "1"),), is_cpu=True)
    room.run(5)
    late = add(room, "Late")

    def plays():
        return any(p.seat == 2 and p.hit_points for p in late.state.match.state.players)

    assert not plays()
    room.run_until(plays, 45)
    assert late.state.match.state.level.number == 2
    assert room.agrees()


def test_the_same_level5_match_goes_on_when_the_host_crashes():
    room = playing(lambda: GAME, players=3, is_cpu=True)
    room.run(4)
    host, heir, _ = room.members
    started_at = host.state.match.started_at
    host.kill()
    room.run(4)
    assert (room.hosts, heir.state.running.started_at) == ([heir], started_at)
    assert room.agrees()
    assert room.total("desyncs") == 0


def test_a_cpu_seat_moves_in_a_turn_based_game_and_only_the_host_speaks_for_it():
    room = FakeRoom(
        rules=lambda: RoomRules({"sticks": Sticks()}),
        state=Room("sticks", (), 3, countdown_ticks=0),
    )
    host, observer = add(room, "Ana"), add(room, "Eye", wants_seat=False)
    host.peer.send(encode(SetCpus(1))), host.peer.send(encode(SetReady(0, True)))
    room.run(0.5)
    pilot, host.machine.pilot = host.machine.pilot, None
    take(host, 1)
    room.run(0.5)
    observer.peer.send(encode(Play(1, encode(Take(3, 9)), seat=1)))
    room.run(0.5)
    assert host.state.match.state.sticks == 9
    host.machine.pilot = pilot
    room.run(0.5)
    assert host.state.match.state.sticks == 8
