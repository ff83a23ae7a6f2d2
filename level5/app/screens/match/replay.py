"""When the match screen shows a replay in place of the match, and the keys that go with it."""

from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.ui.input.actions import Action
from level5.ui.render.painter import Painter
from level5.ui.replay.clip import Clip
from level5.ui.replay.playback import Playback
from level5.ui.widgets.hints import draw_hint_bar, hint
from netcode import TICKS_PER_SECOND

GUARD_SECONDS = 0.5
"""A jump that was meant for the match must not skip it."""

_MOST_SECONDS_BEHIND = 0.1


class InstantReplay:
    """The match runs on underneath, so each player watches or skips for themselves."""

    def __init__(self, shell: Shell, model: RoomModel) -> None:
        self._shell, self._model = shell, model
        self._clip: Clip | None = None
        self._playback: Playback | None = None
        self._age = 0.0

    @property
    def is_due(self) -> bool:
        """Whether one is on, or about to be."""
        return self._playback is not None

    @property
    def is_showing(self) -> bool:
        return bool(self._playback and self._playback.age)

    def skip(self) -> bool:
        """Return whether there was one to skip."""
        if is_skipped := bool(self._playback and self._playback.age >= GUARD_SECONDS):
            self._playback = None
            self._shell.audio.play("back")
        return is_skipped

    def update(self, seconds: float) -> None:
        if (clip := self._model.recorder.clip) is not self._clip:
            self._clip, self._age = clip, 0.0
            self._playback = (
                Playback(clip, self._shell.comfort, self._shell.audio) if clip else None
            )
        if not (clip and (playback := self._playback)):
            return
        # It keeps up with the room, so that even a slow window is back before play goes on.
        in_room = (self._model.frame.predicted_tick - clip.tick) / TICKS_PER_SECOND
        self._age = max(self._age + seconds, in_room - _MOST_SECONDS_BEHIND)
        if (due := self._age - clip.highlight.wait_ticks / TICKS_PER_SECOND) >= playback.seconds:
            self._playback = None
        elif due > 0:
            if not playback.age:
                self._shell.audio.play("rewind")
            playback.update(max(0, due - playback.age))

    def draw(self, paint: Painter, *, has_hints: bool) -> None:
        if self._playback:
            self._playback.draw(paint)
        if has_hints:
            hints = hint("Skip", Action.CONFIRM), hint("Save as a GIF", Action.SAVE)
            draw_hint_bar(paint, hints, self._shell.controls)
