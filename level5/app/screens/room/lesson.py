"""The card that teaches a game in ten seconds."""

from typing import Any

from level5.party import Game
from level5.ui.input.actions import Action
from level5.ui.input.controls import KEYBOARD, Controls
from level5.ui.render import decor, font, palette
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.widgets import Box, Button, Dialog, Kit
from level5.ui.widgets.hints import Hint, hint

MAX_LESSONS = 3

_PANEL = Box(0, 0, 196, 184)
_GAP = 8


class LessonDialog(Dialog):
    """From the menu. Before a match, the same card is a screen."""

    def __init__(self, kit: Kit, game: Game[Any]) -> None:
        super().__init__(kit, f"How to play {game.title}", 632, 272)
        self._game = game
        self.rows = [[Button(Box.centred(self.box.bottom + 12, 110), "Back", self.close)]]

    def hints(self) -> list[Hint]:
        return [hint("Back", Action.CONFIRM)]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        draw_lessons(paint, self._game, self.kit.controls, self.box.bottom + 44)


def draw_lessons(paint: Painter, game: Game[Any], controls: Controls, bottom: int) -> None:
    lessons = game.lessons[:MAX_LESSONS]
    left = (WIDTH - len(lessons) * (_PANEL.width + _GAP) + _GAP) // 2
    for index, lesson in enumerate(lessons):
        box = _PANEL._replace(left=left + index * (_PANEL.width + _GAP), bottom=bottom)
        paint.panel(*box)
        paint.rect(box.left + 8, box.top - 118, box.width - 16, 110, palette.DUSK, 0.6)
        paint.sprite(lesson.picture, box.middle, box.top - 63, scale=1.5)
        _draw_words(paint, lesson.words, controls, box)


def _draw_words(paint: Painter, words: str, controls: Controls, box: Box) -> None:
    """Wrapped and centred, with a key cap for each action in braces."""
    device = controls.last_used if controls.last_used.is_pad else KEYBOARD
    lines: list[list[tuple[str, bool, int]]] = [[]]
    for word in words.replace("}", "} ").split():
        action = Action.__members__.get(word.strip("{}")) if word.startswith("{") else None
        text = controls.prompt(action, device) if action else word
        width = (decor.key_width(text) if action else font.measure(text)) + 4
        if sum(part[2] for part in lines[-1]) + width > box.width - 20 and word not in ",.:":
            lines.append([])
        lines[-1].append((text, bool(action), width))
    for number, line in enumerate(lines):
        x, y = box.middle - (sum(part[2] for part in line) - 4) // 2, box.top - 135 - 17 * number
        for text, is_key, width in line:
            if is_key:
                decor.draw_key(paint, text, x, y)
            else:
                paint.text(text, x - 2 * (text in ",.:"), y)
            x += width
