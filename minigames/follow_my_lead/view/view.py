"""Puts the stage together."""

from level5.views import GameView, Painter, Scene, Stage, draw_confetti
from minigames.follow_my_lead import menus
from minigames.follow_my_lead.rules.arrows import Modifier
from minigames.follow_my_lead.rules.commands import Learnt
from minigames.follow_my_lead.rules.state import State
from minigames.follow_my_lead.view import comparison, feedback, scenery, scores
from minigames.follow_my_lead.view.board import draw_board, draw_not_yet
from minigames.follow_my_lead.view.dancers import Dancers
from minigames.follow_my_lead.view.input import LocalInput
from minigames.follow_my_lead.view.model import Act, ViewModel, observe
from minigames.follow_my_lead.view.pad import draw_pad
from minigames.follow_my_lead.view.page import Page

VETERAN_ROUNDS = 6
"""Whoever has once played so many rounds of a match needs no more lessons."""
KEY_DOWN_SECONDS = 0.2


class FollowMyLeadView(GameView[State]):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.page = self._page = Page(stage.kit, stage.send)
        self._local: LocalInput | None = None
        self._model: ViewModel | None = None
        self._dancers = Dancers()
        self._keys: dict[int, str] = {}
        self._names: dict[int, str] = {}
        self._clock = 0.0

    def update(self, scene: Scene[State], seconds: float) -> None:
        state, audio = scene.sealed, self.stage.kit.audio
        seats = self.stage.played_seats(scene)
        if self._local is None:
            self._local = LocalInput(self.stage.send, state)
            # The bests are one person's: a guest on the sofa may well be new.
            if len(seats) == 1 and self.stage.bests.get(menus.ROUNDS_FIGURE, 0) >= VETERAN_ROUNDS:
                self.stage.send(Learnt(tuple(Modifier)))
        self._clock += seconds
        self._local.update(state, seats, scene.drivers, seconds)
        is_paused = seconds == 0 and not self._page.is_on_top
        self._names = self._names | {seat: who.name for seat, who in scene.characters.items()}
        model = observe(scene, self._local, self.stage.bests, self._names, is_paused=is_paused)
        for sound, x in feedback.steps(model, self._dancers.update(model, seconds)):
            audio.play(sound, x=x)
        for sound in feedback.sounds(self._model, model):
            audio.play(sound)
        audio.music(feedback.SONG)
        soon = self._local.upcoming if model.act in (Act.SHOW, Act.ANSWER) else []
        self._model, self.acting = model, self._local.active or soon
        self._page.show(model, self._local, seats)
        self._keys = self._page.keys(scene.drivers, self.acting)

    def draw(self, paint: Painter) -> None:
        if not (model := self._model):
            return
        clock = 0.0 if model.is_calm else self._clock
        scenery.draw_hall(paint, clock)
        self._dancers.draw_lights(paint, model)
        if comparison.is_table(model):
            self._dancers.draw(paint, model)
            draw_board(paint, model, self._dancers)
        else:
            draw_board(paint, model, self._dancers)
            self._draw_pad(paint, model)
            self._dancers.draw(paint, model)
        if model.is_early:
            draw_not_yet(paint, model)
        is_roaring = model.act in (Act.VERDICT, Act.FINALE) and not model.state.is_abandoned
        scenery.draw_crowd(paint, clock, is_roaring=is_roaring)
        scores.draw_plates(paint, model, self._keys)
        if model.act is Act.FINALE and not (model.is_calm or model.state.is_abandoned):
            draw_confetti(paint, model.seconds)
        scores.draw_top_bar(paint, model)
        self._page.draw(paint)

    def _draw_pad(self, paint: Painter, model: ViewModel) -> None:
        """It echoes this machine's own moves, and those of anyone who dances alone and openly."""
        if not model.own_seats:
            return
        is_open = model.act in (Act.ANSWER, Act.VERDICT) and len(model.state.followers) == 1
        pressed = {
            steps[-1]
            for seat, steps in model.steps.items()
            if steps
            and self._dancers.age(seat) < KEY_DOWN_SECONDS
            and (is_open or seat in model.active)
        }
        draw_pad(paint, model.state.options.diagonals, pressed, is_live=bool(model.active))
