"""The characters."""

from collections.abc import Mapping
from contextlib import nullcontext

from level5.platformer.rules import tuning
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase
from level5.platformer.view import gear, shapes
from level5.platformer.view.hit_stop import HitStop
from level5.platformer.view.model import FLASHES_PER_SECOND, ViewModel
from level5.views import (
    Character,
    Painter,
    Pose,
    draw_character,
    palette,
)

_UNSHIFTED = nullcontext()
_BELLY = tuning.PLAYER_HEIGHT // 2 // tuning.PX
_ARM = 20
_HURT_TICKS = tuning.seconds(0.4)


def draw(
    paint: Painter, model: ViewModel, squashes: Mapping[int, float], hit_stop: HitStop
) -> None:
    # Local players go last, so that nobody loses their own character in a crowd.
    for player, character in sorted(model.cast(), key=lambda pair: pair[1].local):
        x, y = model.interpolation.feet(player)
        if model.on_stage(player):
            held_back = hit_stop.offset(player.seat, complex(x, y))
            with paint.shifted(held_back.real, held_back.imag) if held_back else _UNSHIFTED:
                if hit_stop.is_struck(player.seat):
                    paint.sprite("impact", x, y + _BELLY, scale=1.5)
                _draw_living(paint, model, player, character, squashes.get(player.seat, 0.0))
        elif model.fallen(player):
            x = shapes.inside_walls(x, Pose.FALLEN.sprite)
            draw_character(paint, character.colour, x, y, Pose.FALLEN)
            _draw_daze(paint, model, x, y)


def _draw_living(
    paint: Painter, model: ViewModel, player: Player, character: Character, squash: float
) -> None:
    x, y = model.interpolation.feet(player)
    alpha, pose = _opacity(model, player, character), _pose(model, player)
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
    if player.gear.shove_ticks:
        way, coat = player.facing, palette.PLAYER_COATS[character.colour]
        reach = _ARM - player.gear.shove_ticks / 2
        paint.sprite("shoving_hand", x + way * reach, y + _BELLY, flip=way < 0, coat=coat)
    if player.is_stunned:
        _draw_daze(paint, model, x, y + 6)


def _draw_daze(paint: Painter, model: ViewModel, x: float, y: float) -> None:
    orbit = shapes.circle(0, 16, 2, turn=model.clock / 2)
    paint.stamp("daze", [(x + dx, y + 20 + dy / 4) for dx, dy in orbit])


def _pose(model: ViewModel, player: Player) -> Pose:
    if not player.alive or player.is_stunned or (player.stagger_ticks and not player.safe):
        return Pose.HURT
    if using := gear.pose(player.gear):
        return using
    if player.since_hit_ticks < _HURT_TICKS:
        return Pose.CHEERING if player.grace_ticks else Pose.HURT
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
