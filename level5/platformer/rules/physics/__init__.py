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

`records` are what goes in and comes out, `space` builds the Space, `filters` says what meets what,
`buffers` is the memory of the batch calls, and `world` writes, steps and reads.
"""

from level5.platformer.rules.physics.records import Body, BossBody, Box, Disc
from level5.platformer.rules.physics.world import simulate

__all__ = ["Body", "BossBody", "Box", "Disc", "simulate"]
