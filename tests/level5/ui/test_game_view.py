from level5.views import Action, GameView
from tests.support.stages import lend


class Overlapping(GameView):
    buttons = {Action.JUMP: 0b011, Action.USE: 0b110}  # noqa: RUF012
    update = draw = None


def test_actions_whose_masks_overlap_hold_the_bits_of_both():
    assert Overlapping(lend()).hold(0, [Action.JUMP, Action.USE, Action.LEFT]) == 0b111
