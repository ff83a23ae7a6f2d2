"""The cup's screens: the standings between its games, and the podium."""

import math
from collections.abc import Callable

from level5.app.screens.cup import words as cup_words
from level5.app.screens.cup.table import PITCH, draw_player, draw_table, ranked
from level5.app.screens.room.interlude import InterludeScreen
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.party import SEATS
from level5.party.room import Cup, Interlude, Standing
from level5.ui.render import decor, font, palette
from level5.ui.render.characters import Pose, draw_character
from level5.ui.render.painter import FEET, WIDTH, Painter
from level5.ui.render.paragraph import draw_paragraph, fit
from level5.ui.widgets import Box

_TABLE = Box.centred(110, 610, 206)
_COUNTING_SECONDS = (0.6, 1.4)
"""From when to when the last game's points are added to the totals."""
_STEP_HEIGHTS = (100, 74, 54, 38, 38)
_STEP_COLOURS = (palette.GOLD, palette.MIST, palette.BROWN, palette.DUSK, palette.DUSK)
_STEP_WIDTH = 120
_FLOOR = 102
_RISE_SECONDS = 0.35
_REVEAL_SECONDS = 0.7
"""From one place on the podium to the next better one."""
_SHOWER_SECONDS = 4.5


class _CupScreen(InterludeScreen):
    def __init__(
        self, shell: Shell, model: RoomModel, interlude: Interlude, leave: Callable[[], None]
    ) -> None:
        self.cup = model.room.cup or Cup((model.room.game,))
        self.ranked = ranked(self.cup)
        super().__init__(shell, model, interlude, leave)
        shell.audio.play("cup_standings")


class StandingsScreen(_CupScreen):
    verb = "Go on"

    def draw_subject(self, paint: Painter) -> None:
        paint.panel(*_TABLE)
        if self.cup.is_decided:
            self._draw_last_game(paint)
        else:
            self._draw_totals(paint)
        y = _TABLE.bottom - 13
        for text, colour in self._next():
            for line in fit(text, WIDTH - 20, 2):
                paint.text(line, WIDTH / 2, y, colour, align="centre")
                y -= font.LINE_HEIGHT

    def _draw_last_game(self, paint: Painter) -> None:
        """Only its own places and points: the totals are the podium's to tell."""
        title = self.model.games[self.cup.games[-1]].title
        decor.draw_heading(paint, f"The last game: {title}", 326)
        paint.text("Points", _TABLE.middle + 40, _TABLE.top - 17, palette.YELLOW, align="centre")
        paint.text("Total", _TABLE.right - 36, _TABLE.top - 17, palette.MIST, align="centre")
        rows = sorted(self.cup.standings, key=lambda s: (-(s.points[-1] or 0), s.name))[:SEATS]
        for row, standing in enumerate(rows):
            y, points = _TABLE.top - 59 - PITCH * row, standing.points[-1]
            rank = 1 + sum((other.points[-1] or 0) > points for other in rows) if points else None
            draw_player(paint, _TABLE, rank, standing, y)
            won = f"+{points}" if points else "-"
            paint.text(won, _TABLE.middle + 40, y + 10, palette.YELLOW, scale=2, align="centre")
            paint.text("?", _TABLE.right - 36, y + 10, palette.MIST, scale=2, align="centre")

    def _draw_totals(self, paint: Painter) -> None:
        cup, (start, end) = self.cup, _COUNTING_SECONDS
        decor.draw_heading(paint, f"The cup, after {cup.played} of {len(cup.games)}", 326)
        share = min(1.0, max(0.0, (end - self.age) / (end - start)))
        draw_table(paint, _TABLE, cup, self.model.games, newest=cup.played - 1, uncounted=share)

    def _next(self) -> list[tuple[str, palette.Colour]]:
        cup, games = self.cup, self.model.games
        if cup.is_decided:
            return [("Next: the podium. Who has won the cup?", palette.WHITE)]
        turn = "The finale" if cup.played == len(cup.games) - 1 else "Next"
        seated = [seat.name for seat in self.model.room.taken.values()]
        return [
            (f"{turn}: {games[cup.games[cup.played]].title}", palette.WHITE),
            (cup_words.head_start(cup, games, seated), palette.GOLD),
        ]


class PodiumScreen(_CupScreen):
    """It fills from the last place up. Each figure has one number: its place."""

    verb = "To the lobby"
    _has_cheered = False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._has_cheered and self._since_shown(1) >= 0:
            self._has_cheered = True
            self.kit.audio.play("cup_podium")

    def draw_subject(self, paint: Painter) -> None:
        if self._has_cheered and not self.shell.preferences.value.calm:
            decor.draw_confetti(paint, self._since_shown(1) % _SHOWER_SECONDS)
        decor.draw_heading(paint, self._heading(), 322)
        paint.rect(0, _FLOOR - 4, WIDTH, 4, palette.SLATE)
        # The best in the middle, and the others to the left and right in turn.
        order = [*self.ranked[1::2][::-1], *self.ranked[::2]]
        left = (WIDTH - len(order) * (_STEP_WIDTH + 4) + 4) // 2
        for index, (rank, standing) in enumerate(order):
            self._draw_step(paint, rank, standing, left + index * (_STEP_WIDTH + 4))
        if self._has_cheered:
            totals = " · ".join(f"{s.name} {s.total}" for _, s in self.ranked)
            at = WIDTH / 2, _FLOOR - 17
            draw_paragraph(paint, f"Points: {totals}", *at, WIDTH - 20, max_lines=2, align="centre")

    def _heading(self) -> str:
        champions = [standing.name for rank, standing in self.ranked if rank == 1]
        if not self._has_cheered:
            return "And the cup goes to"
        if not any(standing.total for _, standing in self.ranked):
            return "Nobody scored"
        return f"{champions[0]} wins the cup!" if len(champions) == 1 else "The cup is shared!"

    def _since_shown(self, rank: int) -> float:
        """The last two come together, or the runner-up would give the winner away."""
        later = {other for other, _ in self.ranked if other > max(2, rank)}
        return self.age - _REVEAL_SECONDS * (len(later) + 1 + (rank <= 2))

    def _draw_step(self, paint: Painter, rank: int, standing: Standing, left: int) -> None:
        waited = self._since_shown(rank)
        risen = min(1.0, max(0.0, waited / _RISE_SECONDS))
        lowest, x = _STEP_HEIGHTS[-1], left + _STEP_WIDTH // 2
        top = _FLOOR + lowest + round((_STEP_HEIGHTS[rank - 1] - lowest) * risen)
        colour = _STEP_COLOURS[rank - 1 if waited >= 0 else -1]
        fill = palette.mix(colour, palette.INK, 0.55)
        paint.panel(left, _FLOOR, _STEP_WIDTH, top - _FLOOR, fill=fill, edge=colour)
        number = str(rank) if waited >= 0 else "?"
        paint.text(number, x, top - 24, scale=2, align="centre", shadow=palette.INK)
        if waited < 0:
            return
        cheers = rank == 1 and risen == 1 and standing.total > 0
        hop = 8 * abs(math.sin(waited * 4)) if cheers else 0
        pose = Pose.CHEERING if cheers else Pose.STANDING
        draw_character(paint, standing.colour, x, top + hop, pose, scale=2, numbered=False)
        own = palette.PLAYER_COLOURS[standing.colour]
        for row, line in enumerate(reversed(fit(standing.name, _STEP_WIDTH, 2))):
            y = top + 78 + font.LINE_HEIGHT * row
            paint.text(line, x, y, own, align="centre", outline=palette.INK)
        if cheers:
            paint.sprite("trophy", x + 42, top, anchor=FEET)
