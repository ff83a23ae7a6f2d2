"""What this player takes from a room, and brings to it: trophies, the day's best, and a hat."""

from collections.abc import Callable, Sequence
from datetime import date

from level5.app import daily
from level5.app.games import installed_games, view_of
from level5.app.shell import Shell
from level5.party import GameMode
from level5.party.commands import RoomCommand, Wear
from level5.party.options import mode_of
from level5.party.room import Match, Room
from level5.storage.daily import DailyRun
from level5.storage.gallery import KeptTrophy
from level5.ui.game_view import Trophy
from netcode import TICKS_PER_SECOND, World


class Keepsakes:
    def __init__(self, shell: Shell, send: Callable[[RoomCommand], None]) -> None:
        self.daily_run: DailyRun | None = None
        """The last match, if it was a day's run that this player took part in."""
        self.is_daily_best = False
        self._shell, self._send = shell, send
        self._match: tuple[int, int] | None = None
        self._daily: tuple[GameMode, date] | None = None
        self._trophy: Trophy | None = None
        self._asked: tuple[Wear, int] | None = None

    def follow(self, sealed: Sequence[World[Room]], member: int) -> None:
        """`sealed` is every tick since the last call, so a frozen window misses nothing."""
        for room in (world.state for world in sealed):
            if not (match := room.match):
                continue
            plays = bool(room.seats_of(member))
            if match.identity != self._match and not match.is_over:
                self._begin(room, match)
            if match.identity != self._match or not plays:
                continue
            if match.is_over:
                self.keep_daily_run(room, member)
                continue
            before, self._trophy = self._trophy, view_of(match.game).trophy(match.state)
            if self._trophy and not before:
                self._keep_trophy(room, match, self._trophy)

    def keep_daily_run(self, room: Room, member: int) -> None:
        """As far as it got, once it has ended or this player leaves it."""
        match, person = room.match, room.person(member)
        if not (self._daily and match and person and room.seats_of(member)):
            return
        (mode, day), self._daily = self._daily, None
        game, store = installed_games()[match.game], self._shell.daily_bests
        figure = game.bests(match.state, room.attendee(person)).get(mode.best, 0)
        run = self.daily_run = daily.run_of(game, mode, day, match, figure)
        old = store.value.best(run.game, run.mode, day)
        self.is_daily_best = figure > (old.figure if old else 0)
        store.update(lambda bests: bests.raised(run))

    def put_on_hat(self, world: World[Room], seat: int | None) -> None:
        """Ask until the room shows it: a takeover can lose a command."""
        if seat is None or not (sitter := world.state.seats[seat]):
            return
        wanted = Wear(seat, self._shell.hat)
        asked, at = self._asked or (None, 0)
        if sitter.hat != wanted.hat and (asked != wanted or world.tick > at + TICKS_PER_SECOND):
            self._asked = wanted, world.tick
            self._send(wanted)

    def _begin(self, room: Room, match: Match) -> None:
        game = installed_games()[match.game]
        mode, day = mode_of(game, room.options), daily.day_of(game, room.options)
        self._match, self._daily = match.identity, (mode, day) if mode and day else None
        self.daily_run = self._trophy = None

    def _keep_trophy(self, room: Room, match: Match, trophy: Trophy) -> None:
        team = tuple(seat.name for seat in room.taken.values())
        options, today = dict(trophy.options), date.today()
        won = KeptTrophy(match.game, trophy.name, options, today, team, trophy.hat, trophy.note)
        before = self._shell.gallery.value
        self._shell.gallery.update(lambda gallery: gallery.with_win(won))
        if trophy.hat and trophy.hat not in before.hats:
            self._shell.notices.tell(f"New hat: {trophy.hat.title()}! It is in your gallery.")
