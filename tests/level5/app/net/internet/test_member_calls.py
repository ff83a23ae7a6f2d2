"""Whom a member calls, in rooms of real peers on the fake network."""

from level5.app.net.internet.calls import IncomingCalls
from level5.app.net.internet.letters import Answer, Call, Site, read_letter
from level5.app.net.internet.member_calls import MemberCalls, send_note
from level5.app.net.internet.puncher import Puncher
from tests.support.rooms import FakeRoom


def posted_within(seconds, room, *members):
    """What each posts at the letterbox."""
    punchers, posted = [Puncher() for _ in members], [[] for _ in members]
    callers = [MemberCalls(puncher, IncomingCalls(puncher), list) for puncher in punchers]
    for _ in range(seconds * 10):
        room.run(0.1)
        for member, puncher, calls, letters in zip(members, punchers, callers, posted, strict=True):
            puncher.poll(room.now)
            calls.poll(member.peer, member.frame, letters.append, room.now)
    return posted


def test_of_two_guests_with_no_path_the_newer_calls_by_the_rooms_own_links():
    room = FakeRoom.of(3)
    ana, bo, cy = room.members
    room.cut([bo], [cy])
    assert posted_within(6, room, ana, bo, cy) == [[], [], []]
    ((writer, note),) = bo.peer.take_notes()
    assert (writer, type(read_letter(note))) == (cy.id, Call)
    assert ana.peer.take_notes() == cy.peer.take_notes() == []


def test_the_host_seeks_only_the_missing_and_whoever_has_lost_the_room_seeks_anyone():
    room = FakeRoom.of(2, observers=1)
    ana, bo, watcher = room.members
    room.isolate(watcher)
    by_host, by_guest, by_watcher = posted_within(9, room, ana, bo, watcher)
    assert {call.sought for call in by_host} == {(watcher.key[:4],)}
    assert {call.sought for call in by_watcher} == {()}
    assert by_guest == []


def test_an_answer_between_members_holds_no_code():
    room = FakeRoom.of(2)
    ana, bo = room.members
    send_note(ana.peer, bo.id, Answer(bytes(12), Site((), ((),) * 4, False), ana.key, "NEXT"))
    room.run(0.2)
    assert read_letter(bo.peer.take_notes()[0][1]).code == ""
