"""Announces what happens at a table, over its board and in sound: starts, passes and ends."""

import math

from level5.views import Painter, draw_confetti, measure, palette, truncate
from minigames.othello.rules import play
from minigames.othello.rules.board import Side, passer
from minigames.othello.rules.state import Outcome, Table, Timing
from minigames.othello.view import words
from minigames.othello.view.board import LARGE
from minigames.othello.view.model import ViewModel
from minigames.othello.view.playing import PlayingBoard

START_SECONDS = 1.8
PASS_SECONDS = 1.5
END_SECONDS = 3.0
TICKING_SECONDS = 5
"""The last seconds of a time that runs for someone here are heard."""

_FADE_SECONDS = 0.25


class Feedback:
    def __init__(self, model: ViewModel, playing: PlayingBoard) -> None:
        self._model, self._playing = model, playing
        table = self._table = playing.table
        self._ended = table.outcome
        self._headline = self._detail = ""
        self._seconds = self._age = 0.0
        self._celebrates = False
        if table.is_running and not table.moves:
            self._start(table)

    def update(self, seconds: float) -> None:
        self._age += seconds
        table, before, board = self._playing.table, self._table, self._playing.board
        self._table = table
        if table.is_running and not before.is_running:
            self._playing.looks_at = None
            self._start(table)
        if before.is_running and not (table.is_running or table.outcome):
            self._say("Abandoned", "The game has no result", END_SECONDS, "othello_draw")
        if words.offer_to_us(self._model, table) and table.offer != before.offer:
            self._model.audio.play("othello_offer")
        left = self._seconds_left(table)
        if left < min(self._seconds_left(before), TICKING_SECONDS + 1):
            self._model.audio.play("othello_tick", pitch=1 + (TICKING_SECONDS - left) / 20)
        for played in range(len(before.moves), len(table.moves)):
            if table.is_running and (stuck := passer(table.moves[: played + 1])) is not None:
                self._pass(table, stuck)
        # The last coins turn before the end is told.
        is_settled = self._playing.looks_at is not None or (
            board.moves == table.moves and board.is_still
        )
        if is_settled and table.outcome and table.outcome != self._ended:
            self._ended = table.outcome
            self._end(table.outcome)

    def draw(self, paint: Painter) -> None:
        if (alpha := min(1.0, (self._seconds - self._age) / _FADE_SECONDS)) <= 0:
            return
        box, is_large = self._playing.box, self._playing.board.size is LARGE
        if self._celebrates and not self._model.scene.is_calm:
            draw_confetti(paint, self._age, self._playing.box, alpha)
        scale = 2 if is_large and measure(self._headline, 2) < box.width - 30 else 1
        headline = truncate(self._headline, box.width - 30, scale)
        detail = truncate(self._detail, box.width - 30)
        width = max(measure(headline, scale), measure(detail)) + 24
        # Above the middle, where the first moves are.
        y = box.top - box.height // 5 + 12 * max(0.0, 1 - self._age / _FADE_SECONDS) ** 2
        panel = box.middle - width // 2, y - 22, width, 46
        paint.panel(*panel, fill=palette.INK, edge=palette.YELLOW, alpha=0.92 * alpha)
        paint.text(
            headline, box.middle, y + 1, palette.YELLOW, scale=scale, align="centre", alpha=alpha
        )
        paint.text(detail, box.middle, y - 13, palette.SILVER, align="centre", alpha=alpha)

    def _say(self, headline: str, detail: str, seconds: float, sound: str) -> None:
        self._headline, self._detail, self._seconds, self._age = headline, detail, seconds, 0.0
        self._celebrates = sound == "othello_win"
        self._model.audio.play(sound)

    def _start(self, table: Table) -> None:
        side = self._model.only_side(self._table)
        headline = "A new game" if side is None else f"You play {side.label}"
        first = "You move" if side is Side.BLACK else f"{table.players[Side.BLACK].name} moves"
        self._say(headline, f"{first} first", START_SECONDS, "othello_start")

    def _pass(self, table: Table, side: Side) -> None:
        headline, detail = "You pass", "You have no legal move"
        if side is not self._model.only_side(table):
            name = table.players[side].name
            headline, detail = f"{side.label} passes", f"{name} has no move"
        self._say(headline, detail, PASS_SECONDS, "othello_pass")

    def _end(self, outcome: Outcome) -> None:
        side, winner = self._model.only_side(self._table), outcome.winner
        if winner is None:
            headline, sound = "A draw", "othello_draw"
        elif side is winner.other:
            headline, sound = "You lose", "othello_lose"
        else:
            headline = "You win!" if side is winner else f"{winner.label} wins!"
            sound = "othello_win"
        self._say(headline, play.describe(outcome), END_SECONDS, sound)

    def _seconds_left(self, table: Table) -> float:
        side, clocks = table.to_move, table.clocks
        if side is None or not self._model.plays_at(table) or table.pace.timing is Timing.NONE:
            return math.inf
        is_ours = side in self._model.sides(table)
        if table.pace.timing is Timing.TIMER:
            return words.seconds(min(clocks.game, clocks.move) if is_ours else clocks.game)
        return words.seconds(clocks.sides[side]) if is_ours else math.inf
