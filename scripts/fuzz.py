"""Coverage-guided fuzzing of everything that a peer reads from another. It needs atheris.

    pip install atheris
    python -m scripts.fuzz decoders -max_total_time=300
    python -m scripts.fuzz peers -max_total_time=300

`decoders` is fast. `peers` is slow and deep: each input reaches a live peer in a running match.
The first byte of an input chooses where the rest goes. Well-formed inputs seed the corpus.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["netcode", "level5"]):
    from level5.party.commands import Pick, Recolour, Say
    from netcode import Command, encode
    from netcode.model.codec import MalformedError, Reader
    from netcode.model.track import Change
    from netcode.protocol.greetings import Hello, Invite, Offer, unwrap, wrap
    from netcode.protocol.messages import (
        Advert,
        Bye,
        Claim,
        Follow,
        Remove,
        Snapshot,
        Status,
        Submit,
        Welcome,
        decode_message,
    )
    from netcode.protocol.packet import (
        AckDelay,
        Buttons,
        Carried,
        Fragment,
        HostClock,
        LogAck,
        Relay,
        Segment,
        Slice,
        pack,
        read_sections,
    )
    from tests.support.hostile import Target, play_command, play_snapshot

DATAGRAM, HOST_PACKET, GUEST_PACKET, HOST_MESSAGE, GUEST_MESSAGE, SNAPSHOT, COMMAND = range(7)
INPUTS_PER_ROOM = 200


class Fuzzer:
    def __init__(self) -> None:
        self._target = Target()
        self._room = self._target.room.members[0].state
        self._inputs = 0

    def decoders(self, data: bytes) -> None:
        place, payload = data[0] % 7 if data else 0, data[1:]
        if place == SNAPSHOT:
            play_snapshot(payload)
        elif place == COMMAND:
            play_command(self._room, len(payload) % 2, payload)
        elif place == DATAGRAM:
            unwrap(payload)
        else:
            with suppress(MalformedError):
                is_packet = place in (HOST_PACKET, GUEST_PACKET)
                read_sections(Reader(payload)) if is_packet else decode_message(payload)

    def peers(self, data: bytes) -> None:
        place, payload = data[0] % 7 if data else 0, data[1:]
        if place in (SNAPSHOT, COMMAND):
            self.decoders(data)
        elif place == DATAGRAM:
            self._fresh_target().datagram(payload)
        elif place in (HOST_PACKET, GUEST_PACKET):
            self._fresh_target().packet(place - HOST_PACKET, payload)
        else:
            self._fresh_target().message(place - HOST_MESSAGE, payload)

    def seeds(self) -> list[bytes]:
        world, key = self._target.room.members[0].world, bytes(32)
        buttons = Buttons(world.tick + 9, [Change(world.tick + 2, 1, 5)])
        greetings = [Hello(), Invite("A", key), Offer(key[:16], key, None, True, key, key * 2)]
        sections = [
            AckDelay(3),
            HostClock(1600, 15),
            buttons,
            Relay([(0, buttons)]),
            LogAck(world.tick),
        ]
        sections += [Segment(9, b"abc"), Slice(20, 0, buttons, ((15, (Command(1, 2, b""),)),))]
        sections += [Carried((b"from", b"over", b"till"), b"abc"), Fragment(0, 2, b"\x01")]
        messages = [Status(world.room, key), Follow("v", b"", (("::1", 9),)), Welcome(9)]
        messages += [
            Snapshot.of(self._target.snapshot),
            Submit(2, b""),
            Claim(1, 1, 1, 2, 3),
            Bye(),
        ]
        messages += [Advert(b"node", 1, ((b"next", 40),)), Remove(1, "NEW")]
        commands = [Say("hi"), Recolour(0, 1), Pick("level5", (("level", "2"),))]
        return [
            bytes([SNAPSHOT]) + self._target.snapshot,
            *(bytes([DATAGRAM]) + wrap(bytes(8), greeting) for greeting in greetings),
            *(bytes([HOST_PACKET + n]) + pack([s], 999)[0] for s in sections for n in (0, 1)),
            *(bytes([HOST_MESSAGE + n]) + encode(m) for m in messages for n in (0, 1)),
            *(bytes([COMMAND]) + encode(command) for command in commands),
        ]

    def _fresh_target(self) -> Target:
        self._inputs += 1
        if self._inputs % INPUTS_PER_ROOM == 0 or not self._target.mend():
            self._target = Target()
        return self._target


def main() -> None:
    fuzzer = Fuzzer()
    modes = {"decoders": fuzzer.decoders, "peers": fuzzer.peers}
    if len(sys.argv) < 2 or sys.argv[1] not in modes:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(fuzzer.seeds()):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([sys.argv[0], *sys.argv[2:], corpus], modes[sys.argv[1]])
        atheris.Fuzz()


if __name__ == "__main__":
    main()
