"""The view, which keeps this machine's side of the secret and shows the rest."""

from collections.abc import Collection
from secrets import token_bytes

from level5.ui.game_view import Character, GameView, Scene, Stage
from level5.ui.input.actions import Action
from level5.ui.render.painter import Painter
from minigames.wavelength.rules.state import State
from minigames.wavelength.secret_keeper import SecretKeeper
from minigames.wavelength.view.model import Task, ViewModel
from minigames.wavelength.view.show import Show


class WavelengthView(GameView[State]):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.shows_chat = True
        self._keeper = SecretKeeper(token_bytes)
        self._cast: dict[int, Character] = {}
        self._show: Show | None = None
        stage.kit.audio.music("menu")

    def hold(self, seat: int, actions: Collection[Action]) -> int:
        return self._show.local.buttons(seat) if self._show else 0

    def update(self, scene: Scene[State], seconds: float) -> None:
        self._cast |= scene.characters
        here = [seat for seat, who in scene.characters.items() if who.local]
        model = ViewModel(scene, self._cast, () if self.stage.is_cpu else tuple(here))
        if duty := self._keeper.duty(model.state, model.seats):
            self.stage.send(duty)
        self._show = self._show or Show(self.stage, model)
        self._show.update(model, self._keeper.target(model.state), seconds)
        self._show.feedback.follow_forgery(self._keeper.sees_forgery(model.state, model.seats))
        self.page, local = self._show.page, self._show.local
        self.acting = [model.state.deal.guide] if local.task is Task.PEEK else local.aiming

    def draw(self, paint: Painter) -> None:
        if self._show:
            self._show.draw(paint)
