"""Puts a frame of LEVEL 5 together."""

from collections.abc import Mapping
from typing import ClassVar

from level5.platformer.rules import buttons as bits
from level5.platformer.rules.state import Phase, State
from level5.platformer.view import (
    advice,
    backdrop,
    beams,
    cards,
    formations,
    ghosts,
    ground,
    highlights,
    hud,
    platforms,
    players,
    projectiles,
    tags,
    things,
    tips,
    trophies,
    walls,
)
from level5.platformer.view.banners import Banners
from level5.platformer.view.boss import strikes
from level5.platformer.view.boss.view import BossView
from level5.platformer.view.callouts import Callouts
from level5.platformer.view.feedback import Feedback
from level5.platformer.view.hit_stop import HitStop
from level5.platformer.view.interpolation import Interpolation
from level5.platformer.view.model import ViewModel
from level5.views import HEIGHT, WIDTH, Action, GameView, Painter, Scene, Stage, palette

_VEIL = 0.6


def song_for(state: State) -> str | None:
    """Silence makes room for a boss's death, and for the last jingle."""
    if state.phase is Phase.OVER or (state.level.has_boss and state.phase is Phase.CLEARED):
        return None
    is_closing = state.versus is not None and not state.ticks_left and state.phase is Phase.PLAY
    return "boss" if state.level.has_boss or is_closing else state.level.world.value


class PlatformerView(GameView[State]):
    """Movement follows the predicted state. Deaths, banners and endings follow the sealed one."""

    buttons: ClassVar[Mapping[Action, int]] = {
        Action.LEFT: bits.LEFT,
        Action.RIGHT: bits.RIGHT,
        Action.JUMP: bits.JUMP,
        Action.UP: bits.UP,
        Action.DOWN: bits.DOWN,
        Action.USE: bits.USE,
        Action.DROP: bits.DROP,
    }

    runs_ahead = True

    highlight = staticmethod(highlights.of)
    trophy = staticmethod(trophies.won)
    draw_trophy = staticmethod(trophies.draw)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._interpolation = Interpolation()
        self._feedback = Feedback(stage.kit.audio)
        self._banners = Banners()
        self._boss = BossView()
        self._hit_stop = HitStop()
        self._callouts = Callouts()
        self._tips = tips.Tips()
        self._clock = 0.0
        self._model: ViewModel | None = None

    @property
    def lingers(self) -> bool:
        return self._model is not None and self._banners.owes_a_win(self._model.scene.sealed)

    def update(self, scene: Scene[State], seconds: float) -> None:
        scene, seconds = self._hit_stop.shown(scene, seconds)
        self._clock += seconds
        self._interpolation.update(scene, seconds)
        self._model = ViewModel(scene, self._interpolation, self._clock)
        self._feedback.update(self._model, seconds)
        self._boss.update(self._model, seconds)
        self._callouts.update(self._model)
        self._tips.update(self._model, seconds)
        self._banners.update(self._model, seconds)
        self.stage.kit.audio.music(song_for(scene.sealed))

    def draw(self, paint: Painter) -> None:
        if (model := self._model) is None:
            return
        self._draw_sky(paint, model)
        with paint.camera(shake=(0, 0) if model.scene.is_calm else self._feedback.shake):
            self._draw_stage(paint, model)
            self._draw_action(paint, model)
        self.shows_footer |= formations.draw_name(paint, model)
        self._boss.draw_bar(paint, model)
        self._banners.draw_in_front(paint, model)
        hud.draw(paint, model)

    def draw_replay(self, paint: Painter) -> None:
        if (model := self._model) is None:
            return
        self._draw_sky(paint, model)
        with paint.camera(shake=(0, 0) if model.scene.is_calm else self._feedback.shake):
            self._draw_ground(paint, model)
            self._draw_action(paint, model)

    def _draw_sky(self, paint: Painter, model: ViewModel) -> None:
        backdrop.draw(paint, model.state.level, model.clock)
        if model.scene.is_colour_blind:  # Without red, a hazard is no lighter than the sky.
            paint.rect(0, 0, WIDTH, HEIGHT, palette.INK, _VEIL)

    def _draw_ground(self, paint: Painter, model: ViewModel) -> None:
        platforms.draw_supports(paint, model)
        beams.draw_charging(paint, model)
        ground.draw(paint, model)
        platforms.draw(paint, model)

    def _draw_stage(self, paint: Painter, model: ViewModel) -> None:
        """Words are part of the stage, so that they hide nothing that moves."""
        self._draw_ground(paint, model)
        controls = self.stage.kit.controls
        has_tip = self._tips.draw(paint, model, controls)
        self.shows_footer = has_tip or advice.draw(paint, model, controls.prompt)
        cards.draw_vote(paint, model)
        cards.draw_held(paint, model)
        self._banners.draw_behind(paint, model)
        self._boss.draw_announcement(paint, model)

    def _draw_action(self, paint: Painter, model: ViewModel) -> None:
        self._boss.draw(paint, model)
        labels, controls = tags.Labels(paint), self.stage.kit.controls
        tags.draw(
            paint, model, labels, lambda seat: tips.prompt_for(model, controls, seat)(Action.USE)
        )
        self._callouts.draw(labels, model)
        ghosts.draw(paint, model)
        things.draw_harmless(paint, model)
        self._feedback.dust.draw(paint)
        projectiles.draw_friendly(paint, model)
        things.draw_hazards(paint, model)
        projectiles.draw_hostile(paint, model)
        strikes.draw(paint, model)
        walls.draw(paint, model)
        ghosts.draw_aim(paint, model)
        players.draw(paint, model, self._feedback.squashes, self._hit_stop)
        self._feedback.particles.draw(paint)
