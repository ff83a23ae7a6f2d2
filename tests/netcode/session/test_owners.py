"""Seats may change hands on any tick, with no entry."""

import pytest
from msgspec.structs import replace

from tests.support.rooms import FAR, FakeRoom
from tests.support.toy import JUMP, SEATS, ToyRules


class TakingTurns(ToyRules):
    """Two members are seated and the rest observe. Every `turn_ticks`, they all move up one."""

    def __init__(self, turn_ticks):
        super().__init__()
        self._turn_ticks = turn_ticks

    def step(self, state, tick):
        state, cues = super().step(state, tick)
        return replace(state, hits=tick.number // self._turn_ticks), cues

    def owners(self, state):
        members = [member for member in state.seats if member is not None]
        seated = [members[(state.hits + n) % len(members)] for n in range(min(2, len(members)))]
        return seated + [None] * (SEATS - len(seated))


def taking_turns(turn_ticks, seed=0, **choices):
    return FakeRoom.of(4, FAR, seed, rules=lambda: TakingTurns(turn_ticks), **choices)


def hold_everywhere(member, buttons):
    for seat in range(SEATS):
        member.peer.hold(seat, buttons)


def test_a_seat_takes_the_buttons_of_whoever_owned_it_after_the_tick_before():
    room = taking_turns(90)
    for member in room.members:
        hold_everywhere(member, 0x100 << member.id)
    room.run(8)
    host = room.members[0]
    for tick in list(host.worlds)[1:]:
        owners = host.rules.owners(host.worlds[tick - 1].state)
        for owner, buttons in zip(owners, host.worlds[tick].buttons, strict=True):
            theirs = 0 if owner is None else 0x100 << owner
            has_heard_of_it = tick % 90 > 45
            assert buttons == theirs or (buttons == 0 and not has_heard_of_it)


def test_a_new_owner_predicts_its_own_press_before_the_seal():
    room = taking_turns(120, input_delay=0)
    guest = room.members[3]
    room.run_until(lambda: not guest.frame.seats, 10)
    room.run_until(lambda: guest.frame.seats == (1,), 10)
    guest.peer.hold(1, JUMP)
    room.run(2 / 60)
    assert (guest.frame.predicted.held[1], guest.state.held[1]) == (JUMP, 0)


@pytest.mark.parametrize("who", [0, 2], ids=["host", "guest"])
def test_a_button_held_when_a_seat_was_lost_is_not_pressed_again_when_it_returns(who):
    room = taking_turns(60)
    host, member = room.members[0], room.members[who]
    hold_everywhere(member, JUMP)
    room.run(4)
    room.run_until(lambda: not member.frame.seats, 4)
    hold_everywhere(member, 0)
    room.run(0.5)
    jumps = host.state.jumps
    room.run(5)
    assert host.state.jumps == jumps
    assert min(jumps[:2]) > 0


@pytest.mark.parametrize("turn_ticks", [1, 7, 50])
def test_rollbacks_across_changes_of_owner_desync_and_stall_nobody(turn_ticks):
    room = taking_turns(turn_ticks, mashes=0.3)
    room.run(6)
    assert room.total("rollbacks") > 20
    assert (room.total("desyncs"), room.total("stalled_ticks")) == (0, 0)
    assert room.agrees()


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("turn_ticks", [1, 7, 50])
def test_one_host_takes_over_although_the_orphans_logs_name_different_players(turn_ticks, seed):
    room = taking_turns(turn_ticks, seed, mashes=0.1)
    host = room.members[0]
    for guest in room.members[1:]:
        room.cut([host], [guest], both_ways=False)
        room.run(0.12)
    host.kill()
    room.run(6)
    assert len(room.hosts) == 1
    assert room.agrees()
    assert room.total("desyncs") == 0
