"""Every decoder reads back what was written, and takes any other bytes calmly."""

from contextlib import suppress
from functools import cache

import msgspec
from hypothesis import assume, given
from hypothesis import strategies as st

from netcode import Command, encode
from netcode.model.codec import MalformedError, Reader, varint
from netcode.model.track import Change
from netcode.protocol.greetings import Envelope, Hello, Invite, Offer, unwrap, wrap
from netcode.protocol.messages import Advert, Claim, Follow, Remove, Status, Submit, decode_message
from netcode.protocol.packet import (
    AckDelay,
    Buttons,
    Carried,
    HostClock,
    LogAck,
    Reassembly,
    Relay,
    Segment,
    Slice,
    StreamAck,
    pack,
    read_sections,
)
from netcode.transport.packet_cipher import SEQUENCE_SPAN, Cipher, widen
from netcode.transport.stream import Stream
from tests.support.hostile import Target, play_command, play_snapshot
from tests.support.properties import accepts_some_and_refuses_some

counts = st.integers(0, 2**36)
edgy = st.sampled_from([0, 1, 5, 90, 95, 100, 2**31, 2**40 - 1]) | st.integers(0, 200)


def exactly(size):
    return st.binary(min_size=size, max_size=size)


paths = st.lists(exactly(4), min_size=3, max_size=8, unique=True).map(tuple)


@st.composite
def buttons(draw, throughs=counts):
    through = draw(throughs)
    change = st.builds(
        Change,
        st.integers(max(0, through - 300), through),
        st.integers(0, 7),
        st.integers(0, 0xFFFF),
    )
    return Buttons(through, sorted(draw(st.lists(change, max_size=20))))


def sections(numbers):
    commands = st.tuples(
        st.builds(Command, st.integers(0, 3), st.integers(0, 3), st.binary(max_size=40))
    )
    entries = st.lists(st.tuples(st.integers(0, 9), commands), max_size=3).map(tuple)
    return st.one_of(
        *(st.builds(kind, numbers) for kind in (LogAck, AckDelay)),
        st.builds(StreamAck, numbers, numbers),
        st.builds(Carried, paths, st.binary(max_size=400)),
        st.builds(HostClock, numbers, st.integers(0, 255)),
        buttons(numbers),
        st.builds(Relay, st.lists(st.tuples(numbers, buttons(numbers)), max_size=4)),
        st.builds(Segment, numbers, st.binary(max_size=900)),
        st.builds(Slice, st.integers(1, 120), st.integers(0, 2**32 - 1), buttons(numbers), entries),
    )


def messages(numbers):
    return st.one_of(
        st.builds(Status, numbers, st.none() | exactly(32)),
        st.builds(Follow, st.text(max_size=40), st.binary(max_size=200), st.just(()), numbers),
        st.builds(Submit, numbers, st.binary(max_size=480)),
        st.builds(Claim, *[numbers] * 5),
        st.builds(Advert, exactly(4), numbers, st.tuples(st.tuples(exactly(4), numbers))),
        st.builds(Remove, numbers, st.text(max_size=24)),
    )


greetings = st.one_of(
    st.just(Hello()),
    st.builds(Invite, st.text(max_size=32), exactly(32)),
    st.builds(
        Offer, exactly(16), exactly(32), exactly(32), st.booleans(), exactly(33), exactly(64)
    ),
)
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**64 - 1)
    | edgy
    | st.text(max_size=8)
    | st.binary(max_size=8),
    lambda inner: st.lists(inner, max_size=5),
    max_leaves=6,
)


@st.composite
def damaged(draw, originals):
    data = bytearray(original := draw(originals))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        data[start : start + draw(st.integers(0, 2))] = draw(st.binary(max_size=2))
    assume(data != original)
    return bytes(data)


@cache
def sample():
    return Target()


@given(st.integers(0, 2**49 - 1))
def test_a_varint_reads_back(number):
    assert Reader(varint(number)).varint() == number


@given(st.lists(sections(counts), max_size=8))
def test_sections_read_back_from_bodies_within_the_limit(written):
    bodies = pack(written, 1100)
    read = [section for body in bodies for section in read_sections(Reader(body))]
    assert sorted(map(repr, read)) == sorted(map(repr, written))
    assert max(map(len, bodies)) <= 1100


@given(st.binary(min_size=470, max_size=1800), st.randoms(use_true_random=True))
def test_a_section_too_large_for_a_packet_reads_back_from_fragments_in_any_order(data, rng):
    _, *bodies = pack([Segment(1, data)], 470)
    numbered, reassembly = list(enumerate(bodies, 7)), Reassembly()
    rng.shuffle(numbered)
    read = [reassembly.add(number, *read_sections(Reader(body))) for number, body in numbered]
    assert read == [[]] * (len(bodies) - 1) + [[Segment(1, data)]]
    assert max(map(len, bodies)) <= 470


@accepts_some_and_refuses_some(
    damaged(st.lists(sections(counts), max_size=3).map(lambda s: pack(s, 1100)[0]))
)
def test_a_damaged_body_is_malformed_or_else_is_sections_that_read_back(body):
    with suppress(MalformedError):
        read = read_sections(Reader(body))
        assert read_sections(Reader(pack(read, 10_000)[0])) == read
        return True
    return False


@given(exactly(8), greetings)
def test_a_greeting_reads_back(nonce, greeting):
    assert unwrap(wrap(nonce, greeting)) == (nonce, greeting)


@accepts_some_and_refuses_some(damaged(st.builds(wrap, exactly(8), greetings)))
def test_a_damaged_greeting_is_ignored_or_else_is_a_greeting(data):
    envelope = unwrap(data)
    assert isinstance(envelope, Envelope | None)
    return envelope is not None


@accepts_some_and_refuses_some(damaged(messages(counts).map(encode)))
def test_a_damaged_message_is_malformed_or_else_reads_back(data):
    with suppress(MalformedError):
        message = decode_message(data)
        assert decode_message(encode(message)) == message
        return True
    return False


@given(st.lists(messages(counts), max_size=30), st.randoms(use_true_random=True))
def test_the_stream_delivers_once_and_in_order_through_loss_and_shuffling(written, rng):
    ours, theirs, read = Stream(), Stream(), []
    for message in written:
        ours.send(message)
    for now in range(200):
        segments = [segment for segment in ours.due(now, 0) * 2 if rng.random() < 0.4]
        for segment in rng.sample(segments, len(segments)):
            read += theirs.receive(segment)
        for ack in theirs.take_ack():
            ours.confirm(ack, now)
    assert (read, ours.backlog_bytes) == (written, 0)


@given(st.integers(SEQUENCE_SPAN, 2**40), st.integers(-16384, 16383))
def test_a_truncated_packet_number_is_recovered(near, distance):
    assert widen((near + distance) % SEQUENCE_SPAN, near) == near + distance


@given(st.lists(st.integers(0, 199), max_size=300))
def test_each_packet_is_accepted_once_in_whatever_order_it_comes(order):
    ours, theirs = Cipher(b"a" * 32, b"b" * 32), Cipher(b"b" * 32, b"a" * 32)
    packets = [ours.encrypt(bytes([n])) for n in range(200)]
    opened = [theirs.decrypt(packets[n]) for n in order]
    assert [plain[0] for _, plain in filter(None, opened)] == list(dict.fromkeys(order))
    assert ours.decrypt(packets[0]) is None, "a packet must not be reflected to its sender"


@accepts_some_and_refuses_some(
    st.lists(
        st.tuples(st.integers(0, 1), sections(edgy) | messages(edgy)), min_size=1, max_size=12
    ),
    examples=60,
)
def test_nothing_that_a_host_or_a_guest_can_say_crashes_the_other(script):
    target = Target()
    for sender, said in script:
        if not target.is_intact:
            break
        if hasattr(said, "encode"):
            target.packet(sender, pack([said], 2000)[0])
        else:
            target.message(sender, encode(said))
    was_tolerated, host = target.is_intact, target.room.members[0]
    tick = host.world.tick
    target.room.run(0.8)
    assert host.world.tick > tick or not host.frame.is_hosting
    return was_tolerated


@accepts_some_and_refuses_some(st.data())
def test_a_snapshot_with_any_field_changed_is_refused_or_can_be_played_on(data):
    world = msgspec.msgpack.decode(sample().snapshot)
    assert play_snapshot(encode(world))
    holder = world
    while True:
        key = data.draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (
            isinstance(holder[key], list | dict) and holder[key] and data.draw(st.integers(0, 4))
        ):
            break
        holder = holder[key]
    holder[key] = data.draw(values)
    assume(encode(world) != sample().snapshot)
    return play_snapshot(encode(world))


@accepts_some_and_refuses_some(
    st.integers(0, 2),
    st.integers(0, 9),
    st.lists(values, max_size=3) | st.tuples(st.text(max_size=8)),
)
def test_no_command_leads_to_a_room_that_cannot_be_loaded(member, tag, fields):
    room = sample().room.members[0].state
    after = play_command(room, member, encode([tag, *fields]))
    assert after.game == room.game
    return after != play_command(room, member, b"")
