"""Plays a clip through a view of its own, slowed and zoomed. It needs no window."""

import math
from itertools import pairwise
from typing import NamedTuple

from level5.party import AgentHandle
from level5.party.cpu import AT_ONCE
from level5.ui.game_view import Scene, Stage
from level5.ui.input.controls import Controls
from level5.ui.render import font, palette
from level5.ui.render.painter import HEIGHT, WIDTH, Painter
from level5.ui.replay.clip import TICKS_AFTER, Clip
from level5.ui.widgets import Kit, Sounds
from level5.ui.widgets.notices import Notices
from netcode import TICKS_PER_SECOND

ZOOM = 2
BAR_HEIGHT = 28

_SLOWEST_FROM_TICKS = 36
_SPEEDS = 0.75, 0.45
"""Before that, and from then on."""
_ZOOM_SECONDS = 0.9


class Comfort(NamedTuple):
    is_calm: bool = False
    is_colour_blind: bool = False


class _Shot(NamedTuple):
    """A run of a clip's steps, by index."""

    first: int
    last: int
    speed: float

    @property
    def seconds(self) -> float:
        return (self.last - self.first) / TICKS_PER_SECOND / self.speed


class _ReplayKit:
    """What the replay's view is lent: sounds that drop in pitch as it slows, and nothing else."""

    def __init__(self, audio: Sounds | None) -> None:
        self.speed, self._audio = 1.0, audio

    def play(
        self, name: str, volume: float = 1.0, pitch: float = 1.0, x: float | None = None
    ) -> None:
        if self._audio:
            self._audio.play(name, volume, pitch * math.sqrt(self.speed), x)

    def music(self, name: str | None) -> None:
        """It stays with the match."""

    def get_clipboard_text(self) -> str:
        return ""

    def set_clipboard_text(self, text: str) -> None:
        """A replay changes nothing."""


class Playback:
    def __init__(self, clip: Clip, comfort: Comfort, audio: Sounds | None = None) -> None:
        self.age = 0.0
        self._clip, self._comfort, self._kit = clip, comfort, _ReplayKit(audio)
        cuts = 0, max(0, clip.moment - _SLOWEST_FROM_TICKS), clip.moment + TICKS_AFTER
        self._shots = [_Shot(*ends, s) for ends, s in zip(pairwise(cuts), _SPEEDS, strict=True)]
        self._zoomed_seconds = sum(shot.seconds for shot in self._shots)
        if ending := clip.highlight.ending:
            self._shots.append(_Shot(clip.moment + ending[0], clip.moment + ending[1], 1.0))
        self.seconds = sum(shot.seconds for shot in self._shots)
        self._heard = 0
        stage = Stage(
            kit=Kit(self._kit, Controls(), self._kit),
            notices=Notices(),
            send=_ignore,
            say=_ignore,
            open=_ignore,
            thinker=AT_ONCE,
            bests={},
            is_online=False,
            agent=AgentHandle(None),
        )
        self._view = clip.view(stage)

    @property
    def is_over(self) -> bool:
        return self.age >= self.seconds

    def update(self, seconds: float) -> None:
        self.age += seconds
        clip, (shot, position) = self._clip, self._position()
        position = min(position, len(clip.steps) - 1)
        index = math.ceil(position)
        unheard = range(max(self._heard, shot.first if shot.speed == 1 else 0) + 1, index + 1)
        cues = [cue for each in unheard for cue in clip.cues_at(each)]
        self._heard, self._kit.speed = index, shot.speed
        previous, state = clip.steps[max(0, index - 1)].state, clip.steps[index].state
        scene = Scene(
            state,
            previous,
            state,
            1 - (index - position),
            clip.characters,
            cues,
            member=-1,
            is_calm=self._comfort.is_calm,
            is_colour_blind=self._comfort.is_colour_blind,
        )
        self._view.update(scene, seconds * shot.speed)

    def draw(self, paint: Painter) -> None:
        """The bottom of the picture is left for the caller's words."""
        zoom, highlight = self._zoom(), self._clip.highlight
        # It comes to the middle, as far as the stage's edges allow.
        dx = min(0, max(WIDTH * (1 - zoom), WIDTH / 2 - highlight.x * zoom))
        dy = min(0, max(HEIGHT * (1 - zoom), HEIGHT / 2 - highlight.y * zoom))
        with paint.camera(shake=(dx, dy), zoom=zoom, on=(0, 0)):
            self._view.draw_replay(paint)
        self._draw_bar(paint)

    def _draw_bar(self, paint: Painter) -> None:
        bottom = HEIGHT - BAR_HEIGHT
        paint.rect(0, bottom, WIDTH, BAR_HEIGHT, palette.INK)
        paint.rect(0, bottom, WIDTH * min(1, self.age / self.seconds), 2, palette.YELLOW)
        for x in (13, 22):
            paint.sprite("arrow_left", x, bottom + 15, tint=palette.YELLOW)
        left = 48 + paint.text("REPLAY", 34, bottom + 8, palette.YELLOW, scale=2)
        caption, room = self._clip.highlight.caption, WIDTH - 10 - left
        scale = 2 if font.measure(caption, 2) <= room else 1
        at = WIDTH - 10, bottom + (8 if scale == 2 else 11)
        paint.text(font.truncate(caption, room, scale), *at, scale=scale, align="right")

    def _position(self) -> tuple[_Shot, float]:
        left = self.age
        for shot in self._shots:
            if left < shot.seconds:
                return shot, shot.first + left * shot.speed * TICKS_PER_SECOND
            left -= shot.seconds
        return shot, shot.last

    def _zoom(self) -> float:
        """With the calm option the camera cuts, and never travels."""
        if self._clip.highlight.ending and self.age >= self._zoomed_seconds:
            return 1
        if self._comfort.is_calm:
            return ZOOM
        share = min(1, self.age / _ZOOM_SECONDS)
        return 1 + (ZOOM - 1) * share * share * (3 - 2 * share)


def _ignore(_: object) -> None:
    pass
