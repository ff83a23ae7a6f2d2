import pytest

from level5.ui.render import sprites
from level5.ui.render.characters import Pose, draw_character
from tests.support.recorder import Recorder

FULL_HEIGHT = 36
OUTLINE = 2


@pytest.mark.parametrize("name", ["hat", "hat_number"])
def test_the_five_differ_in_shape_and_not_only_in_colour(name):
    frames = sprites.library()[name].frames
    assert len({tuple(cell == "." for row in frame for cell in row) for frame in frames}) == 5


@pytest.mark.parametrize("pose", Pose)
def test_every_pose_stands_on_its_feet_and_keeps_to_the_stated_height(pose):
    paint = Recorder()
    for frame in range(8):
        draw_character(paint, 0, 100, 50, pose, seconds=frame / 7)
    edges = [(y - height / 2, y + height / 2) for (_, y), (_, (_, height), _, _) in paint.quads]
    assert min(bottom for bottom, _ in edges) == 50 - OUTLINE
    assert max(top for _, top in edges) <= 50 + FULL_HEIGHT + OUTLINE
