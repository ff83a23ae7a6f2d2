import pytest

from level5.ui.render import sprites
from level5.ui.render.characters import FULL_HEIGHT, Pose, draw_character
from level5.ui.render.painter import QUAD, Painter

OUTLINE = 2


@pytest.mark.parametrize("name", ["hat", "hat_number"])
def test_the_five_differ_in_shape_and_not_only_in_colour(name):
    frames = sprites.library()[name].frames
    assert len({tuple(cell == "." for row in frame for cell in row) for frame in frames}) == 5


@pytest.mark.parametrize("pose", Pose)
def test_every_pose_stands_on_its_feet_and_keeps_to_the_stated_height(pose):
    paint = Painter()
    for frame in range(8):
        draw_character(paint, 0, 100, 50, pose, seconds=frame / 7)
    quads = list(QUAD.iter_unpack(paint.quads))
    assert min(quad[1] for quad in quads) == 50 - OUTLINE
    assert max(quad[1] + quad[3] for quad in quads) <= 50 + FULL_HEIGHT + OUTLINE
