"""The leader's choice of the cup's games."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from level5.party import SEATS, Game
from level5.party.room import MAX_CUP_GAMES
from level5.ui.render import palette
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, Chooser, Dialog, Kit, Toggle, Widget

_PITCH = 25
_ADVICE = "A short match of each, in this order. Places score 10, 8, 6, 4 and 2."


def whole_cup(games: Mapping[str, Game[Any]]) -> tuple[str, ...]:
    """A game that gives the others' winners a head start comes last."""
    return tuple(sorted(list(games)[:MAX_CUP_GAMES], key=lambda id: bool(games[id].head_start)))


class CupOptionsDialog(Dialog):
    def __init__(
        self,
        kit: Kit,
        games: Mapping[str, Game[Any]],
        current: tuple[tuple[str, ...], int],
        humans: int,
        apply: Callable[[tuple[str, ...], int], None],
    ) -> None:
        self._order = whole_cup(games)
        super().__init__(kit, "The cup", 380, 106 + _PITCH * (len(self._order) + 1))
        self._chosen, self._cpus, self._apply = set(current[0]), current[1], apply
        self.back_words = "Cancel"
        boxes = [
            Box(self.box.left + 130, self.box.top - 62 - _PITCH * row, 190)
            for row in range(len(self._order) + 1)
        ]
        widgets: list[Widget] = [
            Toggle(
                box,
                games[game].title,
                partial(self._chosen.__contains__, game),
                partial(self._set, game),
            )
            for box, game in zip(boxes, self._order, strict=False)
        ]
        counts = {n: str(n) if n else "None" for n in range(max(self._cpus, SEATS - humans) + 1)}
        widgets.append(
            Chooser(boxes[-1], "CPU players", counts, lambda: self._cpus, self._set_cpus)
        )
        middle, y = self.box.middle, self.box.bottom + 12
        self._done = Button(Box(middle - 114, y, 110), "Done", self._submit)
        cancel = Button(Box(middle + 4, y, 110), "Cancel", self.close, sound="back")
        self.rows = [*([widget] for widget in widgets), [self._done, cancel]]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        words, colour = (_ADVICE, palette.MIST) if self._chosen else ("Choose a game.", palette.RED)
        draw_paragraph(
            paint, words, self.box.middle, self.box.bottom + 46, 364, colour, align="centre"
        )

    def _set(self, game: str, is_chosen: bool) -> None:
        (self._chosen.add if is_chosen else self._chosen.discard)(game)
        self._done.is_enabled = bool(self._chosen)

    def _set_cpus(self, count: int) -> None:
        self._cpus = count

    def _submit(self) -> None:
        self.close()
        self._apply(tuple(game for game in self._order if game in self._chosen), self._cpus)
