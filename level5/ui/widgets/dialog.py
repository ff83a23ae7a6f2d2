"""Layers that sit over a screen until they are closed."""

from collections.abc import Callable, Mapping
from functools import partial

from level5.ui.input.actions import Action
from level5.ui.render import font, palette
from level5.ui.render.painter import HEIGHT, WIDTH, Painter
from level5.ui.render.paragraph import draw_paragraph, fit
from level5.ui.widgets.base import Box, Kit
from level5.ui.widgets.button import Button
from level5.ui.widgets.hints import BAR_HEIGHT, Hint, hint
from level5.ui.widgets.layer import Layer

_QUESTION_WIDTH = 380
_QUESTION_LINES = 8
_ANSWER_WIDTH = 110
_MARGIN = 16


class Dialog(Layer):
    """A titled panel in the middle of the canvas. Esc or B closes it."""

    def __init__(self, kit: Kit, title: str, width: int, height: int) -> None:
        super().__init__(kit)
        self.title = title
        self.back_words = "Back"
        self.box = Box.centred((HEIGHT + BAR_HEIGHT - height) // 2, width, height)

    def back(self) -> bool:
        self.close()
        return True

    def hints(self) -> list[Hint]:
        hints = super().hints()
        is_said = any(other.words == self.back_words for other in hints)
        return hints if is_said else [*hints, hint(self.back_words, Action.BACK)]

    def draw(self, paint: Painter) -> None:
        box = self.box
        paint.rect(0, 0, WIDTH, HEIGHT, palette.INK, alpha=0.7)
        paint.panel(*box, edge=palette.MIST)
        scale = 2 if font.measure(self.title, 2) <= box.width - _MARGIN else 1
        title = font.truncate(self.title, box.width - _MARGIN, scale)
        at = box.middle, box.top - 28
        paint.text(title, *at, palette.YELLOW, scale=scale, align="centre", shadow=palette.INK)
        super().draw(paint)


class Question(Dialog):
    """A few lines and a row of answers, any of which closes it. Esc gives the last answer."""

    def __init__(
        self,
        kit: Kit,
        title: str,
        text: str,
        answers: Mapping[str, Callable[[], object] | None],
    ) -> None:
        width = min(WIDTH, max(_QUESTION_WIDTH, font.measure(title, 2) + 2 * _MARGIN))
        lines = len(fit(text, width - 2 * _MARGIN, _QUESTION_LINES))
        super().__init__(kit, title, width, 86 + lines * font.LINE_HEIGHT)
        self.text = text
        self.back_words = list(answers)[-1]
        self._answers = answers
        left = self.box.middle - (len(answers) * (_ANSWER_WIDTH + 8) - 8) // 2
        self.rows = [
            [
                Button(
                    Box(left + index * (_ANSWER_WIDTH + 8), self.box.bottom + 14, _ANSWER_WIDTH),
                    label,
                    partial(self._answer, label),
                )
                for index, label in enumerate(answers)
            ]
        ]

    def back(self) -> bool:
        self._answer(self.back_words)
        return True

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        at, width = (self.box.middle, self.box.top - 48), self.box.width - 2 * _MARGIN
        draw_paragraph(paint, self.text, *at, width, max_lines=_QUESTION_LINES, align="centre")

    def _answer(self, label: str) -> None:
        self.close()
        if follow_up := self._answers[label]:
            follow_up()
