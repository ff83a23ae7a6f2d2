"""How a character runs and jumps: `steer`, then a tick of physics, then `settle`."""

from typing import Final

from msgspec.structs import replace

from level5.platformer.rules import crates, mode_tuning, tuning
from level5.platformer.rules.buttons import DOWN, JUMP, LEFT, RIGHT
from level5.platformer.rules.fields import bump, clamp
from level5.platformer.rules.geometry import tangent_of
from level5.platformer.rules.level import Kind
from level5.platformer.rules.physics import Body, Box
from level5.platformer.rules.player import Launcher, Player
from level5.platformer.rules.terrain import FIRST_CRATE, FLOOR, Surface, Terrain

LEFTMOST_X: Final = tuning.PLAYER_HALF_WIDTH
RIGHTMOST_X: Final = tuning.STAGE_WIDTH - tuning.PLAYER_HALF_WIDTH
_HIGHEST_Y: Final = tuning.CEILING_Y - tuning.PLAYER_HEIGHT


def steer(player: Player, buttons: int, terrain: Terrain) -> tuple[Player, Box]:
    """Apply the buttons. Returns the player with its timers run on, and the body to move."""
    jump, down = buttons & JUMP != 0, buttons & DOWN != 0
    pressed = jump and not player.jump_held
    on_platform = player.grounded and player.y > tuning.FLOOR_Y and player.footing < FIRST_CRATE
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
        boost_ticks=max(0, player.boost_ticks - 1) if jump or player.is_launched else 0,
        stagger_ticks=max(0, player.stagger_ticks - 1),
        crouch_ticks=min(player.crouch_ticks + 1, tuning.DROP_TICKS) if down and on_platform else 0,
    )
    if (pressed or before.buffer_ticks) and (before.grounded or before.coyote_ticks):
        player = _jump(player)
    elif pressed and player.jumps_twice and not player.air_jumped:
        player = replace(_jump(player), air_jumped=True)
    elif (
        down and on_platform and (not before.down_held or before.crouch_ticks >= tuning.DROP_TICKS)
    ):
        player = _drop(player)

    x, y, vx, vy, gravity = player.x, player.y, player.vx, player.vy, _gravity(player)
    footing = FLOOR
    if player.grounded and (carrier := terrain.under(player.footing)):
        footing, vx = player.footing, vx + carrier.vx
        vy += carrier.rise(x, player.vx) if isinstance(carrier, Surface) else carrier.vy
    elif 0 < vy <= gravity:
        for index, s in enumerate(terrain.platforms):
            if 0 < s.height(x) - y <= tuning.LEDGE_ASSIST and s.solid and s.spans(x):
                footing, y, vy = index, s.height(x), 0
                player = replace(player, y=y)
    # Neither a shove nor a dash may bounce off a ball.
    is_knocked = player.stagger_ticks > 0 and player.since_hit_ticks < tuning.STAGGER_TICKS
    return player, Box(x, y, vx, vy, gravity, footing, is_knocked)


def settle(player: Player, body: Body, terrain: Terrain, before: Terrain) -> Player:
    """Take the steered player to where its body went, but never into a surface, crate or wall."""
    x, y, vx, vy, half = body.x, body.y, body.vx, body.vy, tuning.PLAYER_HALF_WIDTH
    carrier = terrain.under(player.footing) if player.grounded else None
    if carrier and (driven := before.under(player.footing)):
        vx = clamp(vx - driven.vx, -tuning.MAX_SPEED, tuning.MAX_SPEED)
    if isinstance(carrier, Surface) and carrier.solid and carrier.spans(x):
        y = carrier.height(x)
    on_crate = FLOOR
    if terrain.crates:
        x, y, on_crate = crates.stop(player, x, y, terrain, before)
    if not LEFTMOST_X <= x <= RIGHTMOST_X:
        x, vx = clamp(x, LEFTMOST_X, RIGHTMOST_X), 0
    if y > _HIGHEST_Y:
        return replace(player, x=x, y=_HIGHEST_Y, vx=vx, vy=0, grounded=False, boost_ticks=0)
    footing, top = terrain.landing(x, y, player.x, player.y, tuning.FOOT_HALF_WIDTH, half)
    if on_crate != FLOOR and y > top:
        footing, top = on_crate, y
    if y > top:
        return replace(player, x=x, y=y, vx=vx, vy=vy, grounded=False)
    player = replace(
        player,
        x=x,
        y=top,
        vx=vx,
        vy=0 if player.grounded else terrain.impact(footing, vy),
        grounded=True,
        footing=footing,
        camp_ticks=player.camp_ticks if footing == player.footing else 0,
        landings=player.landings if player.grounded else bump(player.landings),
        air_jumped=False,
        stagger_ticks=0,
    )
    return _sprung(player, terrain.platforms[footing]) if 0 <= footing < FIRST_CRATE else player


def launched(player: Player, launcher: Launcher, strength: int) -> Player:
    """Thrown upwards. Strength beyond the top speed is spent on keeping that speed for longer."""
    return replace(
        player,
        vy=min(strength, tuning.MAX_SPEED),
        grounded=False,
        coyote_ticks=0,
        buffer_ticks=0,
        boost_ticks=max(0, strength - tuning.MAX_SPEED) // tuning.STRENGTH_A_TICK,
        is_launched=True,
        air_jumped=False,
        launcher=launcher,
        launches=bump(player.launches),
    )


def _sprung(player: Player, surface: Surface) -> Player:
    if surface.home.kind is Kind.SPRING and not player.down_held:
        return launched(player, Launcher.SPRING, tuning.SPRING_STRENGTH)
    if surface.jolt and surface.spin * surface.jolt > 0:
        jolt = tangent_of(surface.jolt, player.x - surface.middle)
        if jolt >= tuning.FLING_JOLT:
            strength = min(tuning.FLING_STRENGTH + tuning.FLING_GAIN * jolt, tuning.MOST_FLING)
            return launched(player, Launcher.SEESAW, strength)
    return player


def _run(player: Player, direction: int) -> int:
    if player.stagger_ticks:
        return player.vx
    most = tuning.GROUND_ACCELERATION if player.grounded else tuning.AIR_ACCELERATION
    speed = tuning.RUN_SPEED
    if player.cards:
        speed = speed * player.effects.run_percent // 100
        most = most * player.effects.grip_percent // 100 if player.grounded else most
    return player.vx + clamp(direction * speed - player.vx, -most, most)


def _jump(player: Player) -> Player:
    return replace(
        player,
        vy=tuning.JUMP_SPEED,
        grounded=False,
        coyote_ticks=0,
        buffer_ticks=0,
        boost_ticks=tuning.JUMP_HOLD_TICKS if player.jump_held else 0,
        is_launched=False,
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
    if player.grounded:
        return tuning.GRAVITY
    if player.boost_ticks:
        return 0
    effects = player.effects
    percent = 100 if player.down_held else effects.gravity_percent
    if player.jump_held and -tuning.APEX_SPEED < player.vy < tuning.APEX_SPEED:
        return tuning.APEX_GRAVITY * percent // 100
    limit = tuning.FAST_FALL_SPEED if player.down_held else tuning.FALL_SPEED
    if effects.glides and player.jump_held and not player.down_held:
        limit = mode_tuning.GLIDE_SPEED
    return clamp(player.vy + limit, -tuning.GRAVITY, tuning.GRAVITY * percent // 100)
