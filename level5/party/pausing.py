"""A pause that the whole room shares. The game is simply not stepped, so any game has one."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from level5.party.chat import announce
from level5.party.game import Game
from level5.party.room import MAX_HELD_COMMANDS, Match, Pause, Person, Room
from netcode import TICKS_PER_SECOND

RESUME_TICKS = 3 * TICKS_PER_SECOND
OVERRULED_TICKS = 30 * TICKS_PER_SECOND
"""How long someone whom the leader has overruled cannot pause again."""


def is_overruled(match: Match, member: int, tick: int) -> bool:
    return any(who == member and tick < until for who, until in match.overruled)


def may_pause(room: Room, person: Person, game: Game[Any]) -> bool:
    """Anyone who plays may, also during the count."""
    match = room.running
    if not match or match.pause_asked or (match.pause and match.pause.resumes_in is None):
        return False
    attendee = room.attendee(person)
    return bool(attendee.seats) or game.awaits(match.state, attendee)


def may_resume(room: Room, member: int) -> bool:
    """Whoever paused and the leader may. So may any player, once whoever paused is not there."""
    if not (pause := room.pause) or pause.resumes_in is not None:
        return False
    is_unattended = room.is_away(pause.member) and member in room.players
    return member in (pause.member, room.leader) or is_unattended


def pause(room: Room, person: Person, game: Game[Any], tick: int) -> Room:
    match = room.running
    if not match or not may_pause(room, person, game) or is_overruled(match, person.member, tick):
        return room
    if not (match.pause or game.allows_pause(match.state)):
        room = replace(room, match=replace(match, pause_asked=Pause(person.member, person.name)))
        return announce(room, "note", f"{person.name} pauses in a moment")
    held = match.pause.held if match.pause else ()
    room = replace(room, match=replace(match, pause=Pause(person.member, person.name, held=held)))
    return announce(room, "note", f"{person.name} paused")


def resume(room: Room, person: Person, tick: int) -> Room:
    if not ((match := room.running) and (pause := match.pause) and may_resume(room, person.member)):
        return room
    match = replace(match, pause=replace(pause, resumes_in=RESUME_TICKS))
    if person.member == pause.member or room.is_away(pause.member):
        return announce(replace(room, match=match), "note", f"{person.name} ended the pause")
    earlier = tuple(entry for entry in match.overruled if tick < entry[1])
    match = replace(match, overruled=(*earlier, (pause.member, tick + OVERRULED_TICKS)))
    news = f"{person.name} overruled {pause.name}'s pause"
    return announce(replace(room, match=match), "note", news)


def hold(room: Room, member: int, payload: bytes) -> Room:
    """Keep a move that was on its way when the pause came. Its sender will not make it again."""
    if not ((match := room.running) and (pause := match.pause)):
        return room
    if sum(sender == member for sender, _ in pause.held) >= MAX_HELD_COMMANDS // 8:
        return room
    held = (*pause.held, (member, payload))[:MAX_HELD_COMMANDS]
    return replace(room, match=replace(match, pause=replace(pause, held=held)))


def count_tick(
    room: Room, games: Mapping[str, Game[Any]]
) -> tuple[Room, tuple[tuple[int, bytes], ...]]:
    """As the count ends, this also returns the commands that were held, with their senders."""
    if not (match := room.running):
        return room, ()
    if match.pause_asked and games[match.game].allows_pause(match.state):
        return replace(room, match=replace(match, pause=match.pause_asked, pause_asked=None)), ()
    if not (pause := match.pause) or pause.resumes_in is None:
        return room, ()
    if pause.resumes_in <= 1:
        return replace(room, match=replace(match, pause=None)), pause.held
    pause = replace(pause, resumes_in=pause.resumes_in - 1)
    return replace(room, match=replace(match, pause=pause)), ()
