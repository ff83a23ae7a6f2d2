"""Puts a frame of LEVEL 5 together."""

from collections.abc import Mapping
from typing import ClassVar

from level5.platformer.rules import buttons as bits
from level5.platformer.rules.state import State
from level5.platformer.view import backdrop, ground, hud, players, things
from level5.platformer.view.banners import Banners
from level5.platformer.view.effects import Effects
from level5.platformer.view.moment import Moment
from level5.platformer.view.motion import Motion
from level5.ui.actions import Action
from level5.ui.game_view import GameView, Scene, Stage
from level5.ui.painter import Painter


class PlatformerView(GameView[State]):
    """Movement follows the predicted state. Deaths, banners and endings follow the sealed one."""

    buttons: ClassVar[Mapping[Action, int]] = {
        Action.LEFT: bits.LEFT,
        Action.RIGHT: bits.RIGHT,
        Action.JUMP: bits.JUMP,
        Action.DOWN: bits.DOWN,
    }

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._motion = Motion()
        self._effects = Effects(stage.audio)
        self._banners = Banners()
        self._clock = 0.0
        self._moment: Moment | None = None

    def update(self, scene: Scene[State], seconds: float) -> None:
        self._clock += seconds
        self._motion.update(scene, seconds)
        self._moment = Moment(scene, self._motion, self._clock)
        self._effects.update(self._moment, seconds)
        self._banners.update(scene.sealed, seconds)

    def draw(self, paint: Painter) -> None:
        if (moment := self._moment) is None:
            return
        backdrop.draw(paint, moment.state.level, moment.clock)
        hud.draw_advice(paint, moment, self.stage.prompt)
        with paint.shifted(*self._effects.shake):
            ground.draw(paint, moment)
            things.draw_harmless(paint, moment)
            self._effects.dust.draw(paint)
            players.draw(paint, moment, self._effects.squashes)
            things.draw_hazards(paint, moment)
            self._effects.particles.draw(paint)
            players.draw_tags(paint, moment)
        self._banners.draw(paint, moment)
        hud.draw(paint, moment)
