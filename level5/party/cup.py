"""The cup's points, its standings and its winners."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from level5.party.game import Game
from level5.party.history import keep_cup
from level5.party.room import MAX_CUP_PLAYERS, Cup, Interlude, OptionTexts, PastCup, Room, Standing
from level5.party.seating import count_win

POINTS = (10, 8, 6, 4, 2)
"""By place. The steps are even, so that any tie can share its places' points exactly."""
PROGRAMME_TICKS = 25 * 60
RULES_TICKS = 10 * 60
"""How much longer a card stays when it has a cup's rules on it."""
STANDINGS_TICKS = 12 * 60
PODIUM_TICKS = 30 * 60
MIN_PLAYERS = 2


def options_for(game: Game[Any], cup: Cup) -> OptionTexts:
    length, strength = (game.cup_options.get(name, {}) for name in (cup.length, cup.strength))
    return tuple({**game.short_options, **length, **strength}.items())


def points_for(ranking: Sequence[Sequence[str]]) -> dict[str, int]:
    points: dict[str, int] = {}
    for place in filter(None, ranking):
        points |= dict.fromkeys(place, sum(POINTS[len(points) :][: len(place)]) // len(place))
    return points


def places(cup: Cup | PastCup) -> list[list[Standing]]:
    """Best first, with ties together."""
    return [list(tied) for _, tied in groupby(cup.standings, lambda standing: standing.total)]


def favoured(room: Room) -> tuple[int, ...]:
    if not (cup := room.cup) or cup.played != len(cup.games) - 1:
        return ()
    return tuple(number for number, seat in room.taken.items() if seat.name in cup.winners)


def score(room: Room, cup: Cup, ranking: Sequence[Sequence[str]]) -> Room:
    """Count a game that has just ended. One that was cut short has no ranking, and no points."""
    points = points_for(ranking)
    standings = {standing.name: standing for standing in cup.standings}
    for seat in room.taken.values():
        earlier = standings[seat.name].points if seat.name in standings else (None,) * cup.played
        standings[seat.name] = Standing(seat.name, seat.colour, earlier)
    scored = [replace(s, points=(*s.points, points.get(name))) for name, s in standings.items()]
    scored.sort(key=lambda standing: -standing.total)
    winners = ranking[0] if len(ranking) > 1 else ()  # Where all tie, nobody has won.
    cup = replace(
        cup,
        played=cup.played + 1,
        standings=tuple(scored[:MAX_CUP_PLAYERS]),
        winners=tuple(dict.fromkeys((*cup.winners, *winners))),
    )
    return replace(room, cup=cup, interlude=Interlude("standings", STANDINGS_TICKS))


def crown(room: Room, cup: Cup) -> Room:
    champions = [standing.name for place in places(cup)[:1] for standing in place if standing.total]
    room = keep_cup(count_win(room, champions), cup)
    return replace(room, interlude=Interlude("podium", PODIUM_TICKS))
