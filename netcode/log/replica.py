"""One peer's copy of the room: the sealed log, everyone's buttons, and the predictions."""

from collections import defaultdict
from typing import Generic

from netcode.log.frame import Stats
from netcode.log.history import History
from netcode.log.outbox import Outbox
from netcode.log.timeline import Timeline
from netcode.model.events import Admitted, Event, Sealed
from netcode.model.rules import Left, Rules, S, Tick
from netcode.model.track import Track
from netcode.model.world import FOUNDER, Member, Roster, World, apply_entries

MAX_LOST = 16


class Replica(Generic[S]):
    def __init__(
        self, rules: Rules[S], key: bytes, world: World[S], outbox: Outbox, events: list[Event]
    ) -> None:
        self.rules = rules
        self.key = key
        self.outbox = outbox
        self.events = events
        self.stats = Stats()
        self.history = History(world)
        self.timeline = Timeline(rules, world.tick, world.state)
        self.tracks: defaultdict[bytes, Track] = defaultdict(Track)
        self.members: dict[bytes, Member] = {}
        self.members_by_id: dict[int, Member] = {}
        self.owners: list[Member | None] = []
        """Who holds each seat."""
        self.players: dict[bytes, Member] = {}
        """The members who hold a seat."""
        self.candidates: dict[bytes, Member] = {}
        """Those who may take over: the players, and the founder even if it has no seat."""
        self.candidate_since: dict[bytes, int] = {}
        self.lost_candidates: dict[bytes, Member] = {}
        """Candidates who timed out. They may be another part of the room, so a host dials them."""
        self._roster: Roster | None = None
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

    def suppliers(self) -> list[Member | None]:
        """Whose buttons count for each seat: its holder's, or the host's while that one is away."""
        return [self.host if o and o.away_since is not None else o for o in self.owners]

    def own_seats(self) -> list[int]:
        """The seats that this peer holds or stands in for."""
        me = self.me
        pairs = enumerate(zip(self.owners, self.suppliers(), strict=True))
        return [seat for seat, (owner, supplier) in pairs if me and me in (owner, supplier)]

    def seal(self, tick: Tick) -> None:
        roster = self.world.roster
        if tick.entries:
            roster, valid = apply_entries(roster, tick)
            tick = Tick(tick.number, tick.buttons, tuple(valid))
            self._note_losses(tick)
        state = self.timeline.seal(tick)
        self.history.append(tick, World(self.world.room, tick.number, tick.buttons, roster, state))
        self._index()
        self.events.append(Sealed(self.world))

    def restore(self, world: World[S], *, is_repair: bool) -> None:
        self.history = History(world)
        self.timeline.restart(world.tick, world.state)
        self._is_present = self._is_present and is_repair
        self._index()

    def predict(self, through: int) -> int:
        """Bring the predictions up to a tick. Returns the depth of the rollback, or 0."""
        sealed, count = self.world.tick, max(0, through - self.world.tick)
        columns = []
        for seat, supplier in enumerate(self.suppliers()):
            track = self.tracks.get(supplier.key) if supplier else None
            if track and track.through >= sealed:
                columns.append(track.column(seat, sealed + 1, count))
            else:
                columns.append([self.world.buttons[seat] if supplier else 0] * count)
        depth = self.timeline.predict(list(zip(*columns, strict=True)))
        self.events += self.timeline.take_cues()
        return depth

    def _note_losses(self, tick: Tick) -> None:
        vanished = {
            e.member for e in tick.entries if isinstance(e, Left) and e.reason == "vanished"
        }
        self.lost_candidates |= {
            key: candidate for key, candidate in self.candidates.items() if candidate.id in vanished
        }

    def _index(self) -> None:
        world = self.world
        if world.roster is not self._roster:
            self._roster = world.roster
            self.members = {member.key: member for member in world.roster.members}
            self.members_by_id = {member.id: member for member in world.roster.members}
            lost_candidates = [
                item for item in self.lost_candidates.items() if item[0] not in self.members
            ]
            self.lost_candidates = dict(lost_candidates[-MAX_LOST:])
            if me := self.me:
                self.outbox.align(me, world.tick)
        owners = self.rules.owners(world.state)
        self.owners = [None if o is None else self.members_by_id.get(o) for o in owners]
        self.players = {owner.key: owner for owner in self.owners if owner}
        founder = self.members_by_id.get(FOUNDER)
        self.candidates = self.players | {founder.key: founder} if founder else self.players
        self.candidate_since = {
            key: self.candidate_since.get(key, world.tick) for key in self.candidates
        }
        me = self.me
        was_present, self._is_present = self._is_present, bool(me and me.away_since is None)
        if me and self._is_present and not was_present:
            self.events.append(Admitted(me.id, world))
