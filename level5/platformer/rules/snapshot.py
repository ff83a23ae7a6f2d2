"""Checking a state that a peer sent."""

from collections import Counter

from msgspec import convert

from level5.platformer.rules import tuning
from level5.platformer.rules.hazards.roller import Roller
from level5.platformer.rules.state import Phase, State


def load(data: object) -> State:
    """The fields' types bound each value alone. What they cannot say is checked here."""
    state = convert(data, State)
    homes = [surface.home for surface in state.platforms]
    seats = [player.seat for player in state.players]
    if seats != sorted(set(seats)):
        raise ValueError("the players are not in order of seat")
    if any(p.right - p.left < tuning.PLATFORM_GRID for p in (*state.level.platforms, *homes)):
        raise ValueError("a platform has no width")
    if not all(surface.is_on_its_path for surface in state.platforms):
        raise ValueError("a platform is where it cannot get")
    radii = Counter(hazard.radius for hazard in state.hazards if isinstance(hazard, Roller))
    if any(r not in tuning.BALL_RADII or n > tuning.BALLS_PER_RADIUS for r, n in radii.items()):
        raise ValueError("the balls do not fit the pool of bodies")
    if any((player.revivable or player.ghost) and player.alive for player in state.players):
        raise ValueError("a player is both up and fallen")
    if state.phase is Phase.VOTE and not state.vote:
        raise ValueError("a vote has no cards")
    if state.vote and state.vote.chosen not in (None, *state.vote.offer):
        raise ValueError("the chosen card was not on offer")
    return state
