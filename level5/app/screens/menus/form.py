"""What the Host and Join screens share: a panel of fields, a complaint, and two buttons."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from level5.app.preferences import login_name
from level5.app.problems import Problem
from level5.app.screens.screen import Screen
from level5.app.shell import Shell
from level5.party.text import MAX_NAME_LENGTH
from level5.ui.input.actions import Action
from level5.ui.render import decor, palette
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, TextField
from level5.ui.widgets.hints import Hint, hint

PANEL = Box.centred(24, 480, 292)
FIELD_LEFT = PANEL.left + 110


def name_field(
    shell: Shell, box: Box, verb: str = "Next", on_submit: Callable[[], None] | None = None
) -> TextField:
    return TextField(
        box,
        "Your name",
        limit=MAX_NAME_LENGTH,
        text=shell.preferences.name,
        placeholder=login_name(),
        verb=verb,
        on_submit=on_submit,
        on_change=shell.preferences.rename,
    )


class FormScreen(Screen, ABC):
    title: str
    advice: str
    """Shown where a complaint would be, while there is none."""

    def __init__(self, shell: Shell, verb: str, go_back: Callable[[], None]) -> None:
        super().__init__(shell)
        self._go_back = go_back
        self._complaint = ""
        y = PANEL.bottom + 12
        self.buttons = [
            Button(Box(PANEL.middle - 124, y, 120), verb, self.submit),
            Button(Box(PANEL.middle + 4, y, 120), "Back", go_back, sound="back"),
        ]

    @abstractmethod
    def go(self) -> None:
        """Act on the fields, or raise a `Problem` with them."""

    @abstractmethod
    def draw_extras(self, paint: Painter) -> None:
        """Whatever lies between the panel and the widgets."""

    def submit(self) -> None:
        self._complaint = ""
        try:
            self.go()
        except Problem as problem:
            self.complain(problem)

    def complain(self, problem: Problem) -> None:
        self._complaint = str(problem)
        self.kit.audio.play("error")

    def back(self) -> bool:
        self._go_back()
        return True

    def hints(self) -> list[Hint]:
        return [*super().hints(), hint("Back", Action.BACK)]

    def draw(self, paint: Painter) -> None:
        decor.draw_backdrop(paint)
        decor.draw_heading(paint, self.title, PANEL.top + 12)
        paint.panel(*PANEL)
        self.draw_extras(paint)
        super().draw(paint)
        text = self._complaint or self.advice
        at, width = (PANEL.middle, PANEL.bottom + 70), PANEL.width - 48
        colour = palette.RED if self._complaint else palette.MIST
        draw_paragraph(paint, text, *at, width, colour, max_lines=3, align="centre")
