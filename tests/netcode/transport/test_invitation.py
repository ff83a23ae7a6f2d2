from netcode import Conditions, Doorbell, InvitationState, Reason
from tests.support.rooms import FAR, FakeRoom

FRIEND = ("10.0.5.5", 47555)


class TitleScreen:
    """A doorbell, dressed as a peer for the fake network."""

    has_ended = False

    def __init__(self, room):
        self.bell, self.room = Doorbell(room.network.entropy), room
        self.wake_at, self._replies = room.now, []
        self.machine = room.network.add(self, FRIEND)

    @property
    def visitor(self):
        return self.bell.visitor(self.room.now)

    def receive(self, data, address, now):
        self._replies += self.bell.receive(data, address, now)

    def poll(self, now):
        self.wake_at, replies, self._replies = now + 1 / 60, self._replies, []
        return replies

    def take_events(self):
        return []


def invited(conditions=FAR):
    room = FakeRoom.of(1, conditions, code="SESAME")
    friend = TitleScreen(room)
    room.members[0].peer.invite("Bo", [FRIEND], "Ana")
    room.run(1)
    return room, friend


def state(room):
    return room.members[0].frame.invitations["Bo"]


def test_an_invitation_waits_for_as_long_as_the_friend_thinks():
    room, friend = invited()
    room.run(30)
    assert (friend.visitor.name, friend.visitor.code) == ("Ana", None)
    assert state(room) is InvitationState.WAITING


def test_an_accepted_invitation_delivers_the_code_never_in_clear_and_ends_as_joined():
    room, friend = invited()
    wire = bytearray()
    room.network.tap = lambda source, datagram: wire.extend(datagram.data)
    friend.bell.accept()
    room.run_until(lambda: friend.visitor.code, 2)
    assert (friend.visitor.code, b"SESAME" in wire) == ("SESAME", False)
    friend.machine.is_running = False
    room.add(address=FRIEND, via=friend.visitor.address, code=friend.visitor.code)
    room.run_until(room.agrees, 3)
    assert state(room) is InvitationState.JOINED


def test_a_declined_invitation_goes_away_and_the_host_sees_it():
    room, friend = invited()
    friend.bell.decline()
    room.run(1)
    assert (friend.visitor, state(room)) == (None, InvitationState.DECLINED)


def test_silence_is_no_answer_within_five_seconds():
    room, _ = invited(Conditions(loss=1))
    room.run(3.5)
    assert state(room) is InvitationState.NO_ANSWER


def test_an_invitation_is_withdrawn_when_its_host_goes():
    room, friend = invited()
    room.members[0].kill()
    room.run(5)
    assert friend.visitor is None


def test_joining_someone_on_the_title_screen_says_that_they_host_no_room():
    room, _ = invited()
    guest = room.add(via=FRIEND)
    room.run(4)
    assert guest.ending is Reason.NOT_HOSTING
