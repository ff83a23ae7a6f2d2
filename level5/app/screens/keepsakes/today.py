"""Today's run: what it is, the day's best in each mode, and its line to share."""

from collections.abc import Callable
from functools import partial
from typing import Any

from level5.app import daily
from level5.app.shell import Shell
from level5.party import Game, GameMode
from level5.party.room import OptionTexts
from level5.storage.daily import DailyRun
from level5.ui.render import palette
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, Dialog

_CARD_WIDTH = 216
_MINUTES_A_DAY = 24 * 60


class TodayDialog(Dialog):
    """It reads the date afresh, so one that stands open over midnight offers the new run."""

    def __init__(self, shell: Shell, game: Game[Any], play: Callable[[OptionTexts], None]) -> None:
        modes = daily.modes_of(game)
        super().__init__(shell.kit, "Today's run", 36 + max(2, len(modes)) * _CARD_WIDTH, 286)
        self._shell, self._game, self._play = shell, game, play
        left = self.box.middle - len(modes) * _CARD_WIDTH // 2 + 4
        self._cards = {
            mode: Box(left + n * _CARD_WIDTH, self.box.bottom + 40, _CARD_WIDTH - 8, 168)
            for n, mode in enumerate(modes)
        }

        def button(mode: GameMode, y: int, label: str, act: Callable[[GameMode], None]) -> Button:
            card = self._cards[mode]
            box = Box(card.left + 24, card.bottom + y, card.width - 48)
            return Button(box, label, partial(act, mode))

        self._copies = {mode: button(mode, 8, "Copy your result", self._copy) for mode in modes}
        self.rows = [
            [button(mode, 33, f"Play {mode.label}", self._start) for mode in modes],
            list(self._copies.values()),
            [Button(Box.centred(self.box.bottom + 12, 110), "Back", self.close, sound="back")],
        ]
        self.update(0.0)

    def update(self, seconds: float) -> None:
        for mode, button in self._copies.items():
            button.is_enabled = self._best(mode) is not None

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        now, box = daily.now(), self.box
        hours, minutes = divmod(_MINUTES_A_DAY - now.hour * 60 - now.minute, 60)
        words = f"{now.day} {now:%B %Y}: the same levels and bosses for everyone."
        paint.text(words, box.middle, box.top - 48, align="centre")
        words = f"Try as often as you like. The next comes in {hours} h {minutes} min."
        paint.text(words, box.middle, box.top - 62, palette.MIST, align="centre")
        for mode, card in self._cards.items():
            self._draw_card(paint, mode, card)

    def _draw_card(self, paint: Painter, mode: GameMode, card: Box) -> None:
        paint.rect(card.left, card.bottom + 60, card.width, card.height - 60, palette.INK, 0.35)
        paint.sprite(mode.picture, card.left + 30, card.top - 27)
        paint.text(mode.label, card.left + 58, card.top - 24, scale=2, shadow=palette.INK)
        draw_paragraph(paint, mode.tagline, card.left + 58, card.top - 38, card.width - 60)
        if not (best := self._best(mode)):
            paint.text("Not played yet", card.middle, card.top - 80, palette.MIST, align="centre")
            return
        words = f"Today's best: {best.figure} level{'' if best.figure == 1 else 's'}"
        paint.text(words, card.middle, card.top - 62, palette.GREEN, align="centre")
        at, width = (card.middle, card.top - 77), card.width - 12
        draw_paragraph(paint, best.line, *at, width, palette.MIST, max_lines=3, align="centre")

    def _best(self, mode: GameMode) -> DailyRun | None:
        return self._shell.daily_bests.value.best(self._game.id, mode.value, daily.now().date())

    def _start(self, mode: GameMode) -> None:
        self._shell.close_dialogs()
        self._play(daily.options_for(mode, daily.now().date()))

    def _copy(self, mode: GameMode) -> None:
        if best := self._best(mode):
            self._shell.copy(best.line)
