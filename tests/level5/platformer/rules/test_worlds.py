from collections import Counter

import pytest

from level5.platformer.rules import generator, tuning
from level5.platformer.rules.level import Kind
from level5.platformer.rules.roll import Roll
from level5.platformer.rules.state import Phase
from level5.platformer.rules.worlds import World, world_of
from tests.level5.platformer.stage import start

SIGNATURES = {
    World.FAIR: Kind.SEESAW,
    World.FOUNDRY: Kind.LIFT,
    World.JUNGLE: Kind.SWING,
    World.RUINS: Kind.CRUMBLING,
    World.HARBOUR: Kind.SHUTTLE,
}


@pytest.fixture(scope="module")
def levels():
    return [generator.generate(seed, number) for seed in range(20) for number in range(1, 26)]


def moving(level):
    return [p.kind for p in level.lasting if p.kind is not Kind.FIXED]


def test_the_first_cycle_has_no_roll_and_no_card(levels):
    assert {level.roll for level in levels if level.cycle == 1} == {Roll(100, ())}
    assert all(level.roll.obstacles for level in levels if level.cycle > 1)
    phases = [start(level=number).phase for number in range(1, 7)]
    assert phases == [Phase.READY] * 5 + [Phase.CARD]


def test_the_first_level_is_calm_with_at_most_one_part_of_each_sort(levels):
    for level in [level for level in levels if level.number == 1]:
        springs = [p for p in level.platforms if p.kind is Kind.SPRING]
        assert max(len(moving(level)), len(springs), len(level.crates)) <= 1
        assert not level.floor_warnings


def test_the_seed_picks_an_order_in_which_every_world_comes_before_any_returns():
    orders = [tuple(world_of(seed, cycle) for cycle in range(1, 11)) for seed in range(60)]
    assert all(set(order[:5]) == set(World) and order[5:] == order[:5] for order in orders)
    assert {order[0] for order in orders} == set(World)
    assert len(set(orders)) > 30


def test_a_world_lasts_for_a_cycle(levels):
    for first in range(0, len(levels), 5):
        assert len({level.world for level in levels[first : first + 5]}) == 1


@pytest.mark.parametrize("world", World)
def test_each_world_has_its_own_favourite_part(levels, world):
    own = [level for level in levels if level.world is world]
    kinds = Counter(kind for level in own for kind in moving(level))
    assert kinds.most_common(1)[0][0] is SIGNATURES[world]
    assert all(moving(level) for level in own)


def test_no_platform_dips_into_the_floor(levels):
    lowest = min(p.sweep[2] for level in levels for p in level.platforms if p.travel)
    assert lowest - tuning.PLATFORM_THICKNESS > tuning.FLOOR_Y


def test_crates_belong_to_the_harbour_and_springs_to_the_fair(levels):
    def richest(count):
        return max(World, key=lambda world: sum(count(it) for it in levels if it.world is world))

    assert richest(lambda level: len(level.crates)) is World.HARBOUR
    assert richest(lambda level: sum(p.kind is Kind.SPRING for p in level.platforms)) is World.FAIR
