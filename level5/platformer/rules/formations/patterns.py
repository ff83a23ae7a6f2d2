"""The patterns. A function's name is the one that players see.

A pattern knows nothing of a level, so it must be passable on a bare floor and among any world's
moving parts. After a change, `python -m benchmarks.formations` proves that again.
"""

from collections.abc import Callable
from typing import Final

from level5.platformer.rules.formations.paths import (
    BOTTOM,
    LEFT,
    MIDDLE,
    RIGHT,
    SPACING,
    TICKS,
    TOP,
    Paths,
    Point,
    carry,
    column,
    glide,
    polar,
    row,
    shoot,
    sine,
    trace,
)

_SOLID: Final = column("#############")
_WINDOW: Final = column("#...#########")
_DOOR: Final = column("..###########")
_HURDLE: Final = column("#")


def _rightwards(shape: list[Point], start: int, ticks: int) -> Paths:
    return glide(shape, (start, LEFT, BOTTOM), (start + ticks, RIGHT, BOTTOM))


def _leftwards(shape: list[Point], start: int, ticks: int) -> Paths:
    return glide(shape, (start, RIGHT, BOTTOM), (start + ticks, LEFT, BOTTOM))


def _falling(shape: list[Point], x: int, start: int, ticks: int) -> Paths:
    return glide(shape, (start, x, TOP), (start + ticks, x, BOTTOM))


def the_wall() -> Paths:
    """Jump through its one window."""
    return _rightwards(_WINDOW, 0, TICKS)


def over_and_under() -> Paths:
    """Jump, stay down, jump."""
    for start, shape in (0, _HURDLE), (50, _DOOR), (100, _HURDLE):
        yield from _rightwards(shape, start, 200)


def skylights() -> Paths:
    """Two ceilings fall, and their holes do not line up."""
    yield from _falling(row("###....####....####....####"), MIDDLE, 0, 170)
    yield from _falling(row("#######....#####....#######"), MIDDLE, 130, 170)


def dominoes() -> Paths:
    """Run ahead of them to one end, and then back."""
    for index in range(17):
        x = 8 + index * SPACING
        yield from _falling(_HURDLE, x, 6 * index, 80)
        yield from _falling(_HURDLE, 2 * MIDDLE - x, 120 + 6 * index, 80)


def geese() -> Paths:
    """Three flocks dive, each on its own third of the stage."""
    flock = [(x, abs(x) // 2) for x, _ in row("#########")]
    for start, x in (0, MIDDLE), (85, 104), (170, 536):
        yield from glide(flock, (start, x, TOP - 48), (start + 130, x, BOTTOM - 48))


def pincer() -> Paths:
    """Go under one jaw and through the other, anywhere but where they meet."""
    yield from _rightwards([(-abs(y - 144) // 3, y) for _, y in _DOOR], 0, 270)
    yield from _leftwards([(abs(y - 144) // 3, y) for _, y in _WINDOW], 0, 270)


def keyhole() -> Paths:
    """A wall whose hole sinks to the floor and rises out of reach. Pick the moment."""
    wall = column("####...###########")
    return carry(wall, lambda t: (LEFT + 23 * t // 10, sine(40, 3 * t) - 28))


def hoops() -> Paths:
    """One bounces in from either side. Run under them."""
    hoop = [polar(56, degrees) for degrees in range(0, 360, 24)]

    def height(degrees: int) -> int:
        return BOTTOM + 56 + abs(sine(160, degrees))

    yield from carry(hoop, lambda t: (LEFT - 56 + 8 * t // 3, height(2 * t + 90)))
    yield from carry(hoop, lambda t: (RIGHT + 56 - 8 * t // 3, height(2 * t + 30)))


def low_ceiling() -> Paths:
    """It presses everyone down to where the hurdles run."""
    yield from glide(row("#" * 27), (0, MIDDLE, TOP), (110, MIDDLE, 132), (TICKS, MIDDLE, 132))
    for start, cells in (40, "#"), (85, "..##"), (130, "#"):
        yield from _rightwards(column(cells), start, 170)


def fireworks() -> Paths:
    """Four bursts. The further from one, the wider its gaps."""
    for start, x, y in (0, 130, 190), (60, 510, 190), (120, 250, 150), (180, 420, 230):
        for degrees in range(start, start + 360, 18):
            yield from shoot(start, (x, y), degrees, 3)


def fountain() -> Paths:
    """Its jets sweep across the floor in spurts. Wait where one leaves off."""

    def drop(start: int, reach: int) -> Paths:
        def place(t: int) -> Point:
            age = t - start
            return MIDDLE + reach * age // 100, 203 + 5 * age // 2 - age * age // 24

        return carry(_HURDLE, place, start, start + 100)

    for shot in range(41):
        if shot % 7 < 4:
            yield from drop(5 * shot, 310 - 13 * shot)
            yield from drop(5 * shot, 13 * shot - 310)


def spiral() -> Paths:
    """Three arms unwind from the middle."""
    for shot in range(72):
        turn, arm = divmod(shot, 3)
        yield from shoot(8 * turn, (MIDDLE, 200), 120 * arm + 11 * turn, 3)


def corridor() -> Paths:
    """Two walls close in, and then take everyone for a walk."""
    for edge, side in (LEFT, -72), (RIGHT, 72):
        walk = (120, MIDDLE + side), (190, 190 + side), (TICKS, 430 + side)
        yield from glide(_SOLID, (0, edge, BOTTOM), *((t, x, BOTTOM) for t, x in walk))


def pistons() -> Paths:
    """They pound by turns. Step under one that is on its way up."""
    head = [*row("#####"), (0, SPACING), (0, 2 * SPACING)]
    for index in range(5):
        x = 64 + 128 * index
        for start in (0, 150) if index % 2 else (75, 225):
            stroke = (start, x, TOP - 48), (start + 65, x, BOTTOM), (start + 140, x, TOP - 48)
            yield from glide(head, *stroke)


def crossfire() -> Paths:
    """Slanting volleys, from the left and the right by turns."""
    for volley in range(4):
        slant = 1 if volley % 2 else -1
        for x in range(20 * volley - 200, 840, 80):
            start = 60 * volley
            yield from glide(_HURDLE, (start, x, TOP), (start + 110, x + 200 * slant, BOTTOM))


def whirlpool() -> Paths:
    """A turning ring shrinks to nothing. Get out while it still has gaps."""
    return trace(
        range(0, 360, 15),
        lambda degrees, t: polar(360 - 7 * t // 6, degrees + t // 3, (MIDDLE, 84)),
    )


def serpents() -> Paths:
    """Wait under an arch of the first, which is where the last dives. One more flies high."""

    def place(member: int, t: int) -> Point:
        serpent, behind = divmod(member, 9)
        along = 4 * (t - 5 * behind - 45 * serpent)
        x = RIGHT - along if serpent == 1 else LEFT + along
        y = (56, 190, 56)[serpent] + sine(80, x + 90 * serpent)
        return x, max(BOTTOM, y)

    return trace(range(27), place)


def sliding_doors() -> Paths:
    """Ceilings whose holes move sideways as they fall. Keep pace under one."""
    ceiling = row("#####....#####....#####....#####....#####")
    for start, slide in (0, 168), (160, -168):
        yield from glide(ceiling, (start, MIDDLE - 12, TOP), (start + 140, MIDDLE + slide, BOTTOM))


def windmill() -> Paths:
    """It spins across. Slip under it between two sails."""

    def place(member: int, t: int) -> Point:
        sail, along = divmod(member, 6)
        return polar(SPACING * (along + 1), 90 * sail + t, (7 * t // 3 - 30, BOTTOM + 144))

    return trace(range(24), place)


def gauntlet() -> Paths:
    """Four fast walls: a window, a door, a high window and a door."""
    for index, wall in enumerate((_WINDOW, _DOOR, column("##...########"), _DOOR)):
        yield from _rightwards(wall, 45 * index, 165)


GRADES: Final[tuple[tuple[Callable[[], Paths], ...], ...]] = (
    (the_wall, over_and_under, skylights, dominoes, hoops),
    (pincer, keyhole, geese, crossfire, fireworks),
    (fountain, spiral, sliding_doors, pistons, low_ceiling),
    (whirlpool, serpents, corridor, windmill, gauntlet),
)
"""From the gentlest to the hardest, as the benchmark's CPU finds them."""
