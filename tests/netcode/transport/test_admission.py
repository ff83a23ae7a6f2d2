"""Only the invited get in, and nobody inside can act as another."""

import random
import tracemalloc
from collections import Counter

import pytest

from netcode import Conditions, Doorbell, Ended, Reason, checksum, encode
from netcode.model.codec import Datagram
from netcode.model.track import Change
from netcode.protocol import greetings
from netcode.protocol.greetings import Hello, wrap
from netcode.protocol.messages import (
    Claim,
    Dismissal,
    Follow,
    NewCode,
    Snapshot,
    Status,
    StepDown,
    Submit,
)
from netcode.protocol.packet import Buttons, Relay, Segment, Slice
from tests.support.rooms import CODE, FAR, FakeRoom
from tests.support.toy import JUMP, OBSERVER, PLAYER, Toy, ToyRules

STRANGER = ("10.9.9.9", 4000)


def record(room):
    sent = []
    room.network.tap = lambda source, datagram: sent.append((source, datagram))
    return sent


def contact_of(member, other):
    return member.peer._links.contacts[other.key]


def inject(room, member, other, *sections):
    """Send sections over a real link, as a member with a modified program could."""
    contact_of(member, other).link.send(sections, room.now)


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"code": "WRONG"}, Reason.WRONG_CODE),
        ({"via": STRANGER}, Reason.NO_ANSWER),
        ({"own_rules": ToyRules("toy 2")}, Reason.OTHER_VERSION),
    ],
)
def test_each_way_of_not_getting_in_has_its_own_reason_within_four_seconds(choices, reason):
    room = FakeRoom.of(1, FAR)
    outsider = room.add(**choices)
    room.run(4)
    assert (outsider.ending, outsider.frame) == (reason, None)
    assert len(room.members[0].world.roster.members) == 1


def test_the_rules_can_refuse_a_newcomer_in_their_own_words():
    room = FakeRoom.of(4)
    pair = room.add(), room.add()
    room.run(2)
    assert [event for member in pair for event in member.seen(Ended)] == [
        Ended(Reason.REFUSED, "full")
    ]


def test_another_version_of_the_protocol_is_told_apart(monkeypatch):
    room = FakeRoom.of(1)
    guest, host_receive = room.add(), room.members[0].peer.receive

    def receive_as_version_3(*args):
        with monkeypatch.context() as patch:
            patch.setattr(greetings, "PROTOCOL_VERSION", 3)
            host_receive(*args)

    room.members[0].peer.receive = receive_as_version_3
    room.run(2)
    assert guest.ending is Reason.OTHER_VERSION


def test_a_peer_of_the_first_release_and_this_one_each_learn_of_the_other_version():
    room = FakeRoom.of(1)
    sent, nonce = record(room), bytes(range(8))
    old_hello = (b"NC\x01" + nonce + b"\x02\x91\x00").ljust(40, b"\0")
    room.network.send(STRANGER, Datagram(old_hello, room.members[0].machine.address))
    guest = room.add(via=STRANGER)
    room.run(0.05)
    assert Datagram(b"NC\x02" + nonce + b"\0", STRANGER) in [datagram for _, datagram in sent]
    hello = next(datagram.data for source, datagram in sent if source == guest.machine.address)
    room.network.send(STRANGER, Datagram(b"NC\x01" + hello[3:11] + b"\0", guest.machine.address))
    room.run(1)
    assert guest.ending is Reason.OTHER_VERSION


def test_nothing_readable_crosses_the_wire():
    room = FakeRoom()
    sent = record(room)
    room.add(code="OPENSESAME"), room.add(code="OPENSESAME").peer.send(b"a private word")
    room.run(2)
    assert room.members[0].state.said == (b"a private word",)
    wire = b"".join(datagram.data for _, datagram in sent)
    assert not [
        secret for secret in (b"OPENSESAME", b"private", PLAYER, b"toy 1") if secret in wire
    ]


def test_replayed_and_altered_datagrams_change_nothing():
    room = FakeRoom()
    sent = record(room)
    host, guest = room.add(), room.add()
    room.run(1)
    guest.peer.hold(1, JUMP), guest.peer.send(b"once")
    room.run(0.2)
    guest.peer.hold(1, 0)
    room.run(0.2)
    link, rng = contact_of(host, guest).link, random.Random(0)
    for source, (data, address) in list(sent):
        altered = bytearray(data)
        altered[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
        room.network.send(source, Datagram(data, address))
        room.network.send(source, Datagram(bytes(altered), address))
    room.run(6)
    assert (host.state.jumps[1], host.state.said) == (1, (b"once",))
    assert contact_of(host, guest).link is link
    assert room.agrees()


def test_guesses_are_rate_limited_for_their_source_alone():
    room = FakeRoom.of(1)
    guessers = [room.add(code=f"GUESS{n}", address=("10.9.9.9", 5000 + n)) for n in range(20)]
    friend = room.add()
    room.run(5)
    endings = Counter(guesser.ending for guesser in guessers)
    assert 10 <= endings[Reason.WRONG_CODE] <= 12
    assert endings[Reason.WRONG_CODE] + endings[Reason.TOO_MANY_GUESSES] == 20
    assert friend.frame


def test_the_right_code_does_not_count_as_a_guess():
    room = FakeRoom.of(1)
    for port in range(5000, 5015):
        room.add(OBSERVER, address=("10.9.9.9", port))
    room.run(4)
    assert room.agrees(room.members)


def test_an_unverified_address_never_gets_more_bytes_than_it_sent():
    room = FakeRoom()
    sent = record(room)
    host = room.add()
    room.add(), host.peer.invite("friend", [STRANGER], "A")
    room.run(1)
    samples = {datagram.data for _, datagram in sent} | {wrap(bytes(8), Hello())}
    samples |= {data[:cut] for data in samples for cut in (12, 20, 39)}
    samples |= {data[:2] + b"\x07" + data[3:] for data in samples}
    bell, replies = Doorbell(), 0
    for data in sorted(samples):
        host.peer.receive(data, ("10.9.9.1", 1), room.now)
        answers = [d.data for d in host.peer.poll(room.now) if d.address == ("10.9.9.1", 1)]
        for answer in (b"".join(answers), *(d.data for d in bell.receive(data, STRANGER, 0))):
            assert len(answer) <= len(data)
            replies += bool(answer)
    assert replies >= 6


def test_datagrams_fit_the_smallest_mtu():
    state = Toy(said=(bytes(400),) * 50)
    room = FakeRoom(Conditions(rtt=0.5, loss=0.3), state=state, mashes=1)
    sent = record(room)
    members = [room.add() for _ in range(5)]
    room.cut(members[1:], members[1:])
    room.run(4)
    room.heal()
    room.cut(members[:1], members[4:])
    for member in members * 10:
        member.peer.send(bytes(480))
    room.run(8)
    assert 500 < max(len(datagram.data) for _, datagram in sent) <= 548


def test_a_guest_cannot_press_another_players_buttons():
    room = FakeRoom.of(3)
    host, bo, cy = room.members
    tick = host.frame.predicted_tick + 5
    forged = Buttons(tick, [Change(tick, 0, JUMP), Change(tick, 2, JUMP)])
    for victim in (host, cy):
        inject(room, bo, victim, forged, Relay([(0, forged), (2, forged)]))
    for _ in range(30):
        room.run(1 / 60)
        assert host.frame.predicted.jumps == cy.frame.predicted.jumps == (0,) * 5


def test_a_guest_cannot_speak_for_the_host():
    room = FakeRoom.of(3)
    _, bo, cy = room.members
    world = cy.world
    fake = type(world)(world.room, world.tick, world.buttons, world.roster, Toy(hits=9))
    for message in (NewCode("MINE"), Dismissal(Reason.REMOVED), Snapshot.of(encode(fake))):
        contact_of(bo, cy).send(message)
    inject(room, bo, cy, Slice(100, 0, Buttons(world.tick + 99, [Change(world.tick + 50, 0, 1)])))
    room.run(2)
    assert (cy.frame.code, cy.ending, cy.state.hits, cy.frame.stats.desyncs) == (CODE, None, 0, 0)


def test_a_guest_cannot_take_the_room_by_claiming_to_host_a_larger_part():
    room = FakeRoom.of(3)
    host, bo, cy = room.members
    for victim in (host, cy):
        for message in (
            Status(host.world.room, bo.key),
            Claim(5, 5, 5, 9999, 0),
            StepDown(),
        ):
            contact_of(bo, victim).send(message)
    room.run(1)
    assert room.hosts == [host]
    assert cy.world.roster.epoch == 1


def test_a_removed_member_is_told_and_the_code_changes_for_the_rest():
    room = FakeRoom.of(3, FAR)
    host, bo, cy = room.members
    host.peer.remove(bo.id, "NEWCODE")
    room.run(2)
    assert (bo.ending, cy.frame.code, cy.state.seats[1]) == (Reason.REMOVED, "NEWCODE", None)
    retries = room.restart(bo), room.add(via=cy.machine.address), room.add(code="NEWCODE")
    room.run(4)
    assert [retry.ending for retry in retries] == [Reason.WRONG_CODE, Reason.WRONG_CODE, None]


def test_a_guest_cannot_remove_anyone():
    room = FakeRoom.of(2)
    room.members[1].peer.remove(0, "MINE")
    room.run(1)
    assert (len(room.members[0].world.roster.members), room.members[1].frame.code) == (2, CODE)


def test_a_snapshot_that_cannot_be_read_ends_the_peer_with_a_reason():
    room = FakeRoom.of(2)
    host, guest = room.members
    contact_of(host, guest).send(Snapshot(b"\x93nonsense"))
    room.run(1)
    assert guest.ending is Reason.BAD_SNAPSHOT


def test_a_member_that_floods_is_held_to_its_share_and_delays_no_player():
    room = FakeRoom.of(2, observers=1)
    host, player, flooder = room.members
    for number in range(1, 400):
        contact_of(flooder, host).send(Submit(number, bytes(480)))
    room.run(1)
    player.peer.send(b"my move")
    room.run_until(lambda: b"my move" in host.state.said, 0.2)
    assert len(host.state.said) < 15


def test_junk_from_outside_and_inside_neither_crashes_a_peer_nor_grows_its_memory():
    room = FakeRoom.of(2, rules=lambda: ToyRules(keeps_commands=False))
    host, guest = room.members
    rng = random.Random(0)

    def flood():
        for _ in range(150):
            for _ in range(40):
                source = (f"10.8.{rng.randrange(256)}.{rng.randrange(256)}", rng.randrange(1, 9999))
                junk = rng.choice(
                    [wrap(rng.randbytes(8), Hello()), rng.randbytes(rng.randrange(99))]
                )
                host.peer.receive(junk, source, room.now)
            far = 10**9 + rng.randrange(10**9)
            changes = [Change(far - n, n % 8, n) for n in range(200, 0, -1)]
            inject(
                room, guest, host, Buttons(far, changes), Segment(rng.randrange(9, 999), bytes(900))
            )
            room.run(0.04)
            room.network.bytes_sent.clear()

    tracemalloc.start()
    try:
        flood(), flood()
        settled = tracemalloc.get_traced_memory()[0]
        flood(), flood()
        assert tracemalloc.get_traced_memory()[0] - settled < 250_000
    finally:
        tracemalloc.stop()
    assert room.agrees()


def test_a_player_who_is_removed_while_away_cannot_come_back():
    room = FakeRoom.of(3)
    host, bo, cy = room.members
    room.isolate(cy)
    room.run(3)
    host.peer.remove(cy.id, "NEW")
    room.run(1)
    room.heal()
    room.run(12)
    assert [member.key for member in host.world.roster.members] == [host.key, bo.key]
    assert cy.frame.code == CODE


def test_a_guest_who_serves_its_log_does_not_give_away_the_code():
    room = FakeRoom.of(3)
    _, bo, cy = room.members
    told = []
    contact_of(bo, cy).send = told.append
    contact_of(cy, bo).send(Follow("toy 1", b"", (), bo.world.tick, checksum(bo.world)))
    room.run(0.2)
    assert [type(message).__name__ for message in told] == ["Welcome"]


@pytest.mark.parametrize("liar", [1, 3], ids=["player", "observer"])
def test_a_crash_earlier_in_the_evening_does_not_make_the_room_easier_to_take(liar):
    room = FakeRoom.of(3, observers=1)
    host, liar = room.members[0], room.members[liar]
    for ghost in (room.add(), room.add()):
        room.run(1)
        ghost.kill()
    room.run(70)
    for message in (Status(host.world.room, liar.key), StepDown(), Dismissal(Reason.REMOVED)):
        contact_of(liar, host).send(message)
    room.run(1)
    assert (room.hosts, host.ending) == ([host], None)


def test_orphans_do_not_follow_an_observer_who_claims_to_host():
    room = FakeRoom.of(3, observers=1)
    host, bo, cy, liar = room.members
    mesh = liar.peer._phase._mesh
    mesh.wanted = lambda now: ({m.key: [m.machine.address] for m in (bo, cy)}, set())
    mesh.status = lambda now: Status(host.world.room, liar.key)
    room.run(1)
    host.kill()
    room.run(2.5)
    assert room.hosts == [bo]
    assert room.agrees([bo, cy])
