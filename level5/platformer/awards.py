"""For the results: one true award for each player, and how close the boss came to falling."""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

from level5.platformer.rules.player import Player
from level5.platformer.rules.state import State
from netcode import TICKS_PER_SECOND


class _Award(NamedTuple):
    tally: Callable[[Player], int]
    for_most: str
    """Only for someone who has more than every other player."""
    for_any: str
    counted: str
    """After the number. `{s}` is the plural's ending."""


def _stat(name: str) -> Callable[[Player], int]:
    return attrgetter(f"stats.{name}")


def _seconds_alive(player: Player) -> int:
    return player.survived_ticks // TICKS_PER_SECOND


# The rarer and the better to tell, the earlier.
_AGAINST_RIVALS = (
    _Award(_stat("knockouts"), "Most knockouts", "Troublemaker", "rival{s} knocked out"),
    _Award(_stat("stomps"), "Heaviest boots", "Head hopper", "stomp{s}"),
    _Award(_stat("shoves"), "Pushiest", "Sharp elbows", "shove{s}"),
    _Award(_stat("haunts"), "Most haunting", "Poltergeist", "haunt{s}"),
)
_AMONG_FRIENDS = (
    _Award(_stat("friends_hit"), "Most friendly fire", "Loose cannon", "hit{s} on friends"),
    _Award(_stat("revives"), "Most revives", "Medic", "friend{s} back up"),
    _Award(_stat("boss_damage"), "Most boss damage", "Boss botherer", "point{s} of damage"),
    _Award(_stat("freezes"), "Coldest ghost", "Cold hands", "thing{s} frozen"),
    _Award(_stat("shots_reflected"), "Most shots sent back", "Return to sender", "shot{s}"),
)
_ANYWHERE = (
    _Award(_stat("hazards_knocked"), "Most swats", "Fly swatter", "hazard{s} swatted"),
    _Award(_seconds_alive, "Longest alive", "", "second{s}"),
    _Award(_stat("health_taken"), "Biggest appetite", "Snacker", "health pickup{s}"),
    _Award(_stat("powerups_taken"), "Most powerups", "Collector", "powerup{s} picked up"),
    _Award(_stat("hits_taken"), "Most bruises", "", "hit{s} taken"),
)


def award(player: Player, state: State) -> str:
    """Something that they alone did most, or else something that they did."""
    others = [other for other in state.players if other.seat != player.seat]
    awards = (*(_AGAINST_RIVALS if state.versus else _AMONG_FRIENDS), *_ANYWHERE)
    for each in awards if others else ():
        if each.tally(player) > max(map(each.tally, others)):
            return _words(each.for_most, each.tally(player), each.counted)
    if not player.stats.hits_taken and not player.stats.deaths:
        return "Untouchable: never hit"
    for each in awards:
        if each.for_any and each.tally(player):
            return _words(each.for_any, each.tally(player), each.counted)
    return _words("Hung in there", _seconds_alive(player), "second{s} alive")


def boss_left(state: State) -> tuple[str, int] | None:
    """His name and percentage of health, rounded up: one who still stands never has none."""
    if not ((boss := state.boss) and boss.health):
        return None
    return boss.design.name, -(-100 * boss.health // boss.full_health)


def _words(title: str, count: int, counted: str) -> str:
    return f"{title}: {count} {counted.format(s='' if count == 1 else 's')}"
