from functools import cache
from itertools import pairwise

import pytest
from msgspec.structs import replace

from level5.app.launch import Practising
from level5.app.screens.match.timing import RunAhead, TickInterpolator
from level5.app.session.room_session import RoomConfig, RoomSession
from level5.app.window.window import frame_seconds
from level5.party.autopilot import Autopilot
from level5.party.room import Profile, Room
from level5.party.rules import RoomRules
from level5.platformer import GAME
from level5.platformer.rules import tuning
from level5.platformer.rules.state import Phase
from netcode import Conditions, encode
from tests.level5.platformer.view.scenes import Watcher, scene, state, with_player
from tests.support.rooms import FakeRoom

SPEED = 2


@pytest.mark.parametrize("rate", [60, 75, 144])
def test_a_runner_moves_the_same_distance_on_every_frame_of_any_display(rate):
    assert frame_seconds(rate) < 1 / rate
    watcher, interpolator, start, places = Watcher(), TickInterpolator(), state(), []

    @cache
    def at(tick):
        return with_player(state(phase_ticks=200 + tick), x=100 + SPEED * tick)

    for frame in range(rate // 2):
        now = 0.004 + frame / rate
        tick = int(now * 60)
        blend = interpolator.blend(tick, tick / 60, now)
        watcher.show(scene(at(tick), at(tick - 1), blend=blend), 1 / rate)
        places.append(watcher.view._interpolation.feet(start.players[0])[0])
    steps = [after - before for before, after in pairwise(places)]
    assert steps == pytest.approx([SPEED * 60 / rate] * len(steps))


def practising(table):
    ana = table.launch("Ana", start=Practising(RoomConfig(options=(("seed", "1"),))))
    ana.sees("Cycle 1")
    table.until(lambda: ana.room.match.state.phase is Phase.PLAY)
    return ana


def shown_runner(player):
    player.update()
    return player.window.current_view._scene().predicted.players[0]


def test_a_key_is_in_the_very_next_picture_although_no_tick_has_taken_it(table, monkeypatch):
    ana = practising(table)
    monkeypatch.setattr(RoomSession, "frame", ana.app.model.frame)
    assert shown_runner(ana).vx == 0
    ana.window.down("A")
    assert shown_runner(ana).vx == -tuning.GROUND_ACCELERATION
    ana.window.up("A"), ana.window.down("D")
    assert shown_runner(ana).vx == tuning.GROUND_ACCELERATION


def test_under_an_input_delay_a_key_is_not_shown_before_its_tick(table, monkeypatch):
    ana = practising(table)
    monkeypatch.setattr(RoomSession, "frame", replace(ana.app.model.frame, delay_ticks=2))
    ana.window.down("A")
    assert shown_runner(ana).vx == 0


def test_the_tick_that_is_run_ahead_is_the_one_that_comes_unless_a_button_changes():
    games = {GAME.id: GAME}
    start = Room(GAME.id, (), seed=1, wait_for=2)
    room = FakeRoom(Conditions(), rules=lambda: RoomRules(games), state=start, input_delay=0)
    for name in ("Ana", "Bo"):
        member = room.add(encode(Profile(name, wants_seat=True)))
        member.machine.pilot = Autopilot(games, plays=True)
    room.run_until(lambda: room.agrees() and member.state.running, 30)
    ahead, compared = RunAhead(RoomRules(games)), set()
    for _ in range(300):
        before = member.frame
        room.run(1 / 60)
        after = member.frame
        if after.previous == before.predicted and after.buttons[0] == before.buttons[0]:
            assert ahead.span(before, {1: after.buttons[1]}) == (after.previous, after.predicted)
            compared.add(after.buttons)
    assert any(theirs and ours for theirs, ours, *_ in compared)
