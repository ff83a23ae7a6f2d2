"""For whom the room waits, for how long, and going on without them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from level5.party import adjournment, matches, seating
from level5.party.chat import announce
from level5.party.game import Game
from level5.party.room import Room, Wait
from netcode import TICKS_PER_SECOND

IDLE_TICKS = 10 * TICKS_PER_SECOND
"""From when someone who is there, and does nothing, is named."""
OVERDUE_TICKS = 20 * TICKS_PER_SECOND


def count_tick(
    room: Room, games: Mapping[str, Game[Any]], buttons: Sequence[int], active: Collection[int]
) -> Room:
    """`active` are the seats that have sent something, or are back. That, or a button, resets."""
    if room.pause or not ((seats := _awaited(room, games)) or room.waits):
        return room
    before = {wait.seat: wait for wait in room.waits}
    waits = []
    for seat in seats:
        old = before.get(seat)
        is_still = old and seat not in active and buttons[seat] == old.buttons
        goes_on = is_still or room.is_away(room.taken[seat].member)
        waits.append(Wait(seat, old.ticks + 1 if old and goes_on else 0, buttons[seat]))
    return replace(room, waits=tuple(waits))


def named(room: Room) -> list[int]:
    """The seats that everyone is told about."""
    return [
        wait.seat
        for wait in room.waits
        if (seat := room.seats[wait.seat])
        and (wait.ticks >= IDLE_TICKS or room.is_away(seat.member))
    ]


def overdue(room: Room) -> list[int]:
    waits = () if room.pause else room.waits
    return [wait.seat for wait in waits if wait.ticks >= OVERDUE_TICKS and room.seats[wait.seat]]


def decider(room: Room) -> int | None:
    """Who may go on without the overdue: the leader or, if that is one of them, the next."""
    late = overdue(room)
    members = [seat.member for number, seat in room.taken.items() if number not in late]
    present = [member for member in members if member is not None and not room.is_away(member)]
    return min(present, default=None) if late else None


def go_on_without(room: Room, seats: Collection[int], games: Mapping[str, Game[Any]]) -> Room:
    """They watch from now on, and keep what they have earned. Nobody wins by it."""
    leaving = [number for number in overdue(room) if number in seats]
    for number in leaving:
        if match := room.running:
            room = _strike_out(room, number, leaving, games[match.game])
    for number in leaving:
        room = seating.stand(room, number, "sits this one out")
    return replace(room, waits=tuple(wait for wait in room.waits if wait.seat not in leaving))


def _awaited(room: Room, games: Mapping[str, Game[Any]]) -> list[int]:
    if len(room.people) < 2:
        return []
    if not (match := room.running):
        return room.away_and_unready
    game, taken = games[match.game], room.taken
    seats = {n for n in game.waits_for(match.state) if n in taken and taken[n].member is not None}
    for member in () if game.cpu_holds_seats else room.players:
        person = room.person(member)
        if person and person.is_away and game.awaits(match.state, room.attendee(person)):
            seats.update(room.seats_of(member))
    return sorted(seats)


def _strike_out(room: Room, number: int, leaving: Collection[int], game: Game[Any]) -> Room:
    member, match = room.taken[number].member, room.running
    if member is None or not match or not (person := room.person(member)):
        return room
    if person in adjournment.missed(room, game):
        return adjournment.give_up_on(room, person, game)
    if (state := game.abandon(match.state, room.attendee(person))) is not None:
        return replace(room, match=replace(match, state=state))
    if len(room.taken) - len(leaving) >= max(2, game.min_players):
        return room
    room = announce(room, "note", f"The game with {room.taken[number].name} has no result")
    return matches.end(room, replace(match, is_void=True), game)
