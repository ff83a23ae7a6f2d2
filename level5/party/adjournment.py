"""A part that is no majority of its room records no win by absence.

It cannot tell those who have gone from those who still play in another part, where they would win
by *its* absence. So it keeps their places beyond the usual minute, and their game waits for them.
"""

from typing import Any

from msgspec.structs import replace

from level5.party import matches
from level5.party.chat import announce
from level5.party.game import Game
from level5.party.room import Match, Person, Room
from netcode import TICKS_PER_SECOND

ADJOURNED_TICKS = 60 * TICKS_PER_SECOND
"""From when a wait is called an adjournment: the minute for which any seat is kept."""
GIVE_UP_TICKS = 15 * 60 * TICKS_PER_SECOND


def missed(room: Room, game: Game[Any]) -> list[Person]:
    """Those away whom the running match awaits, and whom too few are left to count out."""
    if not (match := room.running):
        return []
    return [
        person
        for person in room.people
        if person.is_away
        and not _is_outnumbered(room, person)
        and game.awaits(match.state, room.attendee(person))
    ]


def awaited_names(room: Room, game: Game[Any]) -> list[str]:
    """Of those for whom the match is adjourned. A match with stand-ins never is: it plays on."""
    is_adjourned = room.running and room.running.absent_ticks >= ADJOURNED_TICKS
    return [person.name for person in missed(room, game)] if is_adjourned else []


def count_tick(room: Room, match: Match, game: Game[Any]) -> Room:
    people = [] if game.cpu_holds_seats else missed(room, game)
    if not people and not match.absent_ticks:
        return room
    ticks = match.absent_ticks + 1 if people else 0
    room = replace(room, match=replace(match, absent_ticks=ticks))
    if ticks == ADJOURNED_TICKS:
        return announce(room, "note", f"{game.title} is adjourned")
    for person in people if ticks >= GIVE_UP_TICKS else ():
        room = give_up_on(room, person, game)
    return room


def give_up_on(room: Room, person: Person, game: Game[Any]) -> Room:
    """Before a missed member goes for good, strike out whatever that would decide."""
    if not (match := room.running) or person not in missed(room, game):
        return room
    room = announce(room, "note", f"The game with {person.name} has no result")
    if (state := game.abandon(match.state, room.attendee(person))) is not None:
        return replace(room, match=replace(match, state=state))
    match = replace(match, is_void=True)
    return replace(room, match=match) if game.cpu_holds_seats else matches.end(room, match, game)


def _is_outnumbered(room: Room, absent: Person) -> bool:
    """Only those count who were in the room with it. Each part could bring in others."""
    fellows = [person for person in room.people if person.member <= absent.last_fellow]
    return 2 * sum(not person.is_away for person in fellows) > len(fellows)
