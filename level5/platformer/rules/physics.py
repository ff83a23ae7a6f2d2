"""The pymunk world, as a pure function from integers to integers.

A `Space` remembers contacts, bias velocities and the order of its index, and none of that can be
saved or restored. Rollback needs a step that depends on the state alone, so here the Space is made
to forget:

- It is built once for a layout, with a spatial hash (the default tree orders pairs by history) and
  a fixed pool of bodies. Nothing is added or removed later; spare bodies are parked out of reach.
- Every tick overwrites every body. Shapes are centred circles, or boxes that cannot rotate, so the
  angle that pymunk keeps affects nothing.
- It is stepped twice. Chipmunk moves first and solves second, so bodies are written one tick back:
  the first step brings them to where they are and solves their contacts. The second moves them,
  spends the hidden bias, and with no persistence drops every contact.
- A platform is one-way through a category bit of its own, which a body's mask holds only while the
  body is above it. There are no callbacks.
- Results are rounded just off the half. Exact halves are common, and a processor that fuses
  multiply and add lands on the other side of them.
"""

import math
import struct
import threading
from array import array
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Final, TypeAlias

import pymunk
from msgspec import Struct
from pymunk import batch

from level5.party import SEATS
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import clamp
from level5.platformer.rules.level import Platform


class Box(Struct, frozen=True):
    """A player's body. `y` is its underside."""

    x: int
    y: int
    vx: int
    vy: int
    gravity: int


class Disc(Struct, frozen=True):
    """A ball's body. (x, y) is its centre, and `radius` is one of `BALL_RADII`."""

    x: int
    y: int
    vx: int
    vy: int
    gravity: int
    radius: int
    spin: int


class BossBody(Struct, frozen=True):
    """The boss's body: a square around (x, y). `radius` is one of `BOSS_RADII`."""

    x: int
    y: int
    vx: int
    vy: int
    gravity: int
    radius: int


Body: TypeAlias = Box | Disc | BossBody

_ROUNDING: Final = 0.4992928932188135
_RADIANS: Final = math.tau / tuning.TURN
_HALF_HEIGHT: Final = tuning.PLAYER_HEIGHT // 2

_SLOP: Final = tuning.px(1 / 8)
_SKIN: Final = _SLOP // 2
"""Static shapes are this much too big: a body at rest is then in contact, yet not pushed out."""
_MARGIN: Final = tuning.px(64)
_CELL: Final = tuning.px(64)
_CELLS: Final = 200
_CACHED_WORLDS: Final = 8

_FLOOR_AND_CEILING, _WALL, _PLAYER, _BALL, _BOSS, _FIRST_PLATFORM = (1 << n for n in range(6))

_BOX: Final = 0
_POOL: Final = (_BOX,) * SEATS + tuple(
    sorted(tuning.BALL_RADII * tuning.BALLS_PER_RADIUS + tuning.BOSS_RADII)
)
"""The radius of the body in each slot."""
_SLOTS: Final = {
    radius: [slot for slot, its in enumerate(_POOL) if its == radius] for radius in _POOL
}
_CATEGORIES: Final = {_BOX: _PLAYER} | dict.fromkeys(tuning.BOSS_RADII, _BOSS)

_READ: Final = (
    batch.BodyFields.POSITION | batch.BodyFields.VELOCITY | batch.BodyFields.ANGULAR_VELOCITY
)
_WRITE: Final = _READ | batch.BodyFields.FORCE
_READ_ROW: Final = struct.Struct("5d")
_WRITE_ROW: Final = struct.Struct("7d")
# The batch calls check no bounds and also visit the static body, last: it gets the row of zeros.
_ALL_PARKED: Final = b"".join(
    _WRITE_ROW.pack(2 * _CELL * slot + _CELL / 2, 16.5 * _CELL, 0, 0, 0, 0, 0)
    for slot in range(len(_POOL))
) + bytes(_WRITE_ROW.size)


def simulate(platforms: tuple[Platform, ...], bodies: Sequence[Body]) -> list[Body]:
    """The bodies a tick later. There may be `SEATS` boxes, `BALLS_PER_RADIUS` discs a size, a boss.

    A box may end up inside what it ran into, since pymunk finds a contact only on the next tick.
    """
    return _thread.world(platforms).step(bodies) if bodies else []


class _World:
    def __init__(self, platforms: tuple[Platform, ...], buffers: "_Buffers") -> None:
        self._platforms = [(p, _FIRST_PLATFORM << index) for index, p in enumerate(platforms)]
        self._buffers = buffers
        self._space = space = pymunk.Space()
        space.use_spatial_hash(_CELL, _CELLS)
        space.collision_slop = _SLOP
        space.collision_bias = 0.5

        left, right = -2 * _MARGIN, tuning.STAGE_WIDTH + 2 * _MARGIN
        bottom, top = tuning.FLOOR_Y, tuning.CEILING_Y
        self._add_block(left, bottom - _MARGIN, right, bottom, _FLOOR_AND_CEILING)
        self._add_block(left, top, right, top + _MARGIN, _FLOOR_AND_CEILING)
        self._add_block(-_MARGIN, bottom - _MARGIN, 0, top + _MARGIN, _WALL)
        self._add_block(tuning.STAGE_WIDTH, bottom - _MARGIN, right, top + _MARGIN, _WALL)
        for p, category in self._platforms:
            self._add_block(p.left, p.y - tuning.PLATFORM_THICKNESS, p.right, p.y, category)

        self._shapes = [self._add_body(radius) for radius in _POOL]
        self._masks = [-1] * len(_POOL)
        bodies = [shape.body for shape in self._shapes] + [space.static_body]
        if buffers.body_ids(space) != [body.id for body in bodies]:
            raise RuntimeError("pymunk.batch visits bodies in an unexpected order")

    def _add_block(self, left: int, bottom: int, right: int, top: int, category: int) -> None:
        bounds = pymunk.BB(left - _SKIN, bottom - _SKIN, right + _SKIN, top + _SKIN)
        shape = pymunk.Poly.create_box_bb(self._space.static_body, bounds)
        shape.friction = 1
        shape.elasticity = tuning.GROUND_BOUNCE_PERCENT / 100
        shape.filter = pymunk.ShapeFilter(categories=category)
        self._space.add(shape)

    def _add_body(self, radius: int) -> pymunk.Shape:
        shape: pymunk.Shape
        if radius == _BOX:
            body = pymunk.Body(1, math.inf)
            size = (2 * tuning.PLAYER_HALF_WIDTH, tuning.PLAYER_HEIGHT)
            shape = pymunk.Poly.create_box(body, size)
        elif radius in tuning.BOSS_RADII:
            body = pymunk.Body(tuning.BOSS_MASS, math.inf)
            shape = pymunk.Poly.create_box(body, (2 * radius, 2 * radius))
            shape.elasticity = 1
        else:
            body = pymunk.Body(1, radius * radius / 2)
            shape = pymunk.Circle(body, radius)
            shape.friction = tuning.BALL_FRICTION_PERCENT / 100
            shape.elasticity = tuning.BALL_BOUNCE_PERCENT / 100
        self._space.add(body, shape)
        return shape

    def step(self, bodies: Sequence[Body]) -> list[Body]:
        space = self._space
        slots = self._write(bodies)
        space.collision_persistence = 1
        space.step(1)
        space.collision_persistence = 0
        space.step(1)
        rows = self._buffers.read(space)
        return [
            self._moved(body, *_READ_ROW.unpack_from(rows, slot * _READ_ROW.size))
            for body, slot in zip(bodies, slots, strict=True)
        ]

    def _write(self, bodies: Sequence[Body]) -> list[int]:
        """Give each body a slot, and return the slots."""
        rows = self._buffers.rows
        rows[:] = _ALL_PARKED
        taken = dict.fromkeys(_SLOTS, 0)
        masks = [0] * len(_POOL)
        slots = []
        for body in bodies:
            weight = body.gravity
            if isinstance(body, Box):
                radius, y, spin, mask = _BOX, body.y + _HALF_HEIGHT, 0, self._box_mask(body)
            elif isinstance(body, Disc):
                radius, y, spin, mask = body.radius, body.y, body.spin, self._disc_mask(body)
            else:
                radius, y, spin, mask = body.radius, body.y, 0, _FLOOR_AND_CEILING | _WALL | _BALL
                weight *= tuning.BOSS_MASS
            slot = _SLOTS[radius][taken[radius]]
            taken[radius] += 1
            masks[slot] = mask
            slots.append(slot)
            vx, vy = body.vx, body.vy
            row = (body.x - vx, y - vy, vx, vy, spin * _RADIANS, 0, -weight)
            _WRITE_ROW.pack_into(rows, slot * _WRITE_ROW.size, *row)
        if masks != self._masks:
            self._set_masks(masks)
        self._buffers.write(self._space)
        return slots

    def _set_masks(self, masks: list[int]) -> None:
        for radius, shape, old, new in zip(_POOL, self._shapes, self._masks, masks, strict=True):
            if new != old:
                shape.filter = pymunk.ShapeFilter(0, _CATEGORIES.get(radius, _BALL), new)
        self._masks = masks

    def _box_mask(self, box: Box) -> int:
        """Only the platform underfoot is solid, so a box never meets a side or a corner."""
        mask = _FLOOR_AND_CEILING | _WALL
        for platform, category in self._platforms:
            if platform.y == box.y and platform.spans(box.x):
                mask |= category
        return mask

    def _disc_mask(self, disc: Disc) -> int:
        mask = _FLOOR_AND_CEILING | _BALL | _BOSS
        for platform, category in self._platforms:
            if disc.y >= platform.y and (
                disc.y - disc.radius >= platform.y - _SLOP
                or not platform.left < disc.x < platform.right
            ):
                mask |= category
        return mask

    def _moved(self, body: Body, x: float, y: float, vx: float, vy: float, spin: float) -> Body:
        floor, limit = math.floor, tuning.MAX_SPEED
        new_x, new_y = floor(x + _ROUNDING), floor(y + _ROUNDING)
        new_vx = clamp(floor(vx + _ROUNDING), -limit, limit)
        new_vy = clamp(floor(vy + _ROUNDING), -limit, limit)
        if isinstance(body, Box):
            return Box(new_x, new_y - _HALF_HEIGHT, new_vx, new_vy, body.gravity)
        if isinstance(body, BossBody):
            return BossBody(new_x, new_y, new_vx, new_vy, body.gravity, body.radius)
        new_y = min(max(new_y, self._resting_y(body, new_x)), tuning.CEILING_Y)
        new_spin = clamp(floor(spin / _RADIANS + _ROUNDING), -tuning.MAX_SPIN, tuning.MAX_SPIN)
        return Disc(new_x, new_y, new_vx, new_vy, body.gravity, body.radius, new_spin)

    def _resting_y(self, disc: Disc, x: int) -> int:
        """A disc that would sink stops on the surface, at speed: it bounces on the next tick."""
        surface, underside = tuning.FLOOR_Y, disc.y - disc.radius + _SLOP
        if underside > surface + _SLOP:
            for platform, _ in self._platforms:
                if surface < platform.y <= underside and platform.left < x < platform.right:
                    surface = platform.y
        return surface + disc.radius


class _Buffers:
    """The memory of the batch calls. pymunk never frees it, so a thread's worlds share one."""

    def __init__(self) -> None:
        floats = array("d", _ALL_PARKED)
        self.rows = memoryview(floats).cast("B")
        self._written, self._read = batch.Buffer(), batch.Buffer()
        self._written.set_float_buf(floats)

    def write(self, space: pymunk.Space) -> None:
        batch.set_space_bodies(space, _WRITE, self._written)

    def read(self, space: pymunk.Space) -> memoryview:
        self._read.clear()
        batch.get_space_bodies(space, _READ, self._read)
        return memoryview(self._read.float_buf())

    def body_ids(self, space: pymunk.Space) -> list[int]:
        self._read.clear()
        batch.get_space_bodies(space, batch.BodyFields.BODY_ID, self._read)
        return list(memoryview(self._read.int_buf()).cast("P"))


class _PerThread(threading.local):
    """A Space that two threads use crashes the process, so each thread builds its own."""

    def __init__(self) -> None:
        self.world = lru_cache(_CACHED_WORLDS)(partial(_World, buffers=_Buffers()))


_thread: Final = _PerThread()
