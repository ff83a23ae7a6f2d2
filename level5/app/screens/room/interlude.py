"""A screen between matches, which ends when its time is up or everyone is ready."""

import math
from collections.abc import Callable

from level5.app.modes import blurb_of
from level5.app.screens.room.lesson import draw_card
from level5.app.screens.room.screen import RoomScreen
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.party.commands import SetReady
from level5.party.options import mode_of
from level5.party.room import Interlude
from level5.ui.chat.panel import ChatOverlay
from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.render import decor, palette
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button
from level5.ui.widgets.hints import Hint, hint
from netcode import TICKS_PER_SECOND

GUARD_SECONDS = 0.4
"""A press that was meant for the screen before must not end this one."""


class InterludeScreen(RoomScreen):
    verb = "Ready"
    chat_box = Box(4, 22, 236, 50)

    def __init__(
        self, shell: Shell, model: RoomModel, interlude: Interlude, leave: Callable[[], None]
    ) -> None:
        super().__init__(shell, model, leave)
        self.age = 0.0
        self._began = interlude.kind, model.room.match and model.room.match.number
        self._has_answered = False
        self._overlay = ChatOverlay(8, 76, 190, model.room.chat)
        self._go_on = Button(Box.centred(42, 150), self.verb, self.answer)
        self.rows = [[self._go_on]]
        self.update(0.0)

    @property
    def is_current(self) -> bool:
        room = self.model.room
        return self._began == (
            room.interlude and room.interlude.kind,
            room.match and room.match.number,
        )

    def answer(self) -> None:
        """One person's press counts for the whole sofa, which shares this screen."""
        self._has_answered = True
        for seat in self.model.seats:
            self.model.send(SetReady(seat, True))

    def press(self, press: Press) -> bool:
        is_early = self.age < GUARD_SECONDS and press.action is Action.CONFIRM
        return is_early or super().press(press)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.age += seconds
        self._go_on.is_shown = bool(self.model.seats)
        self._go_on.is_enabled = not self._has_answered
        self._overlay.show(self.model.chat, seconds)

    def hints(self) -> list[Hint]:
        chat = [hint("Chat", Action.CHAT)] if self.model.is_online else []
        return [*super().hints(), *chat, hint("Menu", Action.MENU)]

    def draw_subject(self, paint: Painter) -> None:
        """What this screen is about, from 78 units up."""

    def draw(self, paint: Painter) -> None:
        decor.draw_backdrop(paint)
        self.draw_subject(paint)
        self._overlay.draw(paint)
        super().draw(paint)

    def draw_wait(self, paint: Painter) -> None:
        """In place of the count, which stands still meanwhile."""
        wait = self._wait.standing
        colour = palette.GOLD if wait else palette.MIST
        at = WIDTH / 2, 27
        draw_paragraph(paint, wait or self._status(), *at, WIDTH - 8, colour, align="centre")

    def _status(self) -> str:
        """Nobody is told that the room waits for themselves."""
        room, own = self.model.room, self.model.seats
        if room.is_untimed:
            key = self.kit.controls.prompt(Action.CONFIRM)
            return "" if self._has_answered else f"Press {key} when you are ready"
        seconds = math.ceil(room.interlude.ticks_left / TICKS_PER_SECOND) if room.interlude else 0
        late = [seat.name for n, seat in room.taken.items() if not seat.is_ready and n not in own]
        if late and (self._has_answered or not own):
            who = " and ".join(late) if len(late) < 3 else f"{len(late)} players"
            return f"Going on in {seconds} s. Waiting for {who}"
        return f"Going on in {seconds} s"


class LessonScreen(InterludeScreen):
    verb = "Play"

    def __init__(
        self, shell: Shell, model: RoomModel, interlude: Interlude, leave: Callable[[], None]
    ) -> None:
        super().__init__(shell, model, interlude, leave)
        if not shell.preferences.value.lessons:
            self.answer()

    def draw_subject(self, paint: Painter) -> None:
        game, cup = self.model.game, self.model.room.cup
        decor.draw_heading(paint, game.title, 328)
        turn = f"Game {cup.played + 1} of {len(cup.games)}: " if cup else ""
        blurb = blurb_of(game, mode_of(game, self.model.room.options))
        draw_paragraph(paint, turn + blurb, WIDTH / 2, 310, WIDTH - 40, align="centre")
        draw_card(paint, self.model, self.kit.controls, 68, 303)
