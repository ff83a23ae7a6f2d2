"""Dust, sparks and the like: sprites that fly for a moment and touch nothing."""

import cmath
import math
import random
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from level5.views import Coat, Painter, palette, sprite_library

MAX_PARTICLES = 240

_SHADES = 6
"""It fades in this many steps, since each is a new look for the renderer."""
_PLAIN_COAT = Coat(palette.WHITE, palette.SILVER)


class Spray(NamedTuple):
    """A kind of burst. Speeds are in units a second, and `arc` in degrees from the right."""

    sprite: str
    particles: int
    speed: float
    seconds: float
    arc: tuple[float, float] = (0, 360)
    gravity: float = 0
    drag: float = 4
    alpha: float = 1
    scale: int = 1
    spin: float = 0
    """Degrees a second."""


@dataclass(slots=True)
class _Particle:
    spray: Spray
    place: complex
    velocity: complex
    tint: palette.Colour
    seconds: float
    frame: int | None
    coat: Coat
    age: float = 0.0


class Particles:
    def __init__(self) -> None:
        self._flying: deque[_Particle] = deque(maxlen=MAX_PARTICLES)
        self._random = random.Random(0)

    def burst(
        self,
        spray: Spray,
        x: float,
        y: float,
        tints: Sequence[palette.Colour],
        frame: int | None = None,
        coat: Coat = _PLAIN_COAT,
    ) -> None:
        """Each particle plays its sprite's frames once, unless it is given one to keep."""
        first, last = spray.arc
        for index in range(spray.particles):
            # One to each slice of the arc: pure chance would leave clumps and holes.
            degrees = first + (last - first) * (index + self._random.random()) / spray.particles
            speed = spray.speed * self._random.uniform(0.6, 1)
            velocity = cmath.rect(speed, math.radians(degrees))
            seconds = spray.seconds * self._random.uniform(0.75, 1)
            tint = tints[index % len(tints)]
            self._flying.append(
                _Particle(spray, complex(x, y), velocity, tint, seconds, frame, coat)
            )

    def update(self, seconds: float) -> None:
        for _ in range(len(self._flying)):
            particle = self._flying.popleft()
            particle.age += seconds
            if particle.age < particle.seconds:
                particle.velocity *= math.exp(-particle.spray.drag * seconds)
                particle.velocity -= 1j * particle.spray.gravity * seconds
                particle.place += particle.velocity * seconds
                self._flying.append(particle)

    def draw(self, paint: Painter) -> None:
        library = sprite_library()
        for particle in self._flying:
            name, spent = particle.spray.sprite, particle.age / particle.seconds
            frame = particle.frame
            paint.sprite(
                name,
                particle.place.real,
                particle.place.imag,
                frame=int(spent * len(library[name].frames)) if frame is None else frame,
                scale=particle.spray.scale,
                angle=particle.spray.spin * particle.age,
                coat=particle.coat,
                tint=particle.tint,
                alpha=min(particle.spray.alpha, math.ceil(4 * (1 - spent) * _SHADES) / _SHADES),
            )
