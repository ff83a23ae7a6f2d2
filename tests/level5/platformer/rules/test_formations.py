from collections import Counter
from itertools import pairwise
from operator import le

import pytest
from msgspec import convert, to_builtins
from msgspec.structs import replace

from benchmarks import formations as proof
from level5.platformer.cpu.forecast import FutureTick
from level5.platformer.rules import cues, generator, tuning
from level5.platformer.rules.formations import GRADES, PATTERNS, Formation, paths, patterns
from level5.platformer.rules.hazards import Diamond
from level5.platformer.rules.level import RED_SPELL_TICKS, Kind
from level5.platformer.rules.state import Phase
from level5.platformer.rules.terrain import Crate, Surface
from level5.platformer.rules.worlds import World
from tests.level5.platformer.stage import LEDGE, Stage, diamond, player, start, watch

FASTEST = tuning.FORMATION_SPEED_PERCENTS[-1]
each_pattern = pytest.mark.parametrize(
    "pattern", range(len(PATTERNS)), ids=[pattern.__name__ for pattern in PATTERNS]
)


@pytest.fixture(scope="module")
def levels():
    return [generator.generate(seed, number) for seed in range(30) for number in range(1, 51)]


def flight(piece):
    while piece:
        yield piece
        piece = piece.moved(None, ())


def test_a_formation_closes_every_level_but_the_bosss(levels):
    for level in levels:
        ends = [formation.end_ticks for formation in level.formations[-1:]]
        assert ends == ([] if level.has_boss else [level.duration_ticks])


def test_formations_and_red_floors_come_one_at_a_time_after_a_calm_opening(levels):
    for level in levels:
        spans = [(f.start_ticks, f.end_ticks) for f in level.formations]
        spans += [(ticks, ticks + RED_SPELL_TICKS) for ticks in level.floor_warnings]
        spans.append((0, tuning.OPENING_TICKS))
        assert all(end <= begin for (_, end), (begin, _) in pairwise(sorted(spans)))


def test_the_first_level_has_one_of_the_gentlest_and_late_ones_have_three_fast_ones(levels):
    def met(number):
        return [level.formations for level in levels if level.number == number]

    assert {(PATTERNS[f.pattern], f.speed_percent) for [f] in met(1)} == {
        (pattern, 100) for pattern in GRADES[0]
    }
    assert {(len(three), three[0].speed_percent) for three in met(49)} == {(3, FASTEST)}


def test_there_are_twenty_patterns_and_no_two_are_alike():
    assert len({Formation(pattern).paths for pattern in range(len(PATTERNS))}) == 20


def test_later_levels_have_more_formations_of_higher_grades_and_no_more_clutter():
    def presses(number):
        pace = tuning.pace(number)
        return pace.formations, pace.formation_grade, pace.formation_speed_percent

    for number in (n for n in range(1, 100) if n % tuning.LEVELS_PER_CYCLE):
        assert all(map(le, presses(number), presses(number + tuning.LEVELS_PER_CYCLE)))
    assert presses(1) < presses(2) < presses(4) < presses(19) < presses(99)
    second, late = tuning.pace(2), tuning.pace(99)
    assert late.triangle_gap_ticks >= second.triangle_gap_ticks
    assert late.ball_gap_ticks >= second.ball_gap_ticks


def test_every_pattern_comes_both_ways_round_but_never_in_two_levels_running(levels):
    met = {(f.pattern, f.mirrored) for level in levels for f in level.formations}
    assert len(met) == 2 * len(PATTERNS)
    for a, b in pairwise(levels):
        shown = [formation.pattern for formation in a.formations + b.formations]
        assert len(set(shown)) == len(shown)


def test_a_formation_has_the_stage_to_itself():
    state = start(level=9)
    formation = state.level.formations[0]
    lull = formation.start_ticks - tuning.FORMATION_LULL_TICKS
    state = replace(state, phase=Phase.PLAY, play_ticks=lull - 180)
    seen = {s.play_ticks: s.hazards for s in watch(state, formation.end_ticks - lull + 180)}
    assert seen[formation.start_ticks]
    assert {h.id for h in seen[formation.start_ticks]} <= {h.id for h in seen[lull]}
    during = range(formation.start_ticks + 1, formation.end_ticks + 1)
    assert {type(hazard) for tick in during for hazard in seen[tick]} == {Diamond}


def test_a_formation_is_announced_once():
    stage = Stage()
    level = replace(stage.state.level, formations=(Formation(0, start_ticks=5),))
    stage.state = replace(stage.state, level=level)
    stage.run(60)
    assert len(stage.heard(cues.FORMATION)) == 1


@each_pattern
def test_every_diamond_warns_keeps_in_bounds_and_is_gone_in_time(pattern):
    formation = Formation(pattern, mirrored=True, speed_percent=FASTEST)
    pieces = list(Diamond.all_of(formation, 0))
    assert len(pieces) <= 100
    for piece in pieces:
        path = list(flight(piece))
        assert piece.warning_ticks >= tuning.seconds(1)
        assert piece.warning_ticks + len(path) <= formation.ticks
        assert all((b.x - a.x, b.y - a.y) == (b.vx, b.vy) for a, b in pairwise(path))
        assert convert(to_builtins(path), list[Diamond]) == path


def test_a_diamond_does_not_wake_on_a_player_and_still_keeps_its_place():
    free, held = diamond(320), diamond(320, warning_ticks=1)
    stage = Stage(player(318), hazards=(held,))
    ticks = stage.until(lambda: stage.state.hazards[0].dangerous)
    assert (ticks > 5, stage.me.hits) == (True, 0)
    assert stage.state.hazards[0].x == free.place_in(ticks - 1)[0]


@each_pattern
def test_there_is_a_way_through_from_a_corner_and_from_the_highest_platform(pattern):
    world = list(World)[pattern % len(World)]
    state = proof.announced(Formation(pattern, pattern % 2 == 1, FASTEST), world, pattern)
    corner, *others = proof.starts(state, tuning.STAGE_WIDTH)
    assert list(proof.trapped(state, [corner, max(others, key=lambda p: p.y)])) == []


@pytest.mark.parametrize("kind", [k for k in Kind if k not in (Kind.FIXED, Kind.REFUGE)] + [Crate])
def test_there_is_a_way_through_from_each_kind_of_moving_part(kind):
    def is_on_one(state, start):
        under = state.terrain.under(start.footing)
        return kind is (under.home.kind if isinstance(under, Surface) else type(under))

    state, start = next(
        (state, start)
        for state, _ in proof.stages(PATTERNS.index(patterns.the_wall), seed=0)
        for start in proof.starts(state, tuning.STAGE_WIDTH)
        if is_on_one(state, start)
    )
    assert list(proof.trapped(state, [start])) == []


def test_the_search_knows_that_a_crumbling_platform_gives_way(monkeypatch):
    ledge = replace(LEDGE, kind=Kind.CRUMBLING)
    state, perched = Stage(platforms=[ledge]).state, replace(player(), y=ledge.y, footing=0)
    futures = [FutureTick(0, state.terrain, red=True, hazards=())] * (tuning.CRUMBLE_TICKS + 60)
    monkeypatch.setattr(proof, "REACTION_TICKS", len(futures))
    ways = [
        proof.Search(futures, uses_physics=uses_physics).way_through(perched, state.terrain)
        for uses_physics in (False, True)
    ]
    assert ways == [[0] * len(futures), None]


def test_the_search_notices_a_wall_with_no_gap(monkeypatch):
    wall = paths.glide(paths.column("#" * 13), (0, 560, 36), (30, 664, 36))
    monkeypatch.setattr(Formation, "paths", tuple(wall))
    monkeypatch.setattr(proof, "REACTION_TICKS", tuning.FORMATION_WARNING_TICKS)
    behind, cornered = player(400), player(620)
    assert list(proof.trapped(proof.announced(Formation(0)), [behind, cornered])) == [cornered]


def test_nowhere_is_safe_from_most_formations():
    spots = [player(x, y) for x in (8, 112, 216, 320, 424, 528, 632) for y in range(24, 233, 26)]
    hurt_by = Counter()
    for pattern in range(len(PATTERNS)):
        pieces = Diamond.all_of(Formation(pattern), 0)
        swept = [at for piece in pieces for at in list(flight(piece))[::2]]
        hurt_by.update(spot for spot in spots if any(at.touches(spot) for at in swept))
    assert min(hurt_by[spot] for spot in spots) > len(PATTERNS) / 2
