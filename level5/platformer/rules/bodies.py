"""One tick of motion for everything that pymunk may have a hand in."""

from collections.abc import Sequence
from typing import NamedTuple

from level5.platformer.rules import physics, player_movement
from level5.platformer.rules.boss import Boss, movement
from level5.platformer.rules.hazards import AnyHazard
from level5.platformer.rules.level import Platform
from level5.platformer.rules.physics import Body
from level5.platformer.rules.player import Player


class Moved(NamedTuple):
    """Each in the order given. A hazard that left is None."""

    players: list[Player]
    hazards: list[AnyHazard | None]
    boss: Boss | None


def move(
    platforms: tuple[Platform, ...],
    players: Sequence[Player],
    buttons: Sequence[int],
    hazards: Sequence[AnyHazard],
    boss: Boss | None = None,
    bystanders: Sequence[Player] = (),
) -> Moved:
    """`players` are the living. Hazards also react to `bystanders`, who are not moved."""
    steered = [player_movement.steer(player, buttons[player.seat], platforms) for player in players]
    discs = [None if hazard.warning_ticks else hazard.body() for hazard in hazards]
    bodies: list[Body] = [box for _, box in steered]
    bodies += filter(None, discs)
    if boss:
        bodies.append(movement.body(boss))
    moved = iter(physics.simulate(platforms, bodies))
    players = [player_movement.settle(player, next(moved), platforms) for player, _ in steered]
    everyone = (*players, *bystanders)
    after = [
        h.warned(everyone) if h.warning_ticks else h.moved(disc and next(moved), everyone)
        for h, disc in zip(hazards, discs, strict=True)
    ]
    return Moved(players, after, boss and movement.settle(boss, next(moved)))
