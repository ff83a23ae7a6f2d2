"""The lobby's game: the leader picks it from pictures, and the others wish for one there."""

from collections.abc import Callable
from functools import partial

from level5.app.screens.posters import Poster, PosterButton, posters
from level5.app.session.room_model import RoomModel
from level5.party import history
from level5.party.commands import Wish
from level5.party.room import Room, Seat
from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.render import palette
from level5.ui.render.characters import Pose, draw_character
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import STEPS, Box, Button, Dialog, Kit, Look
from level5.ui.widgets.hints import Hint, hint

COLUMNS = 5

_TILE = Box(0, 0, 120, 172)
_WISHER_PITCH = 22


def wishers(room: Room, game: str) -> list[Seat]:
    return [seat for seat in room.taken.values() if seat.wish == game]


def draw_heart(paint: Painter, seat: Seat, x: float, y: float) -> None:
    paint.sprite("wish", x, y + 3, coat=palette.PLAYER_COATS[seat.colour])


def wish_for_next(model: RoomModel, seat: int) -> None:
    """For a sofa partner, who has no focus to move: each game in turn, and then none."""
    ring = ["", *posters(model.games)]
    model.send(Wish(seat, ring[(ring.index(model.room.taken[seat].wish) + 1) % len(ring)]))


class GameButton(Button):
    """It shows what is next, and opens the pictures. The leader's Left and Right also change it."""

    def __init__(
        self, box: Box, model: RoomModel, pick: Callable[[str], None], on_press: Callable[[], None]
    ) -> None:
        super().__init__(box, "Game", on_press)
        self._model, self._pick, self._posters = model, pick, posters(model.games)

    def act(self, action: Action, kit: Kit) -> bool:
        if action not in STEPS or not self._model.leads:
            return super().act(action, kit)
        ring = list(self._posters)
        kit.audio.play("move")
        self._pick(ring[(ring.index(history.choice(self._model.room)) + STEPS[action]) % len(ring)])
        return True

    def hints(self) -> list[Hint]:
        if self._model.leads:
            return [hint("Change", *STEPS), hint("All games", Action.CONFIRM)]
        return [hint("Wish for a game", Action.CONFIRM)]

    def draw(self, paint: Painter, look: Look) -> None:
        box, model = self.box, self._model
        look = Look.PLAIN if look is Look.DISABLED else look
        poster, left = self._posters[history.choice(model.room)], box.left + 55
        self.draw_frame(paint, look)
        poster.draw(paint, box.left + 26, box.bottom + box.height // 2, 0.5)
        draw_paragraph(paint, poster.title, left, box.top - 12, box.right - left - 4, look.ink)
        words = "Change game" if model.leads else "Wish for a game" if model.seats else "is next"
        paint.text(words, left, box.bottom + 6, palette.SILVER)


class _Tile(PosterButton):
    def __init__(
        self, box: Box, poster: Poster, on_press: Callable[[], object], model: RoomModel, game: str
    ) -> None:
        super().__init__(box, poster, on_press)
        self._model, self._game = model, game

    @property
    def wished_by(self) -> str:
        return ", ".join(seat.name for seat in wishers(self._model.room, self._game))

    def hints(self) -> list[Hint]:
        model = self._model
        is_own = (
            model.sofa.main is not None and model.room.taken[model.sofa.main].wish == self._game
        )
        words = "Pick" if model.leads else "Take the wish back" if is_own else "Wish for it"
        return [hint(words, Action.CONFIRM)]

    def draw(self, paint: Painter, look: Look) -> None:
        super().draw(paint, look)
        box, room = self.box, self._model.room
        at, width = (box.middle, box.top - 83), box.width - 16
        draw_paragraph(paint, self.poster.blurb, *at, width, max_lines=3, align="centre")
        if history.choice(room) == self._game:
            paint.rect(box.left + 12, box.top - 18, 30, 13, palette.INK)
            paint.text("Next", box.left + 27, box.top - 15, palette.GREEN, align="centre")
        seats = wishers(room, self._game)
        for place, seat in enumerate(seats):
            x = box.middle + _WISHER_PITCH * (place - (len(seats) - 1) / 2)
            draw_character(paint, seat.colour, x, box.bottom + 6, Pose.CHEERING)
            draw_heart(paint, seat, x, box.bottom + 48)


class GamePicker(Dialog):
    def __init__(self, kit: Kit, model: RoomModel, pick: Callable[[str], None]) -> None:
        super().__init__(kit, "", 632, 298)
        self._model, self._pick, self._first = model, pick, 0
        box = _TILE._replace(bottom=self.box.top - 42 - _TILE.height)
        self._tiles = {
            game: _Tile(box, poster, partial(self._choose, game), model, game)
            for game, poster in posters(model.games).items()
        }
        back = Button(Box.centred(self.box.bottom + 12, 110), "Back", self.close, sound="back")
        self.rows = [list(self._tiles.values()), [back]]
        self._turn_to(list(self._tiles).index(history.choice(model.room)))
        self.update(0.0)

    def press(self, press: Press) -> bool:
        if press.action not in STEPS or self.focus not in self.rows[0]:
            return super().press(press)
        self._turn_to((self._index() + STEPS[press.action]) % len(self._tiles))
        self.forget_mouse()
        self.kit.audio.play("move")
        return True

    def scroll(self, lines: int) -> None:
        self._turn_to(max(0, min(len(self._tiles) - 1, self._index() - lines)))

    def update(self, seconds: float) -> None:
        self.title = "Pick a game" if self._model.leads else "What would you like?"

    def hints(self) -> list[Hint]:
        own = self.focus.hints() if self.focus in self.rows[0] and self.focus else []
        return [hint("Choose", *STEPS), *own, hint("Back", Action.BACK)]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        box, model = self.box, self._model
        write = partial(draw_paragraph, paint, x=box.middle, width=box.width - 20, align="centre")
        if isinstance(tile := self.hovered() or self.focus, _Tile) and tile.wished_by:
            words = f"Wished for by {tile.wished_by}"
            write(words, y=box.bottom + 69, colour=palette.PINK, max_lines=2)
        words = f"{model.name_of(model.room.leader)} picks the game, and sees your wish."
        words = "Hearts show what the others would like." if model.leads else words
        write(words, y=box.bottom + 43, colour=palette.MIST)
        if self._first > 0:
            paint.sprite("arrow_left", box.left + 16, box.top - 22)
        if self._first + COLUMNS < len(self._tiles):
            paint.sprite("arrow_right", box.right - 16, box.top - 22)

    def _index(self) -> int:
        return next((n for n, tile in enumerate(self.rows[0]) if tile is self.focus), self._first)

    def _turn_to(self, index: int) -> None:
        self._first, pitch = max(index - COLUMNS + 1, min(self._first, index)), _TILE.width + 3
        left = self.box.middle - (min(COLUMNS, len(self._tiles)) * pitch - 3) // 2
        for place, tile in enumerate(self.rows[0], start=-self._first):
            tile.is_shown = 0 <= place < COLUMNS
            tile.box = tile.box._replace(left=left + place * pitch)
        self.focus = self.rows[0][index]

    def _choose(self, game: str) -> None:
        model, seat = self._model, self._model.sofa.main
        if model.leads and game != history.choice(model.room):
            self._pick(game)
        elif not model.leads and seat is not None:
            model.send(Wish(seat, "" if model.room.taken[seat].wish == game else game))
        self.close()
