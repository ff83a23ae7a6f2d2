"""Where the boss and his shots will be. A forecast of them is good for one think only."""

from typing import Final

from msgspec.structs import replace

from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Act, Boss, movement
from level5.platformer.rules.physics import BossBody
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import State

_SHOT_REACH: Final = tuning.SHOT_RADIUS - tuning.SHOT_GRAZE + tuning.px(2)
_BOSS_ROOM: Final = tuning.px(6) - tuning.BOSS_GRAZE


class BossForecast:
    """It reads a crouch and a teleporter's mark, as a player would, and guesses at nothing else."""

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
