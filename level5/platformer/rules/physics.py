"""The pymunk world, as a pure function from integers to integers.

A `Space` remembers contacts, bias velocities and the order of its index, and none of that can be
saved or restored. Rollback needs a step that depends on the state alone, so here the Space is made
to forget:

- It is built once for a layout, with a spatial hash (the default tree orders pairs by history) and
  a fixed pool of bodies. Nothing is added or removed later; spare bodies are parked out of reach.
- Every tick overwrites every body. There are no joints, which remember their last impulse: a lift
  is too heavy to push, and a seesaw too heavy to move but light to turn.
- It is stepped twice. Chipmunk moves first and solves second, so bodies are written one tick back:
  the first step brings them to where they are and solves their contacts. The second moves them,
  spends the hidden bias, and with no persistence drops every contact.
- A platform is one-way through a category bit of its own, which a body's mask holds only while the
  body is above it. There are no callbacks.
- Results are rounded just off the half. Exact halves are common, and a processor that fuses
  multiply and add lands on the other side of them. For the like reason, whatever can turn is
  written slightly askew: between two parallel faces, the last bit of the system's sine decides.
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
from level5.platformer.rules.fields import MAX_CRATES, MAX_PLATFORMS, clamp
from level5.platformer.rules.level import Kind, Platform
from level5.platformer.rules.terrain import FIRST_CRATE, FLOOR, Crate, Surface, Terrain


class Box(Struct, frozen=True):
    """A player's body. `y` is its underside."""

    x: int
    y: int
    vx: int
    vy: int
    gravity: int
    footing: int = FLOOR
    is_knocked: bool = False
    """Balls and the boss pass through a player, but for the moment after a hit."""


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
    footing: int = FLOOR
    """The platform that he is on, or comes down on."""
    tumbles: bool = False
    angle: int = 0
    spin: int = 0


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
_HUGE_MASS: Final = 1e12
_SKEW: Final = 0.0237
_HALF_CRATE: Final = tuning.CRATE_SIZE // 2
_GIVE: Final = tuning.px(3)
"""How far into a moving platform something may be, and still count as above it."""

_EDGES, _WALL, _PLAYER, _BALL, _BOSS, _CRATE, _FIRST_PLATFORM = (1 << n for n in range(7))
_LOOSE: Final = _PLAYER | _BALL | _BOSS | _CRATE
_STILL: Final = (Kind.FIXED, Kind.REFUGE, Kind.CRUMBLING, Kind.SPRING)

_BOX: Final = 0
_POOL: Final = (_BOX,) * SEATS + tuple(
    sorted(tuning.BALL_RADII * tuning.BALLS_PER_RADIUS + tuning.BOSS_RADII)
)
"""The radius of the body in each slot. A layout's crates and moving platforms come after these."""
_SLOTS: Final = {
    radius: [slot for slot, its in enumerate(_POOL) if its == radius] for radius in _POOL
}

_FIELDS: Final = batch.BodyFields
_READ: Final = _FIELDS.POSITION | _FIELDS.ANGLE | _FIELDS.VELOCITY | _FIELDS.ANGULAR_VELOCITY
_WRITE: Final = _READ | _FIELDS.FORCE
_READ_ROW: Final = struct.Struct("6d")
_WRITE_ROW: Final = struct.Struct("8d")
# The batch calls check no bounds and also visit the static body, last: it gets a row of zeros.
_ALL_PARKED: Final = b"".join(
    _WRITE_ROW.pack(2 * _CELL * slot + _CELL / 2, 16.5 * _CELL, 0, 0, 0, 0, 0, 0)
    for slot in range(len(_POOL))
) + bytes((MAX_CRATES + MAX_PLATFORMS + 1) * _WRITE_ROW.size)


def simulate(terrain: Terrain, bodies: Sequence[Body]) -> tuple[Terrain, list[Body]]:
    """A tick later. There may be `SEATS` boxes, `BALLS_PER_RADIUS` discs of a size, and a boss.

    A box may end up inside what it ran into, since pymunk moves first and finds contacts second.
    """
    if not bodies:
        moved = [s.moved() if s.vx or s.vy else s for s in terrain.platforms]
        return Terrain(tuple(moved), terrain.crates, terrain.ticks), []
    layout = tuple([surface.home for surface in terrain.platforms])
    return _thread.world(layout, len(terrain.crates)).step(terrain, bodies)


class _World:
    def __init__(self, layout: tuple[Platform, ...], crates: int, buffers: "_Buffers") -> None:
        self._buffers = buffers
        self._space = space = pymunk.Space()
        space.use_spatial_hash(_CELL, _CELLS)
        space.collision_slop = _SLOP
        space.collision_bias = 0.5

        left, right = -2 * _MARGIN, tuning.STAGE_WIDTH + 2 * _MARGIN
        bottom, top, ground = tuning.FLOOR_Y, tuning.CEILING_Y, space.static_body
        self._add_block(ground, (left, bottom - _MARGIN, right, bottom), _EDGES)
        self._add_block(ground, (left, top, right, top + _MARGIN), _EDGES)
        self._add_block(ground, (-_MARGIN, bottom - _MARGIN, 0, top + _MARGIN), _WALL)
        self._add_block(ground, (tuning.STAGE_WIDTH, bottom - _MARGIN, right, top + _MARGIN), _WALL)

        self._shapes = [self._add_body(radius) for radius in _POOL]
        self._shapes += [self._add_crate() for _ in range(crates)]
        self._masks = [-1] * len(self._shapes)
        self._categories = [shape.filter.categories for shape in self._shapes]
        bodies = [shape.body for shape in self._shapes]
        self._movers: dict[int, int] = {}
        """By a moving platform's index, its slot."""
        for index, platform in enumerate(layout):
            if (body := self._add_platform(platform, _FIRST_PLATFORM << index)) is not ground:
                self._movers[index] = len(bodies)
                bodies.append(body)
        self._tumbling: set[int] = set()
        if buffers.body_ids(space) != [body.id for body in (*bodies, ground)]:
            raise RuntimeError("pymunk.batch visits bodies in an unexpected order")

    def _add_block(self, body: pymunk.Body, box: Sequence[int], category: int) -> pymunk.Shape:
        left, bottom, right, top = box
        bounds = pymunk.BB(left - _SKIN, bottom - _SKIN, right + _SKIN, top + _SKIN)
        shape = pymunk.Poly.create_box_bb(body, bounds)
        shape.friction = 1
        shape.elasticity = tuning.GROUND_BOUNCE_PERCENT / 100
        shape.filter = pymunk.ShapeFilter(0, category, _LOOSE)
        self._space.add(shape)
        return shape

    def _add_platform(self, p: Platform, category: int) -> pymunk.Body:
        """A moving one's position is the middle of its top."""
        depth, half = tuning.PLATFORM_THICKNESS, (p.right - p.left) // 2
        if p.kind in _STILL:
            body, box = self._space.static_body, (p.left, p.y - depth, p.right, p.y)
        else:
            turns = p.kind is Kind.SEESAW
            body = pymunk.Body(_HUGE_MASS, tuning.SEESAW_MASS * half**2 / 3 if turns else math.inf)
            box = (-half, -depth, half, 0)
            self._space.add(body)
        shape = self._add_block(body, box, category)
        if p.kind is Kind.SPRING:
            shape.elasticity = tuning.SPRING_BOUNCE_PERCENT / 100
        return body

    def _add_body(self, radius: int) -> pymunk.Shape:
        shape: pymunk.Shape
        if radius == _BOX:
            body, category = pymunk.Body(1, math.inf), _PLAYER
            size = (2 * tuning.PLAYER_HALF_WIDTH, tuning.PLAYER_HEIGHT)
            shape = pymunk.Poly.create_box(body, size)
        elif radius in tuning.BOSS_RADII:
            body, category = pymunk.Body(tuning.BOSS_MASS, math.inf), _BOSS
            shape = pymunk.Poly.create_box(body, (2 * radius, 2 * radius))
            shape.elasticity = 1
        else:
            body, category = pymunk.Body(1, radius * radius / 2), _BALL
            shape = pymunk.Circle(body, radius)
            shape.friction = tuning.BALL_FRICTION_PERCENT / 100
            shape.elasticity = tuning.BALL_BOUNCE_PERCENT / 100
        shape.filter = pymunk.ShapeFilter(0, category)
        self._space.add(body, shape)
        return shape

    def _add_crate(self) -> pymunk.Shape:
        body = pymunk.Body(tuning.CRATE_MASS, math.inf)
        shape = pymunk.Poly.create_box(body, (tuning.CRATE_SIZE + _SKIN,) * 2)
        shape.friction = tuning.CRATE_FRICTION_PERCENT / 100
        shape.elasticity = tuning.CRATE_BOUNCE_PERCENT / 100
        shape.filter = pymunk.ShapeFilter(0, _CRATE)
        self._space.add(body, shape)
        return shape

    def step(self, terrain: Terrain, bodies: Sequence[Body]) -> tuple[Terrain, list[Body]]:
        space, masks = self._space, [0] * len(self._masks)
        solid = [(s, _FIRST_PLATFORM << n) for n, s in enumerate(terrain.platforms) if s.solid]
        self._buffers.rows[:] = _ALL_PARKED
        slots = self._write_bodies(bodies, solid, masks)
        self._write_terrain(terrain, solid, masks)
        if masks != self._masks:
            self._set_masks(masks)
        self._buffers.write(space)
        space.collision_persistence = 1
        space.step(1)
        space.collision_persistence = 0
        space.step(1)
        rows, read, size = self._buffers.read(space), _READ_ROW.unpack_from, _READ_ROW.size
        terrain = self._read_terrain(terrain, rows)
        return terrain, [
            _moved(body, terrain, *read(rows, slot * size))
            for body, slot in zip(bodies, slots, strict=True)
        ]

    def _write_bodies(self, bodies: Sequence[Body], solid: "_Solid", masks: list[int]) -> list[int]:
        """Give each body a slot, and return the slots."""
        rows, taken, slots = self._buffers.rows, dict.fromkeys(_SLOTS, 0), []
        for body in bodies:
            radius = _BOX if isinstance(body, Box) else body.radius
            slot = _SLOTS[radius][taken[radius]]
            taken[radius] += 1
            slots.append(slot)
            y, vx, vy, weight, angle, spin = body.y, body.vx, body.vy, body.gravity, 0.0, 0.0
            if isinstance(body, Box):
                y, masks[slot] = y + _HALF_HEIGHT, _box_mask(body, solid)
            elif isinstance(body, Disc):
                spin, masks[slot] = body.spin * _RADIANS, _disc_mask(body, solid)
            else:
                weight *= tuning.BOSS_MASS
                masks[slot] = _EDGES | _WALL | _BALL | _PLAYER | _bit(body.footing)
                self._let_tumble(slot, body)
                if body.tumbles:
                    angle, spin = (body.angle - body.spin + _SKEW) * _RADIANS, body.spin * _RADIANS
            row = (body.x - vx, y - vy, angle, vx, vy, spin, 0, -weight)
            _WRITE_ROW.pack_into(rows, slot * _WRITE_ROW.size, *row)
        return slots

    def _write_terrain(self, terrain: Terrain, solid: "_Solid", masks: list[int]) -> None:
        rows, size = self._buffers.rows, _WRITE_ROW.size
        for slot, crate in enumerate(terrain.crates, len(_POOL)):
            masks[slot] = _crate_mask(crate, solid)
            is_sliding = abs(crate.vy) < tuning.GRAVITY
            vx, vy = crate.vx * (1 - is_sliding / tuning.CRATE_DRAG_TICKS), crate.vy
            row = (crate.x - vx, crate.y + _HALF_CRATE - vy, 0, vx, vy, 0, 0)
            _WRITE_ROW.pack_into(rows, slot * size, *row, -tuning.GRAVITY * tuning.CRATE_MASS)
        for index, slot in self._movers.items():
            s = terrain.platforms[index]
            angle = (s.tilt - s.spin + _SKEW) * _RADIANS if s.home.kind is Kind.SEESAW else 0
            place = (s.middle - s.vx, s.y - s.vy, angle)
            _WRITE_ROW.pack_into(rows, slot * size, *place, s.vx, s.vy, s.spin * _RADIANS, 0, 0)

    def _read_terrain(self, terrain: Terrain, rows: memoryview) -> Terrain:
        if not (self._movers or terrain.crates):
            return terrain
        platforms, crates = list(terrain.platforms), list(terrain.crates)
        for index, slot in self._movers.items():
            if (surface := platforms[index]).home.kind is Kind.SEESAW:
                _, _, angle, _, _, spin = _READ_ROW.unpack_from(rows, slot * _READ_ROW.size)
                tilt = _whole(angle / _RADIANS - _SKEW)
                platforms[index] = surface.turned(tilt, _whole(spin / _RADIANS))
            else:
                platforms[index] = surface.moved()
        ground = Terrain(tuple(platforms))
        settled: list[Crate] = []
        for index in sorted(range(len(crates)), key=lambda index: crates[index].y):
            x, y, _, vx, vy, _ = _READ_ROW.unpack_from(rows, (len(_POOL) + index) * _READ_ROW.size)
            was, x, y = crates[index], _whole(x), _whole(y) - _HALF_CRATE
            x = clamp(x, _HALF_CRATE, tuning.STAGE_WIDTH - _HALF_CRATE)
            _, rest = ground.landing(x, y, was.x, was.y, _HALF_CRATE // 2, _HALF_CRATE)
            for other in settled:
                if abs(other.x - x) < tuning.CRATE_SIZE - _GIVE and was.y >= other.top - _GIVE:
                    rest = max(rest, other.top)
            y = min(max(y, rest), tuning.CEILING_Y - tuning.CRATE_SIZE)
            crates[index] = Crate(x, y, _speed(vx), _speed(vy))
            settled.append(crates[index])
        return Terrain(ground.platforms, tuple(crates), terrain.ticks)

    def _let_tumble(self, slot: int, boss: BossBody) -> None:
        if boss.tumbles != (slot in self._tumbling):
            self._tumbling ^= {slot}
            shape, moment = self._shapes[slot], tuning.BOSS_MASS * boss.radius**2 * 2 / 3
            shape.body.moment, shape.friction = (moment, 1) if boss.tumbles else (math.inf, 0)

    def _set_masks(self, masks: list[int]) -> None:
        for slot, (old, new) in enumerate(zip(self._masks, masks, strict=True)):
            if new != old:
                self._shapes[slot].filter = pymunk.ShapeFilter(0, self._categories[slot], new)
        self._masks = masks


_Solid: TypeAlias = list[tuple[Surface, int]]
"""The platforms that are there, each with its category."""


def _bit(footing: int) -> int:
    return _FIRST_PLATFORM << footing if 0 <= footing < FIRST_CRATE else 0


def _box_mask(box: Box, solid: _Solid) -> int:
    """Only a platform underfoot is solid, so a box never meets a side or a corner."""
    mask = _EDGES | _WALL | _CRATE | (_BALL | _BOSS if box.is_knocked else 0)
    underfoot = _bit(box.footing)
    for s, category in solid:
        if category == underfoot and s.spans(box.x):
            mask |= category
    return mask


def _disc_mask(disc: Disc, solid: _Solid) -> int:
    mask, x, y = _EDGES | _LOOSE, disc.x, disc.y
    for s, category in solid:
        top = s.height(x, 0) if s.tilt else s.y
        if y >= top and (y - disc.radius >= top - _GIVE or not s.left < x < s.right):
            mask |= category
    return mask


def _crate_mask(crate: Crate, solid: _Solid) -> int:
    mask = _EDGES | _WALL | _PLAYER | _BALL | _CRATE
    for s, category in solid:
        if s.spans(crate.x, _HALF_CRATE // 2) and crate.y >= s.height(crate.x, _HALF_CRATE):
            mask |= category
    return mask


def _moved(
    body: Body,
    terrain: Terrain,
    x: float,
    y: float,
    angle: float,
    vx: float,
    vy: float,
    spin: float,
) -> Body:
    floor, limit = math.floor, tuning.MAX_SPEED  # Spelt out: a busy tick comes here 27 times.
    new_x, new_y = floor(x + _ROUNDING), floor(y + _ROUNDING)
    new_vx = clamp(floor(vx + _ROUNDING), -limit, limit)
    new_vy = clamp(floor(vy + _ROUNDING), -limit, limit)
    if isinstance(body, Box):
        return Box(new_x, new_y - _HALF_HEIGHT, new_vx, new_vy, body.gravity)
    radius = body.radius
    new_spin = clamp(floor(spin / _RADIANS + _ROUNDING), -tuning.MAX_SPIN, tuning.MAX_SPIN)
    if isinstance(body, BossBody):
        turn = _whole(angle / _RADIANS - _SKEW) % tuning.TURN if body.tumbles else 0
        return BossBody(new_x, new_y, new_vx, new_vy, 0, radius, FLOOR, False, turn, new_spin)
    rest, underside = tuning.FLOOR_Y, body.y - radius
    if underside > rest:
        _, rest = terrain.landing(new_x, new_y - radius, body.x, underside + _SLOP, -1, 0)
    new_y = min(max(new_y, rest + radius), tuning.CEILING_Y)
    return Disc(new_x, new_y, new_vx, new_vy, body.gravity, radius, new_spin)


def _whole(value: float) -> int:
    return math.floor(value + _ROUNDING)


def _speed(value: float) -> int:
    return clamp(_whole(value), -tuning.MAX_SPEED, tuning.MAX_SPEED)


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
