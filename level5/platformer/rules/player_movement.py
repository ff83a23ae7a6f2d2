"""How a character runs and jumps: `steer`, then a tick of physics, then `settle`."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from level5.platformer.rules import tuning
from level5.platformer.rules.buttons import DOWN, JUMP, LEFT, RIGHT
from level5.platformer.rules.fields import bump, clamp
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.level import Platform
from level5.platformer.rules.physics import Body, Box
from level5.platformer.rules.player import Player

LEFTMOST_X: Final = tuning.PLAYER_HALF_WIDTH
RIGHTMOST_X: Final = tuning.STAGE_WIDTH - tuning.PLAYER_HALF_WIDTH
_HIGHEST_Y: Final = tuning.CEILING_Y - tuning.PLAYER_HEIGHT


def steer(player: Player, buttons: int, platforms: Sequence[Platform]) -> tuple[Player, Box]:
    """Apply the buttons. Returns the player with its timers run on, and the body to move."""
    jump, down = buttons & JUMP != 0, buttons & DOWN != 0
    pressed = jump and not player.jump_held
    on_platform = player.grounded and player.y > tuning.FLOOR_Y
    direction = (buttons & RIGHT != 0) - (buttons & LEFT != 0)
    before = player
    player = replace(
        player,
        vx=_run(player, direction),
        facing=direction or player.facing,
        jump_held=jump,
        down_held=down,
        coyote_ticks=tuning.COYOTE_TICKS if player.grounded else max(0, player.coyote_ticks - 1),
        buffer_ticks=tuning.JUMP_BUFFER_TICKS if pressed else max(0, player.buffer_ticks - 1),
        boost_ticks=max(0, player.boost_ticks - 1) if jump else 0,
        crouch_ticks=min(player.crouch_ticks + 1, tuning.DROP_TICKS) if down and on_platform else 0,
    )
    if (pressed or before.buffer_ticks) and (before.grounded or before.coyote_ticks):
        player = _jump(player)
    elif pressed and player.gear.powerup is Powerup.BOOTS and not player.air_jumped:
        player = replace(_jump(player), air_jumped=True)
    elif (
        down and on_platform and (not before.down_held or before.crouch_ticks >= tuning.DROP_TICKS)
    ):
        player = _drop(player)

    x, y, vy, gravity = player.x, player.y, player.vy, _gravity(player)
    if 0 < vy <= gravity:
        for platform in platforms:
            if 0 < platform.y - y <= tuning.LEDGE_ASSIST and platform.spans(x):
                return replace(player, y=platform.y), Box(x, platform.y, player.vx, 0, gravity)
    return player, Box(x, y, player.vx, vy, gravity)


def settle(player: Player, body: Body, platforms: Sequence[Platform]) -> Player:
    """Take the steered player to where its body went, but never into a surface or a wall."""
    x, y, vx, vy = body.x, body.y, body.vx, body.vy
    if not LEFTMOST_X <= x <= RIGHTMOST_X:
        x, vx = clamp(x, LEFTMOST_X, RIGHTMOST_X), 0
    if y > _HIGHEST_Y:
        return replace(player, x=x, y=_HIGHEST_Y, vx=vx, vy=0, grounded=False, boost_ticks=0)
    surface = tuning.FLOOR_Y
    if vy <= 0:
        for platform in platforms:
            if y <= platform.y <= player.y and platform.y > surface and platform.spans(x):
                surface = platform.y
    if y > surface:
        return replace(player, x=x, y=y, vx=vx, vy=vy, grounded=False)
    landings = player.landings if player.grounded else bump(player.landings)
    return replace(
        player, x=x, y=surface, vx=vx, vy=0, grounded=True, landings=landings, air_jumped=False
    )


def _run(player: Player, direction: int) -> int:
    most = tuning.GROUND_ACCELERATION if player.grounded else tuning.AIR_ACCELERATION
    return player.vx + clamp(direction * tuning.RUN_SPEED - player.vx, -most, most)


def _jump(player: Player) -> Player:
    return replace(
        player,
        vy=tuning.JUMP_SPEED,
        grounded=False,
        coyote_ticks=0,
        buffer_ticks=0,
        boost_ticks=tuning.JUMP_HOLD_TICKS if player.jump_held else 0,
        jumps=bump(player.jumps),
    )


def _drop(player: Player) -> Player:
    """A platform holds only what is above it, so the least step down is enough."""
    return replace(
        player,
        y=player.y - 1,
        vy=-tuning.DROP_SPEED,
        grounded=False,
        coyote_ticks=0,
        drops=bump(player.drops),
    )


def _gravity(player: Player) -> int:
    """The speed to lose in this tick. It is negative while a fast fall slows to a normal one."""
    if player.boost_ticks:
        return 0
    if player.jump_held and -tuning.APEX_SPEED < player.vy < tuning.APEX_SPEED:
        return tuning.APEX_GRAVITY
    limit = tuning.FAST_FALL_SPEED if player.down_held else tuning.FALL_SPEED
    return clamp(player.vy + limit, -tuning.GRAVITY, tuning.GRAVITY)
