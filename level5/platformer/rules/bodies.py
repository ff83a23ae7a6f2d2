"""One tick of motion for everything that pymunk may have a hand in."""

from collections.abc import Sequence
from typing import NamedTuple

from level5.platformer.rules import crates, physics, player_movement
from level5.platformer.rules.boss import Boss, movement
from level5.platformer.rules.hazards import AnyHazard
from level5.platformer.rules.level import Floor
from level5.platformer.rules.physics import Body
from level5.platformer.rules.player import Player
from level5.platformer.rules.terrain import Terrain


class Moved(NamedTuple):
    """Each in the order given. A hazard that left is None."""

    terrain: Terrain
    players: list[Player]
    hazards: list[AnyHazard | None]
    boss: Boss | None


def move(
    terrain: Terrain,
    floor: Floor,
    players: Sequence[Player] = (),
    buttons: Sequence[int] = (),
    hazards: Sequence[AnyHazard] = (),
    boss: Boss | None = None,
    bystanders: Sequence[Player] = (),
) -> Moved:
    """`players` are the living. Hazards also react to `bystanders`, who are not moved."""
    terrain = terrain.driven(floor)
    steered = [player_movement.steer(player, buttons[player.seat], terrain) for player in players]
    discs = [None if h.warning_ticks or h.frozen_ticks else h.body() for h in hazards]
    bodies: list[Body] = [box for _, box in steered]
    bodies += filter(None, discs)
    if boss:
        bodies.append(movement.body(boss, terrain))
    before, (terrain, bodies) = terrain, physics.simulate(terrain, bodies)
    moved = iter(bodies)
    players = [
        player_movement.settle(player, next(moved), terrain, before) for player, _ in steered
    ]
    if terrain.crates:
        terrain = crates.bumped(terrain, players)
    everyone = (*players, *bystanders)
    after = [
        h.moved(next(moved), everyone) if disc else _alone(h, everyone, terrain)
        for h, disc in zip(hazards, discs, strict=True)
    ]
    boss = boss and movement.settle(boss, next(moved), terrain)
    for stander in (*players, boss):
        if stander and stander.grounded and stander.footing >= 0:
            terrain = terrain.stood_on(stander.footing)
    return Moved(terrain, players, after, boss)


def _alone(hazard: AnyHazard, players: Sequence[Player], terrain: Terrain) -> AnyHazard | None:
    """A tick of a hazard that has no body in it."""
    if hazard.frozen_ticks:
        return hazard.thawing()
    if hazard.warning_ticks:
        return hazard.warned(players)
    moved = hazard.moved(None, players)
    return moved and moved.obstructed(terrain)
