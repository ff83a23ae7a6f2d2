"""The keys, the mouse and the row of buttons, as each task needs them."""

from collections.abc import Sequence
from pathlib import Path

from level5.ui.game_view import Stage
from level5.ui.input.actions import Action
from level5.ui.input.controls import KEYBOARD, Press
from level5.ui.widgets import Box, Button, TextField, Widget
from level5.ui.widgets.base import STEPS
from level5.ui.widgets.hints import Hint, hint
from minigames.wavelength.rules import ending
from minigames.wavelength.rules.cards import MAX_CLUE_LENGTH, has_digits
from minigames.wavelength.rules.commands import Answer, Clue, Redraw
from minigames.wavelength.rules.state import Phase, Wish
from minigames.wavelength.rules.step import may_redraw
from minigames.wavelength.view.chat import TalkPage
from minigames.wavelength.view.hands import Hands
from minigames.wavelength.view.shelf import Shelf
from minigames.wavelength.view.style import BANNER, BUTTONS_Y, HUB, STAGE, angle_at
from minigames.wavelength.view.summary import Summary
from minigames.wavelength.view.table import Task

GUARD_SECONDS = 0.35
"""A double press must not also act for whoever is next."""
NOT_MOVED = "The needle has not moved. Confirm again to leave it there."
NO_DIGITS = "A clue cannot have digits. Say it in words."

_MIDDLE = Box(104, BUTTONS_Y, 220)
_DIAL = Box(0, HUB[1] - 12, STAGE.width, BANNER.bottom - HUB[1] + 12)
_ROUND_STEPS = {Action.UP: -1, Action.DOWN: 1}
_ALONG_THE_ROW = {Action.UP: Action.PREVIOUS, Action.DOWN: Action.NEXT}


class Page(TalkPage):
    notices_top = BANNER.bottom - 2

    def __init__(self, stage: Stage, hands: Hands, shelf: Shelf, summary: Summary) -> None:
        super().__init__(stage)
        self.is_peeking = False
        self._hands, self._shelf, self._summary = hands, shelf, summary
        self._decks = Button(Box(8, BUTTONS_Y, 90), "Decks", shelf.browse)
        self._main = Button(_MIDDLE, "", self._press_main)
        self._side = Button(Box(330, BUTTONS_Y, 90), "", self._press_side)
        self._clue = TextField(
            _MIDDLE,
            limit=MAX_CLUE_LENGTH,
            placeholder="Type your clue",
            verb="Give the clue",
            on_submit=self._give_clue,
        )
        self.rows = [[self._decks, self._main, self._clue, self._side], [self.chat.field]]
        self._device = KEYBOARD
        self._is_dragging = False
        self._turn: object = None
        self._turn_seconds = 0.0

    @property
    def takes_repeats(self) -> bool:
        return self._hands.task is not Task.AIM or self.is_chatting

    def home(self) -> Widget | None:
        """Never Decks or New card, which a stray Enter should not reach."""
        return next((widget for widget in (self._clue, self._main) if widget.is_usable), None)

    def update(self, seconds: float) -> None:
        hands = self._hands
        self._arrange()
        self.follow_chat(hands.table)
        self._turn_seconds += seconds
        if self._turn != (turn := (hands.table.state.deal.number, hands.task)):
            self._turn, self._turn_seconds, self._is_dragging = turn, 0.0, False
            self.focus = self.focus if self.is_chatting else None
        if hands.table.state.phase is not Phase.CLUE:
            self._clue.text = ""
        held = self.kit.controls.held() if self.is_on_top and not self.is_chatting else set()
        hands.glide(held, seconds)
        is_held = any(p.action is Action.USE and hands.is_guides(p.device) for p in held)
        self.is_peeking &= is_held and hands.task is Task.PEEK

    def press(self, press: Press) -> bool:
        hands, action, self._device = self._hands, press.action, press.device
        if self.is_chatting:
            return super().press(press)
        # These two are left untaken, so that they count as held.
        if action in STEPS and hands.task is Task.AIM:
            hands.tap(press)
            self.focus = None
            return False
        if action is Action.USE:
            self.is_peeking |= hands.is_guides(press.device)
            return False
        if action in _ROUND_STEPS and hands.task is Task.REVIEW:
            self._summary.step(_ROUND_STEPS[action])
            return True
        if not self.focus and action in (*_ALONG_THE_ROW, Action.NEXT, Action.PREVIOUS):
            self.focus = self._spare_button()
            self.kit.audio.play("move")
            return True
        return super().press(press._replace(action=_ALONG_THE_ROW.get(action, action)))

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        self._summary.point(x, y)

    def click(self, x: float, y: float) -> None:
        self._device, self._is_dragging = KEYBOARD, _DIAL.contains(x, y)
        self.is_peeking = self._is_dragging
        super().click(x, y)
        if self._is_dragging:
            self.drag(x, y)

    def drag(self, x: float, y: float) -> None:
        if self._is_dragging:
            self._hands.place(KEYBOARD, angle_at(x, y))
        else:
            super().drag(x, y)

    def drop(self, paths: Sequence[Path]) -> bool:
        return self._shelf.drop(paths)

    def hints(self) -> list[Hint]:
        if self.is_chatting:
            return super().hints()
        task = self._hands.task
        hints = {
            Task.AIM: [hint("Aim", Action.LEFT, Action.RIGHT)],
            Task.PEEK: [hint("Hold to peek", Action.USE)],
            Task.REVIEW: [hint("Rounds", Action.UP, Action.DOWN)],
        }.get(task, [])
        hints += self.focus.hints() if self.focus else []
        if task is Task.REVIEW and self._decks.is_usable:
            hints.append(hint("Choose", Action.LEFT, Action.RIGHT))
        elif spare := self._spare_button():
            is_home = self.focus is self.home()
            hints.append(hint(spare.label if is_home else "Next button", Action.DOWN))
        return hints + super().hints()

    def _spare_button(self) -> Button | None:
        """Where a first step leads, from the middle of the row or from nowhere."""
        return next((button for button in (self._side, self._decks) if button.is_usable), None)

    def _arrange(self) -> None:
        table, task = self._hands.table, self._hands.task
        state, main, side = table.state, self._main, self._side
        self._clue.is_shown = task is Task.WRITE
        self._decks.is_shown = side.is_shown = bool(table.seats)
        main.is_shown = bool(table.seats) and task is not Task.WRITE
        main.label, main.is_enabled = "Confirm placement", task is Task.AIM
        side.label, side.is_enabled = "New card", table.has_guide and may_redraw(state)
        if task is Task.REVIEW and not ending.offers_rematch(state):
            main.label, main.is_enabled, side.is_shown = "Continue", True, False
        elif task is Task.REVIEW:
            is_asked = any(p.seat in table.seats and p.wish is Wish.REMATCH for p in state.players)
            main.label = "Waiting for the others" if is_asked else "Rematch"
            main.is_enabled = not is_asked
            side.label, side.is_enabled = "Lobby", True
        elif task is Task.PEEK:
            main.label, main.is_enabled = "Done peeking", True
        elif table.is_shared:
            side.label, side.is_enabled = "Peek again", task is not Task.WAIT

    def _press_main(self) -> None:
        hands = self._hands
        if self._turn_seconds < GUARD_SECONDS:
            return
        if hands.task is Task.PEEK:
            hands.has_peeked = True
        elif hands.task is Task.REVIEW:
            is_offered = ending.offers_rematch(hands.table.state)
            self.stage.send(Answer(Wish.REMATCH if is_offered else Wish.LOBBY))
        elif hands.hesitates(self._device):
            self.stage.notices.tell(NOT_MOVED)
        elif lock := hands.lock(self._device):
            self.stage.send(lock)
            # A player with a device of their own need not wait for the one who has just locked.
            is_passed_on = hands.seat_of(self._device) is not None
            self._turn_seconds = 0.0 if is_passed_on else self._turn_seconds

    def _press_side(self) -> None:
        hands = self._hands
        if hands.task is Task.REVIEW:
            self.stage.send(Answer(Wish.LOBBY))
        elif hands.table.is_shared and hands.has_peeked:
            hands.has_peeked = False
        elif self._turn_seconds >= GUARD_SECONDS:
            self.stage.send(Redraw(hands.table.state.deal.number))

    def _give_clue(self) -> None:
        clue = self._clue.text.strip()
        self.kit.audio.play("confirm" if clue and not has_digits(clue) else "error")
        if has_digits(clue):
            self.stage.notices.warn(NO_DIGITS)
        elif clue:
            self.stage.send(Clue(self._hands.table.state.deal.number, clue))
