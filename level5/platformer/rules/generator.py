"""Generating a level from the match's seed and its number."""

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, pairwise
from typing import Final

from level5.party import Dice
from level5.platformer.rules import furnishing, schedule, tuning
from level5.platformer.rules.level import GROUND, Kind, Level, Platform
from level5.platformer.rules.roll import roll
from level5.platformer.rules.tuning import px
from level5.platformer.rules.worlds import World, world_of

_MIDDLE: Final = tuning.STAGE_WIDTH // 2


def generate(match_seed: int, number: int) -> Level:
    match_dice = Dice(match_seed)
    seed = Dice(match_dice.roll() + number).roll()
    dice = Dice(seed)
    cycles, levels = divmod(number - 1, tuning.LEVELS_PER_CYCLE)
    # Taking shapes and formations in turn keeps two levels in a row from looking alike.
    turn = match_dice.roll() + number + cycles
    shape = _SHAPES[turn % len(_SHAPES)]
    is_open = number == 1 or number % tuning.LEVELS_PER_CYCLE == 0
    tiers = tuning.OPEN_TIERS if is_open else dice.pick(tuning.TIERS)
    world, tier_height = world_of(match_seed, cycles + 1), dice.pick(tuning.TIER_HEIGHTS)
    builder = _PlatformBuilder(
        dice, tiers, tuning.SEESAW_CLIMB if world is World.FAIR else tier_height
    )
    platforms = _joined(shape(builder))
    if dice.chance(50):
        platforms = [_mirrored(platform) for platform in platforms]

    shortest = tuning.SHORTEST_LEVEL_SECONDS + levels * tuning.LEVEL_GROWTH_SECONDS
    longest = min(shortest + tuning.LEVEL_GROWTH_SECONDS, tuning.LONGEST_LEVEL_SECONDS)
    duration_ticks = tuning.seconds(dice.between(shortest, longest))
    rolled = roll(match_seed, cycles + 1)
    pace = tuning.pace(number, rolled.speed_percent)
    warnings, formations = schedule.plan(dice, number, pace, duration_ticks, turn)
    refuges = _refuges(platforms, tuning.FLOOR_Y + builder.tier_height) if warnings else ()
    parts, crates = furnishing.furnish([*platforms, *refuges], world, number, dice)
    return Level(number, seed, duration_ticks, parts, warnings, rolled, world, formations, crates)


class _PlatformBuilder:
    """Builds flights of platforms, each an easy jump from the one before."""

    def __init__(self, dice: Dice, tiers: int, tier_height: int) -> None:
        self.dice, self.tiers, self.tier_height = dice, tiers, tier_height

    def length(self, low: int, high: int) -> int:
        return self.dice.between(low, high) // tuning.PLATFORM_GRID * tuning.PLATFORM_GRID

    def flight(self, low_x: int, high_x: int, turns: Iterable[int]) -> list[Platform]:
        """The first is centred within the range. `turns` says to which side each next one lies."""
        width = self.dice.pick(tuning.PLATFORM_WIDTHS)
        left = self.length(low_x - width // 2, high_x - width // 2)
        flight = [Platform(left, left + width, tuning.FLOOR_Y + self.tier_height)]
        for _, side in zip(range(self.tiers - 1), cycle(turns)):
            flight.append(self.beside(flight[-1], side))
        return flight

    def beside(self, below: Platform, side: int) -> Platform:
        width = self.dice.pick(tuning.PLATFORM_WIDTHS)
        gap = self.length(-tuning.CLIMB_GAP, tuning.CLIMB_GAP)
        left = below.right + gap if side > 0 else below.left - gap - width
        left = min(max(left, 0), tuning.STAGE_WIDTH - width)
        return Platform(left, left + width, below.y + self.tier_height)


def _staircase(builder: _PlatformBuilder) -> list[Platform]:
    return builder.flight(px(64), px(128), [1]) + builder.flight(px(496), px(560), [1])[:1]


def _pyramid(builder: _PlatformBuilder) -> list[Platform]:
    return _symmetric(builder.flight(px(64), px(112), [1, 1, -1]))


def _tree(builder: _PlatformBuilder) -> list[Platform]:
    return _symmetric(builder.flight(_MIDDLE, _MIDDLE, [-1, -1, 1]))


def _towers(builder: _PlatformBuilder) -> list[Platform]:
    return builder.flight(px(64), px(112), [1, -1]) + builder.flight(px(528), px(576), [-1, 1])


def _terraces(builder: _PlatformBuilder) -> list[Platform]:
    return builder.flight(px(64), px(128), [1, 1, -1]) + builder.flight(
        px(368), px(432), [1, 1, -1]
    )


def _thicket(builder: _PlatformBuilder) -> list[Platform]:
    def turns() -> list[int]:
        return [builder.dice.pick((-1, 1)) for _ in range(builder.tiers)]

    left, right = (
        builder.flight(px(128), px(240), turns()),
        builder.flight(px(400), px(512), turns()),
    )
    return [*left, *right, builder.beside(left[0], -1), builder.beside(right[0], 1)]


_SHAPES: Final[tuple[Callable[[_PlatformBuilder], list[Platform]], ...]] = (
    _staircase,
    _towers,
    _tree,
    _terraces,
    _pyramid,
    _thicket,
)


def _mirrored(platform: Platform) -> Platform:
    width = tuning.STAGE_WIDTH
    return Platform(width - platform.right, width - platform.left, platform.y)


def _symmetric(platforms: list[Platform]) -> list[Platform]:
    return platforms + [_mirrored(platform) for platform in platforms]


def _joined(platforms: list[Platform]) -> list[Platform]:
    """Join those that crowd each other. Joining only widens, so every flight stays a flight."""
    joined: list[Platform] = []
    for platform in sorted(platforms, key=lambda p: (p.y, p.left)):
        last = joined[-1] if joined else GROUND
        if last.y == platform.y and last.gap_to(platform) < tuning.PLATFORM_SPACING:
            joined[-1] = Platform(last.left, max(last.right, platform.right), last.y)
        else:
            joined.append(platform)
    return joined


def _refuges(platforms: list[Platform], y: int) -> Iterator[Platform]:
    """Spread refuges along the lowest tier, wherever the way to a lasting platform is long."""
    walls = [Platform(0, 0, y), Platform(tuning.STAGE_WIDTH, tuning.STAGE_WIDTH, y)]
    row = sorted(walls + [p for p in platforms if p.y == y], key=lambda p: (p.left, p.right))
    for before, after in pairwise(row):
        room = after.left - before.right
        count = (room + tuning.REFUGE_WIDTH) // (tuning.REFUGE_WIDTH + tuning.REFUGE_GAP)
        gap = (room - count * tuning.REFUGE_WIDTH) // (count + 1)
        for index in range(count):
            left = before.right + gap + index * (gap + tuning.REFUGE_WIDTH)
            left -= left % tuning.PLATFORM_GRID
            yield Platform(left, left + tuning.REFUGE_WIDTH, y, Kind.REFUGE)
