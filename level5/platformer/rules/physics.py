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
import threading
from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache
from struct import Struct as Packer
from typing import Final, TypeAlias

import pymunk
from msgspec import Struct
from pymunk import batch

from level5.party.game import SEATS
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


Body: TypeAlias = Box | Disc
