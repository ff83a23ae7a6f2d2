"""What a program needs of the room to open paths of its own: notes, suggestions and the token."""

import pytest

from netcode.session.notes import NOTES_FROM_ONE
from tests.support.rooms import FakeRoom


def test_a_note_reaches_only_its_reader_and_names_its_writer():
    room = FakeRoom.of(3)
    ana, bo, cy = room.members
    bo.peer.send_note(cy.id, b"for Cy")
    bo.peer.send_note(ana.id, b"for Ana")
    ana.peer.send_note(bo.id, b"for Bo")
    bo.peer.send_note(99, b"for nobody")
    room.run(0.5)
    assert [member.peer.take_notes() for member in room.members] == [
        [(bo.id, b"for Ana")],
        [(ana.id, b"for Bo")],
        [(bo.id, b"for Cy")],
    ]
    with pytest.raises(ValueError, match="400 bytes"):
        bo.peer.send_note(cy.id, bytes(401))


def test_the_host_passes_on_only_so_many_notes():
    room = FakeRoom.of(3)
    _, bo, cy = room.members
    for _ in range(60):
        bo.peer.send_note(cy.id, b"again")
    room.run(0.3)
    assert len(cy.peer.take_notes()) == NOTES_FROM_ONE[0]


def test_the_token_outlives_the_host_and_is_kept_from_whoever_is_removed():
    room = FakeRoom.of(4)
    ana, bo, cy, di = room.members
    (first,) = {member.frame.token for member in room.members}
    assert len(first) == 10
    ana.kill()
    room.run_until(room.is_whole, 10)
    assert bo.frame.token == first
    bo.peer.remove(di.id, "OTHER")
    room.run(1)
    assert bo.frame.token == cy.frame.token != di.frame.token == first


def test_one_founder_and_one_code_give_each_room_another_token():
    tokens = {FakeRoom.of(1, seed=seed, secret=bytes(32)).members[0].frame.token for seed in (1, 2)}
    assert len(tokens) == 2


def test_a_member_is_dialled_at_a_suggested_address():
    room, dialled = FakeRoom.of(3), set()
    _, bo, cy = room.members
    room.cut([bo], [cy])
    bo.peer.suggest(cy.key, ("10.9.9.9", 9))
    room.network.tap = lambda source, datagram: dialled.add((source[0], datagram.address))
    room.run(2)
    assert (bo.ip, ("10.9.9.9", 9)) in dialled
