"""Where to draw each moving thing: between two ticks, and eased after a rollback.

A rollback shows as a disagreement between frames: the last frame's predicted tick comes again, as
this frame's previous or predicted one, with someone in another place. The difference becomes an
offset that fades, so the picture stays continuous while honest movement is never delayed.
"""

import math
from functools import lru_cache
from typing import TypeAlias

from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Boss
from level5.platformer.rules.geometry import tangent_of
from level5.platformer.rules.hazards.roller import Roller
from level5.platformer.rules.items import Loot
from level5.platformer.rules.level import Kind
from level5.platformer.rules.player import Ghost, Player
from level5.platformer.rules.state import State
from level5.platformer.rules.terrain import Crate, Surface
from level5.platformer.rules.thing import Thing
from level5.platformer.view.resting import Part, Shape, Top, rested
from level5.views import Scene

EASE_SECONDS = 0.045
"""In this time a correction shrinks to about a third."""
SNAP_DISTANCE = 96
"""A correction beyond this is shown at once: a glide would be the stranger sight."""

_MAX_STEP = math.sqrt(2) * tuning.MAX_SPEED / tuning.PX

# Points are complex numbers, x + yj, for their arithmetic.
_Key: TypeAlias = tuple[type, int]
_Places: TypeAlias = dict[_Key, complex]
_Span: TypeAlias = tuple[complex, complex]
"""Something's places in the previous tick and in the predicted one."""

_BOSS: _Key = Boss, 0
_FLOOR = tuning.FLOOR_Y / tuning.PX
_PLAYER = Shape(
    tuning.PLAYER_HALF_WIDTH / tuning.PX,
    tuning.FOOT_HALF_WIDTH / tuning.PX,
    tuning.PLAYER_HEIGHT / tuning.PX,
)
_CRATE_SIZE = tuning.CRATE_SIZE / tuning.PX
_CRATE = Shape(_CRATE_SIZE / 2, _CRATE_SIZE / 2, _CRATE_SIZE, give=_CRATE_SIZE / 3)
_NEAR = 2 * _MAX_STEP
"""A foot that is further from a part cannot be drawn in it, unless a rollback is being eased."""
_BROADEST = 2 * max(tuning.BALL_RADII) / tuning.PX


class _Tilt:
    """Keys a seesaw's tilt, which is eased as the height of its right end."""


class Interpolation:
    def __init__(self) -> None:
        self.platforms: list[Top] = []
        """Where each platform of the predicted state is, as are the crates below."""
        self.crates: list[Top] = []
        self._scene: Scene[State] | None = None
        self._starts: _Places = {}
        self._ends: _Places = {}
        self._offsets: _Places = {}
        self._parts: list[tuple[tuple[float, float, float, float], Part]] = []
        """Each with the box in which something may rest on it."""
        self._drawn: _Places = {}
        self._near = _NEAR

    def update(self, scene: Scene[State], seconds: float) -> None:
        self._ease(scene, seconds)
        self._place_terrain(scene.predicted)
        for player in scene.predicted.players:
            if player.alive:
                self._rest((Player, player.seat), _PLAYER)
        for thing in (*scene.predicted.hazards, *scene.predicted.items) if self._parts else ():
            if isinstance(thing, Loot) or (isinstance(thing, Roller) and thing.dangerous):
                shape = _round(thing.radius)
                self._rest((type(thing), thing.id), shape, to_foot=-1j * shape.radius)

    def feet(self, player: Player) -> tuple[float, float]:
        """Where a player of the predicted state stands: never in what it stands on."""
        assert self._scene is not None
        place = self._place((Player, player.seat))
        on_still = player.grounded and not _moves(
            self._scene.predicted.terrain.under(player.footing)
        )
        return place.real, max(place.imag, (player.y if on_still else tuning.FLOOR_Y) / tuning.PX)

    def centre(self, thing: Thing) -> tuple[float, float]:
        """Where a hazard or an item of the predicted state is."""
        place = self._place((type(thing), thing.id))
        return place.real, max(place.imag, (tuning.FLOOR_Y + thing.radius) / tuning.PX)

    def ghost(self, player: Player) -> tuple[float, float]:
        """Where its centre is. Until a comeback is sealed, that is the living player's middle."""
        if player.ghost:
            place = self._place((Ghost, player.seat))
            return place.real, place.imag
        x, y = self.feet(player)
        return x, y + _PLAYER.height / 2

    def boss(self, boss: Boss) -> tuple[float, float]:
        """Where his centre is. One whom only the sealed state still has stays where he was."""
        place = complex(boss.x, boss.y) / tuning.PX
        if _BOSS in self._ends:
            place = self._place(_BOSS)
        return place.real, max(place.imag, (tuning.FLOOR_Y + boss.radius) / tuning.PX)

    def _ease(self, scene: Scene[State], seconds: float) -> None:
        last, self._scene, self._drawn = self._scene, scene, {}
        if last is None or last.predicted is not scene.predicted:
            old = self._starts, self._ends
            follows_on = last is not None and last.predicted is scene.previous
            self._starts = self._ends if follows_on else _places(scene.previous)
            self._ends = _places(scene.predicted)
            if last is None or last.predicted.level.number != scene.predicted.level.number:
                self._offsets = {}
            elif not follows_on:
                ticks = _ticks_between(last.predicted, scene.predicted)
                for key in old[1].keys() & self._ends.keys():
                    spans = _span(key, *old), _span(key, self._starts, self._ends)
                    shift = _correction(*spans, ticks, scene.blend)
                    self._offsets[key] = self._offsets.get(key, 0) + shift
        fade = math.exp(-seconds / EASE_SECONDS)
        self._offsets = {
            key: offset * fade
            for key, offset in self._offsets.items()
            if 0.05 < abs(offset) < SNAP_DISTANCE
        }
        self._near = _NEAR + 2 * max(map(abs, self._offsets.values()), default=0)

    def _place_terrain(self, state: State) -> None:
        self.platforms, self._parts = [], []
        for index, surface in enumerate(state.platforms):
            half = (surface.right - surface.left) / 2 / tuning.PX
            if not _moves(surface):
                self.platforms.append(Top(surface.middle / tuning.PX, surface.y / tuning.PX, half))
                continue
            poses = zip(self._poses((Surface, index)), self._poses((_Tilt, index)), strict=True)
            part = Part(*(Top(at.real, at.imag, half, end.imag / half) for at, end in poses))
            self.platforms.append(part.drawn)
            if surface.solid:
                self._add(part)
        crates, size = {}, _CRATE_SIZE
        # From the lowest up, since one may stand on another.
        for index in sorted(range(len(state.crates)), key=lambda index: state.crates[index].y):
            self._rest((Crate, index), _CRATE)
            tops = (
                Top(at.real, max(at.imag, _FLOOR) + size, size / 2, depth=size)
                for at in self._poses((Crate, index))
            )
            crates[index] = Part(*tops)
            self._add(crates[index])
        self.crates = [crates[index].drawn for index in range(len(crates))]

    def _add(self, part: Part) -> None:
        top, near = part.predicted, self._near
        across, up = top.half_width + _BROADEST / 2 + near, abs(top.slope) * top.half_width + near
        bottom = top.y - up - (top.depth and top.depth + _BROADEST)
        self._parts.append(((top.middle - across, top.middle + across, bottom, top.y + up), part))

    def _rest(self, key: _Key, shape: Shape, to_foot: complex = 0) -> None:
        assert self._scene is not None
        at = self._ends[key] + to_foot
        x, y = at.real, at.imag
        parts = [
            part
            for (left, right, bottom, top), part in self._parts
            if bottom < y < top and left < x < right
        ]
        if parts:
            previous, predicted, drawn = self._poses(key)
            feet = drawn + to_foot, previous + to_foot, predicted + to_foot
            self._drawn[key] = rested(*feet, shape, parts, self._scene.blend) - to_foot

    def _poses(self, key: _Key) -> tuple[complex, complex, complex]:
        """Where something is in the previous tick, in the predicted one, and in this frame."""
        return *_span(key, self._starts, self._ends), self._place(key)

    def _place(self, key: _Key) -> complex:
        assert self._scene is not None
        if (place := self._drawn.get(key)) is None:
            start, end = _span(key, self._starts, self._ends)
            place = start + (end - start) * self._scene.blend + self._offsets.get(key, 0)
            self._drawn[key] = place
        return place


@lru_cache(maxsize=8)
def _round(radius: int) -> Shape:
    units = radius / tuning.PX
    return Shape(0, 0, 2 * units, units, give=units)


def _moves(footing: Surface | Crate | None) -> bool:
    if isinstance(footing, Surface):
        return bool(footing.home.travel) or footing.home.kind is Kind.SEESAW
    return footing is not None


def _places(state: State) -> _Places:
    places: _Places = {(Player, p.seat): complex(p.x, p.y) / tuning.PX for p in state.players}
    for player in state.players:
        if player.ghost:
            places[Ghost, player.seat] = complex(player.ghost.x, player.ghost.y) / tuning.PX
    for thing in (*state.hazards, *state.items):
        places[type(thing), thing.id] = complex(thing.x, thing.y) / tuning.PX
    for index, surface in enumerate(state.platforms):
        if _moves(surface):
            places[Surface, index] = complex(surface.middle, surface.y) / tuning.PX
            rise = tangent_of(surface.tilt, surface.right - surface.middle)
            places[_Tilt, index] = 1j * rise / tuning.PX
    for index, crate in enumerate(state.crates):
        places[Crate, index] = complex(crate.x, crate.y) / tuning.PX
    if state.boss:
        places[_BOSS] = complex(state.boss.x, state.boss.y) / tuning.PX
    return places


def _span(key: _Key, starts: _Places, ends: _Places) -> _Span:
    end = ends[key]
    start = starts.get(key, end)
    teleported = abs(end - start) > 2 * _MAX_STEP
    return end if teleported else start, end


def _along(span: _Span, blend: float) -> complex:
    return span[0] + (span[1] - span[0]) * blend


def _ticks_between(earlier: State, later: State) -> int:
    if earlier.phase is later.phase:
        return later.phase_ticks - earlier.phase_ticks
    return later.phase_ticks + 1


def _correction(old: _Span, new: _Span, ticks: int, blend: float) -> complex:
    """How far a rollback moved something, given its spans in two frames `ticks` apart."""
    if ticks <= 0:
        return _along(old, blend) - _along(new, blend)
    # Ticks that no frame saw may have held a jump or a landing, so allow for any honest move.
    unseen = ticks - 1
    if abs(new[0] - old[1]) <= unseen * _MAX_STEP:
        return 0
    return _along(old, ticks) - new[0]
