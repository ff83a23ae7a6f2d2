"""The characters."""

from collections.abc import Mapping

from level5.platformer.rules import tuning
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase
from level5.platformer.view import gear, shapes
from level5.platformer.view.moment import FLASHES_PER_SECOND, Moment
from level5.ui.game_view import Character
from level5.ui.render.characters import Pose, draw_character
from level5.ui.render.painter import Painter

_HURT_TICKS = tuning.seconds(0.4)


def draw(paint: Painter, moment: Moment, squashes: Mapping[int, float]) -> None:
    # Local players go last, so that nobody loses their own character in a crowd.
    for player, character in sorted(moment.cast(), key=lambda pair: pair[1].local):
        x, y = moment.motion.feet(player)
        if moment.on_stage(player):
            alpha = _opacity(moment, player, character)
            draw_character(
                paint,
                character.colour,
                x,
                y,
                _pose(moment, player),
                flip=player.facing < 0,
                squash=squashes.get(player.seat, 0.0),
                alpha=alpha,
                seconds=moment.clock,
            )
            gear.draw(paint, moment, player, alpha)
        elif moment.fallen(player):
            draw_character(paint, character.colour, x, y, Pose.FALLEN)
            orbit = shapes.circle(0, 16, 2, turn=moment.clock / 2)
            paint.stamp("daze", [(x + dx, y + 20 + dy / 4) for dx, dy in orbit])


def _pose(moment: Moment, player: Player) -> Pose:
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
    sealed = moment.scene.sealed
    return Pose.CHEERING if sealed.phase is Phase.CLEARED or sealed.won else Pose.STANDING


def _opacity(moment: Moment, player: Player, character: Character) -> float:
    # Counted from the hit, not by the shared pulse: the hurt face must show at once.
    blink = moment.seconds(player.since_hit_ticks) * FLASHES_PER_SECOND % 1 >= 0.5
    return 0.4 if character.away or (player.safe and (blink or moment.scene.is_calm)) else 1.0
