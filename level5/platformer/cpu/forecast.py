"""What will happen next, as far as a sharp eye could tell."""

from collections import deque
from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from level5.platformer.rules import bodies, player_movement, tuning
from level5.platformer.rules.boss import Act, Boss, movement
from level5.platformer.rules.hazards import AnyHazard, Beam
from level5.platformer.rules.level import Floor, Platform
from level5.platformer.rules.physics import BossBody, Box
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase, State

_ELBOW_ROOM: Final = tuning.px(2)
_NEAR: Final = max(tuning.BALL_RADII) + tuning.HURTBOX_HALF_WIDTH + _ELBOW_ROOM
_SHOT_REACH: Final = tuning.SHOT_RADIUS - tuning.SHOT_GRAZE + tuning.px(2)
_BOSS_ROOM: Final = tuning.px(6) - tuning.BOSS_GRAZE


class FutureTick(NamedTuple):
    """The stage at the end of one future tick."""

    play_ticks: int
    platforms: tuple[Platform, ...]
    """Those that players met during the tick."""
    red: bool
    hazards: tuple[AnyHazard, ...]

    def hurts(self, player: Player) -> bool:
        if self.red and player.y == tuning.FLOOR_Y:
            return True
        x = player.x
        for hazard in self.hazards:
            # Most hazards are far away, and this is the innermost loop of the search.
            if (-_NEAR < hazard.x - x < _NEAR or type(hazard) is Beam) and hazard.warning_ticks < 2:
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
        self._hazards = state.hazards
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
            and state.level == self._level
            and self._running == (state.phase is Phase.PLAY)
            and self._floor_is_known == (state.floor is not Floor.SAFE)
        )

    def _extend(self) -> None:
        platforms = self._level.standing(self._floor())
        moved = bodies.move(platforms, (), (), self._hazards, bystanders=self._players)
        self._hazards = tuple(filter(None, moved.hazards))
        self._play_ticks += self._running
        red = self._floor() is Floor.RED
        self._futures.append(FutureTick(self._play_ticks, platforms, red, self._hazards))

    def _floor(self) -> Floor:
        return self._level.floor_at(self._play_ticks)[0] if self._floor_is_known else Floor.SAFE


def imagine(player: Player, buttons: int, platforms: Sequence[Platform]) -> Player:
    """The player a tick later. A lone box is simple enough to move without pymunk, and cheaper."""
    player, box = player_movement.steer(player, buttons, platforms)
    vy = 0 if player.grounded else box.vy - box.gravity
    moved = Box(box.x + box.vx, box.y + vy, box.vx, vy, box.gravity)
    return player_movement.settle(player, moved, platforms)


class BossForecast:
    """Where the boss and his shots will be. It is good for one think only.

    It reads a crouch and a teleporter's mark, as a player would, and guesses at nothing else.
    """

    def __init__(self, state: State, player: Player, ticks: int, parry_from_ticks: int) -> None:
        """Shots that arrive from `parry_from_ticks` on are wanted, and so count as no danger."""
        self._parry_from_ticks = parry_from_ticks
        span = ticks * (tuning.RUN_SPEED + max(tuning.SHOT_SPEEDS))
        self._shots = [
            shot for shot in state.shots if not shot.reflected and abs(shot.x - player.x) < span
        ]
        self._path = [state.boss] if state.boss and state.boss.act is not Act.DYING else []

    def hurts(self, player: Player, tick: int) -> bool:
        """The stage after the next tick is tick 0."""
        if path := self._path:
            while len(path) <= tick + 1:
                path.append(_ahead(path[-1]))
            boss = path[tick + 1]
            if player.within(boss.x, boss.y, boss.radius + _BOSS_ROOM):
                return True
        if tick < self._parry_from_ticks:
            for shot in self._shots:
                flown = tick + 1 - shot.warning_ticks
                x, y = shot.x + flown * shot.vx, shot.y + flown * shot.vy
                if flown >= 0 and player.within(x, y, _SHOT_REACH):
                    return True
        return False


def _ahead(boss: Boss) -> Boss:
    if boss.act is Act.VANISHING:
        return replace(boss, x=boss.goal_x, y=boss.goal_y)
    if boss.act is Act.CROUCHING:
        boss = replace(boss, act_ticks=boss.act_ticks + 1)
        if boss.act_ticks > tuning.BOSS_CROUCH_TICKS:
            boss = replace(movement.leaping(boss), act=Act.LEAPING)
    body = movement.body(boss)
    vy = body.vy - body.gravity
    return movement.settle(
        boss, BossBody(body.x + body.vx, body.y + vy, body.vx, vy, 0, body.radius)
    )
