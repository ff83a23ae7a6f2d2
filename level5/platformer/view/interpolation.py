"""Where to draw each moving thing: between two ticks, and eased after a rollback.

A rollback shows as a disagreement between frames: the last frame's predicted tick comes again, as
this frame's previous or predicted one, with someone in another place. The difference becomes an
offset that fades, so the picture stays continuous while honest movement is never delayed.
"""

import math
from typing import NamedTuple, TypeAlias

from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Boss
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import State
from level5.platformer.rules.thing import Thing
from level5.views import Scene

EASE_SECONDS = 0.045
"""In this time a correction shrinks to about a third."""
SNAP_DISTANCE = 96
"""A correction beyond this is shown at once: a glide would be the stranger sight."""

_MAX_STEP = math.sqrt(2) * tuning.MAX_SPEED / tuning.PX

# Points are complex numbers, x + yj, for their arithmetic.
_Key: TypeAlias = tuple[type, int]
_Places: TypeAlias = dict[_Key, complex]

_BOSS: _Key = Boss, 0


class _Span(NamedTuple):
    """Something's way from the previous tick to the predicted one."""

    start: complex
    end: complex

    def at(self, blend: float) -> complex:
        return self.start + (self.end - self.start) * blend


class Interpolation:
    def __init__(self) -> None:
        self._scene: Scene[State] | None = None
        self._spans: dict[_Key, _Span] = {}
        self._offsets: _Places = {}

    def update(self, scene: Scene[State], seconds: float) -> None:
        last, self._scene = self._scene, scene
        if last is None or last.predicted is not scene.predicted:
            spans = _spans(scene)
            if last is None or last.predicted.level.number != scene.predicted.level.number:
                self._offsets = {}
            else:
                ticks = _ticks_between(last.predicted, scene.predicted)
                self._offsets = {
                    key: self._offsets.get(key, 0)
                    + _correction(old, spans[key], ticks, scene.blend)
                    for key, old in self._spans.items()
                    if key in spans
                }
            self._spans = spans
        fade = math.exp(-seconds / EASE_SECONDS)
        self._offsets = {
            key: offset * fade
            for key, offset in self._offsets.items()
            if 0.05 < abs(offset) < SNAP_DISTANCE
        }

    def feet(self, player: Player) -> tuple[float, float]:
        """Where a player of the predicted state stands: never in what it stands on."""
        place = self._place((Player, player.seat))
        lowest = player.y if player.grounded else tuning.FLOOR_Y
        return place.real, max(place.imag, lowest / tuning.PX)

    def centre(self, thing: Thing) -> tuple[float, float]:
        """Where a hazard or an item of the predicted state is."""
        place = self._place((type(thing), thing.id))
        return place.real, max(place.imag, (tuning.FLOOR_Y + thing.radius) / tuning.PX)

    def boss(self, boss: Boss) -> tuple[float, float]:
        """Where his centre is. One whom only the sealed state still has stays where he was."""
        place = complex(boss.x, boss.y) / tuning.PX
        if _BOSS in self._spans:
            place = self._place(_BOSS)
        return place.real, max(place.imag, (tuning.FLOOR_Y + boss.radius) / tuning.PX)

    def _place(self, key: _Key) -> complex:
        assert self._scene is not None
        return self._spans[key].at(self._scene.blend) + self._offsets.get(key, 0)


def _places(state: State) -> _Places:
    places: _Places = {(Player, p.seat): complex(p.x, p.y) / tuning.PX for p in state.players}
    for thing in (*state.hazards, *state.items):
        places[type(thing), thing.id] = complex(thing.x, thing.y) / tuning.PX
    if state.boss:
        places[_BOSS] = complex(state.boss.x, state.boss.y) / tuning.PX
    return places


def _spans(scene: Scene[State]) -> dict[_Key, _Span]:
    before = _places(scene.previous)
    spans = {}
    for key, end in _places(scene.predicted).items():
        start = before.get(key, end)
        teleported = abs(end - start) > 2 * _MAX_STEP
        spans[key] = _Span(end if teleported else start, end)
    return spans


def _ticks_between(earlier: State, later: State) -> int:
    if earlier.phase is later.phase:
        return later.phase_ticks - earlier.phase_ticks
    return later.phase_ticks + 1


def _correction(old: _Span, new: _Span, ticks: int, blend: float) -> complex:
    """How far a rollback moved something, given its spans in two frames `ticks` apart."""
    if ticks <= 0:
        return old.at(blend) - new.at(blend)
    # Ticks that no frame saw may have held a jump or a landing, so allow for any honest move.
    unseen = ticks - 1
    if abs(new.start - old.end) <= unseen * _MAX_STEP:
        return 0
    return old.at(ticks) - new.start
