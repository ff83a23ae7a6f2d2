"""The page of one game: the players at the left, the board, and the chat at the right."""

from level5.views import (
    Action,
    Box,
    Chooser,
    Edit,
    Hint,
    Painter,
    Press,
    Widget,
    draw_backdrop,
    draw_paragraph,
    fit,
    hint,
    measure,
    palette,
    truncate,
)
from minigames.othello.rules.board import Side
from minigames.othello.rules.state import Table, Timing, Wish
from minigames.othello.view import words
from minigames.othello.view.board import LARGE
from minigames.othello.view.buttons import TableButtons
from minigames.othello.view.dialogs import GUARD_SECONDS, TakeBackDialog
from minigames.othello.view.feedback import Feedback
from minigames.othello.view.model import ViewModel
from minigames.othello.view.page import SCROLLS, Page
from minigames.othello.view.people import draw_card
from minigames.othello.view.playing import DIRECTIONS, PlayingBoard
from minigames.othello.view.review import ReviewOpener
from minigames.othello.view.stepper import Stepper

NAME_SECONDS = 2.0
BOARD_CORNER = 138, 21

_CARDS = {Side.BLACK: Box(4, 264, 130, 94), Side.WHITE: Box(4, 168, 130, 94)}
_TIMER = Box(4, 136, 130, 30)
_BUTTONS = Box(4, 21, 130)
_BANNER = Box(138, 336, 314)
_ANSWERS = Box(_BANNER.right - 82, _BANNER.bottom, 82)
_HEADING = Box(456, 294, 180, 64)
_STEPPER = Box(456, 270, 180)
_CHAT = Box(456, 21, 180, 247)
_MOST_NAMES_LISTED = 12


class TablePage(Page):
    def __init__(self, model: ViewModel, opener: ReviewOpener, table: Table) -> None:
        super().__init__(model, opener, _CHAT, table)
        self.playing = PlayingBoard(model, table, *BOARD_CORNER, LARGE)
        self._buttons = TableButtons(model, opener, self.playing, _BUTTONS, _ANSWERS)
        self._stepper = Stepper(_STEPPER, self.playing.step)
        self._feedback = Feedback(model, self.playing)
        self._phase: object = None
        self._phase_age = 0.0
        self._asked_on_turn: int | None = None

    @property
    def table(self) -> Table:
        return self.playing.table

    def home(self) -> Widget | None:
        return self.playing if self.table.is_running else self._first_button()

    def back(self) -> bool:
        if self.playing.looks_at is not None and not self.is_chatting:
            self.playing.looks_at = None
        elif self.table.is_running and self.focus is not self.playing:
            self.focus = self.playing
        else:
            return super().back()
        return True

    def press(self, press: Press) -> bool:
        action, playing, is_on_board = press.action, self.playing, self.focus is self.playing
        if action is Action.USE:
            self.focus = self._first_button() if is_on_board else playing
            self.kit.audio.play("move")
        elif action is Action.CONFIRM and not (is_on_board or self.is_chatting):
            if self._phase_age > GUARD_SECONDS:
                self._press_button(press)
        elif is_on_board and action is Action.CONFIRM and not playing.takes(press.device):
            playing.refuse("It is not that controller's turn")
        elif is_on_board and action in DIRECTIONS and not playing.takes(press.device):
            pass
        else:
            return super().press(press)
        return True

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        self.playing.point(x, y)

    def turn_wheel(self, lines: int) -> None:
        self.playing.step(-lines)

    def edit(self, edit: Edit, *, selects: bool = False) -> None:
        if edit is Edit.COPY and not self.is_typing and self.table.moves:
            self.model.copy(self.table.moves)
        else:
            super().edit(edit, selects=selects)

    def update(self, seconds: float) -> None:
        table = self.model.state.table(self.table.number) or self.table
        self.playing.update(table, seconds)
        self._feedback.update(seconds)
        self._stepper.show(len(table.moves[: self.playing.looks_at]), len(table.moves))
        buttons = self._buttons.rows()
        self.rows = [[self.playing], *buttons, self._stepper.buttons, [self.chat.field]]
        self._phase_age += seconds
        if (phase := (table.is_running, table.is_full)) != self._phase:
            self._phase, self._phase_age = phase, 0.0
            if not self.is_chatting:
                self.focus = None
        self._put_request(table)
        super().update(seconds)

    def hints(self) -> list[Hint]:
        if self.is_chatting:
            return self.chat_hints()
        if self.focus is not self.playing:
            return [*super().hints(), hint("Board", Action.USE)]
        steps = [hint("Step", *SCROLLS)] if self.playing.is_live else []
        aside = "Answer" if words.offer_to_us(self.model, self.table) else "Buttons"
        return [*self.playing.hints(), hint(aside, Action.USE), *steps]

    def draw(self, paint: Painter) -> None:
        model, table = self.model, self.table
        draw_backdrop(paint)
        for side, box in _CARDS.items():
            draw_card(paint, model, table, side, box, self.playing.board)
        if table.is_running and table.pace.timing is Timing.TIMER:
            self._draw_timer(paint)
        self._draw_banner(paint)
        self._draw_heading(paint)
        self._stepper.draw(paint)
        super().draw(paint)
        self._feedback.draw(paint)

    def _put_request(self, table: Table) -> None:
        """Once, and not over a line that is being typed: the banner has it meanwhile."""
        offer = words.offer_to_us(self.model, table)
        if not offer or offer.wish is not Wish.TAKE_BACK:
            self._asked_on_turn = None
        elif self._asked_on_turn != table.turn and self.is_on_top and not self.is_chatting:
            self._asked_on_turn = table.turn
            self.model.stage.open(TakeBackDialog(self.model, table, table.players[offer.by].name))

    def _first_button(self) -> Widget | None:
        widgets = (widget for row in self.rows[1:] for widget in row)
        return next((w for w in widgets if w.is_usable and w.takes_focus), self.playing)

    def _press_button(self, press: Press) -> None:
        """During a game, the next press is most likely a move."""
        is_chooser = isinstance(self.focus, Chooser)
        super().press(press)
        if self.playing.is_live and not is_chooser:
            self.focus = self.playing

    def _draw_banner(self, paint: Painter) -> None:
        playing, is_asked = self.playing, words.offer_to_us(self.model, self.table)
        box = _BANNER._replace(width=_BANNER.width - _ANSWERS.width - 2) if is_asked else _BANNER
        width = box.width - 14
        prefix = "" if is_asked or playing.looks_at is None else "Looking back · "
        text, colour = words.status(self.model, self.table, width - measure(prefix))
        if playing.remark and not is_asked:
            text, colour = playing.remark, palette.RED
        elif prefix:
            text, colour = prefix + text, palette.GOLD
        paint.panel(*box, fill=palette.INK)
        draw_paragraph(paint, text, box.middle, box.baseline(), width, colour, align="centre")

    def _draw_timer(self, paint: Painter) -> None:
        ticks, y = self.table.clocks.game, _TIMER.baseline(2)
        paint.panel(*_TIMER, fill=palette.INK)
        paint.text("Ends in", _TIMER.left + 12, _TIMER.baseline(), palette.MIST)
        colour = words.time_colour(ticks)
        paint.text(words.clock(ticks), _TIMER.right - 12, y, colour, scale=2, align="right")

    def _draw_heading(self, paint: Painter) -> None:
        box, table = _HEADING, self.table
        left, width = box.left + 9, box.width - 18
        paint.panel(*box)
        paint.text(truncate(table.name, width), left, box.top - 15, palette.YELLOW)
        paint.sprite("othello_clock", left + 6, box.top - 25, tint=palette.MIST)
        paint.text(words.pace(table.pace), left + 18, box.top - 28, palette.MIST)
        names = [guest.name for guest in self.model.state.observers(table)]
        text = _watching(names, width - 18, int(paint.seconds / NAME_SECONDS))
        colour = palette.PINK if names else palette.MIST
        paint.sprite("eye", left + 6, box.top - 38)
        draw_paragraph(paint, text, left + 18, box.top - 41, width - 18, colour, max_lines=2)


def _watching(names: list[str], width: int, turn: int) -> str:
    """Names that do not fit in two lines take turns at the front."""

    def listing(first: int) -> str:
        shown = (names[first:] + names[:first])[:_MOST_NAMES_LISTED]
        return f"{len(names)} watching: {', '.join(shown)}"

    if not names:
        return "Nobody is watching"
    fits = len(names) <= _MOST_NAMES_LISTED and len(fit(listing(0), width, 3)) <= 2
    return listing(0 if fits else turn % len(names))
