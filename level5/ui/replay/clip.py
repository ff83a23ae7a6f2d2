"""The sealed states round a deciding moment, and how they are recorded."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from level5.party import Game
from level5.party.room import Room
from level5.ui.game_view import Character, GameView, Highlight
from level5.ui.render.hats import Hats
from netcode import TICKS_PER_SECOND, Cue, World

TICKS_BEFORE = 96
TICKS_AFTER = 24

_MOST_TICKS_LATE = TICKS_PER_SECOND
"""A window that hears of the moment later than this has missed its replay."""


class Step(NamedTuple):
    state: Any
    buttons: tuple[int, ...]
    """Those that led to it."""


@dataclass
class Clip:
    """`steps` grows until it `is_complete`, and the moment is at the index `moment`."""

    game: Game[Any]
    view: type[GameView[Any]]
    highlight: Highlight
    steps: list[Step]
    moment: int
    tick: int
    """The room's, at the moment."""
    characters: Mapping[int, Character]
    hats: Hats
    is_complete: bool = False

    def cues_at(self, index: int) -> Sequence[Cue]:
        return _cues(self.game, self.steps, index)


class ClipRecorder:
    """States are immutable and share their parts, so recording one is keeping a reference."""

    def __init__(self) -> None:
        self.clip: Clip | None = None
        """The latest of the present match, or else of the last."""
        self._steps: deque[Step] = deque(maxlen=TICKS_BEFORE + _MOST_TICKS_LATE + 1)
        self._match: tuple[int, int] | None = None
        self._tick = -1
        self._room: Room | None = None

    def record(self, world: World[Room]) -> None:
        match, follows_on = world.state.running, world.tick == self._tick + 1
        if not (match and match.identity == self._match and follows_on):
            self.stop()  # A snapshot has replaced some ticks, or the match is over.
        if not match:
            return
        if match.identity != self._match:
            self.clip = None
        self._match, self._tick, self._room = match.identity, world.tick, world.state
        self._steps.append(Step(match.state, world.buttons))
        if (clip := self.clip) and not clip.is_complete:
            clip.steps.append(self._steps[-1])
            last = clip.highlight.ending[1] if clip.highlight.ending else TICKS_AFTER
            clip.is_complete = len(clip.steps) > clip.moment + last

    def stop(self) -> None:
        self._steps.clear()
        if self.clip:
            self.clip.is_complete = True

    def hear(self, cues: Sequence[Cue], game: Game[Any], view: type[GameView[Any]]) -> None:
        """Cues carry no tick, so the last steps are taken again until one gives the highlight."""
        if not (self._steps and (room := self._room) and room.match):
            return
        names, steps = room.match.names, self._steps
        if not view.highlight(steps[-1].state, cues, names):
            return
        for index in reversed(range(max(1, len(steps) - _MOST_TICKS_LATE), len(steps))):
            if highlight := view.highlight(steps[index].state, _cues(game, steps, index), names):
                first, tick = max(0, index - TICKS_BEFORE), self._tick - (len(steps) - 1 - index)
                cast = {n: Character(s.name, s.colour, False, False) for n, s in room.taken.items()}
                if self.clip:
                    self.clip.is_complete = True
                kept = list(steps)[first:]
                self.clip = Clip(game, view, highlight, kept, index - first, tick, cast, room.hats)
                return


def _cues(game: Game[Any], steps: Sequence[Step], index: int) -> Sequence[Cue]:
    """Exactly those of a sealed tick: the ones that were heard included wrong predictions."""
    return game.step(steps[index - 1].state, steps[index].buttons, ())[1]
