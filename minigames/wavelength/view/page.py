"""The keys, the mouse, the chat and the row of buttons, as each task needs them."""

from collections.abc import Sequence
from pathlib import Path

from level5.views import (
    KEYBOARD,
    Action,
    Box,
    Button,
    ChatPage,
    Hint,
    Press,
    Stage,
    TextField,
    Widget,
    hint,
)
from minigames.wavelength.rules import rounds
from minigames.wavelength.rules.cards import MAX_CLUE_LENGTH, has_digits
from minigames.wavelength.rules.commands import Answer, Clue, Redraw
from minigames.wavelength.rules.state import Phase, Wish
from minigames.wavelength.rules.step import is_silenced, may_redraw
from minigames.wavelength.view.deck_picker import DeckPicker
from minigames.wavelength.view.input import TURNS, LocalInput
from minigames.wavelength.view.model import Task, ViewModel
from minigames.wavelength.view.style import BANNER, BUTTONS_Y, CHAT, HUB, STAGE, angle_at
from minigames.wavelength.view.summary import Summary

GUARD_SECONDS = 0.35
"""A double press must not also act for whoever is next."""
NOT_MOVED = "The needle has not moved. Press {key} again to leave it there."
LINE_KEPT = "The Guide cannot chat until the lock. Your line is kept."
LINE_IS_CLUE = "You are the Guide now. The last line that you send stands as your clue."
NO_DIGITS = "A clue cannot have digits. Say it in words."

_MIDDLE = Box(104, BUTTONS_Y, 220)
_DIAL = Box(0, HUB[1] - 12, STAGE.width, BANNER.bottom - HUB[1] + 12)
_ROUND_STEPS = {Action.UP: -1, Action.DOWN: 1}
_ALONG_THE_ROW = {Action.UP: Action.PREVIOUS, Action.DOWN: Action.NEXT}


class Page(ChatPage):
    notices_top = BANNER.bottom - 2

    def __init__(self, stage: Stage, local: LocalInput, summary: Summary) -> None:
        super().__init__(stage.kit, CHAT, self._say_if_allowed)
        self.stage, self.is_peeking = stage, False
        self.chat.field.is_shown = stage.is_online
        self._local, self._picker, self._summary = local, DeckPicker(stage, local), summary
        self._decks = Button(Box(8, BUTTONS_Y, 90), "Decks", self._picker.browse)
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
        return self._local.task is not Task.AIM or self.is_chatting

    def home(self) -> Widget | None:
        """Never Decks or New card, which a stray Enter should not reach."""
        return next((widget for widget in (self._clue, self._main) if widget.is_usable), None)

    def update(self, seconds: float) -> None:
        local = self._local
        self._arrange()
        self._follow_chat(local.model)
        self._turn_seconds += seconds
        if self._turn != (turn := (local.model.state.deal.number, local.task)):
            self._turn, self._turn_seconds, self._is_dragging = turn, 0.0, False
            if not self.is_chatting:
                self.focus = None
            elif local.task is Task.GUIDE and self.chat.field.text:
                self.stage.notices.tell(LINE_IS_CLUE)
        if local.model.state.phase is not Phase.CLUE:
            self._clue.text = ""
        held = self.kit.controls.held() if self.is_on_top and not self.is_chatting else set()
        local.glide(held, seconds)
        is_held = any(p.action is Action.USE and local.is_guides(p.device) for p in held)
        self.is_peeking &= is_held and local.task is Task.PEEK

    def press(self, press: Press) -> bool:
        local, action, self._device = self._local, press.action, press.device
        if self.is_chatting:
            return super().press(press)
        # These two are left untaken, so that they count as held.
        if action in TURNS and local.task is Task.AIM:
            local.tap(press)
            self.focus = None
            return False
        if action is Action.USE:
            self.is_peeking |= local.is_guides(press.device)
            return False
        if action in _ROUND_STEPS and local.task is Task.REVIEW:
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
            self._local.place(KEYBOARD, angle_at(x, y))
        else:
            super().drag(x, y)

    def drop(self, paths: Sequence[Path]) -> bool:
        return self._picker.drop(paths)

    def hints(self) -> list[Hint]:
        if self.is_chatting:
            return self.chat_hints()
        task = self._local.task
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
        if self.chat.field.is_usable and not self.is_typing:
            hints.append(hint("Type a clue" if task is Task.GUIDE else "Chat", Action.CHAT))
        return hints

    def _follow_chat(self, model: ViewModel) -> None:
        field = self.chat.field
        self.chat.show(model.scene.chat)
        # A line that was begun may be finished, or its last words would land in the clue.
        field.is_enabled = self.is_chatting or not is_silenced(model.state, model.seats)
        self.prompt_to_chat()
        if not field.is_enabled:
            field.placeholder = "No chat until the lock"

    def _say_if_allowed(self, text: str) -> None:
        model = self._local.model
        if is_silenced(model.state, model.seats):
            self.chat.field.text = text
            self.stage.notices.tell(LINE_KEPT)
        else:
            self.stage.say(text)

    def _spare_button(self) -> Button | None:
        """Where a first step leads, from the middle of the row or from nowhere."""
        return next((button for button in (self._side, self._decks) if button.is_usable), None)

    def _arrange(self) -> None:
        model, task = self._local.model, self._local.task
        state, main, side = model.state, self._main, self._side
        self._clue.is_shown = task is Task.WRITE
        plays = bool(model.seats) and not model.is_watching
        self._decks.is_shown = side.is_shown = plays
        main.is_shown = plays and task is not Task.WRITE
        main.label, main.is_enabled = "Confirm placement", task is Task.AIM
        side.label, side.is_enabled = "New card", model.has_guide and may_redraw(state)
        if task is Task.REVIEW and not rounds.offers_rematch(state):
            main.label, main.is_enabled, side.is_shown = "Continue", True, False
        elif task is Task.REVIEW:
            is_asked = any(p.seat in model.seats and p.wish is Wish.REMATCH for p in state.players)
            main.label = "Waiting for the others" if is_asked else "Rematch"
            main.is_enabled = not is_asked
            side.label, side.is_enabled = "Lobby" if self.stage.is_online else "Finish", True
        elif task is Task.PEEK:
            main.label, main.is_enabled = "Done peeking", True
        elif model.is_shared:
            side.label, side.is_enabled = "Peek again", task is not Task.WAIT

    def _press_main(self) -> None:
        local = self._local
        if self._turn_seconds < GUARD_SECONDS:
            return
        if local.task is Task.PEEK:
            local.has_peeked = True
        elif local.task is Task.REVIEW:
            is_offered = rounds.offers_rematch(local.model.state)
            self.stage.send(Answer(Wish.REMATCH if is_offered else Wish.LOBBY))
        elif local.hesitates(self._device):
            key = self.kit.controls.prompt(Action.CONFIRM, self._device)
            self.stage.notices.tell(NOT_MOVED.format(key=key))
        elif lock := local.lock(self._device):
            self.stage.send(lock)
            # A player with a device of their own need not wait for the one who has just locked.
            is_passed_on = local.seat_of(self._device) is not None
            self._turn_seconds = 0.0 if is_passed_on else self._turn_seconds

    def _press_side(self) -> None:
        local = self._local
        if local.task is Task.REVIEW:
            self.stage.send(Answer(Wish.LOBBY))
        elif local.model.is_shared and local.has_peeked:
            local.has_peeked = False
        elif self._turn_seconds >= GUARD_SECONDS:
            self.stage.send(Redraw(local.model.state.deal.number))

    def _give_clue(self) -> None:
        clue = self._clue.text.strip()
        self.kit.audio.play("confirm" if clue and not has_digits(clue) else "error")
        if has_digits(clue):
            self.stage.notices.warn(NO_DIGITS)
        elif clue:
            self.stage.send(Clue(self._local.model.state.deal.number, clue))
