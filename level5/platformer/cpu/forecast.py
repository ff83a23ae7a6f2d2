"""What will happen next, as far as a sharp eye could tell."""

from collections import deque
from typing import Final, NamedTuple

from level5.platformer.rules import bodies, player_movement, tuning
from level5.platformer.rules.hazards import AnyHazard, Beam
from level5.platformer.rules.level import Floor
from level5.platformer.rules.physics import Box
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase, State
from level5.platformer.rules.terrain import Terrain
from level5.platformer.rules.versus import arena

_ELBOW_ROOM: Final = tuning.px(2)
_NEAR: Final = max(tuning.BALL_RADII) + tuning.HURTBOX_HALF_WIDTH + _ELBOW_ROOM


class FutureTick(NamedTuple):
    """The stage at the end of one future tick."""

    play_ticks: int
    terrain: Terrain
    red: bool
    hazards: tuple[AnyHazard, ...]
    wall_width: int = 0

    def hurts(self, player: Player) -> bool:
        if self.red and player.y == tuning.FLOOR_Y:
            return True
        if self.wall_width and arena.is_in_a_wall(player, self.wall_width):
            return True
        x = player.x
        for hazard in self.hazards:
            # Most hazards are far away, and this is the innermost loop of the search.
            is_near = -_NEAR < hazard.x - x < _NEAR or type(hazard) is Beam
            if is_near and hazard.warning_ticks + hazard.frozen_ticks < 2:
                reach = hazard.radius - hazard.graze + _ELBOW_ROOM
                if player.within(*hazard.nearest(x, player.middle_y), reach):
                    return True
        return False


class Forecast:
    """The future of the hazards on show, by the game's own rules. It knows of none to come.

    Hazards rarely surprise, so one forecast serves for many ticks, and grows as it is read.
    """

    def __init__(self, state: State) -> None:
        self._level = state.level
        self._play_ticks = state.play_ticks
        self._running = state.phase is Phase.PLAY
        self._floor_is_known = state.floor is not Floor.SAFE
        self._hazards, self._terrain = state.hazards, state.terrain
        self._players = state.living
        """Chasers are imagined making for where the players are now."""
        self._futures: deque[FutureTick] = deque()

    def __getitem__(self, ticks: int) -> FutureTick:
        """The stage after the next tick is at index 0."""
        while len(self._futures) <= ticks:
            self._extend()
        return self._futures[ticks]

    def follow(self, state: State) -> bool:
        """Move on by a tick, and say whether this state is the one that was foreseen."""
        foreseen = self[0]
        self._futures.popleft()
        return (
            foreseen.hazards == state.hazards
            and foreseen.play_ticks == state.play_ticks
            and foreseen.terrain == state.terrain
            and self._running == (state.phase is Phase.PLAY)
            and self._floor_is_known == (state.floor is not Floor.SAFE)
        )

    def _extend(self) -> None:
        moved = bodies.move(
            self._terrain, self._floor(), hazards=self._hazards, bystanders=self._players
        )
        self._hazards, self._terrain = tuple(filter(None, moved.hazards)), moved.terrain
        self._play_ticks += self._running
        red = self._floor() is Floor.RED
        walls = arena.wall_width(self._play_ticks) if self._level.is_arena else 0
        self._futures.append(FutureTick(self._play_ticks, self._terrain, red, self._hazards, walls))

    def _floor(self) -> Floor:
        return self._level.floor_at(self._play_ticks)[0] if self._floor_is_known else Floor.SAFE


def imagine(player: Player, buttons: int, terrain: Terrain) -> Player:
    """The player a tick later, in `terrain` as it is by then.

    This leaves pymunk out, which is far cheaper. So the player pushes no crate and tips no seesaw.
    """
    player, box = player_movement.steer(player, buttons, terrain)
    vy = 0 if player.grounded else box.vy - box.gravity
    moved = Box(box.x + box.vx, box.y + vy, box.vx, vy, box.gravity)
    return player_movement.settle(player, moved, terrain, terrain)
