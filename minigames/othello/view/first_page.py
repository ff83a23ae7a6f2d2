"""The first page: name a game, then play it or observe it."""

from level5.party import MAX_NAME_LENGTH, plain
from level5.views import (
    Box,
    Button,
    Hint,
    Painter,
    Press,
    Question,
    TextField,
    Widget,
    draw_backdrop,
    draw_paragraph,
    palette,
)
from minigames.othello.rules.commands import Join, Observe
from minigames.othello.rules.state import MAX_GAME_NAME_LENGTH, MAX_TABLES, Guest, Table
from minigames.othello.view.board import LARGE, WHITE_FRAME
from minigames.othello.view.game_list import GameList
from minigames.othello.view.model import ViewModel
from minigames.othello.view.page import Page
from minigames.othello.view.people import draw_figure
from minigames.othello.view.review_opener import ReviewOpener

TITLE_FLIP_SECONDS = 2.4

_FORM = Box(6, 132, 302, 226)
_CHAT = Box(6, 21, 302, 108)
_GAMES = Box(312, 21, 322, 337)
_LIST = Box(_GAMES.left + 7, _GAMES.bottom + 72, _GAMES.width - 12, 240)
_MOST_FIGURES = 11


class FirstPage(Page):
    def __init__(self, model: ViewModel, opener: ReviewOpener) -> None:
        super().__init__(model, opener, _CHAT, model.stage.say, " with the room")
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
        self._list = GameList(model, _LIST, self._named, self._choose, self._enter)
        row = Box(_GAMES.left + 8, _GAMES.bottom + 8, 151)
        saved = Button(row, "Review saved games", opener.open_saved)
        paste = Button(row._replace(left=row.right + 4), "Review a pasted game", opener.paste)
        self.rows = [
            [self.name],
            [self.username],
            [self._play_button, observe, self._list],
            [saved, paste],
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
        self.chat.show(self.model.scene.chat)
        self.name.placeholder = self._suggestion()
        if not self._is_named and self.name.text != self.name.placeholder:
            self.name.text = self.name.placeholder
            self.name.editor.select_all()
        table = state.table_named(self._asked_for) if self._asked_for else None
        if table and table.is_full:  # Someone else's command was sealed first.
            self._asked_for = None
            self._offer_to_observe(table)

    def hints(self) -> list[Hint]:
        return self.chat_hints() if self.is_chatting else super().hints()

    def draw(self, paint: Painter) -> None:
        draw_backdrop(paint)
        paint.panel(*_FORM)
        _draw_title(paint, 0 if self.model.scene.is_calm else paint.seconds)
        at = _FORM.middle, _FORM.bottom + 30
        draw_paragraph(paint, self._advice(), *at, 270, palette.MIST, max_lines=2, align="centre")
        self._draw_games(paint)
        self.chat.draw(paint)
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
