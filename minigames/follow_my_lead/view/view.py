"""Puts the stage together."""

from level5.ui.game_view import GameView, Scene, Stage
from level5.ui.render.decor import draw_confetti
from level5.ui.render.painter import Painter
from minigames.follow_my_lead import menus
from minigames.follow_my_lead.rules.arrows import Modifier
from minigames.follow_my_lead.rules.commands import Learnt
from minigames.follow_my_lead.rules.state import State
from minigames.follow_my_lead.view import scenery, scores, sounds
from minigames.follow_my_lead.view.board import draw_board
from minigames.follow_my_lead.view.desk import Desk
from minigames.follow_my_lead.view.moment import Act, Moment, observe
from minigames.follow_my_lead.view.pad import draw_pad
from minigames.follow_my_lead.view.page import Page
from minigames.follow_my_lead.view.troupe import Troupe

VETERAN_ROUNDS = 6
"""Whoever has once played so many rounds of a match needs no more lessons."""
KEY_DOWN_SECONDS = 0.2


class DanceView(GameView[State]):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.page = self._page = Page(stage.kit, stage.send)
        self._desk: Desk | None = None
        self._moment: Moment | None = None
        self._troupe = Troupe()
        self._keys: dict[int, str] = {}
        self._clock = 0.0

    def update(self, scene: Scene[State], seconds: float) -> None:
        state, audio = scene.sealed, self.stage.kit.audio
        seats = [] if self.stage.is_cpu else [n for n, c in scene.characters.items() if c.local]
        if self._desk is None:
            self._desk = Desk(self.stage.send, state)
            # The bests are one person's: a guest on the sofa may well be new.
            if len(seats) == 1 and self.stage.bests.get(menus.ROUNDS_FIGURE, 0) >= VETERAN_ROUNDS:
                self.stage.send(Learnt(tuple(Modifier)))
        self._clock += seconds
        self._desk.update(state, seats, scene.drivers, seconds)
        is_paused = seconds == 0 and not self._page.is_on_top
        moment = observe(scene, self._desk, self.stage.bests, is_paused=is_paused)
        for sound in sounds.sounds(self._moment, moment, self._troupe.update(moment, seconds)):
            audio.play(sound)
        audio.music(sounds.SONG)
        self._moment, self.acting = moment, self._desk.active
        self._page.show(moment, self._desk, seats)
        self._keys = self._page.keys(scene.drivers)

    def draw(self, paint: Painter) -> None:
        if not (moment := self._moment):
            return
        clock = 0.0 if moment.is_calm else self._clock
        scenery.draw_hall(paint, clock)
        self._troupe.draw_lights(paint, moment)
        draw_board(paint, moment, self._troupe)
        self._draw_pad(paint, moment)
        self._troupe.draw(paint, moment)
        scenery.draw_crowd(paint, clock, is_roaring=moment.act in (Act.VERDICT, Act.FINALE))
        scores.draw_plates(paint, moment, self._keys)
        if moment.act is Act.FINALE and not moment.is_calm:
            draw_confetti(paint, moment.seconds)
        scores.draw_top_bar(paint, moment)
        self._page.draw(paint)

    def _draw_pad(self, paint: Painter, moment: Moment) -> None:
        """It echoes this machine's own moves, and those of anyone who dances alone and openly."""
        if not moment.own_seats:
            return
        is_open = moment.act in (Act.ANSWER, Act.VERDICT) and len(moment.state.followers) == 1
        pressed = {
            steps[-1]
            for seat, steps in moment.steps.items()
            if steps
            and self._troupe.age(seat) < KEY_DOWN_SECONDS
            and (is_open or seat in moment.active)
        }
        draw_pad(paint, moment.state.options.diagonals, pressed, is_live=bool(moment.active))
