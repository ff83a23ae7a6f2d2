"""Writing and reading every body of a Space in one call, as rows of floats."""

import struct
from array import array
from typing import Final

import pymunk
from pymunk import batch

from level5.platformer.rules.fields import MAX_CRATES, MAX_PLATFORMS
from level5.platformer.rules.physics.space import CELL, POOL

_FIELDS: Final = batch.BodyFields
_READ: Final = _FIELDS.POSITION | _FIELDS.ANGLE | _FIELDS.VELOCITY | _FIELDS.ANGULAR_VELOCITY
_WRITE: Final = _READ | _FIELDS.FORCE
READ_ROW: Final = struct.Struct("6d")
WRITE_ROW: Final = struct.Struct("8d")
# The batch calls check no bounds and also visit the static body, last: it gets a row of zeros.
_ALL_PARKED: Final = b"".join(
    WRITE_ROW.pack(2 * CELL * slot + CELL / 2, 16.5 * CELL, 0, 0, 0, 0, 0, 0)
    for slot in range(len(POOL))
) + bytes((MAX_CRATES + MAX_PLATFORMS + 1) * WRITE_ROW.size)


class Buffers:
    """The memory of the batch calls. pymunk never frees it, so a thread's worlds share one."""

    def __init__(self) -> None:
        floats = array("d", _ALL_PARKED)
        self.rows = memoryview(floats).cast("B")
        self._written, self._read = batch.Buffer(), batch.Buffer()
        self._written.set_float_buf(floats)

    def park_all(self) -> None:
        self.rows[:] = _ALL_PARKED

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
