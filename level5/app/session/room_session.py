"""This machine's connection to one room, for the window and the headless runner alike."""

import secrets
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Self

from msgspec.structs import replace

from level5.app.games import DEFAULT_GAME, installed_games, practices_of, release
from level5.app.modes import offered
from level5.app.net.addresses import Endpoint, new_code
from level5.app.net.discovery import Listing, RoomAnnouncer, lan_addresses
from level5.app.net.internet.finder import PATH_FELL_SILENT, Finder
from level5.app.net.internet.gateway import NO_NETWORK, Gateway
from level5.app.net.internet.invite import InternetInvite
from level5.app.net.internet.punching_socket import PunchingSocket
from level5.app.net.internet.servers import Servers
from level5.app.problems import Problem, explain
from level5.app.worker_pool import WorkerPool
from level5.party import SEATS, AgentHandle, Game, Practice
from level5.party.autopilot import Autopilot
from level5.party.between_matches import plan_cup
from level5.party.commands import LeaveForNow, RoomCommand, SetCpus, SetReady, Sit
from level5.party.options import mode_of
from level5.party.room import (
    COUNTDOWN_TICKS,
    FOUNDER,
    LESSON_TICKS,
    Cup,
    Match,
    OptionTexts,
    Profile,
    Room,
)
from level5.party.rules import RoomRules
from level5.party.text import MAX_NAME_LENGTH, plain
from level5.storage.keys import MemberKey, RejoinInfo
from netcode import (
    TICKS_PER_SECOND,
    Address,
    Driver,
    Ended,
    Event,
    Frame,
    Peer,
    PeerOptions,
    Reason,
    clock,
    encode,
)

FAREWELL_SECONDS = 1.0
"""How long someone who leaves for now waits for the room to hear of it."""
_HOST_LINGERS_SECONDS = 0.2
"""A host has sealed its own farewell before it has sent it to anyone."""


@dataclass(frozen=True, kw_only=True)
class LocalPlayer:
    """Who comes into the room, as its host or not."""

    name: str
    key_name: str | None = None
    """What their key is filed under, if not `name`. It must outlast a change of name."""
    wants_seat: bool = True
    is_cpu: bool = False
    input_delay: int | None = None
    saves_files: bool = False
    """Whether a game may keep its records here."""


@dataclass(frozen=True, kw_only=True)
class RoomConfig:
    """What a new room is for."""

    game: str = DEFAULT_GAME
    options: OptionTexts = ()
    cup: Cup | None = None
    """In place of the game and its options."""
    wait_for: int = 0
    max_observers: int | None = None
    cpus: int = 0
    players: int = 1
    """How many people play at this machine."""
    starts_in_lobby: bool = False
    """Practice otherwise goes straight into its match."""

    @classmethod
    def to_practise(
        cls, game: Game[Any], practice: Practice | None = None, options: OptionTexts = ()
    ) -> Self:
        """One of a game's ways to practise, or else its first, with these options over its own."""
        practice = practice or offered(practices_of(game), mode_of(game, options))[0]
        texts = tuple((dict(practice.options) | dict(options)).items())
        return cls(game=game.id, options=texts, cpus=practice.cpus, players=practice.players)

    def room(self, countdown_ticks: int = COUNTDOWN_TICKS) -> Room:
        seed = secrets.randbits(32)
        room = Room(
            self.game, self.options, seed, self.wait_for, self.max_observers, countdown_ticks
        )
        room, games = replace(room, lesson_ticks=LESSON_TICKS), installed_games()
        if self.cup:
            return plan_cup(room, self.cup, games)
        return replace(room, starts_itself=games[self.game].starts_itself)


class RoomSession:
    """Make one with `host`, `join` or `practice`. It owns the socket, and `close` ends it."""

    def __init__(
        self,
        player: LocalPlayer,
        udp: PunchingSocket | None,
        make_peer: Callable[[RoomRules, PeerOptions], Peer[Room]],
        place: Endpoint | None = None,
    ) -> None:
        self.games = installed_games()
        self.is_online = udp is not None
        self.starts_at_once = False
        self.gateway: Gateway | None = None
        """Once the player has chosen the internet."""
        self._place, self._udp = place, udp
        self._rules = RoomRules(self.games)
        self._announcer = RoomAnnouncer(lan_addresses(udp), udp.port if udp else 0)
        self._key_name = player.name if player.key_name is None else player.key_name
        self._key = MemberKey(self._key_name) if udp else None
        self._worker = ThreadPoolExecutor(1, "handshakes")
        options = PeerOptions(
            profile=encode(Profile(plain(player.name, MAX_NAME_LENGTH), player.wants_seat)),
            secret=self._key.secret if self._key else None,
            known_keys=self._key.known_keys if self._key else (),
            addresses=udp.addresses() if udp else (),
            input_delay=player.input_delay if udp else 0,
            worker=self._worker,
        )
        self.thinker = WorkerPool()
        self._disk = ThreadPoolExecutor(1, "files") if player.saves_files else None
        self._pilot = Autopilot(
            self.games, plays=player.is_cpu, thinker=self.thinker, disk=self._disk
        )
        self._driver = Driver(make_peer(self._rules, options), udp, self._steer)

    @classmethod
    def host(cls, player: LocalPlayer, udp: PunchingSocket, code: str, config: RoomConfig) -> Self:
        room = config.room()
        session = cls(
            player, udp, lambda rules, options: Peer.host(rules, room, code, clock(), options)
        )
        if config.cpus:
            session.send(SetCpus(config.cpus))
        return session

    @classmethod
    def join(
        cls,
        player: LocalPlayer,
        udp: PunchingSocket,
        place: Endpoint,
        addresses: Sequence[Address],
        code: str,
    ) -> Self:
        """`frame` appears once this machine is in. If it cannot get in, an `Ended` event comes."""

        def make_peer(rules: RoomRules, options: PeerOptions) -> Peer[Room]:
            return Peer.join(rules, addresses, code, clock(), options)

        return cls(player, udp, make_peer, place)

    @classmethod
    def join_found(cls, player: LocalPlayer, finder: Finder) -> Self:
        """Along the path that `finder` has opened."""
        address, code = finder.result.result()
        session = cls.join(player, finder.udp, Endpoint(*address), [address], code)
        session.gateway = Gateway(finder.udp, finder.servers, finder.letterbox)
        return session

    @classmethod
    def practice(cls, player: LocalPlayer, config: RoomConfig) -> Self:
        """A room of one, with no socket and no countdown."""
        room = replace(config.room(countdown_ticks=0), starts_itself=False)
        session = cls(
            player, None, lambda rules, options: Peer.host(rules, room, "", clock(), options)
        )
        session.starts_at_once = not config.starts_in_lobby
        for number in range(2, config.players + 1):
            session.send(Sit(f"Player {number}"))
        game = session.games[config.game]
        session.send(
            SetCpus(
                max(
                    game.min_players - config.players,
                    min(config.cpus, game.max_players - config.players),
                )
            )
        )
        for seat in range(config.players if session.starts_at_once else 0):
            session.send(SetReady(seat, True))
        return session

    @property
    def frame(self) -> Frame[Room] | None:
        """The newest one. Read it once and keep it: the next read may give another."""
        return self._driver.frame

    def take_events(self) -> list[Event]:
        if self._key and (frame := self.frame):
            room, members = frame.sealed.state, frame.sealed.roster.members
            likely = {room.host, room.senior, *room.players}
            keys = tuple(member.key for member in members if member.id in likely)
            addresses = tuple(path.address for path in frame.paths if path.address)
            if frame.is_connected:
                invite = str(InternetInvite(frame.token)) if self.gateway and frame.token else ""
                way_back = RejoinInfo(self._key_name, frame.code, addresses, invite)
                self._key.remember(keys, way_back)
            is_senior = frame.member == room.senior and frame.is_connected
            self._announcer.show(self._listing(room) if is_senior else None)
        return self._driver.take_events()

    def take_warnings(self) -> list[str]:
        return self._pilot.take_warnings()

    def agent(self, match: Match) -> AgentHandle[Any]:
        return self._pilot.agent(match)

    def explain(self, ended: Ended) -> str:
        if self.gateway and ended.reason is Reason.NO_ANSWER:
            return PATH_FELL_SILENT
        return explain(ended, str(self._place or "the host"), self._rules.version)

    def hold(self, seat: int, buttons: int) -> None:
        self._driver.hold(seat, buttons)

    def send(self, command: RoomCommand) -> None:
        payload = encode(command)
        self._driver.call(lambda peer: self._pilot.send(peer, payload))

    def invite(self, label: str, addresses: Sequence[Address], name: str) -> None:
        """Invite a friend who is in the menus. `Frame.invitations[label]` follows what happens."""
        self._driver.call(lambda peer: peer.invite(label, addresses, name))

    def open_to_internet(self, servers: Servers) -> Gateway:
        if not (self._udp and lan_addresses(self._udp)):
            raise Problem(NO_NETWORK)
        self.gateway = self.gateway or Gateway(self._udp, servers)
        if not self.gateway.is_examined:
            self.gateway.examine()
        return self.gateway

    def remove(self, member: int) -> None:
        """The senior member puts another out. The room gets a new code."""
        self._driver.call(lambda peer: peer.remove(member, new_code()))

    def pause(self, is_paused: bool) -> None:
        """This stops time only while nobody else is connected."""
        self._driver.call(lambda peer: peer.pause(is_paused))

    def set_input_delay(self, ticks: int | None) -> None:
        if self.is_online:
            self._driver.call(lambda peer: peer.set_input_delay(ticks))

    @property
    def is_mid_game(self) -> bool:
        """Whether this member has a part in a match, or in the cup or the card around one."""
        frame = self.frame
        if not frame or frame.member is None or frame.sealed.state.is_in_lobby:
            return False
        room = frame.sealed.state
        if (match := room.running) and (person := room.person(frame.member)):
            attendee = room.attendee(person)
            return bool(attendee.seats) or self.games[match.game].awaits(match.state, attendee)
        return bool(room.seats_of(frame.member))

    @property
    def can_keep_seat(self) -> bool:
        """Someone else must be there to keep the room open."""
        if not (self.is_mid_game and (frame := self.frame)):
            return False
        room = frame.sealed.state
        others = {FOUNDER, *room.players} - {frame.member}
        return any(not room.is_away(member) for member in others)

    def close(self, *, keeps_seat: bool = False) -> None:
        """Say goodbye and free the port. That takes a round trip, and a second at most.

        With `keeps_seat` there is no goodbye in mid-game, where it would forfeit.
        """
        if keeps_seat := keeps_seat and self.can_keep_seat:
            self._say_it_is_for_now()
            self._driver.call(Peer.disconnect)
        self._driver.close()
        self._worker.shutdown(wait=False, cancel_futures=True)
        self.thinker.shutdown(wait=False, cancel_futures=True)
        self._announcer.close()
        if self.gateway:
            self.gateway.close()
        if self._disk:
            self._disk.shutdown()
        if self._key:
            self._key.close(keeps_seat=keeps_seat)

    def _say_it_is_for_now(self) -> None:
        self.send(LeaveForNow())
        deadline = clock() + FAREWELL_SECONDS
        while (frame := self.frame) and frame.is_connected and clock() < deadline:
            person = None if frame.member is None else frame.sealed.state.person(frame.member)
            if not person or person.has_left_for_now:
                time.sleep(_HOST_LINGERS_SECONDS if frame.is_hosting else 0)
                return
            time.sleep(1 / TICKS_PER_SECOND)

    def _steer(self, peer: Peer[Room]) -> None:
        if self.gateway:
            self.gateway.poll(peer)
        self._pilot(peer)

    def _listing(self, room: Room) -> Listing:
        host = room.person(room.senior)
        game = "The cup" if room.cup else self.games[room.game].title
        return Listing(host.name if host else "", game, f"{len(room.players)}/{SEATS}", release())
