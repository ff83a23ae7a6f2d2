from msgspec.structs import replace

from benchmarks.formations import announced
from level5.platformer.rules import tuning
from level5.platformer.rules.formations import PATTERNS, Formation
from level5.ui.render import font
from level5.ui.render.painter import WIDTH
from tests.level5.platformer.view.scenes import Watcher, scene


def test_a_formation_shows_its_name_below_the_floor_and_its_first_diamonds_on_the_stage():
    for pattern in range(len(PATTERNS)):
        formation = Formation(pattern)
        state = replace(announced(formation), play_ticks=30)
        shown = Watcher().show(scene(state))
        [name] = [text for text in shown.texts if text.text == formation.name.upper()]
        assert 0 <= name.y <= tuning.FLOOR_Y / tuning.PX - name.scale * font.CAP_HEIGHT
        outlines = shown.sprites_named("diamond_ghost")
        assert outlines
        assert all(0 < outline["x"] < WIDTH for outline in outlines)
        assert shown.sprites_named("chevron")


def test_a_warning_points_the_way_of_its_diamond_and_leaves_the_gap_clear():
    for mirrored in (False, True):
        wall = replace(announced(Formation(0, mirrored)), play_ticks=30)
        chevrons = Watcher().show(scene(wall)).sprites_named("chevron")
        assert {chevron["flip"] for chevron in chevrons} == {wall.hazards[0].vx < 0}
        assert {chevron["y"] for chevron in chevrons} == {h.y / tuning.PX for h in wall.hazards}
