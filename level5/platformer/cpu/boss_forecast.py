"""Where the boss, his shots and his strikes will be. It is good for one think only."""

from typing import Final

from msgspec.structs import replace

from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Act, Boss, movement
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import State
from level5.platformer.rules.terrain import Terrain

_ELBOW_ROOM: Final = tuning.px(2)
_BOSS_ROOM: Final = tuning.px(6) - tuning.BOSS_GRAZE


class BossForecast:
    """It reads a crouch, a wind-up and every mark, as a player would, and guesses at no more."""

    def __init__(self, state: State, player: Player, ticks: int, parry_from_ticks: int) -> None:
        """Shots that arrive from `parry_from_ticks` on are wanted, and so count as no danger."""
        self._parry_from_ticks = parry_from_ticks
        span = ticks * (tuning.RUN_SPEED + tuning.FIST_SPEED)
        self._shots = [
            shot for shot in state.shots if not shot.reflected and abs(shot.x - player.x) < span
        ]
        self._path = [state.boss] if state.boss and state.boss.act is not Act.DYING else []
        self._strikes, self._terrain = [state.strikes], state.terrain

    def hurts(self, player: Player, tick: int) -> bool:
        """The stage after the next tick is tick 0."""
        if path := self._path:
            while len(path) <= tick + 1:
                path.append(_ahead(path[-1], self._terrain))
            boss = path[tick + 1]
            if player.within(boss.x, boss.y, boss.radius + _BOSS_ROOM):
                return True
        if (strikes := self._strikes)[0]:
            while len(strikes) <= tick + 1:
                moved = [strike.carried(self._terrain).moved() for strike in strikes[-1]]
                strikes.append(tuple(filter(None, moved)))
            if any(strike.touches(player, _ELBOW_ROOM) for strike in strikes[tick + 1]):
                return True
        if tick < self._parry_from_ticks:
            for shot in self._shots:
                flown = tick + 1 - shot.warning_ticks - shot.frozen_ticks
                x, y = shot.x + flown * shot.vx, shot.y + flown * shot.vy
                if flown >= 0 and player.within(
                    x, y, shot.radius - tuning.SHOT_GRAZE + _ELBOW_ROOM
                ):
                    return True
        return False


def _ahead(boss: Boss, terrain: Terrain) -> Boss:
    if boss.act is Act.VANISHING:
        return replace(boss, x=boss.goal_x, y=boss.goal_y)
    if boss.act in (Act.CROUCHING, Act.WINDING_UP):
        boss = replace(boss, act_ticks=boss.act_ticks + 1)
        if boss.act is Act.CROUCHING and boss.act_ticks > tuning.BOSS_CROUCH_TICKS:
            boss = replace(movement.leaping(boss), act=Act.LEAPING)
        elif boss.act is Act.WINDING_UP and boss.act_ticks > boss.wind_up_ticks:
            boss = movement.attacking(boss)
    elif boss.act is Act.LEAPING and boss.grounded:
        return boss
    body = movement.body(boss, terrain)
    vy = body.vy - body.gravity
    return movement.settle(boss, replace(body, x=body.x + body.vx, y=body.y + vy, vy=vy), terrain)
