from collections import Counter

import pytest
from msgspec.structs import replace

from level5.app.net.internet import punch
from level5.app.net.internet.calls import CALLS_ANSWERED
from level5.app.net.internet.letters import Answer, Call, Done, pack
from level5.app.net.internet.punch import PATIENT
from level5.app.net.internet.puncher import GUESSES_EACH_SECOND, ROUTE_SECONDS
from tests.support.nats import CODE, STUN, World


def talk(world, guest, host, path):
    """Whether a datagram of the game's gets there, and another back."""
    world.send(guest, guest.puncher.socket_for(path), b"hello", path)
    world.run(0.1)
    for source in [source for data, source in host.received if data == b"hello"]:
        world.send(host, host.puncher.socket_for(source), b"cookie", source)
    world.run(0.1)
    return (b"cookie", path) in guest.received


def guesses(machine, other):
    return [when for when, (ip, port) in machine.sent if ip == other.nats[0].ip and port > 2400]


@pytest.mark.parametrize("guest_kind", ["home", "bare", "double", "hard"])
@pytest.mark.parametrize("host_kind", ["home", "bare", "double"])
def test_a_path_opens_to_an_easy_host_and_carries_the_game(host_kind, guest_kind):
    world = World()
    host, guest = world.add(host_kind, turn=0), world.add(guest_kind)
    seconds = world.finish(call := world.call(guest))
    assert seconds < (10 if guest_kind == "hard" else 1)
    assert call.answer.code == CODE
    assert talk(world, guest, host, call.path)
    assert [type(letter) for letter in world.letters] == [Call, Answer, Done]


@pytest.mark.parametrize("guest_kind", ["home", "bare"])
def test_an_easy_guest_finds_one_of_a_strict_hosts_many_ports(guest_kind):
    world = World()
    host, guest = world.add("hard", turn=0), world.add(guest_kind)
    world.finish(call := world.call(guest))
    assert talk(world, guest, host, call.path)
    assert len(host.puncher.sockets_in_use()) == 1


def test_without_the_low_ttl_two_bare_nats_stay_shut(monkeypatch):
    monkeypatch.setattr(punch, "LANE_TTLS", (64,) * 4)
    world = World()
    world.add("bare", turn=0)
    world.finish(call := world.call(world.add("bare")))
    assert call.has_failed


def test_two_in_one_home_meet_on_its_network_and_guess_no_ports():
    world = World()
    host = world.add("hard", turn=0)
    world.finish(call := world.call(guest := world.add("hard", beside=host)))
    assert call.path == host.addresses[0]
    assert {address for _, address in guest.sent} == {*STUN, call.path}


def test_two_strict_networks_give_up_soon_unless_an_easy_member_answers_in_its_turn():
    world = World()
    host, guest = world.add("hard", turn=0), world.add("hard")
    assert world.finish(call := world.call(guest)) < 6
    assert call.has_failed
    cleo = world.add("home", turn=0.7)
    world.finish(call := world.call(guest))
    assert call.answer.key == cleo.key != host.key
    assert talk(world, guest, cleo, call.path)


def test_a_member_keeps_quiet_when_the_one_before_it_can_be_reached():
    world = World()
    _, second = world.add("home", turn=0), world.add("home", turn=0.7)
    world.finish(world.call(world.add("hard")))
    world.run(2)
    assert second.sent == []


@pytest.mark.parametrize(
    "third", [lambda seen: None, lambda seen: ("192.0.2.9", 9), lambda seen: (seen[0], 9)]
)
@pytest.mark.parametrize("kind", ["bare", "hard"])
def test_one_dead_or_lying_stun_server_in_three_changes_nothing(kind, third):
    world = World()
    world.servers = {("198.51.100.3", 3478): third} | world.servers
    world.add("home", turn=0)
    world.finish(call := world.call(guest := world.add(kind)))
    assert call.path
    assert call.punch.ours.public_ip == guest.nats[0].ip
    assert call.punch.ours.is_strict == (kind == "hard")


def test_with_no_stun_server_the_call_still_goes_out_for_the_lan():
    world = World()
    world.servers = dict.fromkeys(STUN, lambda seen: None)
    host = world.add("home", turn=0)
    world.finish(call := world.call(world.add("home", beside=host)))
    assert call.path == host.addresses[0]


def strict_call(world):
    """From a guest who has gone again."""
    call = world.call(guest := world.add("hard"), post=(letters := []).append)
    world.run(0.2)
    guest.calls.remove(call)
    return guest, letters[0]


def test_a_call_earns_at_most_2100_guesses_and_its_replay_earns_none():
    world = World()
    host = world.add("home", turn=0)
    guest, call = strict_call(world)
    for _ in range(3):
        world.post(call)
        world.run(14)
    assert 1500 < len(guesses(host, guest)) <= 2100 + 4 * 70  # With the plain knocks.
    assert sum(isinstance(letter, Answer) for letter in world.letters) == 1
    assert host.puncher.is_idle


def test_a_flood_of_calls_is_answered_and_guessed_at_within_the_budgets():
    world = World()
    host = world.add("home", turn=0)
    guest, call = strict_call(world)
    for number in range(150):
        world.post(replace(call, secret=number.to_bytes(12)))
        world.run(0.08)
    lanes = {lane[0][-2:] for lane in call.site.lanes}
    sent = [
        t for t, (ip, port) in host.sent if ip == guest.nats[0].ip and port.to_bytes(2) not in lanes
    ]
    assert 300 < max(Counter(map(int, sent)).values()) <= 2 * GUESSES_EACH_SECOND[0]
    assert len(sent) <= 13 * GUESSES_EACH_SECOND[0]
    assert sum(isinstance(letter, Answer) for letter in world.letters) <= CALLS_ANSWERED[0]


def test_no_letter_aims_a_member_at_its_own_machine_or_at_a_group():
    world = World()
    host = world.add("home", turn=0)
    _, call = strict_call(world)
    bad = pack([("127.0.0.1", 22), ("224.0.0.1", 9), ("255.255.255.255", 9), ("::ffff:7f00:1", 9)])
    world.post(replace(call, site=replace(call.site, own=bad, lanes=(bad[:2],) * 4)))
    world.run(3)
    assert {address for _, address in host.sent} == set(STUN)


def test_a_stranger_gets_no_echo_and_no_route():
    world = World()
    host = world.add("home", turn=0)
    world.post(strict_call(world)[1])
    world.run(0.3)
    lane, stranger = host.puncher.punches[0].lanes[0], ("192.0.2.9", 9)
    for data in (b"NP" + bytes(14), b"NP", b"\x01\x01" + bytes(30), b"\x80game", b""):
        assert host.puncher.receive(lane, data, stranger, world.now) == []
    assert host.puncher.socket_for(stranger) == punch.GAME_SOCKET


def test_a_path_that_falls_silent_gives_its_socket_back():
    world = World()
    host, guest = world.add("home", turn=0), world.add("home")
    world.finish(world.call(guest))
    assert guest.puncher.sockets_in_use()
    world.run(ROUTE_SECONDS + 1)
    assert host.puncher.is_idle
    assert guest.puncher.is_idle


@pytest.mark.parametrize(("host_kind", "guest_kind"), [("bare", "bare"), ("home", "hard")])
def test_letters_that_people_take_a_minute_to_carry_still_open_a_path(host_kind, guest_kind):
    world, letters = World(), []
    host, guest = world.add(host_kind), world.add(guest_kind)
    call = world.call(guest, letters.append, is_by_hand=True)
    world.run(60)
    host.incoming.receive(letters.pop(), letters.append, world.now, PATIENT)
    world.run(60)
    call.receive(letters.pop(), world.now)
    world.finish(call)
    assert talk(world, guest, host, call.path)
