"""The picture that stands for a game, wherever one is chosen or announced."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from level5.party import Game
from level5.party.room import THE_CUP
from level5.ui.render import palette, sprites
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, Look

POSTER_WIDTH = 96
POSTER_HEIGHT = 52

_FRAMES_PER_SECOND = 2


class Poster(NamedTuple):
    picture: str
    title: str
    blurb: str

    @classmethod
    def of(cls, game: Game[Any]) -> "Poster":
        picture = game.picture or (game.lessons[0].picture if game.lessons else "poster_unknown")
        return cls(picture, game.title, game.blurb)

    def draw(
        self, paint: Painter, x: float, y: float, scale: float = 1, *, moves: bool = False
    ) -> None:
        """With its middle at (x, y). A picture that is too large is shrunk to fit."""
        width, height = POSTER_WIDTH * scale, POSTER_HEIGHT * scale
        art = sprites.library()[self.picture]
        paint.rect(x - width / 2, y - height / 2, width, height, palette.DUSK)
        frame = int(paint.seconds * _FRAMES_PER_SECOND) if moves else 0
        fitted = min(scale, width / art.width, height / art.height)
        paint.sprite(self.picture, x, y, frame=frame, scale=fitted)


CUP_POSTER = Poster("poster_cup", "The cup", "Several games in a row, for points and a podium")


def posters(games: Mapping[str, Game[Any]]) -> dict[str, Poster]:
    """Of all that a room can play, by id."""
    return {name: Poster.of(game) for name, game in games.items()} | {THE_CUP: CUP_POSTER}


class PosterButton(Button):
    """The picture at the top of its box, and the title under it."""

    def __init__(self, box: Box, poster: Poster, on_press: Callable[[], object]) -> None:
        super().__init__(box, poster.title, on_press)
        self.poster = poster

    def draw(self, paint: Painter, look: Look) -> None:
        box = self.box
        paint.panel(*box, edge=look.edge)
        y = box.top - 5 - POSTER_HEIGHT // 2
        self.poster.draw(paint, box.middle, y, moves=look is not Look.PLAIN)
        at = box.middle, box.top - POSTER_HEIGHT - 16
        draw_paragraph(paint, self.label, *at, box.width - 8, look.ink, align="centre")
