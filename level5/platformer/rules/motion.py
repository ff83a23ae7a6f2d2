"""One tick of motion for everything that pymunk may have a hand in."""

from collections.abc import Sequence

from level5.platformer.rules import movement, physics
from level5.platformer.rules.hazards import AnyHazard
from level5.platformer.rules.level import Platform
from level5.platformer.rules.player import Player


def move(
    platforms: tuple[Platform, ...],
    players: Sequence[Player],
    buttons: Sequence[int],
    hazards: Sequence[AnyHazard],
) -> tuple[list[Player], list[AnyHazard | None]]:
    """The living players and the hazards a tick later, in order. A hazard that left is None."""
    steered = [movement.steer(player, buttons[player.seat], platforms) for player in players]
    bodies = [None if hazard.warning_ticks else hazard.body() for hazard in hazards]
    moved = iter(physics.simulate(platforms, [box for _, box in steered] + [*filter(None, bodies)]))
    players = [movement.settle(player, next(moved), platforms) for player, _ in steered]
    return players, [
        hazard.warned(players)
        if hazard.warning_ticks
        else hazard.moved(body and next(moved), players)
        for hazard, body in zip(hazards, bodies, strict=True)
    ]
