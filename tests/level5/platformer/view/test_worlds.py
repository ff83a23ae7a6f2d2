import colorsys
from itertools import combinations

import pytest
from msgspec.structs import replace

from level5.platformer.rules.level import Floor
from level5.platformer.rules.state import Phase
from level5.platformer.rules.worlds import World
from level5.platformer.view import themes
from level5.ui.audio import library
from level5.views import palette, sprite_library
from tests.level5.platformer.view.scenes import Watcher, scene, state

SCENERY = ("skyline", "landmark", "prop", "fence", "overhead", "support")

pytestmark = pytest.mark.parametrize("world", World)


def set_in(world, **options):
    shown = state(**options)
    return replace(shown, level=replace(shown.level, world=world))


def cells(world, kinds):
    starts = tuple(f"{world.value}_{kind}" for kind in kinds)
    sprites = [art for name, art in sprite_library().items() if name.startswith(starts)]
    return "".join(row for art in sprites for frame in art.frames for row in frame)


def test_a_world_has_a_floor_platforms_and_props_that_no_other_has(world):
    names = Watcher().show(scene(set_in(world))).names
    for kind in ("floor", "platform", "prop", "support"):
        assert any(name.startswith(f"{world.value}_{kind}") for name in names)
        assert all(cells(world, [kind]) != cells(w, [kind]) for w in World if w is not world)


def test_the_five_levels_of_a_world_differ_in_sky_and_in_props(world):
    days = [set_in(world, level=number) for number in range(1, 6)]
    assert len({themes.light(day.level) for day in days}) == 5
    props = [{n for n in Watcher().show(scene(day)).names if "_prop_" in n} for day in days]
    assert all(one != other for one, other in combinations(props, 2))


def test_scenery_has_neither_a_hazards_colour_nor_a_platforms(world):
    assert not set(cells(world, SCENERY)) & set("hHrRiyY")
    theme = themes.THEMES[world]
    skies = [themes.light(set_in(world, level=number).level) for number in range(1, 6)]
    for colour in (*theme.accents, *theme.floor, theme.support, *(c for s in skies for c in s)):
        hue, saturation, _ = colorsys.rgb_to_hsv(*colour)
        assert 20 < 360 * hue < 320 or saturation < 0.25, colour


def test_platforms_are_mostly_yellow(world):
    painted = cells(world, ["platform"]).replace(".", "")
    assert sum(cell in "yY" for cell in painted) > 0.6 * len(painted)


def test_the_floors_four_states_differ_in_shape_and_only_one_is_red(world):
    start, shapes, reds = set_in(world, level=2), {}, set()
    for play_ticks in range(start.level.floor_warnings[0] - 10, start.level.duration_ticks, 30):
        shown = replace(start, play_ticks=play_ticks)
        watcher = Watcher().show(scene(shown))
        shapes[shown.floor] = frozenset(n for n in watcher.names if n.startswith("floor_"))
        [floor] = watcher.sprites_named(f"{world.value}_floor")
        reds |= {shown.floor} if floor["coat"].main == palette.HAZARD else set()
    assert len(set(shapes.values())) == len(Floor)
    assert reds == {Floor.RED}


def test_a_world_is_named_as_it_begins(world):
    def is_named(**options):
        shown = set_in(world, phase_ticks=60, **options)
        return any(themes.THEMES[world].title in w for w in Watcher().show(scene(shown)).words)

    assert is_named(level=6, phase=Phase.CARD, levels_cleared=5)
    assert is_named(level=6, phase=Phase.READY, levels_cleared=5)
    assert is_named(level=3, phase=Phase.READY)
    assert not is_named(level=7, phase=Phase.READY, levels_cleared=6)


def test_a_world_plays_its_own_song_until_its_boss(world):
    assert Watcher().show(scene(set_in(world))).song == world.value
    assert Watcher().show(scene(set_in(world, level=5))).song == "boss"
    assert world.value in [source.name for source in library.sources("music")]
