"""Points, all worked out from the rounds that are over. They are counted in tenths."""

from itertools import groupby

from level5.party import Presence
from minigames.wavelength.rules.dial import MISS, Zone, zone_of
from minigames.wavelength.rules.state import Needle, Player, Ranking, Round, State

TENTHS = 10
LONE_HIT_POINTS = 3
"""To the Guide of a single rival, for any hit. The average would keep the two level for ever, and
with less the Guide would gain by a bad clue."""


def zone_hit(past: Round, needle: Needle) -> Zone:
    return MISS if past.target is None else zone_of(needle.angle, past.target)


def earned(past: Round, seat: int) -> int:
    """A Shooter's own points, or the Guide's average of them, with a half rounded up."""
    shots = {needle.seat: zone_hit(past, needle).points * TENTHS for needle in past.needles}
    if seat == past.guide and past.guide_scores and shots:
        if len(shots) == 1:
            return LONE_HIT_POINTS * TENTHS * any(shots.values())
        return (2 * sum(shots.values()) + len(shots)) // (2 * len(shots))
    return shots.get(seat, 0)


def total(state: State, player: Player) -> int:
    return player.carried + sum(earned(past, player.seat) for past in state.rounds[player.since :])


def together(state: State) -> int:
    """What all the needles have scored: the result of a pair."""
    return sum(earned(past, needle.seat) for past in state.rounds for needle in past.needles)


def ranking(state: State) -> Ranking:
    """A pair that began together shares its place. Whoever has left comes after all who stayed."""

    def standing(player: Player) -> tuple[bool, int]:
        behind = -total(state, player) if state.is_group else player.since
        return player.presence is Presence.GONE, behind

    places = groupby(sorted(state.contestants, key=standing), standing)
    return tuple(tuple(player.seat for player in place) for _, place in places)


def record(state: State, seat: int) -> tuple[str, int] | None:
    """The name and the whole points under which a complete game counts as a personal best."""
    player, rounds = state.player(seat), f"{state.options.rounds} rounds"
    if not player or player.since or player.is_watching or not state.is_complete:
        return None
    if state.is_group:
        company = "in a group" if len(state.contestants) > 2 else "head to head"
        return f"{rounds} {company}", total(state, player) // TENTHS
    partners = [other for other in state.contestants if other is not player and not other.since]
    return (f"{rounds} with {partners[0].name}", together(state) // TENTHS) if partners else None


def written(tenths: int) -> str:
    whole, tenth = divmod(tenths, TENTHS)
    return f"{whole}.{tenth}" if tenth else str(whole)
