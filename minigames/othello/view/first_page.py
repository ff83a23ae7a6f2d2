"""The first page: name a game or pick it from the list, then play it or observe it."""

from collections.abc import Callable, Sequence

from level5.party import MAX_NAME_LENGTH, plain
from level5.views import (
    Action,
    Box,
    Button,
    Hint,
    Kit,
    Look,
    Painter,
    Press,
    Question,
    TextField,
    Widget,
    draw_backdrop,
    draw_paragraph,
    hint,
    palette,
    truncate,
)
from minigames.othello.rules.board import SIDE, Side, squares_in
from minigames.othello.rules.commands import Join, Observe
from minigames.othello.rules.state import MAX_GAME_NAME_LENGTH, MAX_TABLES, Guest, Table
from minigames.othello.view import words
from minigames.othello.view.board import COIN_COLOURS, LARGE, WHITE_FRAME
from minigames.othello.view.dialogs import go_to_lobby
from minigames.othello.view.model import ViewModel
from minigames.othello.view.page import Page
from minigames.othello.view.people import draw_figure, name_colour
from minigames.othello.view.review import ReviewOpener

TITLE_FLIP_SECONDS = 2.4

_FORM = Box(6, 132, 302, 226)
_CHAT = Box(6, 21, 302, 108)
_GAMES = Box(312, 21, 322, 337)
_LIST = Box(_GAMES.left + 7, _GAMES.bottom + 72, _GAMES.width - 12, 240)
_MOST_FIGURES = 11
_PITCH = 48
_CELL = 5
_STEPS = {Action.UP: -1, Action.DOWN: 1}


class FirstPage(Page):
    def __init__(self, model: ViewModel, opener: ReviewOpener) -> None:
        super().__init__(model, opener, _CHAT, None)
        left, top = _FORM.left + 84, _FORM.top - 112
        self._is_named = False
        """Whether the player has chosen the game's name. Until then it follows what is open."""
        self._asked_for: str | None = None
        self.name = TextField(
            Box(left, top, 204), "Game name", limit=MAX_GAME_NAME_LENGTH, on_change=self._keep_name
        )
        username = model.guest.name if model.guest else ""
        self.username = TextField(
            Box(left, top - 26, 204), "Username", limit=MAX_NAME_LENGTH, text=username
        )
        row = Box(_FORM.left + 14, top - 64, 135, 30)
        self._play_button = Button(row, "Play the game", self._play)
        observe = Button(row._replace(left=row.right + 4), "Observe the game", self._observe)
        self._list = _GameList(model, _LIST, self._named, self._choose, self._enter)
        row = Box(_GAMES.left + 8, _GAMES.bottom + 8, 120)
        saved = Button(row, "Review saved games", opener.open_saved)
        row = row._replace(left=row.right + 3, width=130)
        paste = Button(row, "Review a pasted game", opener.paste)
        row = row._replace(left=row.right + 3, width=50)
        lobby = Button(row, words.lobby(model), lambda: go_to_lobby(model))
        self.rows = [
            [self.name],
            [self.username],
            [self._play_button, observe, self._list],
            [saved, paste, lobby],
            [self.chat.field],
        ]

    def home(self) -> Widget:
        return self._play_button

    def back(self) -> bool:
        if was_elsewhere := self.focus is not self.home():
            self.focus = None
        return was_elsewhere

    def press(self, press: Press) -> bool:
        is_taken = super().press(press)
        if self.focus is self._list and not self._named():
            self._list.choose(0)
        return is_taken

    def turn_wheel(self, lines: int) -> None:
        self._list.scroll(-lines)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        state = self.model.state
        self._list.is_enabled = bool(state.tables)
        self.name.placeholder = self._suggestion()
        if not self._is_named and self.name.text != self.name.placeholder:
            self.name.text = self.name.placeholder
            self.name.editor.select_all()
        table = state.table_named(self._asked_for) if self._asked_for else None
        if table and table.is_full:  # Someone else's command was sealed first.
            self._asked_for = None
            self._offer_to_observe(table)

    def draw(self, paint: Painter) -> None:
        draw_backdrop(paint)
        paint.panel(*_FORM)
        _draw_title(paint, 0 if self.model.scene.is_calm else paint.seconds)
        at = _FORM.middle, _FORM.bottom + 30
        draw_paragraph(paint, self._advice(), *at, 270, palette.MIST, max_lines=2, align="centre")
        self._draw_games(paint)
        super().draw(paint)

    @property
    def _wanted(self) -> str:
        return plain(self.name.text, MAX_GAME_NAME_LENGTH) or self._suggestion()

    @property
    def _undecided(self) -> list[Guest]:
        return [guest for guest in self.model.state.guests if guest.table is None]

    def _suggestion(self) -> str:
        """An open game; else a new one, if anyone is left to play it with; else one to observe."""
        state = self.model.state
        if table := state.open_table:
            return table.name
        is_odd = state.tables and sum(not guest.is_away for guest in self._undecided) < 2
        return state.tables[0].name if is_odd else state.fresh_name()

    def _named(self) -> Table | None:
        return self.model.state.table_named(self._wanted)

    def _keep_name(self, text: str) -> None:
        self._is_named = True

    def _choose(self, table: Table) -> None:
        self.name.text, self._is_named = table.name, True

    def _enter(self) -> None:
        table = self._named()
        if table and table.is_full:
            self._observe()
        else:
            self._play()

    def _play(self) -> None:
        if (table := self._named()) and table.is_full:
            self._offer_to_observe(table)
        else:
            self._send(Join(self._wanted, self.username.text))

    def _observe(self) -> None:
        self._send(Observe(self._wanted, self.username.text))

    def _send(self, command: Join | Observe) -> None:
        state = self.model.state
        if command.name and not state.table_named(command.name) and len(state.tables) >= MAX_TABLES:
            self.model.complain(f"A room holds {MAX_TABLES} games at most. Join one of them.")
            return
        self._asked_for = command.name if isinstance(command, Join) else None
        self.model.send(command)

    def _offer_to_observe(self, table: Table) -> None:
        black, white = table.players
        text = f"{black.name} and {white.name} are playing {table.name}. You can watch and chat."
        answers = {
            "Observe": lambda: self._send(Observe(table.name, self.username.text)),
            "Play another": lambda: self._send(Join("", self.username.text)),
            "Cancel": None,
        }
        self.kit.audio.play("error")
        self.model.stage.open(Question(self.kit, "The game is full", text, answers))

    def _advice(self) -> str:
        if not (table := self._named()):
            return "A new game. A friend joins it by its name, or you can play the CPU."
        if table.is_full:
            return "This game has its two players. Observe it, or type another name."
        return f"{table.players[0].name} waits for an opponent." if table.players else "It is open."

    def _draw_games(self, paint: Painter) -> None:
        box, count = _GAMES, len(self.model.state.tables)
        paint.panel(*box)
        paint.text("Games in this room", box.left + 10, box.top - 16, palette.SILVER)
        paint.text(str(count), box.right - 12, box.top - 16, palette.MIST, align="right")
        if not count:
            paint.sprite("othello_lesson_trap", box.middle, _LIST.bottom + 140)
            at = box.middle, _LIST.bottom + 88
            paint.text(
                "None yet. Play the game to open the first.", *at, palette.MIST, align="centre"
            )
        guests, y = self._undecided, box.bottom + 34
        for number, guest in enumerate(guests[:_MOST_FIGURES]):
            colour = self.model.colour_in(min(guest.seats, default=None))
            x = box.right - 22 - 22 * number
            draw_figure(paint, colour, x, y, flip=True, alpha=0.35 if guest.is_away else 1.0)
        paint.text(f"{len(guests)} choosing", box.left + 10, y + 6, palette.MIST)


def _draw_title(paint: Painter, seconds: float) -> None:
    """Its two Os are coins, which trade colours now and then."""
    x, y = _FORM.middle, _FORM.top - 50
    paint.panel(x - 112, y - 12, 224, 52, fill=palette.MOSS, edge=palette.BROWN)
    half = paint.text("THELL", x, y, scale=4, align="centre", shadow=palette.INK) // 2
    turns, share = divmod(seconds / TITLE_FLIP_SECONDS, 1)
    turned = min(1.0, share * 8)
    for side, across in enumerate((-1, 1)):
        frame = round(WHITE_FRAME * (turned if (turns + side) % 2 else 1 - turned))
        at = x + across * (half + 20), y + 13 + 16 * turned * (1 - turned)
        paint.sprite(LARGE.coin, *at, frame=frame)
    paint.text(
        "Trap their coins to flip them. Most coins wins.", x, y - 25, palette.SILVER, align="centre"
    )


class _GameList(Widget):
    """Each game has a tiny picture of its board. Choosing one names it in the form."""

    def __init__(
        self,
        model: ViewModel,
        box: Box,
        read: Callable[[], Table | None],
        write: Callable[[Table], object],
        on_confirm: Callable[[], object],
    ) -> None:
        super().__init__(box)
        self._model, self._read, self._write, self._on_confirm = model, read, write, on_confirm
        self._first = 0
        self._rows = box.height // _PITCH

    @property
    def _tables(self) -> Sequence[Table]:
        return self._model.state.tables

    def scroll(self, rows: int) -> None:
        self._first = max(0, min(self._first + rows, len(self._tables) - self._rows))

    def choose(self, index: int) -> None:
        self._write(self._tables[index])
        self._first = min(index, max(self._first, index - self._rows + 1))

    def act(self, action: Action, kit: Kit) -> bool:
        chosen = self._read()
        if action is Action.CONFIRM and chosen:
            kit.audio.play("confirm")
            self._on_confirm()
            return True
        index = self._tables.index(chosen) + _STEPS.get(action, 0) if chosen else 0
        if action not in _STEPS or not 0 <= index < len(self._tables):
            return False
        self.choose(index)
        kit.audio.play("move")
        return True

    def click(self, x: float, y: float, kit: Kit) -> None:
        index = self._first + min(self._rows - 1, int(self.box.top - y) // _PITCH)
        if index < len(self._tables):
            self.choose(index)
            kit.audio.play("move")

    def hints(self) -> list[Hint]:
        chosen = self._read()
        return [hint("Observe" if chosen.is_full else "Play", Action.CONFIRM)] if chosen else []

    def draw(self, paint: Painter, look: Look) -> None:
        self.scroll(0)
        chosen, box, total = self._read(), self.box, len(self._tables)
        for row, table in enumerate(self._tables[self._first : self._first + self._rows]):
            line = Box(box.left, box.top - _PITCH * (row + 1), box.width - 6, _PITCH - 1)
            edge = palette.YELLOW if look is Look.FOCUSED else palette.MIST
            paint.panel(*line, fill=palette.DUSK, edge=edge if table is chosen else palette.DUSK)
            _draw_thumbnail(paint, table, line.left + 6, line.top - 4)
            self._draw_words(paint, table, line)
        if total > self._rows:
            length = self._rows * _PITCH
            thumb = max(6, length * self._rows // total)
            drop = (length - thumb) * self._first // (total - self._rows)
            paint.rect(box.right - 4, box.top - length, 3, length, palette.DUSK)
            paint.rect(box.right - 4, box.top - drop - thumb, 3, thumb, palette.MIST)

    def _draw_words(self, paint: Painter, table: Table, line: Box) -> None:
        left, right = line.left + 54, line.right - 9
        paint.text(truncate(table.name, 130), left, line.top - 14, palette.YELLOW)
        state = f"Move {len(table.moves) + 1}" if table.is_running else "Finished"
        state, colour = (state, palette.SILVER) if table.is_full else ("Open", palette.GREEN)
        paint.text(state, right, line.top - 14, colour, align="right")
        paint.text(words.pace(table.pace), right, line.top - 27, palette.MIST, align="right")
        if watching := len(self._model.state.observers(table)):
            paint.text(f"{watching} watching", right, line.top - 39, palette.PINK, align="right")
        for side in Side:
            y = line.top - 27 - 12 * side
            if side >= len(table.players):
                paint.text("Empty chair", left, y, palette.MIST)
                continue
            player, indent = table.players[side], 28 * table.is_full
            if table.is_full:
                paint.sprite("othello_dot", left + 4, y + 3, tint=COIN_COLOURS[side])
                paint.text(str(table.position.score(side)), left + 23, y, align="right")
            draw_paragraph(
                paint, player.name, left + indent, y, 110, name_colour(self._model, player)
            )


def _draw_thumbnail(paint: Painter, table: Table, left: int, top: int) -> None:
    span = SIDE * _CELL
    paint.rect(left - 1, top - span, span + 1, span + 1, palette.MOSS)
    for side in Side:
        for square in squares_in(table.position.coins(side)):
            row, column = divmod(square, SIDE)
            at = left + column * _CELL, top - (row + 1) * _CELL + 1
            paint.rect(*at, _CELL - 1, _CELL - 1, COIN_COLOURS[side])
