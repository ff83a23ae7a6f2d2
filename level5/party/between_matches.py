"""What happens while no match runs: the countdown, the programme, a card, the cup's next game."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from level5.party import cup, history, matches
from level5.party.game import Game
from level5.party.options import explained_mode, mode_of
from level5.party.room import Cup, Interlude, Room
from level5.party.seating import ready_all, set_cpus, unready_all

Games = Mapping[str, Game[Any]]


def players_missing(room: Room, games: Games) -> int:
    needs = [game.min_players for game in _planned(room, games)]
    return max(0, max(room.wait_for, cup.MIN_PLAYERS * bool(room.cup), *needs) - len(room.taken))


def too_small(room: Room, games: Games) -> Game[Any] | None:
    """A game that cannot take everyone who is seated."""
    return next((g for g in _planned(room, games) if len(room.taken) > g.max_players), None)


def plan_cup(room: Room, plan: Cup, games: Games) -> Room:
    """Make the cup's next game the room's, or its first if it is not running."""
    game = games[plan.games[plan.played if plan.is_running else 0]]
    return replace(room, cup=plan, game=game.id, options=cup.options_for(game, plan))


def end_cup(room: Room, plan: Cup, games: Games) -> Room:
    room = replace(unready_all(room), interlude=None)
    return plan_cup(room, replace(plan, is_running=False), games)


def step(room: Room, games: Games, tick: int) -> Room:
    if not (interlude := room.interlude):
        return _count_down(room, games, tick)
    if room.away_and_unready:
        return room
    if not _is_everyone_ready(room):
        if room.is_untimed:
            return room
        if interlude.ticks_left > 1:
            return replace(room, interlude=replace(interlude, ticks_left=interlude.ticks_left - 1))
    room = replace(unready_all(room), interlude=None)
    if interlude.kind == "lesson" or not room.cup:
        return _start(room, games, tick)
    if room.cup.is_decided and interlude.kind == "standings":
        return cup.crown(room, room.cup)
    if room.cup.is_decided:
        return end_cup(room, room.cup, games)
    return _open(plan_cup(room, room.cup, games), games, tick)


def _planned(room: Room, games: Games) -> list[Game[Any]]:
    return [games[name] for name in (room.cup.games if room.cup else [room.game])]


def _is_everyone_ready(room: Room) -> bool:
    """Of those who are there."""
    seats = room.taken.values()
    present = [seat for seat in seats if seat.member is not None and not room.is_away(seat.member)]
    return bool(present) and all(seat.is_ready for seat in present)


def _count_down(room: Room, games: Games, tick: int) -> Room:
    fits = not (players_missing(room, games) or too_small(room, games) or room.away_and_unready)
    if room.starts_itself and fits and len(room.players) > 1:
        room = replace(ready_all(room), starts_itself=False)
    if not (fits and _is_everyone_ready(room)):
        return room if room.countdown is None else replace(room, countdown=None)
    left = room.countdown_ticks if room.countdown is None else room.countdown - 1
    if left > 0:
        return replace(room, countdown=left)
    room = replace(unready_all(history.grant_wishes(room)), wait_for=0, starts_itself=False)
    if plan := room.cup:
        room = replace(room, cup=Cup(plan.games, True, length=plan.length, strength=plan.strength))
        if room.lesson_ticks:
            return replace(room, interlude=Interlude("programme", cup.PROGRAMME_TICKS))
    return _open(room, games, tick)


def _open(room: Room, games: Games, tick: int) -> Room:
    """A cup shows every game's card, since its rules are not those that the room knows."""
    game = games[room.game]
    mode, (label, _) = mode_of(game, room.options), explained_mode(game, room.options)
    card, has_lessons = (game.id, label), game.lessons or (mode and mode.lessons)
    if room.lesson_ticks and (room.cup or (has_lessons and card not in room.taught)):
        ticks = room.lesson_ticks + cup.RULES_TICKS * bool(room.cup)
        taught = tuple(sorted({*room.taught, card}))
        return replace(room, interlude=Interlude("lesson", ticks), taught=taught)
    return _start(room, games, tick)


def _start(room: Room, games: Games, tick: int) -> Room:
    """People may have come or gone since the countdown. In a cup, CPUs make up the numbers."""
    game = games[room.game]
    if room.cup and room.players:
        room = set_cpus(room, len(room.cpu_seats) + players_missing(room, games))
    if room.players and game.min_players <= len(room.taken) <= game.max_players:
        return matches.start(room, game, tick)
    return end_cup(room, room.cup, games) if room.cup else room
