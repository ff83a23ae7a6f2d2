"""A tick: write every body into the Space, step it twice, and read them back as integers."""

import math
import threading
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Final

from level5.platformer.rules import tuning
from level5.platformer.rules.fields import clamp
from level5.platformer.rules.level import Kind, Platform
from level5.platformer.rules.physics import filters
from level5.platformer.rules.physics.buffers import READ_ROW, WRITE_ROW, Buffers
from level5.platformer.rules.physics.records import Body, BossBody, Box, Disc
from level5.platformer.rules.physics.space import BOX, POOL, SLOP, Scene
from level5.platformer.rules.terrain import FLOOR, Crate, Terrain

_ROUNDING: Final = 0.4992928932188135
_RADIANS: Final = math.tau / tuning.TURN
_SKEW: Final = 0.0237
_HALF_HEIGHT: Final = tuning.PLAYER_HEIGHT // 2
_HALF_CRATE: Final = tuning.CRATE_SIZE // 2
_CACHED_WORLDS: Final = 8
_FIRST_SLOTS: Final = {radius: POOL.index(radius) for radius in POOL}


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
    def __init__(self, layout: tuple[Platform, ...], crates: int, buffers: Buffers) -> None:
        self._scene, self._buffers = Scene(layout, crates), buffers
        if buffers.body_ids(self._scene.space) != [body.id for body in self._scene.bodies]:
            raise RuntimeError("pymunk.batch visits bodies in an unexpected order")

    def step(self, terrain: Terrain, bodies: Sequence[Body]) -> tuple[Terrain, list[Body]]:
        space, masks = self._scene.space, [0] * (len(POOL) + len(terrain.crates))
        solid = filters.solid(terrain)
        self._buffers.park_all()
        slots = self._write_bodies(bodies, terrain, solid, masks)
        self._write_terrain(terrain, solid, masks)
        self._scene.set_masks(masks)
        self._buffers.write(space)
        space.collision_persistence = 1
        space.step(1)
        space.collision_persistence = 0
        space.step(1)
        rows, read, size = self._buffers.read(space), READ_ROW.unpack_from, READ_ROW.size
        terrain = self._read_terrain(terrain, rows)
        return terrain, [
            _rolled(body, terrain, read(rows, slot * size))
            if isinstance(body, Disc)
            else _moved(body, read(rows, slot * size))
            for body, slot in zip(bodies, slots, strict=True)
        ]

    def _write_bodies(
        self, bodies: Sequence[Body], terrain: Terrain, solid: filters.Solid, masks: list[int]
    ) -> list[int]:
        """Give each body a slot, and return the slots."""
        rows, free, slots = self._buffers.rows, _FIRST_SLOTS.copy(), []
        write, size = WRITE_ROW.pack_into, WRITE_ROW.size
        for body in bodies:
            radius = BOX if isinstance(body, Box) else body.radius
            slot = free[radius]
            free[radius] += 1
            slots.append(slot)
            y, vx, vy, weight, angle, spin = body.y, body.vx, body.vy, body.gravity, 0.0, 0.0
            if isinstance(body, Disc):
                spin, masks[slot] = body.spin * _RADIANS, filters.of_disc(body, solid)
            elif isinstance(body, Box):
                y, masks[slot] = y + _HALF_HEIGHT, filters.of_box(body, terrain)
            else:
                weight, masks[slot] = weight * tuning.BOSS_MASS, filters.of_boss(body)
                self._scene.let_tumble(slot, body)
                if body.tumbles:
                    angle, spin = (body.angle - body.spin + _SKEW) * _RADIANS, body.spin * _RADIANS
            write(rows, slot * size, body.x - vx, y - vy, angle, vx, vy, spin, 0, -weight)
        return slots

    def _write_terrain(self, terrain: Terrain, solid: filters.Solid, masks: list[int]) -> None:
        rows, size = self._buffers.rows, WRITE_ROW.size
        for slot, crate in enumerate(terrain.crates, len(POOL)):
            masks[slot] = filters.of_crate(crate, solid)
            is_sliding = abs(crate.vy) < tuning.GRAVITY
            vx, vy = crate.vx * (1 - is_sliding / tuning.CRATE_DRAG_TICKS), crate.vy
            row = (crate.x - vx, crate.y + _HALF_CRATE - vy, 0, vx, vy, 0, 0)
            WRITE_ROW.pack_into(rows, slot * size, *row, -tuning.GRAVITY * tuning.CRATE_MASS)
        for index, slot in self._scene.movers.items():
            s = terrain.platforms[index]
            angle = (s.tilt - s.spin + _SKEW) * _RADIANS if s.home.kind is Kind.SEESAW else 0
            place = (s.middle - s.vx, s.y - s.vy, angle)
            WRITE_ROW.pack_into(rows, slot * size, *place, s.vx, s.vy, s.spin * _RADIANS, 0, 0)

    def _read_terrain(self, terrain: Terrain, rows: memoryview) -> Terrain:
        if not (self._scene.movers or terrain.crates):
            return terrain
        platforms, crates = list(terrain.platforms), list(terrain.crates)
        for index, slot in self._scene.movers.items():
            if (surface := platforms[index]).home.kind is Kind.SEESAW:
                _, _, angle, _, _, spin = READ_ROW.unpack_from(rows, slot * READ_ROW.size)
                tilt = _whole(angle / _RADIANS - _SKEW)
                platforms[index] = surface.turned(tilt, _whole(spin / _RADIANS))
            else:
                platforms[index] = surface.moved()
        ground = Terrain(tuple(platforms))
        settled: list[Crate] = []
        for index in sorted(range(len(crates)), key=lambda index: crates[index].y):
            x, y, _, vx, vy, _ = READ_ROW.unpack_from(rows, (len(POOL) + index) * READ_ROW.size)
            was, x, y = crates[index], _whole(x), _whole(y) - _HALF_CRATE
            x = clamp(x, _HALF_CRATE, tuning.STAGE_WIDTH - _HALF_CRATE)
            _, rest = ground.landing(x, y, was.x, was.y, _HALF_CRATE // 2, _HALF_CRATE)
            for other in settled:
                if (
                    abs(other.x - x) < tuning.CRATE_SIZE - filters.GIVE
                    and was.y >= other.top - filters.GIVE
                ):
                    rest = max(rest, other.top)
            y = min(max(y, rest), tuning.CEILING_Y - tuning.CRATE_SIZE)
            crates[index] = Crate(x, y, _speed(vx), _speed(vy))
            settled.append(crates[index])
        return Terrain(ground.platforms, tuple(crates), terrain.ticks)


def _rolled(disc: Disc, terrain: Terrain, row: Sequence[float]) -> Disc:
    """Spelt out, since a busy tick comes here 21 times."""
    floor, most, radius = math.floor, tuning.MAX_SPEED, disc.radius
    x, y = floor(row[0] + _ROUNDING), floor(row[1] + _ROUNDING)
    vx, vy = floor(row[3] + _ROUNDING), floor(row[4] + _ROUNDING)
    spin = floor(row[5] / _RADIANS + _ROUNDING)
    if not (-most <= vx <= most and -most <= vy <= most and abs(spin) <= tuning.MAX_SPIN):
        vx, vy, spin = _speed(vx), _speed(vy), clamp(spin, -tuning.MAX_SPIN, tuning.MAX_SPIN)
    rest, underside = tuning.FLOOR_Y, disc.y - radius
    if underside > rest:
        _, rest = terrain.landing(x, y - radius, disc.x, underside + SLOP, -1, 0)
    if not rest + radius <= y <= tuning.CEILING_Y:
        y = min(max(y, rest + radius), tuning.CEILING_Y)
    return Disc(x, y, vx, vy, disc.gravity, radius, spin)


def _moved(body: Box | BossBody, row: Sequence[float]) -> Body:
    x, y, vx, vy = _whole(row[0]), _whole(row[1]), _speed(row[3]), _speed(row[4])
    if isinstance(body, Box):
        return Box(x, y - _HALF_HEIGHT, vx, vy, body.gravity)
    angle = _whole(row[2] / _RADIANS - _SKEW) % tuning.TURN if body.tumbles else 0
    spin = clamp(_whole(row[5] / _RADIANS), -tuning.MAX_SPIN, tuning.MAX_SPIN)
    return BossBody(x, y, vx, vy, 0, body.radius, FLOOR, False, angle, spin)


def _whole(value: float) -> int:
    return math.floor(value + _ROUNDING)


def _speed(value: float) -> int:
    speed, most = math.floor(value + _ROUNDING), tuning.MAX_SPEED
    return -most if speed < -most else most if speed > most else speed


class _PerThread(threading.local):
    """A Space that two threads use crashes the process, so each thread builds its own."""

    def __init__(self) -> None:
        self.world = lru_cache(_CACHED_WORLDS)(partial(_World, buffers=Buffers()))


_thread: Final = _PerThread()
