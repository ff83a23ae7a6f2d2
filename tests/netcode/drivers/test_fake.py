"""The fake network does to datagrams what it says."""

import pytest

from netcode import AccessLink, Conditions, Datagram, FakeNetwork

ANA, BO = ("10.0.0.1", 1), ("10.0.0.2", 1)


class Listener:
    """Stands where a peer would, and notes when each datagram comes."""

    has_ended, wake_at = False, 1000.0

    def __init__(self):
        self.times = []

    def receive(self, data, address, now):
        self.times.append(now)


def pair(access=None):
    """Ana has the access link."""
    network = FakeNetwork(conditions=Conditions(rtt=0.1))
    ana, bo = network.add(Listener(), ANA), network.add(Listener(), BO)
    ana.access = access
    return network, ana.peer, bo.peer


def exchange(network, size=72):
    network.send(ANA, Datagram(bytes(size), BO))
    network.send(BO, Datagram(bytes(size), ANA))


def test_a_narrow_uplink_queues_datagrams_and_drops_those_that_overflow():
    network, ana, bo = pair(AccessLink(uplink_bits_per_second=8000, queue_seconds=0.25))
    for _ in range(5):
        exchange(network)
    network.run(2)
    assert bo.times == pytest.approx([0.15, 0.25, 0.35])
    assert ana.times == pytest.approx([0.05] * 5)


def test_a_standing_queue_delays_only_the_uplink():
    network, ana, bo = pair(AccessLink(uplink_delay=1))
    exchange(network)
    network.run(2)
    assert [*ana.times, *bo.times] == pytest.approx([0.05, 1.05])


def test_a_pause_holds_up_both_directions_until_it_ends():
    network, ana, bo = pair(AccessLink(pause_seconds=0.6, pause_every=5))
    for seconds in (4, 0.5, 5):
        network.run(seconds)
        exchange(network)
    network.run(2)
    assert ana.times == pytest.approx([4.05, 5, 10])
    assert bo.times == pytest.approx([4.05, 5.05, 10.05])


@pytest.mark.parametrize(("size", "count"), [(548, 1), (549, 0)])
def test_the_mtu_counts_the_headers_and_holds_in_both_directions(size, count):
    network, ana, bo = pair(AccessLink(mtu=576))
    exchange(network, size)
    network.run(1)
    assert len(ana.times) == len(bo.times) == count


def test_healing_leaves_the_lasting_cuts():
    network, ana, bo = pair()
    network.cuts.add((ANA[0], BO[0]))
    network.lasting_cuts.add((BO[0], ANA[0]))
    network.heal()
    exchange(network)
    network.run(1)
    assert (len(ana.times), len(bo.times)) == (0, 1)
