"""One peer's copy of the room: the sealed log, everyone's buttons, and the predictions."""

from collections import defaultdict
from collections.abc import Container, Mapping
from itertools import islice
from typing import Generic

from netcode.log.frame import Stats
from netcode.log.history import History
from netcode.log.outbox import Outbox
from netcode.log.roster_memory import RosterMemory
from netcode.log.timeline import WINDOW_TICKS, Timeline
from netcode.model.codec import first_difference
from netcode.model.events import Admitted, Desync, Event, Sealed
from netcode.model.rules import Rules, S, Tick
from netcode.model.track import Track
from netcode.model.world import FOUNDER, Member, Roster, World, apply_entries
from netcode.protocol.packet import Buttons

MAX_CARRIERS = 16


class Replica(Generic[S]):
    def __init__(
        self, rules: Rules[S], key: bytes, world: World[S], outbox: Outbox, events: list[Event]
    ) -> None:
        self.rules = rules
        self.key = key
        self.outbox = outbox
        self.stats = Stats()
        self.rollback_depth = 0
        self.history = History(world)
        self.timeline = Timeline(rules, world.tick, world.state)
        self.tracks: defaultdict[bytes, Track] = defaultdict(Track)
        self.members: dict[bytes, Member] = {}
        self.members_by_id: dict[int, Member] = {}
        self.players: dict[bytes, Member] = {}
        """The members who hold a seat."""
        self.candidates: dict[bytes, Member] = {}
        """Those who may take over: the players, and the founder even if it has no seat."""
        self.carriers: dict[bytes, Member] = {}
        """Those who offer to carry: the candidates, and then the longest-standing of the rest."""
        self.leader: Member | None = None
        """The longest-standing candidate who is present."""
        self.suppliers: list[Member | None] = []
        """Whose buttons count for each seat: its holder's, or the host's while that one is away."""
        self.own_seats: tuple[int, ...] = ()
        """The seats that this peer holds or stands in for."""
        self.memory = RosterMemory()
        self._events = events
        self._roster: Roster | None = None
        self._owners: tuple[int | None, ...] = ()
        self._is_present = False
        self._index()

    @property
    def world(self) -> World[S]:
        return self.history.world

    @property
    def me(self) -> Member | None:
        return self.members.get(self.key)

    @property
    def host(self) -> Member | None:
        return self.members_by_id.get(self.world.roster.host)

    @property
    def log(self) -> tuple[int, int]:
        """Its epoch and its last tick. The greater log is the longer."""
        return self.world.roster.epoch, self.world.tick

    def record_own_buttons(self, held: Mapping[int, int], due_tick: int, delay_ticks: int) -> None:
        tick = min(due_tick, self.world.tick + WINDOW_TICKS) + delay_ticks
        self.tracks[self.key].record(tick, {seat: held.get(seat, 0) for seat in self.own_seats})

    def receive_buttons(self, key: bytes, buttons: Buttons, *, is_relayed: bool = False) -> None:
        if not is_relayed or (key != self.key and buttons.through > self.tracks[key].through):
            self.tracks[key].merge(buttons.through, buttons.changes, self.timeline.predicted_tick)

    def seal(self, tick: Tick) -> None:
        roster = self.world.roster
        if tick.entries:
            roster, valid = apply_entries(roster, tick)
            tick = Tick(tick.number, tick.buttons, tuple(valid))
            self.memory.note_entries(valid, self.members_by_id, self.candidates)
        state = self.timeline.seal(tick)
        self.history.append(tick, World(self.world.room, tick.number, tick.buttons, roster, state))
        self._index()
        self._events.append(Sealed(self.world))

    def verify(self, checksum: int) -> bool:
        self.stats.desyncs += checksum != self.history.checksum
        return checksum == self.history.checksum

    def restore(self, world: World[S], *, is_repair: bool) -> None:
        if is_repair:
            difference = first_difference(self.world, world, "world") or "nothing but the checksum"
            self.report(Desync(difference, self.world, world))
        self.history = History(world)
        self.timeline.restart(world.tick, world.state)
        self._is_present = self._is_present and is_repair
        self._index()

    def predict(self, due_tick: int) -> None:
        """Bring a player's predictions up to a tick, or as near as the window allows."""
        sealed, plays = self.world.tick, bool(self.own_seats)
        count = min(due_tick - sealed, WINDOW_TICKS) if plays and due_tick > sealed else 0
        columns = []
        for seat, supplier in enumerate(self.suppliers if count else ()):
            track = self.tracks.get(supplier.key) if supplier else None
            if track and track.through >= sealed:
                columns.append(track.column(seat, sealed + 1, count))
            else:
                columns.append([self.world.buttons[seat] if supplier else 0] * count)
        self.rollback_depth = self.timeline.predict(list(zip(*columns, strict=True)))
        self._events += self.timeline.take_cues()
        self.stats.ticks += 1
        self.stats.stalled_ticks += plays and due_tick - sealed > WINDOW_TICKS
        self.stats.rollbacks += self.rollback_depth > 0
        self.stats.rolled_back_ticks += self.rollback_depth

    def report(self, event: Event) -> None:
        self._events.append(event)

    def prune_tracks(self, keep: Container[bytes]) -> None:
        for key in [key for key in self.tracks if key not in self.members and key not in keep]:
            del self.tracks[key]

    def _index(self) -> None:
        world, owners = self.world, tuple(self.rules.owners(self.world.state))
        if world.roster is self._roster and owners == self._owners:
            return
        if world.roster is not self._roster:
            self.members = {member.key: member for member in world.roster.members}
            self.members_by_id = {member.id: member for member in world.roster.members}
            self.memory.note_roster(self.members, world.tick)
            if me := self.me:
                self.outbox.align(me, world.roster, world.tick)
        self._roster, self._owners = world.roster, owners
        self._index_seats([None if o is None else self.members_by_id.get(o) for o in owners])
        me = self.me
        was_present, self._is_present = self._is_present, bool(me and me.away_since is None)
        if me and self._is_present and not was_present:
            self._events.append(Admitted(me.id, world))

    def _index_seats(self, owners: list[Member | None]) -> None:
        me, founder = self.me, self.members_by_id.get(FOUNDER)
        self.suppliers = [self.host if o and o.away_since is not None else o for o in owners]
        pairs = enumerate(zip(owners, self.suppliers, strict=True))
        self.own_seats = tuple(seat for seat, pair in pairs if me and me in pair)
        self.players = {owner.key: owner for owner in owners if owner}
        self.candidates = self.players | {founder.key: founder} if founder else self.players
        present = {key: m for key, m in self.members.items() if m.away_since is None}
        self.leader = next((m for key, m in present.items() if key in self.candidates), self.host)
        host = {self.host.key: self.host} if self.host else {}
        self.carriers = dict(islice((self.candidates | host | present).items(), MAX_CARRIERS))
