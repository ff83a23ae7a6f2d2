"""The fault simulator: a seeded room meets trouble, the network heals, and all must agree."""

import random
from dataclasses import replace

from netcode import Conditions, Reason
from tests.support.rooms import FakeRoom
from tests.support.toy import OBSERVER, PLAYER

HEALING_SECONDS = 25


class FaultSimulation:
    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.conditions = Conditions(
            rtt=rng.choice([0.002, 0.04, 0.15, 0.3]),
            jitter=rng.choice([0, 0.02]),
            loss=rng.choice([0, 0.02, 0.1]),
            duplicates=rng.choice([0, 0.05]),
            reordering=rng.choice([0, 0.05]),
        )
        self.room = FakeRoom(self.conditions, seed, mashes=0.1)
        self.trace = []
        self.sent = {}
        self.was_corrupted = self.has_moved = False
        profiles = [PLAYER] * rng.randint(2, 5) + [OBSERVER] * rng.randint(0, 2)
        rng.shuffle(profiles)
        self.room.add(profiles.pop())
        for profile in profiles:
            self.room.add(profile).machine.clock_rate = rng.uniform(0.99, 1.01)
        self.room.run_until(lambda: all(member.frame for member in self.room.members), 15)
        self.founding = list(self.room.members)

    def inject_faults(self):
        faults = [
            *(self.loss_bursts, self.bad_link, self.freeze, self.one_way_cut, self.two_way_cut),
            *(self.partition, self.crash, self.quit, self.restart, self.new_address),
            *(self.corrupt, self.late_join, self.sit_down, self.heal),
        ]
        for _ in range(self.rng.randint(3, 9)):
            self._send_commands()
            self.room.run(self.rng.choice([0.02, 0.1, 0.4, 1.2, 2.5]) * self.rng.random() * 2)
            self._send_commands()
            inside = self._inside()
            # The host is the likeliest victim, as it is the one that matters most.
            victim = self.rng.choice(inside + self.room.hosts * 2)
            fault = self.rng.choice(faults)
            self.trace.append(f"{self.room.now:.2f} {fault.__name__} {victim.ip}")
            fault(victim)
        self.room.run(self.rng.uniform(0, 4))

    def heal_and_check(self):
        """Heal the network, and require one room with one state."""
        room = self.room
        self.heal(None)
        room.run(max(0, *(member.machine.frozen_until - room.now for member in room.members)))
        room.run_until(self._is_whole, HEALING_SECONDS)
        room.run(2)
        assert self._is_whole(), "the room fell apart again"
        for member in room.members:
            expected = (None, Reason.QUIT) if member.frame else tuple(Reason)
            is_due = member.ending in expected or self._was_crowded_out(member)
            assert is_due, f"{member.ip} ended: {member.ending}"
        assert self.was_corrupted or room.total("desyncs", self._inside()) == 0, "a false desync"

    def loss_bursts(self, _):
        self.room.network.conditions = replace(self.conditions, burst_chance=0.03)

    def bad_link(self, victim):
        victim.machine.conditions = self.rng.choice([Conditions(rtt=0.6), Conditions(loss=0.5)])

    def freeze(self, victim):
        victim.machine.frozen_until = self.room.now + self.rng.choice([0.3, 0.9, 1.3, 3, 12])

    def one_way_cut(self, victim):
        pair = [[victim], self.rng.sample(self.room.members, 2)]
        self.rng.shuffle(pair)
        self.room.cut(*pair, both_ways=False)

    def two_way_cut(self, victim):
        self.room.cut([victim], [self.rng.choice(self.room.members)])

    def partition(self, victim):
        self.room.isolate(victim, *(m for m in self.room.members if self.rng.random() < 0.3))

    def crash(self, victim):
        if self._can_spare(victim):
            victim.kill()

    def quit(self, victim):
        if self._can_spare(victim):
            victim.peer.leave()
            self.sent[victim] = None

    def restart(self, victim):
        if self._can_spare(victim) and self.sent.get(victim, ()) is not None:
            address = self.rng.choice([victim.machine.address, None])
            via = self.rng.choice([m for m in self._inside() if m is not victim]).machine.address
            self.room.restart(victim, address=address, via=via)

    def new_address(self, victim):
        # With no server, one of any two members must still know where the other is.
        keys = {member.key for member in victim.world.roster.members}
        knows_all = all(m.key in keys for m in self.room.alive)
        if knows_all and not self.has_moved and self._can_spare(victim):
            self.has_moved = True
            victim.machine.address = self.room.new_address()

    def corrupt(self, victim):
        self.was_corrupted = True
        victim.corrupt()

    def late_join(self, victim):
        self.room.add(OBSERVER, via=victim.machine.address)

    def sit_down(self, _):
        for member in self._inside():
            if member.profile == OBSERVER and self.rng.random() < 0.5:
                member.peer.send(b"sit")

    def heal(self, _):
        self.room.heal()
        self.room.network.conditions = self.conditions
        for member in self.room.members:
            member.machine.conditions = None

    def _was_crowded_out(self, member):
        """Its `Joined` was lost with the host, and another has since taken the last seat."""
        world = self.room.hosts[0].world
        is_unknown = member.key not in {other.key for other in world.roster.members}
        return member.ending is Reason.REFUSED and is_unknown and None not in world.state.seats

    def _inside(self):
        return [member for member in self.room.alive if member.frame]

    def _can_spare(self, victim):
        """Observers never take over, so one of the players must stay, and stay put."""
        return any(
            member is not victim
            and member.profile == PLAYER
            and member.is_alive
            and member.frame
            and self.sent.get(member, ()) is not None
            and member.machine.address in member.peer._request.addresses
            for member in self.founding
        )

    def _send_commands(self):
        for member in self._inside():
            said = self.sent.setdefault(member, [])
            if said is not None and self.rng.random() < 0.6:
                said.append(b"%d:%d" % (self.room.members.index(member), len(said)))
                member.peer.send(said[-1])

    def _is_whole(self):
        room = self.room
        if len(room.hosts) != 1 or not room.agrees():
            return False
        world = room.hosts[0].world
        present = {member.id for member in world.roster.members if member.away_since is None}
        return present == {member.id for member in room.alive} and all(
            [word for word in world.state.said if word in set(said)] == said
            for member, said in self.sent.items()
            if member.is_alive and said
        )


def simulate_faults(seed):
    simulation = FaultSimulation(seed)
    try:
        simulation.inject_faults()
        simulation.heal_and_check()
    except Exception as error:
        error.add_note(f"seed {seed}, {simulation.conditions}\n" + "\n".join(simulation.trace))
        raise
