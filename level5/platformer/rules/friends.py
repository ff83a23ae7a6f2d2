"""Players as springboards. Sideways they pass through each other."""

from collections.abc import Sequence

from msgspec.structs import replace

from level5.platformer.rules import tuning
from level5.platformer.rules.player import Launcher, Player
from level5.platformer.rules.player_movement import launched


def bounce(
    before: Sequence[Player], after: Sequence[Player]
) -> tuple[list[Player], list[tuple[int, int]]]:
    """Whoever came down through a friend's head in this tick goes up again, unless holding Down.

    Returns the players, and for each bounce the seat that made it and the one below.
    """
    players, bounces = list(after), []
    for index, (was, now) in enumerate(zip(before, after, strict=True)):
        if now.grounded or now.vy >= 0 or now.down_held:
            continue
        for friend_was, friend in zip(before, after, strict=True):
            is_over = abs(now.x - friend.x) <= tuning.HEAD_HALF_WIDTH
            if is_over and was.y >= friend_was.top and now.y < friend.top:
                players[index] = off(now, friend.top, friend.gear.blocking)
                bounces.append((now.seat, friend.seat))
    return players, bounces


def off(player: Player, top: int, is_shield: bool = False) -> Player:
    """Off a head, holding Jump makes it a full jump."""
    player = replace(player, y=min(top, tuning.CEILING_Y - tuning.PLAYER_HEIGHT))
    if is_shield:
        return launched(player, Launcher.SHIELD, tuning.SHIELD_BOUNCE_STRENGTH)
    player = launched(player, Launcher.HEAD, tuning.HEAD_BOUNCE_STRENGTH)
    return replace(player, is_launched=False, boost_ticks=tuning.JUMP_HOLD_TICKS * player.jump_held)
