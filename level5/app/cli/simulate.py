"""CPU against CPU through the real netcode, on a fake network and a virtual clock."""

import sys
from collections.abc import Mapping
from functools import partial
from typing import Any

from level5.app.problems import Problem
from level5.party import Dice, Game
from level5.party.autopilot import Autopilot
from level5.party.options import read_options
from level5.party.room import Match, OptionTexts, Profile, Room
from level5.party.rules import RoomRules
from netcode import (
    Conditions,
    Event,
    FakeNetwork,
    Frame,
    Peer,
    PeerOptions,
    Sealed,
    World,
    checksum,
    encode,
)

CODE = "SIMULATE"
GATHERING_SECONDS = 60
USUAL_SECONDS = 60
WORLDS_KEPT = 600


def simulate(
    game: Game[Any],
    options: OptionTexts,
    *,
    players: int,
    seed: int,
    seconds: float | None,
    conditions: Conditions,
) -> dict[str, object]:
    """`seconds` count from when everyone is in the room."""
    network = FakeNetwork(seed, conditions)
    room = Room(game.id, options, Dice(seed).roll(), wait_for=players)
    members = [_Member(network, game, room, number) for number in range(players)]
    while not all(member.peer.frame for member in members):
        if network.now > GATHERING_SECONDS:
            raise Problem("The players could not get together. Try a lower --loss or --rtt.")
        network.run(0.1)
        for member in members:
            if member.peer.has_ended:
                member.connect()
    network.bytes_sent.clear()
    if seconds is None:
        longest = game.seconds_to_simulate(read_options(game, options))
        seconds = _finish_a_match(network, game, members[0], longest)
    else:
        network.run(seconds)
    for warning in sorted({w for member in members for w in member.pilot.take_warnings()}):
        print(f"level5: {warning}", file=sys.stderr)
    return _report(game, members, network.bytes_sent, seconds)


def _finish_a_match(network: FakeNetwork, game: Game[Any], member: "_Member", longest: int) -> int:
    def has_finished() -> bool:
        return any(
            line["finished"] for m in member.matches.values() for line in game.report(m.state)
        )

    network.run(seconds := USUAL_SECONDS)
    while seconds < longest and not has_finished():
        network.run(1)
        seconds += 1
    return seconds


class _Member:
    def __init__(self, network: FakeNetwork, game: Game[Any], room: Room, number: int) -> None:
        self.worlds: dict[int, World[Room]] = {}
        self.matches: dict[int, Match] = {}
        self._network, self._room, self._number = network, room, number
        self._games = {game.id: game}
        self._secret = network.entropy(32)
        self.connect()

    def connect(self) -> None:
        network, rules = self._network, RoomRules(self._games)
        profile = encode(Profile(f"CPU {self._number + 1}", wants_seat=True))
        options = PeerOptions(profile=profile, secret=self._secret, entropy=network.entropy)
        if self._number == 0:
            self.peer = Peer.host(rules, self._room, CODE, network.now, options)
        else:
            self.peer = Peer.join(rules, [_address(0)], CODE, network.now, options)
        self.pilot = Autopilot(self._games, plays=True, entropy=network.entropy)
        network.add(self.peer, _address(self._number), self.pilot, self._note)

    def _note(self, event: Event) -> None:
        if isinstance(event, Sealed):
            self.worlds[event.world.tick] = event.world
            if len(self.worlds) > WORLDS_KEPT:
                del self.worlds[next(iter(self.worlds))]
            if match := event.world.state.match:
                self.matches[match.number] = match


def _address(number: int) -> tuple[str, int]:
    return f"192.0.2.{number + 1}", 47555


def _report(
    game: Game[Any], members: list[_Member], bytes_sent: Mapping[Any, int], seconds: float
) -> dict[str, object]:
    frames: list[Frame[Room]] = [frame for m in members if (frame := m.peer.frame)]
    shared_ticks = set.intersection(*(set(member.worlds) for member in members))
    if not shared_ticks:
        raise Problem("The players share no recent tick. Try a lower --loss or --rtt.")
    tick = max(shared_ticks)
    total = partial(_total, frames)
    matches = members[0].matches.values()
    return {
        "game": game.id,
        "players": len(members),
        "ticks": tick,
        "checksums": [f"{checksum(member.worlds[tick]):08x}" for member in members],
        "rollbacks": total("rollbacks"),
        "mean_rollback_depth": round(total("rolled_back_ticks") / max(1, total("rollbacks")), 3),
        "stalled_share": round(total("stalled_ticks") / total("ticks"), 6),
        "desyncs": total("desyncs"),
        "bytes_per_second": round(sum(bytes_sent.values()) / max(1, len(bytes_sent)) / seconds, 1),
        "matches": [line for match in matches for line in game.report(match.state)],
    }


def _total(frames: list[Frame[Room]], count: str) -> int:
    return sum(getattr(frame.stats, count) for frame in frames)
