"""The driver, on real loopback sockets."""

import socket
import time
from contextlib import ExitStack, closing

import pytest

from netcode import (
    MAX_COMMAND_BYTES,
    Datagram,
    Driver,
    Peer,
    PeerOptions,
    UdpSocket,
    clock,
    resolve,
)
from netcode.drivers.udp import Latch
from tests.support.toy import JUMP, PLAYER, Toy, ToyRules
from tests.support.waiting import wait_until

OPTIONS = PeerOptions(profile=PLAYER)


def has_ipv6_loopback():
    try:
        UdpSocket("::1").close()
    except OSError:
        return False
    return True


@pytest.fixture
def closer():
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


def pair(closer, ip):
    udp = UdpSocket(ip)
    host = closer(Driver(Peer.host(ToyRules(), Toy(), "A", clock(), OPTIONS), udp))
    peer = Peer.join(ToyRules(), resolve(ip, udp.port), "A", clock(), OPTIONS)
    guest = closer(Driver(peer, UdpSocket(ip)))
    wait_until(lambda: guest.frame and guest.frame.seats)
    return host, guest


@pytest.mark.parametrize("ip", ["127.0.0.1", "::1"])
def test_two_drivers_play_and_a_tap_shorter_than_a_tick_counts(closer, ip):
    if ip == "::1" and not has_ipv6_loopback():
        pytest.skip("this machine has IPv6 turned off")
    host, guest = pair(closer, ip)
    guest.hold(1, JUMP), guest.hold(1, 0)
    wait_until(lambda: host.frame.sealed.state.jumps[1] == 1)
    assert host.frame.paths[0].address[0] == ip


def test_a_driver_that_oversleeps_calls_its_pilot_for_every_tick(closer, monkeypatch):
    naps, seen = [], []
    monkeypatch.setattr("netcode.drivers.udp.clock", lambda: len(naps) / 10)
    monkeypatch.setattr(Driver, "_listen", lambda _, timeout: naps.append(timeout))

    def pilot(peer):
        seen.extend([peer.frame.predicted_tick] if peer.frame else [])

    closer(Driver(Peer.host(ToyRules(), Toy(), "A", 0.0, OPTIONS), None, pilot))
    wait_until(lambda: len(seen) >= 60)
    assert seen[:60] == list(range(seen[0], seen[0] + 60))


def test_ticks_go_on_while_the_windows_thread_spins(closer):
    host, guest = pair(closer, "127.0.0.1")
    goal, deadline = host.frame.sealed.tick + 90, time.monotonic() + 60
    while guest.frame.sealed.tick < goal:
        assert time.monotonic() < deadline


def test_an_error_in_the_rules_reaches_the_thread_that_reads_events(closer):
    class Broken(ToyRules):
        def step(self, state, tick):
            return super().step(state, tick) if tick.number < 3 else 1 / 0

    driver = closer(Driver(Peer.host(Broken(), Toy(), "A", clock(), OPTIONS), None))
    with pytest.raises(ZeroDivisionError):
        wait_until(lambda: driver.take_events() is None)


def alone(closer):
    return closer(Driver(Peer.host(ToyRules(), Toy(), "A", clock(), OPTIONS), None))


def test_each_error_in_a_call_is_raised_once_and_the_peer_plays_on(closer):
    driver = alone(closer)
    driver.call(lambda peer: peer.send(bytes(MAX_COMMAND_BYTES + 1)))
    driver.call(lambda peer: 1 / 0)
    driver.call(lambda peer: peer.send(b"next"))
    wait_until(lambda: driver.frame and driver.frame.sealed.state.said == (b"next",))
    for error in (ValueError, ZeroDivisionError):
        with pytest.raises(error):
            wait_until(lambda: driver.take_events() is None)
    assert driver.take_events()[-1].world.state.said == (b"next",)


def test_buttons_of_more_than_16_bits_are_refused_on_the_callers_thread(closer):
    driver = alone(closer)
    with pytest.raises(ValueError, match="16 bits"):
        driver.hold(0, 1 << 16)
    driver.hold(0, JUMP)
    wait_until(lambda: driver.frame and driver.frame.sealed.state.jumps[0] == 1)


class Spy:
    """Stands in for the operating system's socket."""

    family = socket.AF_INET

    def __init__(self, real, *arrivals):
        self.fileno, self.close = real.fileno, real.close
        self.sent, self._arrivals = [], list(arrivals)

    def sendto(self, data, address):
        self.sent.append(address)

    def recvfrom(self, size):
        if isinstance(arrival := self._arrivals.pop(0), Exception):
            raise arrival
        return arrival


def test_a_closed_ports_error_on_receive_does_not_stop_the_socket(closer):
    udp, source = closer(UdpSocket("127.0.0.1")), ("127.0.0.1", 9)
    udp.send([Datagram(b"wake", ("127.0.0.1", udp.port))])
    arrivals = ConnectionResetError(), (bytes(1200), source), (b"hi", source), BlockingIOError()
    udp._socket = Spy(udp._socket, *arrivals)
    assert list(udp.receive(30)) == [(b"hi", source)]


def test_a_socket_bound_to_loopback_sends_nothing_off_the_machine(closer):
    udp = closer(UdpSocket("127.0.0.1"))
    udp._socket = spy = Spy(udp._socket)
    udp.send(Datagram(b"", (host, 9)) for host in ("192.0.2.1", "2001:db8::1", "1.2", "127.0.0.2"))
    assert spy.sent == [("127.0.0.2", 9)]


@pytest.mark.parametrize(
    ("put", "taken"),
    [
        ([1, 0], [1, 0, None]),
        ([1, 3, 7], [7, None]),
        ([1, 3, 2, 3], [3, 2, 3, None]),
        ([0], [None]),
    ],
)
def test_a_latch_merges_presses_into_one_tick_unless_that_would_hide_one(put, taken):
    latch = Latch()
    for buttons in put:
        latch.put(buttons)
    assert [latch.take() for _ in taken] == taken
