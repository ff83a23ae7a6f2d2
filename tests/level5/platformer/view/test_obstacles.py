from itertools import combinations

import pytest
from msgspec.structs import replace

from level5.party.dice import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.hazards import HAZARD_KINDS, Beam, Diamond
from level5.platformer.rules.projectiles import Shot
from level5.platformer.rules.roll import Obstacle, Roll
from level5.platformer.rules.state import Phase
from level5.platformer.rules.thing import Site
from level5.ui.render.painter import WIDTH, Painter
from tests.level5.platformer.stage import diamond
from tests.level5.platformer.view.scenes import Watcher, scene, state

EMPTY = state(level=2)


def one(kind, **changes):
    if kind is Diamond:
        return diamond(600, **{"warning_ticks": 30, **changes})
    site = Site(EMPTY.level, EMPTY.players, (), 60)
    return replace(next(filter(None, (kind.spawn(1, Dice(n), site) for n in range(50)))), **changes)


def shapes_of(**things):
    shown = Watcher().show(scene(replace(EMPTY, **things)))
    return frozenset(shown.names - Watcher().show(scene(EMPTY)).names)


def test_every_hazard_has_a_shape_of_its_own_and_a_warning_that_looks_different():
    awake = {kind: shapes_of(hazards=(one(kind, warning_ticks=0),)) for kind in HAZARD_KINDS}
    assert len(set(awake.values())) == len(HAZARD_KINDS)
    for kind in HAZARD_KINDS:
        assert awake[kind]
        assert shapes_of(hazards=(one(kind),)) - awake[kind]


@pytest.mark.parametrize(("vertical", "teeth"), [(True, "beam"), (False, "beam_across")])
def test_a_beam_has_teeth_only_at_full_opacity(vertical, teeth):
    assert teeth not in shapes_of(hazards=(one(Beam, vertical=vertical, warning_ticks=1),))
    assert teeth in shapes_of(hazards=(one(Beam, vertical=vertical, warning_ticks=0),))


def test_a_shot_changes_shape_when_it_hangs_and_when_it_is_reflected():
    shot = Shot(1, tuning.px(99), tuning.px(99), tuning.SHOT_RADIUS, 200, 0)
    shots = shot, replace(shot, warning_ticks=5), replace(shot, reflected_by=0)
    looks = [shapes_of(shots=(shot,)) for shot in shots]
    assert all(looks)
    assert all(a.isdisjoint(b) for a, b in combinations(looks, 2))


def test_a_stamp_is_the_same_picture_as_a_sprite():
    stamped, drawn = Painter(), Painter()
    centres = [(10.5, 20.25), (-3.5, 7.75)]
    with stamped.shifted(2, -1), drawn.shifted(2, -1):
        stamped.stamp("shot_aimed", centres, frame=1, tint=(1, 2, 3), alpha=0.5)
        for centre in centres:
            drawn.sprite("shot_aimed", *centre, frame=1, tint=(1, 2, 3), alpha=0.5)
    assert stamped.batches == drawn.batches


@pytest.mark.parametrize("first", [0, len(Obstacle) - tuning.MOST_OBSTACLES])
def test_the_card_tells_the_speed_and_each_obstacle_with_no_text_over_another(first):
    roll = Roll(125, tuple(Obstacle)[first : first + tuning.MOST_OBSTACLES])
    card = replace(EMPTY, level=replace(EMPTY.level, roll=roll), phase=Phase.CARD, phase_ticks=90)
    texts = [t for t in Watcher().show(scene(card)).texts if t.y < 330 and t.scale < 4]
    assert len(texts) == 1 + 2 * len(roll.obstacles)
    assert texts[0].text.endswith("Speed 125%")
    assert not any(a.overlaps(b) for a, b in combinations(texts, 2))
    assert all(text.left >= 0 and text.right <= WIDTH for text in texts)
