"""The dialogs on the way into someone else's room."""

from collections.abc import Callable

from level5.app.net.addresses import Endpoint
from level5.app.net.internet.invite import InternetInvite
from level5.party.text import DEFAULT_NAME, MAX_NAME_LENGTH, plain
from level5.ui.input.controls import Press
from level5.ui.render import palette
from level5.ui.render.painter import Painter
from level5.ui.widgets import Kit, Question
from level5.ui.widgets.hints import Hint
from netcode import Visitor

GUARD_SECONDS = 0.8
"""Time to notice an invitation. A key that comes sooner was meant for what it has covered."""


class InvitationDialog(Question):
    outlasts_screen = True

    def __init__(
        self,
        kit: Kit,
        visitor: Visitor,
        accept: Callable[[], None],
        decline: Callable[[], None],
        turn_off: Callable[[], None],
    ) -> None:
        name = plain(visitor.name, MAX_NAME_LENGTH) or DEFAULT_NAME
        text = f"to their room at {Endpoint(*visitor.address)}"
        answers = {"Accept": accept, "Decline": decline, "Turn these off": turn_off}
        super().__init__(kit, f"{name} invites you", text, answers)
        self.back_words = "Decline"
        self.visitor = visitor
        self._age = 0.0
        self.update(0.0)
        kit.audio.play("invitation")

    def press(self, press: Press) -> bool:
        return self._age < GUARD_SECONDS or super().press(press)

    def hints(self) -> list[Hint]:
        return super().hints() if self._age >= GUARD_SECONDS else []

    def update(self, seconds: float) -> None:
        # A stalled frame is no time in which anyone saw the dialog.
        self._age += min(seconds, GUARD_SECONDS / 4)
        for button in self.rows[0]:
            button.is_enabled = self._age >= GUARD_SECONDS


class ConnectingDialog(Question):
    def __init__(
        self, kit: Kit, place: Endpoint | InternetInvite, cancel: Callable[[], None]
    ) -> None:
        super().__init__(kit, "Connecting", f"to {place}\n", {"Cancel": cancel})
        self.rows[0][0].takes_focus = False  # One Enter too many must not undo the one before.

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        for index, colour in enumerate(palette.PLAYER_COLOURS):
            lift = 3 * (int(paint.seconds * 8) % 7 == index)
            paint.rect(self.box.middle - 22 + 10 * index, self.box.bottom + 46 + lift, 4, 4, colour)
