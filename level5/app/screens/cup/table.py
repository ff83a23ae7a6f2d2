"""The cup's table: each player's points in each game, and their total."""

from collections.abc import Mapping
from typing import Any

from level5.party import SEATS, Game
from level5.party.cup import places
from level5.party.room import Cup, PastCup, Standing
from level5.ui.render import font, palette
from level5.ui.render.characters import Pose, draw_character
from level5.ui.render.painter import Painter
from level5.ui.widgets import Box, Button, Dialog, Kit

PITCH = 35

_NAMES_WIDTH = 196
_TOTAL_WIDTH = 62


def ranked(cup: Cup | PastCup) -> list[tuple[int, Standing]]:
    """As many as a table has rows for, each with its place."""
    rows: list[tuple[int, Standing]] = []
    for tied in places(cup):
        rows += [(len(rows) + 1, standing) for standing in tied]
    return rows[:SEATS]


def draw_table(
    paint: Painter,
    box: Box,
    cup: Cup | PastCup,
    games: Mapping[str, Game[Any]],
    *,
    newest: int | None = None,
    uncounted: float = 0.0,
) -> None:
    """The `newest` game's column stands out, and that share of it is not yet in the totals."""
    pitch = (box.width - _NAMES_WIDTH - _TOTAL_WIDTH) // len(cup.games)
    columns = [box.left + _NAMES_WIDTH + pitch * n + pitch // 2 for n in range(len(cup.games))]
    for number, (x, name) in enumerate(zip(columns, cup.games, strict=True)):
        title = games[name].title if name in games else ""
        if not 0 < font.measure(title) <= pitch - 4:
            title = f"Game {number + 1}"
        colour = palette.YELLOW if number == newest else palette.MIST
        paint.text(title, x, box.top - 17, colour, align="centre")
    paint.text("Total", box.right - 36, box.top - 17, palette.MIST, align="centre")
    for row, (rank, standing) in enumerate(ranked(cup)):
        y, total = box.top - 59 - PITCH * row, standing.total
        draw_player(paint, box, rank, standing, y)
        for number, (x, points) in enumerate(zip(columns, standing.points, strict=False)):
            words, colour = "-" if points is None else str(points), palette.SILVER
            if number == newest and points is not None:
                words, colour = f"+{points}", palette.YELLOW
                total -= round(uncounted * points)
            paint.text(words, x, y + 14, colour, align="centre")
        paint.text(str(total), box.right - 36, y + 11, scale=2, align="centre")


def draw_player(paint: Painter, box: Box, rank: int | None, standing: Standing, y: int) -> None:
    left, colour = box.left, palette.PLAYER_COLOURS[standing.colour]
    paint.rect(left + 8, y, box.width - 16, PITCH - 2, palette.INK, alpha=0.35)
    paint.text(str(rank or "-"), left + 22, y + 11, palette.MIST, scale=2, align="centre")
    pose = Pose.CHEERING if rank == 1 else Pose.STANDING
    draw_character(paint, standing.colour, left + 50, y, pose, numbered=False)
    paint.text(font.truncate(standing.name, _NAMES_WIDTH - 68), left + 68, y + 14, colour)


class FinalTableDialog(Dialog):
    def __init__(self, kit: Kit, cup: PastCup, games: Mapping[str, Game[Any]]) -> None:
        super().__init__(kit, "The cup's final table", 610, 102 + PITCH * len(ranked(cup)))
        self._cup, self._games = cup, games
        back = Button(Box.centred(self.box.bottom + 12, 110), "Back", self.close, sound="back")
        self.rows = [[back]]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        draw_table(paint, self.box._replace(height=self.box.height - 34), self._cup, self._games)
