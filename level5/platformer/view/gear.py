"""A powerup in a character's hand."""

from typing import Any, assert_never

from level5.platformer.rules import tuning
from level5.platformer.rules.gear import Gear, Powerup
from level5.platformer.rules.player import Player
from level5.platformer.view import shapes
from level5.platformer.view.model import ViewModel
from level5.views import (
    WIDTH,
    Painter,
    Pose,
    palette,
    sprite_library,
)

_SWING = ((10, 24, 45), (21, 11, 0), (18, 3, -45), (18, 3, -45))
"""For each frame of the slash: how far ahead and how high the sword is, and its angle."""
_LOOSING_TICKS = tuning.seconds(0.15)
_HELD_REACH = 20
_OVER_THE_HAT = 34
_BOUNCE_HEIGHT = tuning.px(64)
_MIDDLE = tuning.PLAYER_HEIGHT // 2 // tuning.PX


def pose(gear: Gear) -> Pose | None:
    """The pose that using a powerup calls for."""
    if gear.blocking:
        return Pose.BLOCKING
    spent = {Powerup.BOW: tuning.BOW_COOLDOWN_TICKS, Powerup.BOMB: tuning.BOMB_COOLDOWN_TICKS}
    just_used = gear.powerup in spent and spent[gear.powerup] - gear.cooldown_ticks < _LOOSING_TICKS
    return Pose.SWINGING if gear.swing_ticks or gear.shove_ticks or just_used else None


def meter(gear: Gear) -> tuple[float, palette.Colour] | None:
    """How much of a shield's stamina or of a bomb's readiness there is, unless it is all there."""
    if gear.powerup is Powerup.SHIELD and gear.stamina < tuning.STAMINA:
        return gear.stamina / tuning.STAMINA, palette.GOLD if gear.winded else palette.BLUE
    if gear.powerup is Powerup.BOMB and gear.cooldown_ticks:
        return 1 - gear.cooldown_ticks / tuning.BOMB_COOLDOWN_TICKS, palette.GOLD
    return None


def draw(paint: Painter, model: ViewModel, player: Player, alpha: float) -> None:
    gear, way = player.gear, player.facing
    x, y = model.interpolation.feet(player)
    is_carried = gear.powerup is not Powerup.BOOTS and pose(gear) is None
    if is_carried and not 0 < x + way * _HELD_REACH < WIDTH:
        way = -way  # Up against a wall, it goes in the other hand.

    def held(name: str, x: float, y: float, angle: float = 0, **look: Any) -> None:
        x = shapes.inside_walls(x, name, angle=angle)
        paint.sprite(name, x, y, flip=way < 0, angle=angle, alpha=alpha, **look)

    flutter = int(model.clock * 5)
    if player.effects.glides and player.jump_held and player.vy < 0 and not player.down_held:
        held("card_umbrella", x - way * 8, y + _OVER_THE_HAT + 2)
    match gear.powerup:
        case None:
            pass
        case Powerup.SWORD if gear.swing_ticks:
            frame = len(_SWING) * (tuning.SWING_TICKS - gear.swing_ticks) // tuning.SWING_TICKS
            ahead, up, angle = _SWING[frame]
            # The slash's edge is the edge of the sword's reach.
            size = player.effects.sword_reach_percent / 100
            edge = (tuning.SWORD_LEAD + size * tuning.SWORD_REACH) / tuning.PX
            at = x + way * (edge - size * sprite_library()["slash"].width / 2), y + _MIDDLE
            paint.sprite("slash", *at, frame=frame, flip=way < 0, scale=size, alpha=alpha)
            held("held_sword", x + way * ahead, y + up, angle=way * angle)
        case Powerup.SWORD:
            held("held_sword", x + way * 14, y + 14, angle=way * 90)
        case Powerup.SHIELD if gear.blocking:
            reach = tuning.SHIELD_REACH / tuning.PX + 3
            ward = shapes.circle(complex(x, y + _MIDDLE), reach, 12, turn=model.clock / 2)
            paint.stamp("bead", ward, tint=palette.BLUE, alpha=alpha)
            if _has_friend_overhead(model, player):
                held("raised_shield", x, y + _OVER_THE_HAT, angle=way * 90)
            else:
                held("raised_shield", x + way * 14, y + 12)
        case Powerup.SHIELD if gear.winded:
            held("held_shield", x + way * 14, y + 5, angle=way * -90, tint=palette.MIST)
            held("sweat", x - way * 13, y + 20 - 2 * (flutter % 3))
        case Powerup.SHIELD:
            held("held_shield", x + way * 12, y + 7)
        case Powerup.BOOTS:
            beat = 0 if player.grounded or player.air_jumped else flutter
            held("held_boots", x - way, y + 2, frame=beat)
        case Powerup.BOW:
            held("held_bow", x + way * 16, y + _MIDDLE, frame=gear.cooldown_ticks > 0)
        case Powerup.BOMB:
            held("held_bomb", x + way * 14, y + 8, frame=2 if gear.cooldown_ticks else flutter % 2)
        case _:
            assert_never(gear.powerup)


def _has_friend_overhead(model: ViewModel, player: Player) -> bool:
    """Whether someone is about to spring off this player's shield, or has just done so."""
    return any(
        not friend.grounded
        and abs(friend.x - player.x) < 2 * tuning.HEAD_HALF_WIDTH
        and 0 <= friend.y - player.top < _BOUNCE_HEIGHT
        for friend in model.state.living
    )
