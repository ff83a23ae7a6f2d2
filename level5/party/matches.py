"""From the start of a match to its results: how a room runs a game."""

from itertools import groupby
from typing import Any

from msgspec.structs import replace

from level5.party import cup
from level5.party.dice import Dice
from level5.party.game import MAX_MEMORY_BYTES, Attendee, Game, Presence, Result, Setup
from level5.party.options import read_options
from level5.party.room import OUTCOMES_KEPT, Match, Outcome, Room
from level5.party.seating import count_win, unready_all
from level5.party.text import MAX_NAME_LENGTH


def note_presence(before: Room, room: Room, game: Game[Any]) -> Room:
    """Tell a running game whose seats have changed hands, or whose players have come or gone."""
    if not (match := room.running):
        return room
    state, names = match.state, list(match.names)
    for number, (old, new) in enumerate(zip(before.seats, room.seats, strict=True)):
        is_same = old and new and old.member == new.member
        if old and not is_same:
            state = game.presence(state, number, Presence.GONE)
        if new and (not is_same or before.is_away(new.member) != room.is_away(new.member)):
            presence = Presence.AWAY if room.is_away(new.member) else Presence.HERE
            state, names[number] = game.presence(state, number, presence), new.name
    then, now = _attendance(before), _attendance(room)
    gone = {member: (was[0], Presence.GONE) for member, was in then.items() if member not in now}
    for member, standing in (gone | now).items():
        if then.get(member) != standing:
            state = game.attendance(state, *standing)
    return replace(room, match=replace(match, state=state, names=tuple(names)))


def _attendance(room: Room) -> dict[int, tuple[Attendee, Presence]]:
    return {
        person.member: (room.attendee(person), Presence.AWAY if person.is_away else Presence.HERE)
        for person in room.people
    }


def advance(room: Room, match: Match, game: Game[Any], state: Any, tick: int) -> Room:
    """Put a match's next state into the room, and count any new results."""
    results = game.results(state)
    for result in () if match.is_void else results[match.results_counted :]:
        room = _count(room, match, result, game.summary(state), tick)
    match = replace(match, state=state, results_counted=len(results))
    return end(room, match, game) if game.is_over(state) else replace(room, match=match)


def end(room: Room, match: Match, game: Game[Any]) -> Room:
    memory = game.memory(match.state)
    memories = dict(room.memories) | {game.id: memory if len(memory) <= MAX_MEMORY_BYTES else b""}
    match = replace(match, is_over=True, pause=None, pause_asked=None)
    room = replace(unready_all(room), match=match, memories=tuple(sorted(memories.items())))
    if not (room.cup and room.cup.is_running):
        return room
    results = () if match.is_void else game.results(match.state)
    return cup.score(room, room.cup, _named(match, results[-1]) if results else ())


def start(room: Room, game: Game[Any], tick: int) -> Room:
    dice = Dice(room.seed)
    names = tuple(seat.name if seat else "" for seat in room.seats)
    setup = Setup(
        dice.roll(),
        tuple(room.taken),
        read_options(game, room.options),
        names,
        tuple(room.attendee(person) for person in room.people),
        dict(room.memories).get(game.id, b""),
        cup.favoured(room),
    )
    state = game.initial(setup)
    for number, seat in room.taken.items():
        if room.is_away(seat.member):
            state = game.presence(state, number, Presence.AWAY)
    for person in room.people:
        if person.is_away:
            state = game.attendance(state, room.attendee(person), Presence.AWAY)
    match = Match(room.match.number + 1 if room.match else 1, game.id, tick, names, state)
    return replace(unready_all(room), match=match, seed=dice.seed, interlude=None, waits=())


def _count(room: Room, match: Match, result: Result, summary: str, tick: int) -> Room:
    ranking = _named(match, result)
    number = room.outcomes[-1].number + 1 if room.outcomes else 1
    outcome = Outcome(number, match.game, tick, ranking, summary, result.is_shared_win)
    room = replace(room, outcomes=(*room.outcomes, outcome)[-OUTCOMES_KEPT:])
    # Alone, there is nobody to beat, and a draw has no winner. A cup counts once, as a whole.
    has_winner = len(ranking) > 1 or (result.is_shared_win and sum(map(len, ranking)) > 1)
    counts = has_winner and not room.cup
    return count_win(room, ranking[0]) if counts else room


def _named(match: Match, result: Result) -> tuple[tuple[str, ...], ...]:
    """Someone who left and came back into another seat has only the better of their places."""
    places: dict[str, int] = {}
    for number, place in enumerate(result.ranking):
        for who in place:
            places.setdefault(
                match.names[who] if isinstance(who, int) else who[:MAX_NAME_LENGTH], number
            )
    return tuple(tuple(tied) for _, tied in groupby(places, places.__getitem__))
