"""A room as one state machine for the netcode: entries and commands in, the next room out."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from level5.party import (
    adjournment,
    between_matches,
    chat,
    commands,
    history,
    matches,
    pausing,
    seating,
    waiting,
)
from level5.party.game import SEATS, Game, Order
from level5.party.options import read_options
from level5.party.room import THE_CUP, Cup, Match, Person, Profile, Room
from netcode import Away, Back, Command, Cue, Hosting, Joined, Left, Rules, Tick

PARTY_VERSION = 5
STEPS_REMEMBERED = 128

_Step = tuple[Any, Sequence[Cue]]


class RoomRules(Rules[Room]):
    seats = SEATS

    def __init__(self, games: Mapping[str, Game[Any]]) -> None:
        self.games = games
        versions = (f"{name} {games[name].version}" for name in sorted(games))
        self.version = ", ".join((f"party {PARTY_VERSION}", *versions))
        self._steps: dict[tuple[int, tuple[int, ...]], tuple[Any, _Step]] = {}

    def step(self, state: Room, tick: Tick) -> tuple[Room, Sequence[Cue]]:
        room, held = pausing.count_tick(state, self.games)
        orders: list[Order] = []
        for member, payload in held:
            person, play = room.person(member), commands.read_command(payload)
            if person and isinstance(play, commands.Play):
                orders += self._orders(room, person, play)
        for entry in tick.entries:
            before, room = room, self._enter(room, entry, orders, tick.number)
            if room.match and (room.seats, room.people) != (before.seats, before.people):
                room = matches.note_presence(before, room, self.games[room.match.game])
        if tick.entries:
            room = seating.announce_senior(state, room)
        if match := room.running:
            room = adjournment.count_tick(room, match, self.games[match.game])
        senders = {entry.member for entry in tick.entries if isinstance(entry, Command | Back)}
        active = {seat for member in senders for seat in room.seats_of(member)}
        room = waiting.count_tick(room, self.games, tick.buttons, active)
        if not (match := room.running):
            return between_matches.step(room, self.games, tick.number), ()
        game = self.games[match.game]
        if match.pause and not orders:  # Someone's leaving may still end it.
            return matches.advance(room, match, game, match.state, tick.number), ()
        game_state, cues = self._play(game, match, tick.buttons, orders)
        return matches.advance(room, match, game, game_state, tick.number), cues

    def owners(self, state: Room) -> Sequence[int | None]:
        owners = {number: seat.member for number, seat in state.taken.items()}
        owners |= dict.fromkeys(state.cpu_seats, state.host)
        return [owners.get(number) for number in range(SEATS)]

    def load(self, data: bytes) -> Room:
        room = msgspec.msgpack.decode(data, type=Room)
        named = {room.game, *([room.match.game] if room.match else ())}
        if not named.union(room.cup.games if room.cup else ()) <= self.games.keys():
            raise ValueError("the room plays a game that is not installed")
        if (cup := room.cup) and cup.is_running and cup.is_decided and not room.interlude:
            raise ValueError("the cup goes on after its last game")
        if cup and any(len(standing.points) != cup.played for standing in cup.standings):
            raise ValueError("the cup's points do not match its games")
        if len({seat.colour for seat in room.taken.values()}) < len(room.taken):
            raise ValueError("two seats have one colour")
        if not all(self._is_wish(seat.wish) for seat in room.taken.values()):
            raise ValueError("someone wishes for a game that is not installed")
        read_options(self.games[room.game], room.options)
        if match := room.match:
            return replace(
                room, match=replace(match, state=self.games[match.game].load(match.state))
            )
        return room

    def refusal(self, state: Room, profile: bytes) -> str | None:
        return seating.refusal(state, _read_profile(profile))

    def keeps(self, state: Room, member: int) -> bool:
        # All who are away, or the rest would become a majority as they went.
        return bool(state.match and adjournment.missed(state, self.games[state.match.game]))

    def _play(
        self, game: Game[Any], match: Match, buttons: tuple[int, ...], orders: list[Order]
    ) -> _Step:
        # Any entry makes the netcode step its guesses again. Most entries, chat above all, leave
        # the game's state the very same object, and then its steps are the same too.
        if orders:
            return game.step(match.state, buttons, orders)
        key = id(match.state), buttons
        if key not in self._steps:
            if len(self._steps) >= STEPS_REMEMBERED:
                del self._steps[next(iter(self._steps))]
            self._steps[key] = match.state, game.step(match.state, buttons, ())  # Pins the id.
        return self._steps[key][1]

    def _enter(
        self,
        room: Room,
        entry: Command | Joined | Left | Away | Back | Hosting,
        orders: list[Order],
        tick: int,
    ) -> Room:
        if isinstance(entry, Joined):
            return seating.arrive(room, entry.member, entry.key, _read_profile(entry.profile))
        if not (person := room.person(entry.member)):
            return room
        match entry:
            case Left():
                if match := room.running:
                    room = adjournment.give_up_on(room, person, self.games[match.game])
                return seating.leave(room, person, entry.reason)
            case Away() | Back():
                return seating.set_away(room, person, isinstance(entry, Away))
            case Hosting():
                room = replace(room, host=person.member)
                # A handover loses no tick, but what the CPUs knew stays on the old host.
                if (match := room.running) and (room.cpu_seats or not entry.is_handover):
                    state = self.games[match.game].new_host(match.state)
                    room = replace(room, match=replace(match, state=state))
                return room
            case Command():
                command = commands.read_command(entry.payload)
                if not isinstance(command, commands.Play):
                    return self._obey(room, person, command, tick)
                if room.pause:
                    return pausing.hold(room, person.member, entry.payload)
                orders += self._orders(room, person, command)
                return room

    def _obey(
        self, room: Room, person: Person, command: commands.RoomCommand | None, tick: int
    ) -> Room:
        own_seats, leads = room.seats_of(person.member), person.member == room.leader
        match command:
            case commands.Say(text) if self._may_chat(room, own_seats):
                return self._say(room, person, text)
            case commands.Sit(name):
                return seating.sit(room, person, name)
            case commands.Stand(seat) if seat in own_seats:
                return seating.stand(room, seat)
            case commands.Recolour(seat, step) if seat in own_seats and not room.running:
                return seating.recolour(room, seat, step)
            case commands.Rename(seat, name) if seat in own_seats and room.is_in_lobby:
                return seating.rename(room, seat, name)
            case commands.Wear(seat, hat) if seat in own_seats:
                return seating.wear(room, seat, hat)
            case commands.SetReady(seat, is_ready) if seat in own_seats and not room.running:
                return seating.set_ready(room, seat, is_ready)
            case commands.Pick() if leads and room.is_in_lobby and self._is_valid(command):
                starts_itself = room.starts_itself and command.game == room.game
                room = replace(seating.unready_all(room), starts_itself=starts_itself)
                return replace(room, game=command.game, options=command.options, cup=None)
            case commands.PickCup(games, length, strength) if (
                leads and room.is_in_lobby and set(games) <= self.games.keys()
            ):
                room = replace(seating.unready_all(room), starts_itself=False)
                plan = Cup(games, length=length, strength=strength)
                return between_matches.plan_cup(room, plan, self.games)
            case commands.Wish(seat, wish) if seat in own_seats and self._is_wish(wish):
                return history.wish(room, seat, wish)
            case commands.EndCup() if leads and room.cup and room.cup.is_running:
                cup = replace(room.cup, is_running=False)
                if match := room.running:
                    room = matches.end(replace(room, cup=cup), match, self.games[match.game])
                room = between_matches.end_cup(room, cup, self.games)
                return chat.announce(room, "note", f"{person.name} ended the cup")
            case commands.SetCpus(count) if leads and room.is_in_lobby:
                return seating.set_cpus(room, count)
            case commands.PauseMatch() if room.running:
                return pausing.pause(room, person, self.games[room.running.game], tick)
            case commands.ResumeMatch():
                return pausing.resume(room, person, tick)
            case commands.GoOnWithout(seats) if person.member == waiting.decider(room):
                return waiting.go_on_without(room, seats, self.games)
            case commands.LeaveForNow():
                return seating.leave_for_now(room, person)
            case commands.StopWaiting() if leads:
                return replace(room, wait_for=0)
            case commands.EndMatch() if leads and room.running:
                game = self.games[room.running.game]
                deed = f"skipped {game.title}" if room.cup else "ended the match"
                room = matches.end(room, room.running, game)
                return chat.announce(room, "note", f"{person.name} {deed}")
        return room

    def _say(self, room: Room, person: Person, text: str) -> Room:
        after = chat.say(room, person, text)
        if after is room or not (match := room.running):
            return after
        seats, line = room.seats_of(person.member), after.chat[-1]
        state = self.games[match.game].hear_chat(match.state, seats, line.text)
        return replace(after, match=replace(match, state=state))

    def _may_chat(self, room: Room, seats: Sequence[int]) -> bool:
        match = room.running
        return not match or self.games[match.game].may_chat(match.state, seats)

    def _is_wish(self, wish: str) -> bool:
        return wish in ("", THE_CUP, *self.games)

    def _is_valid(self, pick: commands.Pick) -> bool:
        try:
            read_options(self.games[pick.game], pick.options)
        except (KeyError, ValueError):
            return False
        return True

    def _orders(self, room: Room, person: Person, play: commands.Play) -> list[Order]:
        match = room.running
        game = self.games[match.game] if match and match.number == play.match else None
        if not game or game.command_type is None:
            return []
        try:
            body = msgspec.msgpack.decode(play.body, type=game.command_type)
        except ValueError:
            return []
        if play.seat is None:
            return [Order(person.member, person.name, room.seats_of(person.member), body)]
        if person.member != room.host or not (seat := room.seats[play.seat]):
            return []
        if seat.member is None:
            return [Order(person.member, seat.name, (play.seat,), body, by_cpu=True)]
        stands_in = room.is_away(seat.member) and game.cpu_holds_seats
        return [Order(seat.member, seat.name, (play.seat,), body, by_cpu=True)] if stands_in else []


def _read_profile(data: bytes) -> Profile:
    try:
        return msgspec.msgpack.decode(data, type=Profile)
    except ValueError:
        return Profile("", wants_seat=False)
