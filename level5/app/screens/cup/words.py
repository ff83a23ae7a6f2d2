"""What the cup's screens say of its rules."""

from collections.abc import Mapping, Sequence
from typing import Any

from level5.party import Game
from level5.party.cup import POINTS, options_for
from level5.party.options import read_options
from level5.party.room import Cup

SCORING = f"Places score {', '.join(map(str, POINTS[:-1]))} and {POINTS[-1]}, shared in a tie."


def rules_of(game: Game[Any], cup: Cup) -> str:
    return game.cup_rules(read_options(game, options_for(game, cup))) or "One short match."


def head_start(cup: Cup, games: Mapping[str, Game[Any]], seated: Sequence[str]) -> str:
    """How one is earned or, once only the finale is left, who has one and why."""
    finale = games[cup.games[-1]]
    if not finale.head_start or len(cup.games) < 2:
        return ""
    prize = finale.head_start[:1].lower() + finale.head_start[1:]
    names = [name for name in seated if name in cup.winners]
    who = " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
    if cup.played < len(cup.games) - 1:
        how = f"Win any game before the finale, and you start {finale.title} with {prize}."
        return f"{how} So far: {who}." if names else how
    if not names:
        return "Nobody here won an earlier game, so nobody has a head start."
    return f"For winning an earlier game, {who} start{'s' * (len(names) == 1)} with {prize}."
