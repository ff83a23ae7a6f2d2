"""A command that cannot be sent costs a notice, and never the room."""

import pytest

from level5.app.launch import Practising
from level5.app.session.room_session import RoomConfig
from level5.party.commands import Pick, Say
from level5.platformer import GAME
from netcode import MAX_COMMAND_BYTES

LONG = "x" * MAX_COMMAND_BYTES


@pytest.fixture
def ana(table):
    ana = table.launch("Ana", start=Practising(RoomConfig.to_practise(GAME)))
    ana.sees("Cycle 1")
    return ana


def from_a_view(ana):
    ana.window.current_view._view.stage.send(LONG)


def as_chat(ana):
    ana.app.model.say(LONG)


def to_the_room(ana):
    ana.app.model.send(Pick(GAME.id, (("seed", LONG),)))


@pytest.mark.parametrize("send", [from_a_view, as_chat, to_the_room])
def test_a_command_that_is_too_long_is_reported_and_the_next_one_goes(table, ana, send):
    send(ana)
    ana.app.model.say("Still here")
    ana.sees("too long")
    table.until(lambda: ana.room.chat[-1].text == "Still here")


def test_a_command_that_a_full_outbox_refuses_is_reported(ana):
    ana.app.model.pause(True)  # So that nothing is sealed.
    for _ in range(1000):
        ana.app.model.send(Say("Hello"))
    ana.sees("too many")
