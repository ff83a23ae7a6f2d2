"""What patterns are written with: shapes, and motions that turn them into paths.

Here a length is in whole pixels and a time in ticks at 100% speed. A motion may stray off the
stage: each stretch of it that is in sight becomes a path, with a diamond and a warning of its own.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, pairwise
from typing import Final, NamedTuple, TypeAlias

from level5.platformer.rules import tuning
from level5.platformer.rules.fields import clamp
from level5.platformer.rules.geometry import STEPS, rotated
from level5.platformer.rules.tuning import PX

Point: TypeAlias = tuple[int, int]
Keyframe: TypeAlias = tuple[int, int, int]
"""A time, an x and a y."""

TICKS: Final = tuning.seconds(5)
SPACING: Final = 24
"""Nobody fits between two diamonds that are this far apart."""
LEFT: Final = -SPACING
RIGHT: Final = tuning.STAGE_WIDTH // PX + SPACING
MIDDLE: Final = (LEFT + RIGHT) // 2
BOTTOM: Final = tuning.FLOOR_Y // PX + SPACING // 2
TOP: Final = tuning.CEILING_Y // PX - SPACING // 2

_SAMPLE_TICKS: Final = 5
_STEP_DEGREES: Final = 360 // STEPS
_WINGS: Final = tuning.WINGS_WIDTH // PX - SPACING


class Path(NamedTuple):
    start_ticks: int
    points: tuple[Point, ...]
    """One for every `_SAMPLE_TICKS`."""

    def at(self, centiticks: int) -> Point | None:
        """The place at a time of the pattern, in the state's units. None outside its own time."""
        span = 100 * _SAMPLE_TICKS
        index, part = divmod(centiticks - 100 * self.start_ticks, span)
        if not 0 <= index < len(self.points) - 1:
            return None
        (x, y), (next_x, next_y) = self.points[index : index + 2]
        return x * PX + (next_x - x) * PX * part // span, y * PX + (next_y - y) * PX * part // span


Paths: TypeAlias = Iterator[Path]


def column(cells: str) -> list[Point]:
    """A diamond for each `#`, upwards from (0, 0). Thirteen reach from the floor to the ceiling."""
    return [(0, index * SPACING) for index, cell in enumerate(cells) if cell == "#"]


def row(cells: str) -> list[Point]:
    """A diamond for each `#`, with (0, 0) in the middle. Twenty-seven reach from wall to wall."""
    return [(y - (len(cells) - 1) * SPACING // 2, 0) for _, y in column(cells)]


def polar(radius: int, degrees: int, centre: Point = (0, 0)) -> Point:
    steps, part = divmod(degrees, _STEP_DEGREES)
    before = rotated(radius * (_STEP_DEGREES - part), 0, steps)
    after = rotated(radius * part, 0, steps + 1)
    return (
        centre[0] + (before[0] + after[0]) // _STEP_DEGREES,
        centre[1] + (before[1] + after[1]) // _STEP_DEGREES,
    )


def sine(amplitude: int, degrees: int) -> int:
    return polar(amplitude, degrees)[1]


def glide(shape: Iterable[Point], *keyframes: Keyframe) -> Paths:
    """A rigid shape goes straight from each keyframe to the next."""

    def place(ticks: int) -> Point:
        (start, x, y), (end, to_x, to_y) = next(k for k in pairwise(keyframes) if ticks <= k[1][0])
        gone, whole = ticks - start, end - start
        return x + (to_x - x) * gone // whole, y + (to_y - y) * gone // whole

    return carry(shape, place, keyframes[0][0], keyframes[-1][0])


def carry(
    shape: Iterable[Point], place: Callable[[int], Point], start: int = 0, end: int = TICKS
) -> Paths:
    """A rigid shape follows a function of time."""
    places = [place(ticks) for ticks in _samples(start, end)]
    for dx, dy in shape:
        yield from _in_sight(start, [(x + dx, y + dy) for x, y in places])


def trace(members: Iterable[int], place: Callable[[int, int], Point]) -> Paths:
    """Each member follows a function of its own number and the time."""
    for member in members:
        yield from _in_sight(0, [place(member, ticks) for ticks in _samples(0, TICKS)])


def shoot(start: int, origin: Point, degrees: int, speed: int) -> Paths:
    """One diamond flies straight, until it has left the stage or the time is up."""
    return carry([origin], lambda ticks: polar(speed * (ticks - start), degrees), start)


def _samples(start: int, end: int) -> range:
    return range(start, min(end, TICKS) + 1, _SAMPLE_TICKS)


def _in_sight(start: int, points: list[Point]) -> Paths:
    """Each stretch takes in one point beyond either end, so that it reaches the edge."""
    shows = [LEFT < x < RIGHT and BOTTOM <= y <= TOP for x, y in points]
    kept = [(clamp(x, LEFT - _WINGS, RIGHT + _WINGS), clamp(y, BOTTOM, TOP)) for x, y in points]
    for is_seen, legs in groupby(range(len(points) - 1), lambda leg: any(shows[leg : leg + 2])):
        if is_seen:
            stretch = list(legs)
            first, last = stretch[0], stretch[-1] + 1
            yield Path(start + first * _SAMPLE_TICKS, tuple(kept[first : last + 1]))
