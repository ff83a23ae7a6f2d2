"""The cup's screens: the standings between its games, and the podium."""

import math
from collections.abc import Callable

from level5.app.screens.room.interlude import InterludeScreen
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.party import SEATS
from level5.party.cup import places
from level5.party.room import Cup, Interlude, Standing
from level5.ui.render import decor, font, palette
from level5.ui.render.characters import Pose, draw_character
from level5.ui.render.painter import FEET, WIDTH, Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box

_TABLE = Box.centred(92, 610, 222)
_PITCH = 38
_NAMES_WIDTH = 196
_TOTAL_WIDTH = 62
_COUNTING_SECONDS = (0.6, 1.4)
"""From when to when the last game's points are added to the totals."""
_STEP_HEIGHTS = (104, 78, 58, 42, 42)
_STEP_COLOURS = (palette.GOLD, palette.MIST, palette.BROWN, palette.DUSK, palette.DUSK)
_STEP_WIDTH = 120
_FLOOR = 84
_RISE_SECONDS = 0.35
_SHOWER_SECONDS = 4.5


class _CupScreen(InterludeScreen):
    sound: str

    def __init__(
        self, shell: Shell, model: RoomModel, interlude: Interlude, leave: Callable[[], None]
    ) -> None:
        super().__init__(shell, model, interlude, leave)
        self.cup = model.room.cup or Cup((model.room.game,))
        ranked = [(self._rank(s), s) for place in places(self.cup) for s in place]
        self.ranked = ranked[:SEATS]
        shell.audio.play(self.sound)

    def _rank(self, standing: Standing) -> int:
        return 1 + sum(other.total > standing.total for other in self.cup.standings)


class StandingsScreen(_CupScreen):
    verb, sound = "Go on", "cup_standings"

    def draw_subject(self, paint: Painter) -> None:
        cup, games = self.cup, self.model.games
        decor.draw_heading(paint, f"The cup, after {cup.played} of {len(cup.games)}", 326)
        paint.panel(*_TABLE)
        pitch = (_TABLE.width - _NAMES_WIDTH - _TOTAL_WIDTH) // len(cup.games)
        columns = [
            _TABLE.left + _NAMES_WIDTH + pitch * n + pitch // 2 for n in range(len(cup.games))
        ]
        for number, (x, game) in enumerate(zip(columns, cup.games, strict=True)):
            colour = palette.YELLOW if number == cup.played - 1 else palette.MIST
            title = font.truncate(games[game].title, pitch - 4)
            paint.text(title, x, _TABLE.top - 17, colour, align="centre")
        paint.text("Total", _TABLE.right - 36, _TABLE.top - 17, palette.MIST, align="centre")
        for row, (rank, standing) in enumerate(self.ranked):
            self._draw_row(paint, rank, standing, columns, _TABLE.top - 62 - _PITCH * row)
        draw_paragraph(
            paint, self._next(), WIDTH / 2, 76, WIDTH - 20, palette.WHITE, align="centre"
        )

    def _draw_row(
        self, paint: Painter, rank: int, standing: Standing, columns: list[int], y: int
    ) -> None:
        left, colour = _TABLE.left, palette.PLAYER_COLOURS[standing.colour]
        paint.rect(left + 8, y, _TABLE.width - 16, _PITCH - 2, palette.INK, alpha=0.35)
        paint.text(str(rank), left + 22, y + 11, palette.MIST, scale=2, align="centre")
        pose = Pose.CHEERING if rank == 1 else Pose.STANDING
        draw_character(paint, standing.colour, left + 50, y, pose)
        paint.text(font.truncate(standing.name, _NAMES_WIDTH - 68), left + 68, y + 14, colour)
        for x, points in zip(columns, standing.points, strict=False):
            is_new = x == columns[len(standing.points) - 1]
            words = "-" if points is None else f"+{points}" if is_new else str(points)
            paint.text(
                words, x, y + 14, palette.YELLOW if is_new else palette.SILVER, align="centre"
            )
        start, end = _COUNTING_SECONDS
        owed = min(1.0, max(0.0, (end - self.age) / (end - start)))
        total = standing.total - round(owed * (standing.points[-1] or 0))
        paint.text(str(total), _TABLE.right - 36, y + 11, scale=2, align="centre")

    def _next(self) -> str:
        cup = self.cup
        if cup.is_decided:
            return "Next: the podium"
        game = self.model.games[cup.games[cup.played]]
        if cup.played < len(cup.games) - 1:
            return f"Next: {game.title}"
        has_prize = game.head_start and cup.winners
        prize = f". {game.head_start} for {', '.join(cup.winners)}" if has_prize else ""
        return f"The finale: {game.title}{prize}"


class PodiumScreen(_CupScreen):
    verb, sound = "To the lobby", "cup_podium"

    def draw_subject(self, paint: Painter) -> None:
        champions = [standing.name for rank, standing in self.ranked if rank == 1]
        words = (
            f"{' '.join(champions)} wins the cup!" if len(champions) == 1 else "The cup is shared!"
        )
        if not self.shell.preferences.value.calm:
            decor.draw_confetti(paint, self.age % _SHOWER_SECONDS)
        decor.draw_heading(paint, words, 322)
        paint.rect(0, _FLOOR - 4, WIDTH, 4, palette.SLATE)
        # The best in the middle, and the others to the left and right in turn.
        order = [*self.ranked[1::2][::-1], *self.ranked[::2]]
        left = (WIDTH - len(order) * (_STEP_WIDTH + 4) + 4) // 2
        for index, (rank, standing) in enumerate(order):
            self._draw_step(paint, rank, standing, left + index * (_STEP_WIDTH + 4))

    def _draw_step(self, paint: Painter, rank: int, standing: Standing, left: int) -> None:
        waited = self.age - _RISE_SECONDS * (self.ranked[-1][0] - rank)
        risen = min(1.0, max(0.0, waited / _RISE_SECONDS))
        lowest, x = _STEP_HEIGHTS[-1], left + _STEP_WIDTH // 2
        top = _FLOOR + lowest + round((_STEP_HEIGHTS[rank - 1] - lowest) * risen)
        colour = _STEP_COLOURS[rank - 1]
        paint.panel(
            left,
            _FLOOR,
            _STEP_WIDTH,
            top - _FLOOR,
            fill=palette.mix(colour, palette.INK, 0.55),
            edge=colour,
        )
        paint.text(str(rank), x, top - 22, scale=2, align="centre", shadow=palette.INK)
        paint.text(f"{standing.total} points", x, _FLOOR + 8, palette.SILVER, align="centre")
        cheers = rank == 1 and risen == 1
        hop = 8 * abs(math.sin(waited * 4)) if cheers else 0
        draw_character(
            paint,
            standing.colour,
            x,
            top + hop,
            Pose.CHEERING if cheers else Pose.STANDING,
            scale=2,
        )
        name = font.truncate(standing.name, _STEP_WIDTH)
        own = palette.PLAYER_COLOURS[standing.colour]
        paint.text(name, x, top + 86, own, align="centre", outline=palette.INK)
        if cheers:
            paint.sprite("trophy", x + 42, top, anchor=FEET)
