"""The platforms and the crates at one tick, and how each kind of platform behaves.

A tick has two halves. `Terrain.driven` decides which platforms are there and how fast each goes.
Then pymunk moves everything, and turns the seesaws under whatever is on them.
"""

from typing import Annotated, Final, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from level5.platformer.rules import tuning
from level5.platformer.rules.fields import (
    MAX_CRATES,
    MAX_PLATFORMS,
    Speed,
    StageX,
    Ticks,
    Tilt,
    Timer,
    X,
    Y,
    clamp,
    tick_up,
)
from level5.platformer.rules.geometry import tangent_of, wave
from level5.platformer.rules.level import Floor, Kind, Level, Platform

FLOOR: Final = -1
"""The footing of what stands on the floor. A platform's is its index."""
FIRST_CRATE: Final = MAX_PLATFORMS
"""A crate's footing is this plus its index."""


class Surface(Struct, frozen=True, array_like=True):
    """A platform, where it is now. `y` is its top: at the pivot, for a seesaw."""

    home: Platform
    left: X
    right: X
    y: Y
    solid: bool = True
    """False for a refuge while the floor is safe, and for one that is gone."""
    vx: Speed = 0
    vy: Speed = 0
    tilt: Tilt = 0
    last_tilt: Tilt = 0
    spin: Tilt = 0
    jolt: Tilt = 0
    """By how much the last tick changed `spin`."""
    worn_ticks: Timer = 0
    """Once stood on, a crumbling one counts up to `CRUMBLE_TICKS`, and then goes."""
    gone_ticks: Timer = 0
    """Until one that has crumbled, or was torn out, returns."""

    @classmethod
    def of(cls, home: Platform, ticks: int = 0) -> Self:
        left, y = _place(home, ticks)
        return cls(home, left, left + home.right - home.left, y, home.kind is not Kind.REFUGE)

    @property
    def middle(self) -> int:
        return (self.left + self.right) // 2

    @property
    def is_on_its_path(self) -> bool:
        """Whether it is where a platform of its kind can be, and moves as one can."""
        home, (left, right, bottom, top) = self.home, self.home.sweep
        if home.travel and home.kind not in (Kind.LIFT, Kind.SHUTTLE, Kind.SWING):
            return False
        return (
            self.right - self.left == home.right - home.left
            and max(0, left) <= self.left <= self.right <= min(right, tuning.STAGE_WIDTH)
            and bottom <= self.y <= top + home.travel
            and bool(home.travel or not (self.vx or self.vy))
            and (home.kind is Kind.SEESAW or not (self.tilt or self.last_tilt or self.spin))
        )

    def spans(self, x: int, reach: int = tuning.FOOT_HALF_WIDTH) -> bool:
        """Whether something at `x` has a foot over it."""
        return self.left - reach <= x <= self.right + reach

    def height(self, x: int, half_width: int = tuning.PLAYER_HALF_WIDTH) -> int:
        """Where the underside of a box rests. On a slope, that is on its uphill corner."""
        return self._height(x, half_width, self.tilt) if self.tilt else self.y

    def last_height(self, x: int, half_width: int) -> int:
        return self._height(x, half_width, self.last_tilt) if self.last_tilt else self.y - self.vy

    def rise(self, x: int, vx: int) -> int:
        """How fast something goes up that keeps to it at this speed."""
        return self.vy + tangent_of(self.spin, x - self.middle) + tangent_of(self.tilt, vx)

    def moved(self) -> Self:
        return replace(
            self, left=self.left + self.vx, right=self.right + self.vx, y=self.y + self.vy
        )

    def turned(self, tilt: int, spin: int) -> Self:
        """A seesaw as pymunk left it, but within its stops."""
        most = min(tuning.MOST_TILT, tuning.SEESAW_TILT_BY_WIDTH // (self.right - self.left or 1))
        if abs(tilt) >= most and spin * tilt > 0:
            spin = 0
        tilt, spin = clamp(tilt, -most, most), clamp(spin, -most // 2, most // 2)
        jolt = clamp(spin - self.spin, -most, most) if spin else 0
        return replace(self, tilt=tilt, last_tilt=self.tilt, spin=spin, jolt=jolt)

    def _height(self, x: int, half_width: int, tilt: int) -> int:
        half = (self.right - self.left) // 2
        half -= tangent_of(tilt, tangent_of(tilt, half)) // 2  # A tilted plank spans less.
        corner = clamp(x - self.middle + (half_width if tilt > 0 else -half_width), -half, half)
        return clamp(self.y + tangent_of(tilt, corner), tuning.FLOOR_Y, _HIGHEST)


_HIGHEST: Final = tuning.CEILING_Y - tuning.PLAYER_HEIGHT


class Crate(Struct, frozen=True, array_like=True):
    """A square of `CRATE_SIZE` that does not turn. `y` is its underside."""

    x: StageX
    y: Y
    vx: Speed = 0
    vy: Speed = 0

    @property
    def top(self) -> int:
        return self.y + tuning.CRATE_SIZE

    def meets(self, x: int, y: int, reach: int) -> bool:
        """Whether it overlaps the square that reaches so far from a point."""
        half = tuning.CRATE_SIZE // 2
        return abs(x - self.x) < half + reach and abs(y - self.y - half) < half + reach


class Terrain(Struct, frozen=True, array_like=True):
    platforms: Annotated[tuple[Surface, ...], Meta(max_length=MAX_PLATFORMS)] = ()
    crates: Annotated[tuple[Crate, ...], Meta(max_length=MAX_CRATES)] = ()
    ticks: Ticks = 0
    """Since the level was laid out. It runs in every phase."""

    @classmethod
    def of(cls, level: Level) -> Self:
        return cls(
            tuple(map(Surface.of, level.platforms)), tuple(Crate(*at) for at in level.crates)
        )

    def under(self, footing: int) -> Surface | Crate | None:
        """None for the floor."""
        if 0 <= footing < len(self.platforms):
            return self.platforms[footing]
        index = footing - FIRST_CRATE
        return self.crates[index] if 0 <= index < len(self.crates) else None

    def with_platform(self, index: int, **changes: object) -> Self:
        changed = replace(self.platforms[index], **changes)
        return replace(
            self, platforms=(*self.platforms[:index], changed, *self.platforms[index + 1 :])
        )

    def driven(self, floor: Floor) -> "Terrain":
        ticks = tick_up(self.ticks)
        platforms = [
            s if s.home.kind is Kind.FIXED and s.solid else _driven(s, ticks, floor)
            for s in self.platforms
        ]
        return Terrain(tuple(platforms), self.crates, ticks)

    def stood_on(self, footing: int) -> Self:
        surface = self.under(footing)
        starts = isinstance(surface, Surface) and surface.home.kind is Kind.CRUMBLING
        if starts and not self.platforms[footing].worn_ticks:
            return self.with_platform(footing, worn_ticks=1)
        return self

    def impact(self, footing: int, vy: int) -> int:
        """The speed that something keeps for a tick after it lands, so that a seesaw feels it."""
        surface = self.under(footing)
        return (
            min(0, vy) if isinstance(surface, Surface) and surface.home.kind is Kind.SEESAW else 0
        )

    def fixed_under(self, x: int, y: int) -> int:
        """The height of the first surface below a point that stays where it is."""
        fixed = (s for s in self.platforms if s.home.kind is Kind.FIXED and s.solid)
        return max((s.y for s in fixed if s.y <= y and s.spans(x)), default=tuning.FLOOR_Y)

    def landing(
        self, x: int, y: int, from_x: int, from_y: int, reach: int, half_width: int
    ) -> tuple[int, int]:
        """The footing and the height of the highest surface that a box came down through.

        pymunk has no continuous collision, so alone it would leave the box sunk for a few ticks.
        """
        footing, top = FLOOR, tuning.FLOOR_Y
        for index, s in enumerate(self.platforms):
            if s.left - reach <= x <= s.right + reach and s.solid:
                height = s.height(x, half_width) if s.tilt else s.y
                if y <= height > top and from_y >= s.last_height(from_x, half_width):
                    footing, top = index, height
        return footing, top


def _driven(surface: Surface, ticks: int, floor: Floor) -> Surface:
    kind = surface.home.kind
    if kind is Kind.REFUGE:
        solid = floor is not Floor.SAFE
        return surface if solid == surface.solid else replace(surface, solid=solid)
    if surface.worn_ticks or not surface.solid:
        surface = _crumbled(surface, floor)
    if surface.home.travel:
        left, y = _place(surface.home, ticks)
        most = tuning.MAX_SPEED
        vx, vy = clamp(left - surface.left, -most, most), clamp(y - surface.y, -most, most)
        return replace(surface, vx=vx, vy=vy)
    if surface.tilt or surface.spin:
        spin = surface.spin - _share(surface.spin, tuning.SEESAW_DRAG_TICKS)
        spin -= _share(surface.tilt, tuning.SEESAW_SPRING_TICKS)
        return replace(surface, spin=clamp(spin, -tuning.MOST_TILT, tuning.MOST_TILT))
    return surface


def _crumbled(surface: Surface, floor: Floor) -> Surface:
    """While the floor is unsafe, every platform is there and holds."""
    if floor is not Floor.SAFE or (not surface.solid and surface.gone_ticks <= 1):
        return replace(surface, solid=True, worn_ticks=0, gone_ticks=0)
    if not surface.solid:
        return replace(surface, gone_ticks=surface.gone_ticks - 1)
    if surface.worn_ticks < tuning.CRUMBLE_TICKS:
        return replace(surface, worn_ticks=surface.worn_ticks + 1)
    return replace(surface, solid=False, worn_ticks=0, gone_ticks=tuning.CRUMBLED_TICKS)


def _place(home: Platform, ticks: int) -> tuple[int, int]:
    """Its left end and its top. At the start of each period it is at home."""
    ticks, travel, dx, dy = ticks + home.phase_ticks, home.travel, 0, 0
    if home.kind is Kind.LIFT:
        dy = (wave(ticks + home.period_ticks // 4, home.period_ticks, travel) - travel) // 2
    elif travel:
        dx = wave(ticks, home.period_ticks, travel)
        dy = dx * dx // (2 * tuning.ROPE_LENGTH) if home.kind is Kind.SWING else 0
    dx = clamp(dx, -home.left, tuning.STAGE_WIDTH - home.right)
    return home.left + dx, clamp(home.y + dy, tuning.FLOOR_Y, _HIGHEST)


def _share(amount: int, parts: int) -> int:
    """Rounded away from zero, so that taking it again and again leaves nothing."""
    return -(-amount // parts) if amount > 0 else amount // parts
