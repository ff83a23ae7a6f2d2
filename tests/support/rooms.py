"""Rooms of real peers on the fake network."""

import random
from itertools import count

import msgspec

from netcode import Conditions, Ended, FakeNetwork, Peer, PeerOptions, Sealed, checksum
from tests.support.toy import OBSERVER, PLAYER, Toy, ToyRules

CODE = "CODE"
LAN = Conditions(rtt=0.004)
FAR = Conditions(rtt=0.15, jitter=0.02, loss=0.05)
WORLDS_KEPT = 400


class Masher:
    """On each tick, each seat flips one of its 16 bits with some chance."""

    def __init__(self, seed, chance=0.1):
        self.chance = chance
        self.held = {}
        self._rng = random.Random(seed)

    def __call__(self, peer):
        for seat in peer.frame.seats if peer.frame else ():
            if self._rng.random() < self.chance:
                self.held[seat] = self.held.get(seat, 0) ^ 1 << self._rng.randrange(16)
                peer.hold(seat, self.held[seat])


class Member:
    """A peer, its machine, and all that it has reported."""

    def __init__(self, network, peer, address, secret, profile, rules, pilot):
        self.peer, self.secret, self.profile, self.rules = peer, secret, profile, rules
        self.events = []
        self.worlds = {}
        self.machine = network.add(peer, address, pilot, self._note)

    @property
    def frame(self):
        return self.peer.frame

    @property
    def world(self):
        return self.peer.frame.sealed

    @property
    def state(self):
        return self.world.state

    @property
    def id(self):
        return self.frame.member

    @property
    def key(self):
        return self.peer._links.identity.key

    @property
    def ip(self):
        return self.machine.address[0]

    @property
    def is_alive(self):
        return self.machine.is_running and not self.peer.has_ended

    @property
    def ending(self):
        return next((event.reason for event in self.seen(Ended)), None)

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def is_in_step_with(self, host):
        """Whether its newest world is one that this host has sealed in the last second."""
        tick = self.world.tick
        return host.world.tick - tick < 60 and host.worlds.get(tick) == self.world

    def kill(self):
        self.machine.is_running = False

    def corrupt(self):
        """Flip a bit in memory, under the netcode's feet."""
        timeline = self.peer._phase._replica.timeline
        for state in (timeline._sealed, *(each.state for each in timeline._predictions)):
            msgspec.structs.force_setattr(state, "hits", state.hits + 1000)

    def _note(self, event):
        if not isinstance(event, Sealed):
            self.events.append(event)
            return
        self.worlds.pop(event.world.tick, None)
        self.worlds[event.world.tick] = event.world
        if len(self.worlds) > WORLDS_KEPT:
            del self.worlds[next(iter(self.worlds))]


class FakeRoom:
    def __init__(self, conditions=LAN, seed=0, *, rules=ToyRules, state=None, **defaults):
        self.network = FakeNetwork(seed, conditions)
        self.members = []
        self._seed, self._rules, self._defaults = seed, rules, defaults
        self._state = Toy() if state is None else state
        self._numbers = count(1)

    @classmethod
    def of(cls, players, conditions=LAN, seed=0, *, observers=0, **defaults):
        """A room whose members have joined in order, and have had a second to find each other."""
        room = cls(conditions, seed, **defaults)
        for profile in [PLAYER] * players + [OBSERVER] * observers:
            member = room.add(profile)
            room.run_until(lambda member=member: member.frame, 15)
        room.run(1.5)
        return room

    @property
    def now(self):
        return self.network.now

    @property
    def alive(self):
        return [member for member in self.members if member.is_alive]

    @property
    def hosts(self):
        return [member for member in self.alive if member.frame and member.frame.is_hosting]

    def new_address(self):
        number = next(self._numbers)
        return f"10.0.{number // 250}.{number % 250}", 47555

    def add(self, profile=PLAYER, **choices):
        """The first member opens the room. The others join it."""
        choices = self._defaults | choices
        network, address = self.network, choices.get("address") or self.new_address()
        secret = choices.get("secret") or network.entropy(32)
        options = PeerOptions(
            profile=profile,
            secret=secret,
            known_keys=choices.get("known_keys", ()),
            addresses=[address],
            input_delay=choices.get("input_delay"),
            entropy=choices.get("entropy") or network.entropy,
        )
        rules, code = choices.get("own_rules") or self._rules(), choices.get("code", CODE)
        if self.members and not choices.get("hosts"):
            via = choices.get("via") or (self.hosts or self.members)[0].machine.address
            peer = Peer.join(rules, choices.get("dials", [via]), code, self.now, options)
        else:
            peer = Peer.host(rules, self._state, code, self.now, options)
        mashes = choices.get("mashes", 0)
        pilot = Masher(f"{self._seed} {len(self.members)}", mashes) if mashes else None
        self.members.append(Member(network, peer, address, secret, profile, rules, pilot))
        return self.members[-1]

    def restart(self, member, **choices):
        member.kill()
        return self.add(member.profile, secret=member.secret, **choices)

    def cut(self, ours, theirs, *, both_ways=True, lasting=False):
        cuts = self.network.lasting_cuts if lasting else self.network.cuts
        for a in ours:
            for b in theirs:
                cuts |= {(a.ip, b.ip), (b.ip, a.ip)} if both_ways else {(a.ip, b.ip)}

    def connect_only(self, *pairs):
        """Leave working links between these pairs of members, and for good between no others."""
        self.network.lasting_cuts.clear()
        self.cut(self.members, self.members, lasting=True)
        for a, b in pairs:
            self.network.lasting_cuts -= {(a.ip, b.ip), (b.ip, a.ip)}

    def isolate(self, *members):
        self.cut(members, [other for other in self.members if other not in members])

    def heal(self):
        self.network.heal()

    def run(self, seconds):
        self.network.run(seconds)

    def run_until(self, condition, seconds):
        """Returns how long it took."""
        start = self.now
        while not condition():
            assert self.now - start < seconds, f"not within {seconds} s"
            self.run(0.02)
        return self.now - start

    def agrees(self, members=None):
        """Whether these are one room, with one state at a tick of the last two seconds."""
        members = members or self.alive
        if not all(member.frame and member.frame.is_connected for member in members):
            return False
        newest = max(member.world.tick for member in members)
        tick = min(member.world.tick for member in members)
        if newest - tick > 120 or not all(tick in member.worlds for member in members):
            return False
        return len({checksum(member.worlds[tick]) for member in members}) == 1

    def is_whole(self):
        """Whether those alive have one host and one state, and they alone count as present."""
        if len(hosts := self.hosts) != 1 or not self.agrees():
            return False
        present = {m.id for m in hosts[0].world.roster.members if m.away_since is None}
        return present == {member.id for member in self.alive}

    def total(self, count_name, members=None):
        return sum(getattr(m.frame.stats, count_name) for m in members or self.alive)
