"""Puts a frame of LEVEL 5 together."""

from collections.abc import Mapping
from typing import ClassVar

from level5.platformer.rules import buttons as bits
from level5.platformer.rules.state import Phase, State
from level5.platformer.view import (
    advice,
    backdrop,
    beams,
    ground,
    hud,
    players,
    projectiles,
    tags,
    things,
)
from level5.platformer.view.banners import Banners
from level5.platformer.view.boss import BossShow
from level5.platformer.view.effects import Effects
from level5.platformer.view.moment import Moment
from level5.platformer.view.motion import Motion
from level5.ui.game_view import GameView, Scene, Stage
from level5.ui.input.actions import Action
from level5.ui.render import palette
from level5.ui.render.painter import HEIGHT, WIDTH, Painter

_VEIL = 0.6


def song_for(state: State) -> str | None:
    """Silence makes room for a boss's death, and for the last jingle."""
    if state.phase is Phase.OVER or (state.level.has_boss and state.phase is Phase.CLEARED):
        return None
    return "boss" if state.level.has_boss else "level"


class PlatformerView(GameView[State]):
    """Movement follows the predicted state. Deaths, banners and endings follow the sealed one."""

    buttons: ClassVar[Mapping[Action, int]] = {
        Action.LEFT: bits.LEFT,
        Action.RIGHT: bits.RIGHT,
        Action.JUMP: bits.JUMP,
        Action.DOWN: bits.DOWN,
        Action.USE: bits.USE,
        Action.DROP: bits.DROP,
    }

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._motion = Motion()
        self._effects = Effects(stage.kit.audio)
        self._banners = Banners()
        self._boss = BossShow()
        self._clock = 0.0
        self._moment: Moment | None = None

    @property
    def lingers(self) -> bool:
        return self._moment is not None and self._banners.owes_a_win(self._moment.scene.sealed)

    def update(self, scene: Scene[State], seconds: float) -> None:
        self._clock += seconds
        self._motion.update(scene, seconds)
        self._moment = Moment(scene, self._motion, self._clock)
        self._effects.update(self._moment, seconds)
        self._boss.update(self._moment, seconds)
        self._banners.update(self._moment, seconds)
        self.stage.kit.audio.music(song_for(scene.sealed))

    def draw(self, paint: Painter) -> None:
        if (moment := self._moment) is None:
            return
        backdrop.draw(paint, moment.state.level, moment.clock)
        if moment.scene.is_colour_blind:  # Without red, a hazard is no lighter than the sky.
            paint.rect(0, 0, WIDTH, HEIGHT, palette.INK, _VEIL)
        advice.draw(paint, moment, self.stage.kit.controls.prompt)
        with paint.shifted(*((0, 0) if moment.scene.is_calm else self._effects.shake)):
            beams.draw_charging(paint, moment)
            ground.draw(paint, moment)
            self._boss.draw(paint, moment)
            things.draw_harmless(paint, moment)
            self._effects.dust.draw(paint)
            players.draw(paint, moment, self._effects.squashes)
            projectiles.draw_friendly(paint, moment)
            things.draw_hazards(paint, moment)
            self._effects.particles.draw(paint)
            tags.draw(paint, moment, self.stage.kit.controls.prompt(Action.USE))
            projectiles.draw_hostile(paint, moment)
        self._boss.draw_bar(paint, moment)
        advice.draw_for_the_fallen(paint, moment)
        self._banners.draw(paint, moment)
        hud.draw(paint, moment)
