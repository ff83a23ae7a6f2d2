"""The cup's opening: its games in order, their rules, and how it is won."""

from level5.app.screens.cup import words
from level5.app.screens.posters import Poster
from level5.app.screens.room.interlude import InterludeScreen
from level5.ui.render import decor, palette
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box

_PANEL = Box.centred(106, 610, 208)
_ROOMY_PITCH = 49
_LEAST_FOR_RULES = 38


class ProgrammeScreen(InterludeScreen):
    verb = "Begin"

    def draw_subject(self, paint: Painter) -> None:
        model = self.model
        if not (cup := model.room.cup):
            return
        decor.draw_heading(paint, "The cup's programme", 326)
        paint.panel(*_PANEL)
        pitch = min(_ROOMY_PITCH, (_PANEL.height - 12) // len(cup.games))
        left, width = _PANEL.left + 100, _PANEL.width - 116
        top = _PANEL.top - (_PANEL.height - pitch * len(cup.games)) // 2
        for row, game in enumerate(model.games[name] for name in cup.games):
            y = top - pitch * row - pitch // 2
            plate = _PANEL.left + 8, y - pitch // 2 + 1, _PANEL.width - 16, pitch - 2
            paint.rect(*plate, palette.INK, alpha=0.35)
            paint.text(str(row + 1), _PANEL.left + 25, y - 7, palette.MIST, scale=2, align="centre")
            Poster.of(game).draw(paint, _PANEL.left + 66, y, min(0.5, pitch / 56))
            title = game.title + (", the finale" if 0 < row == len(cup.games) - 1 else "")
            if pitch < _LEAST_FOR_RULES:  # Each game's card has them too.
                draw_paragraph(paint, title, left, y - 3, width, palette.YELLOW)
                continue
            draw_paragraph(paint, title, left, y + 9, width, palette.YELLOW)
            draw_paragraph(paint, words.rules_of(game, cup), left, y - 3, width, max_lines=2)
        lines = (
            f"{words.SCORING} The most points win the cup.",
            words.head_start(cup, model.games, ()),
        )
        for line, y, colour in zip(lines, (92, 77), (palette.WHITE, palette.GOLD), strict=True):
            draw_paragraph(paint, line, WIDTH / 2, y, WIDTH - 20, colour, align="centre")
