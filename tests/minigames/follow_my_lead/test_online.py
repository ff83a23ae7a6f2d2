"""Real peers and real views, over the fake network."""

import pytest

from level5.app.cli.simulate import simulate
from level5.party.commands import Play
from minigames.follow_my_lead import GAME
from minigames.follow_my_lead.rules.state import Outcome, Phase
from netcode import Conditions, encode
from tests.level5.party.test_online import add, playing
from tests.minigames.follow_my_lead.floor import Screen, keys_of
from tests.support.rooms import FAR

SLOW = Conditions(rtt=0.3)


def match(member):
    return member.state.match.state


def sit_down(member):
    """Give a member a view, which has one frame for each tick."""
    seats = member.state.seats_of(member.id)
    screen = Screen(lambda command: member.peer.send(encode(Play(1, encode(command)))), seats)

    def frame(_):
        screen.update(match(member), {n: seat.name for n, seat in member.state.taken.items()})

    frame(None)
    member.machine.pilot = frame
    return screen


def await_turn(room, screen, words="Your turn!"):
    room.run_until(lambda: words in screen.words, 15)


@pytest.mark.parametrize("link", [SLOW, Conditions(rtt=0.6, jitter=0.05, loss=0.05)])
def test_an_answer_in_the_last_100_ms_counts_on_a_slow_link_for_guest_and_host(link):
    room = playing(lambda: GAME, link)
    screens = [sit_down(member) for member in room.members]
    for leader, follower in (screens, screens[::-1]):
        await_turn(room, leader, "Your lead!")
        leader.press(*"WDSA")
        await_turn(room, follower)
        room.run_until(lambda follower=follower: "0.1" in follower.words, 5)
        follower.press(*keys_of(match(room.members[0]).expected))
        room.run_until(lambda: match(room.members[0]).phase is Phase.VERDICT, 3)
        (dancer,) = match(room.members[0]).judged
        assert dancer.outcome is Outcome.MATCHED
        assert 4900 <= dancer.spent_ms <= 5000


def test_an_answer_after_the_countdown_does_not_count_although_the_grace_is_not_up():
    room = playing(lambda: GAME, SLOW)
    leader, follower = map(sit_down, room.members)
    leader.press(*"WDSA")
    await_turn(room, follower)
    room.run(5.05)
    follower.press(*"WDSA")
    room.run(1)
    assert match(room.members[0]).dancer(1).outcome is Outcome.LATE


def test_a_follower_who_crashes_and_rejoins_gets_a_new_sequence_and_loses_nothing():
    room = playing(lambda: GAME)
    host, guest = room.members
    leader = sit_down(host)
    leader.press(*"WDSA")
    room.run(2)
    guest.kill()
    room.run(12)
    screen = sit_down(add(room, "P1", secret=guest.secret))
    await_turn(room, leader, "Your lead!")
    leader.press(*"AASS")
    await_turn(room, screen)
    room.run(4.5)
    screen.press(*"AASS")
    room.run(1)
    assert match(host).rally == 1
    assert room.agrees()


def test_a_round_survives_its_host_who_comes_back_as_a_guest():
    room = playing(lambda: GAME, players=3)
    host, heir, _ = room.members
    leader, *followers = map(sit_down, room.members)
    leader.press(*"WDSA")
    await_turn(room, followers[0])
    followers[0].press(*"WDSA"), followers[1].press("W")
    room.run(0.5)
    host.kill()
    room.run(8)
    assert room.hosts == [heir]
    assert "Waiting for P0" in followers[1].words
    add(room, "P0", secret=host.secret)
    await_turn(room, followers[1])
    followers[1].press(*"WDSA")
    room.run(1)
    assert match(heir).rally == 1
    assert room.agrees()
    assert room.total("desyncs") == 0


@pytest.mark.parametrize(("players", "seconds"), [(2, 45), (5, 60)])
def test_simulated_matches_are_played_to_the_end(players, seconds):
    options = (("points", "1"), ("level", "easy"))
    report = simulate(GAME, options, players=players, seed=1, seconds=seconds, conditions=FAR)
    first = report["matches"][0]
    assert (first["finished"], first["missed"]) == (True, players - 1)
    assert (len(set(report["checksums"])), report["desyncs"]) == (1, 0)
