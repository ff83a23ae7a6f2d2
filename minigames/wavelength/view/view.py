"""The view, which keeps this machine's side of the secret and shows the rest."""

from collections.abc import Collection
from secrets import token_bytes

from level5.ui.game_view import Character, GameView, Scene, Stage
from level5.ui.input.actions import Action
from level5.ui.render.painter import Painter
from minigames.wavelength.keeper import Keeper
from minigames.wavelength.rules.state import State
from minigames.wavelength.view.show import Show
from minigames.wavelength.view.table import Table, Task


class WavelengthView(GameView[State]):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.shows_chat = True
        self._keeper = Keeper(token_bytes)
        self._cast: dict[int, Character] = {}
        self._show: Show | None = None
        stage.kit.audio.music("menu")

    def hold(self, seat: int, actions: Collection[Action]) -> int:
        return self._show.hands.buttons(seat) if self._show else 0

    def update(self, scene: Scene[State], seconds: float) -> None:
        self._cast |= scene.characters
        here = [seat for seat, who in scene.characters.items() if who.local]
        table = Table(scene, self._cast, () if self.stage.is_cpu else tuple(here))
        if duty := self._keeper.duty(table.state, table.seats):
            self.stage.send(duty)
        self._show = self._show or Show(self.stage, table)
        self._show.update(table, self._keeper.target(table.state), seconds)
        self._show.news.follow_forgery(self._keeper.sees_forgery(table.state, table.seats))
        self.page, hands = self._show.page, self._show.hands
        self.acting = [table.state.deal.guide] if hands.task is Task.PEEK else hands.aiming

    def draw(self, paint: Painter) -> None:
        if self._show:
            self._show.draw(paint)
