import pytest

from tests.support.cups import CupSimulation
from tests.support.faults import simulate_faults
from tests.support.sticks import Sticks

HARD_SEEDS = (
    653,  # The host dials a restarted member through carriers, just as that one dials the host.
    860,  # The one member whose address a restart holds quits in the middle of the join.
    1182,  # A member who has timed out comes back with commands that were never sealed.
    1996,  # Two hosts restart in a row, and the orphans must not wait for either.
    2279,  # Two hosts meet across a chain of nine, whose last is a stranger to the winner.
    2633,  # Of three hosts that meet, one steps down and takes over again within a tick.
    3243,  # A newcomer meets a second member while it is dialling the new host.
    3796,  # As 860, but that member crashes before it has said anything.
    4461,  # A host wakes at a new address, and answers what was sent to its old one.
    4689,  # An acknowledgement from before a desync's repair arrives after it.
)


@pytest.mark.parametrize("seed", [*range(20), *HARD_SEEDS])
def test_whatever_the_topology_a_room_is_whole_within_five_seconds_of_its_faults_end(seed):
    simulate_faults(seed)


class ShortCup(CupSimulation):
    calm_seconds = (0.1, 0.2)

    def games(self):
        return {"sticks": Sticks()}


def test_a_cup_reaches_its_podium_through_faults():
    simulation = simulate_faults(999, ShortCup)
    assert simulation.trace
    assert simulation.room.members[0].state.cup.is_decided
