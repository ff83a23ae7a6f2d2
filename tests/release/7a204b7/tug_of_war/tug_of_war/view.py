from level5.views import (
    WIDTH,
    Action,
    GameView,
    Painter,
    Pose,
    Scene,
    draw_backdrop,
    draw_character,
    palette,
)
from tug_of_war import PULL, Rope

FLAG = """flag outline
yyyyy
.yyY.
..Y..
"""


class RopeView(GameView[Rope]):
    buttons = {Action.JUMP: PULL}  # noqa: RUF012

    def update(self, scene: Scene[Rope], seconds: float) -> None:
        self._scene = scene

    def draw(self, paint: Painter) -> None:
        rope, middle = self._scene.predicted, WIDTH / 2
        knot = middle + 100 * rope.knot / rope.length
        draw_backdrop(paint)
        key = self.stage.kit.controls.prompt(Action.JUMP)
        words = f"Press {key} to pull" + (
            f" in {rope.ticks_to_go // 60 + 1}" if rope.ticks_to_go else "!"
        )
        paint.text(words, middle, 280, palette.YELLOW, scale=2, align="centre")
        paint.rect(knot - 150, 116, 300, 4, palette.BROWN)
        paint.sprite(FLAG, knot, 108, scale=2)
        for side, seat, is_pulling in zip((-1, 1), rope.seats, rope.held, strict=True):
            if character := self._scene.characters.get(seat):
                pose = Pose.BLOCKING if is_pulling else Pose.STANDING
                draw_character(
                    paint, character.colour, knot + 160 * side, 100, pose, flip=side > 0, scale=2
                )
