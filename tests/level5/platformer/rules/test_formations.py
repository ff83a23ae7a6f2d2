from collections import Counter
from itertools import pairwise

import pytest
from msgspec import convert, to_builtins
from msgspec.structs import replace

from benchmarks import formations as proof
from level5.platformer.rules import cues, generator, tuning
from level5.platformer.rules.formations import GRADES, PATTERNS, Formation, paths
from level5.platformer.rules.hazards import Diamond
from level5.platformer.rules.level import RED_SPELL_TICKS
from level5.platformer.rules.state import Phase
from tests.level5.platformer.stage import Stage, diamond, player, start, watch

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


def test_every_pattern_comes_both_ways_round_but_never_in_two_levels_running(levels):
    met = {(f.pattern, f.mirrored) for level in levels for f in level.formations}
    assert len(met) == 2 * len(PATTERNS)
    for a, b in pairwise(levels):
        patterns = [formation.pattern for formation in a.formations + b.formations]
        assert len(set(patterns)) == len(patterns)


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
def test_there_is_a_way_through_from_both_corners_and_the_highest_platform(pattern):
    state = proof.announced(Formation(pattern, pattern % 2 == 1, FASTEST), seed=pattern)
    left, right, *perched = proof.starts(state, tuning.STAGE_WIDTH)
    assert list(proof.trapped(state, [left, right, max(perched, key=lambda p: p.y)])) == []


def test_the_search_notices_a_wall_with_no_gap(monkeypatch):
    wall = paths.glide(paths.column("#" * 13), (0, -24, 36), (paths.TICKS, 664, 36))
    monkeypatch.setattr(Formation, "paths", tuple(wall))
    assert list(proof.trapped(proof.announced(Formation(0)), [player()])) == [player()]


def test_nowhere_is_safe_from_most_formations():
    spots = [player(x, y) for x in (8, 112, 216, 320, 424, 528, 632) for y in range(24, 233, 26)]
    hurt_by = Counter()
    for pattern in range(len(PATTERNS)):
        pieces = Diamond.all_of(Formation(pattern), 0)
        swept = [at for piece in pieces for at in list(flight(piece))[::2]]
        hurt_by.update(spot for spot in spots if any(at.touches(spot) for at in swept))
    assert min(hurt_by[spot] for spot in spots) > len(PATTERNS) / 2
