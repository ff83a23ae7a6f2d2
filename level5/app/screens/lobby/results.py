"""How the match went: over the lobby that everyone has returned to, or at the end of Practice."""

from collections.abc import Callable
from itertools import accumulate
from typing import Any

from level5.app.modes import name_of_best
from level5.app.screens.lobby.history import ordinal
from level5.app.screens.posters import Poster
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.party import Game, Scorecard
from level5.party.commands import Pick, SetReady
from level5.party.room import Match, OptionTexts
from level5.storage.daily import DailyRun
from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.render import font, palette
from level5.ui.render.characters import Pose, draw_character
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph, fit
from level5.ui.widgets import Box, Button, Dialog
from level5.ui.widgets.hints import Hint, hint

GUARD_SECONDS = 0.6
"""A jump that was meant for the match must not close this."""

_WIDTH = 620
_NAMES_WIDTH = 176
_BAR_WIDTH = 100
_PITCH = 36
_BUTTON_WIDTH = 124


def _scorecard(game: Game[Any], match: Match) -> Scorecard:
    """The game's own or, without one, the places of its last result."""
    if game.is_over(match.state) and (card := game.scorecard(match.state)):
        return card
    results = game.results(match.state)
    ranking = results[-1].ranking if results else ()
    rows, place = [], 1
    for tied in ranking:
        cells = (ordinal(place) if len(ranking) > 1 else "-",)
        rows += [(who, cells) for who in tied if isinstance(who, int)]
        place += len(tied)
    has_winner = len(ranking) > 1 and isinstance(ranking[0][0], int)
    return Scorecard(("Place",) if rows else (), tuple(rows), has_winner=has_winner)


def _column_middles(card: Scorecard, left: int, right: int) -> list[float]:
    """Each column is as wide as its widest word or cell, and the gaps are all alike."""
    widths = [
        max(map(font.measure, (*heading.split(" ", 1), *(cells[n] for _, cells in card.rows))))
        for n, heading in enumerate(card.columns)
    ]
    gap = (right - left - sum(widths)) / max(1, len(widths))
    ends = accumulate(width + gap for width in widths)
    return [left + end - (width + gap) / 2 for end, width in zip(ends, widths, strict=True)]


class ResultsDialog(Dialog):
    again_words, leave_words = "Rematch", "To the lobby"

    def __init__(self, shell: Shell, model: RoomModel, match: Match) -> None:
        game = model.games[match.game]
        card, title = _scorecard(game, match), f"{game.title}: no result"
        if game.is_over(match.state) or game.results(match.state):
            title = game.summary(match.state) or game.title
        height = 152 + _PITCH * len(card.rows) if card.rows else 196
        super().__init__(shell.kit, title, _WIDTH, height)
        self.back_words = self.leave_words
        self._shell, self._model, self._match, self._card = shell, model, match, card
        self._seats = model.room.seats
        self._figures = model.figures(match)
        self._daily_run = model.keepsakes.daily_run
        self._line = 20 if card.awards else 13
        self._age = 0.0
        actions: dict[str, Callable[[], object]] = {}
        if model.seats:
            actions[self.again_words] = self.rematch
        actions[self.back_words] = self.back
        if run := self._daily_run:
            actions["Copy your result"] = lambda: shell.copy(run.line)
        elif card.seed:
            actions["Copy the seed"] = self._copy_seed
        if card.seed and model.leads and not run:
            actions["Play this seed again"] = self._play_again
        left = self.box.middle - (len(actions) * (_BUTTON_WIDTH + 8) - 8) // 2
        self.rows = [
            [
                Button(
                    Box(left + n * (_BUTTON_WIDTH + 8), self.box.bottom + 12, _BUTTON_WIDTH), *item
                )
                for n, item in enumerate(actions.items())
            ]
        ]

    def rematch(self) -> None:
        self._get_ready()

    def play_with(self, options: OptionTexts) -> None:
        self._model.send(Pick(self._match.game, options))
        self._get_ready()

    def press(self, press: Press) -> bool:
        if press.action is Action.SAVE:
            return self._model.save_replay()
        return self._age < GUARD_SECONDS or super().press(press)

    def hints(self) -> list[Hint]:
        save = [hint("Save the replay as a GIF", Action.SAVE)] if self._model.recorder.clip else []
        return [*super().hints(), *save]

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        box, card = self.box, self._card
        columns = _column_middles(card, box.left + _NAMES_WIDTH, box.right - 6)
        for x, heading in zip(columns, card.columns, strict=True):
            for line, word in enumerate(reversed(heading.split(" ", 1))):
                paint.text(word, x, box.top - 66 + 11 * line, palette.MIST, align="centre")
        for place, (seat, cells) in enumerate(card.rows):
            y = box.top - 108 - _PITCH * place
            paint.rect(box.left + 10, y, box.width - 20, _PITCH - 2, palette.INK, alpha=0.35)
            self._draw_player(paint, seat, y, cheers=place == 0 and card.has_winner)
            for x, cell in zip(columns, cells, strict=True):
                paint.text(cell, x, y + self._line, align="centre")
            if award := card.awards.get(seat):
                draw_paragraph(paint, award, box.left + 48, y + 6, box.width - 64, palette.GOLD)
        if not card.rows:
            poster = Poster.of(self._model.games[self._match.game])
            poster.draw(paint, box.middle, box.top - 84, 1.5, moves=True)
        if card.opponent:
            self._draw_opponent(paint, *card.opponent)
        self._draw_footer(paint)

    def _draw_player(self, paint: Painter, number: int, y: int, *, cheers: bool) -> None:
        name, seat = self._match.names[number], self._seats[number]
        colour = palette.MIST
        if seat and seat.name == name:
            colour, pose = (
                palette.PLAYER_COLOURS[seat.colour],
                Pose.CHEERING if cheers else Pose.STANDING,
            )
            draw_character(paint, seat.colour, self.box.left + 28, y, pose)
        paint.text(
            font.truncate(name, _NAMES_WIDTH - 48), self.box.left + 48, y + self._line, colour
        )

    def _draw_opponent(self, paint: Painter, name: str, percent: int) -> None:
        left, y = self.box.left + 12, self.box.top - 66
        lines = fit(name, _NAMES_WIDTH - 16, 2)
        for row, line in enumerate(reversed(lines)):
            paint.text(line, left, y + 13 + 11 * row, palette.RED)
        paint.rect(left, y - 2, _BAR_WIDTH + 4, 12, palette.INK)
        paint.rect(left + 2, y, _BAR_WIDTH, 8, palette.DUSK)
        paint.rect(left + 2, y, _BAR_WIDTH * percent / 100, 8, palette.HAZARD)
        paint.text(f"{percent}% left", left + _BAR_WIDTH + 9, y)

    def _draw_footer(self, paint: Painter) -> None:
        box, y = self.box, self.box.bottom + 52
        bests = self._shell.bests.value.games.get(self._match.game, {})
        if self._daily_run:
            self._draw_daily_run(paint, self._daily_run, y)
            return
        if name := next(iter(self._figures), None):
            label = name_of_best(self._model.games[self._match.game], name)
            words, colour = f"{label[:1].upper()}{label[1:]}: {self._figures[name]}", palette.SILVER
            if name in self._model.new_bests:
                words, colour = f"New best! {words}", palette.GREEN
            elif name in bests:
                words += f". Your best: {bests[name]}"
            paint.text(words, box.left + 18, y, colour)
        if self._card.seed:
            paint.text(f"Seed {self._card.seed}", box.right - 18, y, palette.GOLD, align="right")

    def _draw_daily_run(self, paint: Painter, run: DailyRun, y: int) -> None:
        best = self._shell.daily_bests.value.best(run.game, run.mode, run.day) or run
        words, colour = f"Your best today: {best.figure}", palette.SILVER
        if self._model.keepsakes.is_daily_best:
            words, colour = f"Your best today, with {run.figure}!", palette.GREEN
        paint.text(words, self.box.left + 18, y + 5, colour)
        draw_paragraph(paint, run.line, self.box.left + 18, y - 8, _WIDTH - 36, palette.MIST)

    def _copy_seed(self) -> None:
        self.kit.clipboard.set_clipboard_text(self._card.seed)
        self._shell.notices.tell("Copied. Type it into the match options to play this run again.")

    def _play_again(self) -> None:
        options = dict(self._model.room.options) | {"seed": self._card.seed}
        self.play_with(tuple(options.items()))

    def _get_ready(self) -> None:
        for seat in self._model.seats:
            self._model.send(SetReady(seat, True))
        self.close()
