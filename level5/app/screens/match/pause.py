"""What a match shows while it is paused: for the whole room, or for a player alone."""

import math
from collections.abc import Sequence
from pathlib import Path

from level5.app.session.room_model import RoomModel
from level5.party import pausing
from level5.party.commands import PauseMatch, ResumeMatch
from level5.party.room import Pause
from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.render import font, palette
from level5.ui.render.painter import HEIGHT, WIDTH, Painter
from level5.ui.widgets import Box, Button, Kit, Layer, Question
from level5.ui.widgets.hints import Hint, hint
from level5.ui.widgets.notices import Notices
from netcode import TICKS_PER_SECOND

GUARD_SECONDS = 0.6
"""A jump that was meant for the match must not end its pause."""
OVERRULED = "Your last pause was overruled. You can pause again in a moment."

_PANEL = Box.centred(128, 340, 104)
_COUNT = Box.centred(252, 64, 60)


def toggle_pause(model: RoomModel, notices: Notices) -> None:
    """Ask the room to pause, or to resume. The rules decide whether this member may."""
    if not (match := model.room.running):
        return
    if match.pause and match.pause.resumes_in is None:
        model.send(ResumeMatch())
    elif pausing.is_overruled(match, model.member, model.frame.sealed.tick):
        notices.warn(OVERRULED)
    else:
        model.send(PauseMatch())


class PausePage(Layer):
    """It stands in for the game's page, so the room's chat and menu work as ever."""

    def __init__(self, kit: Kit, model: RoomModel) -> None:
        super().__init__(kit)
        self._model = model
        self._resume = Button(
            Box.centred(_PANEL.bottom + 14, 150), "Resume", lambda: model.send(ResumeMatch())
        )
        self.rows = [[self._resume]]
        self._age = 0.0
        self._count: int | None = None

    @property
    def pause(self) -> Pause | None:
        """The count ends on the predicted tick, which is when a player's buttons act again."""
        return self._model.frame.predicted.pause

    def press(self, press: Press) -> bool:
        is_meant = press.action is Action.CONFIRM and self._age >= GUARD_SECONDS
        return is_meant and super().press(press)

    def update(self, seconds: float) -> None:
        pause, model = self.pause, self._model
        if pause and not self._age:
            self.kit.audio.play("back")
        self._age = self._age + max(seconds, 1e-6) if pause else 0.0
        self._resume.is_shown = pausing.may_resume(model.room, model.member)
        is_over_another = pause and pause.member != model.member
        is_overruling = pause and is_over_another and not model.room.is_away(pause.member)
        self._resume.label = "Overrule and resume" if is_overruling else "Resume"
        self._resume.takes_focus = not is_overruling  # The leader may still be hammering Jump.
        left = pause.resumes_in if pause else None
        count = None if left is None else math.ceil(left / TICKS_PER_SECOND)
        if count != self._count and (count or not pause):
            self.kit.audio.play("countdown" if count else "go")
        self._count = count

    def hints(self) -> list[Hint]:
        if not self._resume.is_shown:
            return []
        action = Action.CONFIRM if self._resume.takes_focus else Action.PAUSE
        return [hint(self._resume.label, action)] if self.kit.controls.prompt(action) else []

    def draw(self, paint: Painter) -> None:
        if not (pause := self.pause):
            return
        if self._count:  # The match is in plain view, so that everyone can find their feet.
            paint.panel(*_COUNT, fill=palette.INK, edge=palette.GREEN, alpha=0.85)
            at = _COUNT.middle, _COUNT.baseline(5)
            paint.text(str(self._count), *at, palette.GREEN, scale=5, align="centre")
            return
        paint.rect(0, 0, WIDTH, HEIGHT, palette.INK, alpha=0.7)
        paint.panel(*_PANEL, edge=palette.MIST)
        who = "You" if pause.member == self._model.member else pause.name
        title = font.truncate(f"{who} paused", _PANEL.width - 16, 2)
        at = _PANEL.middle, _PANEL.top - 30
        paint.text(title, *at, palette.YELLOW, scale=2, align="centre", shadow=palette.INK)
        y = _PANEL.top - (52 if self._resume.is_shown else 66)
        paint.text(self._note(pause), _PANEL.middle, y, palette.SILVER, align="centre")
        super().draw(paint)

    def _note(self, pause: Pause) -> str:
        model = self._model
        if self._resume.is_shown:
            return "Resuming starts a count of three."
        if model.room.is_away(pause.member):
            return "Any player can resume."
        names = dict.fromkeys((pause.name, model.name_of(model.room.leader)))
        return f"{' or '.join(names)} can resume."


class SoloPauseDialog(Question):
    """Any dialog stops the time of a player who is alone. This one says why it has opened."""

    def __init__(self, kit: Kit, model: RoomModel, reason: str, page: Layer) -> None:
        super().__init__(kit, "Paused", reason, {"Resume": None})
        self._model, self._page = model, page

    def drop(self, paths: Sequence[Path]) -> bool:
        """Fetching a file is a reason to have left the window."""
        self.close()
        return self._page.drop(paths)

    def update(self, seconds: float) -> None:
        if not self._model.is_alone:
            self.close()
