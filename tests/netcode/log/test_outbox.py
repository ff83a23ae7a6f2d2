"""A member who timed out, and is admitted anew."""

import pytest

from netcode.log.outbox import Outbox
from netcode.model.entries import Command, Joined, Left
from netcode.model.rules import Tick
from netcode.model.world import MAX_VANISHED, SEAT_KEPT_TICKS, Roster, apply_entries

RUN = 1000


def visit(roster, run, *commands):
    number = roster.next_id
    entries = [Joined(number, bytes(32), (), b"", run)]
    entries += [Command(number, n, payload) for n, payload in enumerate(commands, start=1)]
    return apply_entries(roster, Tick(1, (), tuple(entries)))[0]


def time_out(roster):
    return apply_entries(roster, Tick(1, (), (Left(roster.members[0].id, "vanished"),)))[0]


@pytest.mark.parametrize(
    ("others", "sent"),
    [
        (MAX_VANISHED - 1, [(2, b"lost"), (3, b"unsent")]),
        (MAX_VANISHED, [(1, b"unsent")]),
    ],
    ids=["remembered", "forgotten"],
)
def test_it_never_sends_a_sealed_command_again(others, sent):
    outbox, first = Outbox(RUN), visit(Roster(), RUN)
    outbox.align(first.members[0], first, 0)
    outbox.add(b"sealed unseen"), outbox.add(b"lost"), outbox.take(), outbox.add(b"unsent")
    roster = time_out(visit(Roster(), RUN, b"sealed unseen"))
    for run in range(others):
        roster = time_out(visit(roster, run))
    roster = visit(roster, RUN)
    outbox.align(roster.members[0], roster, SEAT_KEPT_TICKS)
    assert [(submit.number, submit.payload) for submit in outbox.take()] == sent
