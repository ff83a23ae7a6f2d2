"""The characters."""

from collections.abc import Mapping

from level5.platformer.rules import tuning
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase
from level5.platformer.view import gear, shapes
from level5.platformer.view.model import FLASHES_PER_SECOND, ViewModel
from level5.views import (
    Character,
    Painter,
    Pose,
    draw_character,
    palette,
)

_HURT_TICKS = tuning.seconds(0.4)


def draw(paint: Painter, model: ViewModel, squashes: Mapping[int, float]) -> None:
    # Local players go last, so that nobody loses their own character in a crowd.
    for player, character in sorted(model.cast(), key=lambda pair: pair[1].local):
        x, y = model.interpolation.feet(player)
        if model.on_stage(player):
            alpha = _opacity(model, player, character)
            pose, squash = _pose(model, player), squashes.get(player.seat, 0.0)
            draw_character(
                paint,
                character.colour,
                shapes.inside_walls(x, pose.sprite, 1 + squash),
                y,
                pose,
                flip=player.facing < 0,
                squash=squash,
                alpha=alpha,
                seconds=model.clock,
                rim=palette.PLAYER_COLOURS[character.colour] == palette.RED,
            )
            gear.draw(paint, model, player, alpha)
        elif model.fallen(player):
            x = shapes.inside_walls(x, Pose.FALLEN.sprite)
            draw_character(paint, character.colour, x, y, Pose.FALLEN)
            orbit = shapes.circle(0, 16, 2, turn=model.clock / 2)
            paint.stamp("daze", [(x + dx, y + 20 + dy / 4) for dx, dy in orbit])


def _pose(model: ViewModel, player: Player) -> Pose:
    if not player.alive:
        return Pose.HURT
    if using := gear.pose(player.gear):
        return using
    if player.since_hit_ticks < _HURT_TICKS:
        return Pose.HURT
    if not player.grounded:
        return Pose.RISING if player.vy > 0 else Pose.FALLING
    if player.vx:
        return Pose.RUNNING
    sealed = model.scene.sealed
    return Pose.CHEERING if sealed.phase is Phase.CLEARED or sealed.won else Pose.STANDING


def _opacity(model: ViewModel, player: Player, character: Character) -> float:
    # Counted from the hit, not by the shared pulse: the hurt face must show at once.
    blink = model.seconds(player.since_hit_ticks) * FLASHES_PER_SECOND % 1 >= 0.5
    return 0.4 if character.away or (player.safe and (blink or model.scene.is_calm)) else 1.0
