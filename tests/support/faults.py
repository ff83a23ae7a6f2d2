"""The fault simulator: a seeded room meets trouble, and must be one room again when it passes.

Each seed draws a lasting topology, and is judged under it. Only the faults heal.
"""

import random
from dataclasses import replace
from functools import lru_cache
from unittest.mock import patch

from spake2 import ed25519_basic

from netcode import AccessLink, Conditions, Reason
from tests.support.rooms import FakeRoom
from tests.support.topologies import Topology
from tests.support.toy import OBSERVER, PLAYER

HEALING_SECONDS = 5
STEADY_SECONDS = 2
LONGEST_PATH_RTT, LONGEST_PATH_LOSS = 0.3, 0.1
"""The promise is made for paths that are fit to play on, however many links they have."""
SETTLED_SECONDS = 4.5
SPENT_PATIENCE_SECONDS = 1
"""A newcomer who gives up this soon after the faults' end has spent its patience under them."""
UNANSWERED = Reason.NO_ANSWER, Reason.NOT_HOSTING, Reason.LOST
BAD_ACCESS = (
    AccessLink(uplink_delay=1),
    AccessLink(pause_seconds=0.6, pause_every=2),
    AccessLink(uplink_bits_per_second=64_000),
)

_CACHED_CURVE = {
    name: lru_cache(10_000)(getattr(ed25519_basic, name))
    for name in ("scalarmult_element", "scalarmult_element_safe_slow")
}


class FaultSimulation:
    """It plays the toy rules. cups.py has the one that plays the real games."""

    def __init__(self, seed):
        self.seed = seed
        self.rng = rng = random.Random(seed)
        roles = self._draw_roles()
        self.topology = Topology(rng, len(roles))
        # A ring that loses a member is a chain.
        hops = (
            len(roles) - 1 if self.topology.shape == "ring" else self._diameter(range(len(roles)))
        )
        self.conditions = Conditions(
            rtt=min(rng.choice([0.002, 0.04, 0.15, 0.3]), LONGEST_PATH_RTT / hops),
            jitter=rng.choice([0, 0.02]),
            loss=min(rng.choice([0, 0.02, 0.1]), LONGEST_PATH_LOSS / hops),
            duplicates=rng.choice([0, 0.05]),
            reordering=rng.choice([0, 0.05]),
        )
        self.access = rng.choice([None, AccessLink(mtu=576, uplink_bits_per_second=1_000_000)])
        self.room = self._make_room()
        self.roles, self.sites = {}, {}
        self.trace = []
        self.sent = {}
        self.anchors = []
        """Those who have been in from the start, at the address at which everyone knows them."""
        self.was_corrupted = self.has_moved = False
        self.healing_seconds = 0.0
        """The longest that the room took to be whole."""
        self.has_judged_a_merge = False
        self._first_roles, self._spake_rng = roles, random.Random(0)
        self._parts_since, self._dialled, self._spent = {}, {}, set()

    def gather(self):
        """Each joins through its neighbour, as soon as that one is in."""
        room, inside = self.room, {0: self._add(self._first_roles[0], 0)}

        def admit_more():
            for site, parent in self.topology.parents.items():
                if site not in inside and parent in inside and inside[parent].frame:
                    via = inside[parent].machine.address
                    inside[site] = self._add(self._first_roles[site], site, via=via)
                    inside[site].machine.clock_rate = self.rng.uniform(0.99, 1.01)
            return len(inside) == self.topology.size and room.is_whole()

        room.run_until(admit_more, 20)
        self.anchors = list(room.members)

    def inject_faults(self):
        for _ in range(self.rng.randint(3, 9)):
            self._send_commands()
            self._run(self.rng.choice([0.02, 0.1, 0.4, 1.2, 2.5]) * self.rng.random() * 1.5)
            self._send_commands()
            # The host is the likeliest victim, as it is the one that matters most.
            victim = self.rng.choice(self._inside() + self.room.hosts * 2)
            fault = self.rng.choice(self._faults())
            self.trace.append(f"{self.room.now:.2f} {fault.__name__} {victim.ip}")
            fault(victim)
        # Now and then the parts settle, or those who are away even lose their seats.
        (seconds,) = self.rng.choices([self.rng.uniform(0, 2.5), 7, 64], weights=[90, 9.6, 0.4])
        self._run(seconds)

    def heal_and_check(self):
        """End the faults, and require one room with one state."""
        room, must_stand = self.room, self._larger_parts_play()
        self.trace.append(f"{room.now:.2f} the faults end")
        self.heal(None)
        room.run(max(0, *(member.machine.frozen_until - room.now for member in room.alive)))
        self.healing_seconds = max(self.healing_seconds, self._run_until_steady())
        for member in room.members:
            is_due = member.ending in (None, Reason.QUIT) or self._was_crowded_out(member)
            assert is_due or self._had_no_way_in(member), f"{member.ip} ended: {member.ending}"
        assert self.was_corrupted or room.total("desyncs", self._inside()) == 0, "a false desync"
        self._check_play(must_stand)

    def loss_bursts(self, _):
        self.room.network.conditions = replace(self.conditions, burst_chance=0.03)

    def bad_link(self, victim):
        victim.machine.conditions = self.rng.choice([Conditions(rtt=0.6), Conditions(loss=0.5)])

    def bad_access(self, victim):
        victim.machine.access = self.rng.choice(BAD_ACCESS)

    def freeze(self, victim):
        victim.machine.frozen_until = self.room.now + self.rng.choice(
            [0.3, 0.9, 1.3, 2, 3] * 2 + [12]
        )

    def one_way_cut(self, victim):
        pair = [[victim], self.rng.sample(self.room.members, 2)]
        self.rng.shuffle(pair)
        self.room.cut(*pair, both_ways=False)

    def two_way_cut(self, victim):
        self.room.cut([victim], [self.rng.choice(self.room.members)])

    def partition(self, victim):
        self.room.isolate(victim, *(m for m in self.room.members if self.rng.random() < 0.3))

    def crash(self, victim):
        if self._spare(victim):
            victim.kill()

    def quit(self, victim):
        if self._spare(victim):
            victim.peer.leave()
            self.sent[victim] = None

    def restart(self, victim):
        if self.sent.get(victim, ()) is not None and self._spare(victim):
            address, site = self.rng.choice([victim.machine.address, None]), self.sites[victim]
            via = self.rng.choice(self._anchors_beside(victim)).machine.address
            victim.kill()
            self._add(self.roles[victim], site, secret=victim.secret, address=address, via=via)

    def new_address(self, victim):
        # With no server, one of any two members must still know where the other is.
        keys = {member.key for member in victim.world.roster.members}
        knows_all = all(m.key in keys for m in self.room.alive)
        if knows_all and not self.has_moved and self._spare(victim):
            self.has_moved = True
            victim.machine.address = self.room.new_address()
            self._wire()

    def corrupt(self, victim):
        self.was_corrupted = True
        victim.corrupt()

    def late_join(self, victim):
        via = victim if victim in self.anchors else self.rng.choice(self.anchors)
        self._add(OBSERVER, self.topology.add_site(self.sites[via]), via=via.machine.address)

    def sit_down(self, _):
        for member in self._inside():
            if self.roles[member] == OBSERVER and self.rng.random() < 0.5:
                member.peer.send(b"sit")

    def heal(self, _):
        self.room.heal()
        self.room.network.conditions = self.conditions
        for member in self.room.members:
            member.machine.conditions, member.machine.access = None, self.access

    def _draw_roles(self):
        roles = [PLAYER] * self.rng.randint(2, 5) + [OBSERVER] * self.rng.randint(0, 2)
        self.rng.shuffle(roles)
        return roles

    def _make_room(self):
        return FakeRoom(self.conditions, self.seed, mashes=self.rng.choice([0.01, 0.02, 0.1]))

    def _faults(self):
        return [
            *(self.loss_bursts, self.bad_link, self.bad_access, self.freeze),
            *(self.one_way_cut, self.two_way_cut, self.partition, self.partition),
            *(self.crash, self.quit, self.restart, self.new_address),
            *(self.corrupt, self.late_join, self.sit_down, self.heal),
        ]

    def _profile(self, role, site):
        return role

    def _add(self, role, site, **choices):
        member = self.room.add(self._profile(role, site), entropy=self._entropy, **choices)
        self.roles[member], self.sites[member], member.machine.access = role, site, self.access
        via = choices.get("via")
        self._dialled[member] = {(m, via) for m in self.room.alive if m.machine.address == via}
        self._wire()
        return member

    def _entropy(self, size):
        """SPAKE2 alone asks for 64 bytes. Every seed gets the same series, which caches well."""
        return self._spake_rng.randbytes(size) if size == 64 else self.room.network.entropy(size)

    def _wire(self):
        self.room.network.lasting_cuts = {
            (a.ip, b.ip)
            for a in self.room.members
            for b in self.room.members
            if not self.topology.passes(self.sites[a], self.sites[b])
        }

    def _diameter(self, sites):
        return self.topology.diameter(list(sites))

    def _inside(self):
        return [member for member in self.room.alive if member.frame]

    def _anchors_beside(self, member):
        others = (anchor for anchor in self.anchors if anchor is not member)
        return [a for a in others if self.topology.has_link(self.sites[a], self.sites[member])]

    def _spare(self, victim):
        """Give up this member as an anchor, if working links then still join everyone.

        Observers never take over, so one of the anchors must also be a player.
        """
        staying = [anchor for anchor in self.anchors if anchor is not victim]
        if PLAYER not in (self.roles[anchor] for anchor in staying):
            return False
        if self._diameter(self.sites[anchor] for anchor in staying) is None:
            return False
        drifting = (member for member in self.room.alive if member not in staying)
        if not all(set(self._anchors_beside(member)) - {victim} for member in drifting):
            return False
        self.anchors = staying
        return True

    def _run(self, seconds):
        """And note since when each host has had the followers that it has."""
        end = self.room.now + seconds
        while (left := end - self.room.now) > 1e-9:
            self.room.run(min(left, 0.2))
            parts = self._parts()
            self._parts_since = {p: self._parts_since.get(p, self.room.now) for p in parts}

    def _parts(self):
        """Each host, with those who play in step with it."""
        awake = [m for m in self._inside() if m.machine.frozen_until <= self.room.now]
        return [
            (host, frozenset(m for m in awake if m.frame.is_connected and m.is_in_step_with(host)))
            for host in self.room.hosts
        ]

    def _larger_parts_play(self):
        """What was said in a part that has for a while held more than any other could claim."""
        for (host, members), since in self._parts_since.items():
            is_settled = self.room.now - since > SETTLED_SECONDS
            others = [part for other, part in self._parts_since if other is not host]
            strays = set(self.room.alive).difference(members, *others)
            size = len(members.intersection(self.anchors))
            if is_settled and others and all(size > len(part | strays) for part in others):
                return self._said(host)
        return ()

    def _said(self, member):
        return member.state.said

    def _send_commands(self):
        for member in self._inside():
            said = self.sent.setdefault(member, [])
            if said is not None and self.rng.random() < 0.6:
                said.append(b"%d:%d" % (self.room.members.index(member), len(said)))
                member.peer.send(said[-1])

    def _run_until_steady(self):
        """The room must be whole in time, and stay so. Only a handover may come between."""
        room, start, whole_since = self.room, self.room.now, None
        while True:
            if room.now - start <= SPENT_PATIENCE_SECONDS:
                self._spent = {member for member in room.members if member.ending}
            if len(room.hosts) > 1 or not all(m.frame and m.frame.is_connected for m in room.alive):
                whole_since = None
            elif whole_since is None:
                whole_since = room.now if room.is_whole() else None
            elif room.now - whole_since >= STEADY_SECONDS and room.hosts:
                if room.is_whole():
                    return whole_since - start
                whole_since = None
            is_late = (room.now if whole_since is None else whole_since) - start > HEALING_SECONDS
            assert not is_late, f"not one room within {HEALING_SECONDS} s"
            room.run(0.1)

    def _check_play(self, must_stand):
        said = self._said(self.room.hosts[0])
        self.has_judged_a_merge |= bool(must_stand)
        assert said[: len(must_stand)] == must_stand, "the larger part's play was undone"
        for member, words in self.sent.items():
            if member.is_alive and words:
                assert [word for word in said if word in words] == words, "a command went astray"

    def _was_crowded_out(self, member):
        """Its `Joined` was lost with a part of the room, and another has taken the last seat."""
        world = self.room.hosts[0].world
        is_unknown = member.key not in {other.key for other in world.roster.members}
        is_full = None not in member.rules.owners(world.state)
        return member.ending is Reason.REFUSED and is_unknown and is_full

    def _had_no_way_in(self, member):
        """A newcomer may give up under the faults, or when the one member it dialled has gone."""
        if member.frame or member.ending not in UNANSWERED:
            return False
        places = {(other, other.machine.address) for other in self.room.alive}
        return member in self._spent or not self._dialled[member] & places

    def play(self):
        self.gather()
        self.inject_faults()
        self.heal_and_check()


def simulate_faults(seed, kind=FaultSimulation):
    simulation = kind(seed)
    try:
        with patch.multiple(ed25519_basic, **_CACHED_CURVE):
            simulation.play()
    except Exception as error:
        setting = f"seed {seed}, {simulation.topology}, {simulation.conditions}"
        error.add_note("\n".join([setting, *simulation.trace]))
        raise
    return simulation
