"""What happens to players when they touch something."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from level5.platformer.rules import cues, mode_tuning, roster, tuning
from level5.platformer.rules.boss import Act
from level5.platformer.rules.fields import bump, tick_up
from level5.platformer.rules.hazards import beside
from level5.platformer.rules.level import Floor
from level5.platformer.rules.player import Player
from level5.platformer.rules.projectiles import Shot
from level5.platformer.rules.state import State
from level5.platformer.rules.versus import arena, rounds
from netcode import Cue

_SHOT_NEAR: Final = tuning.HEAVY_SHOT_RADIUS + tuning.HURTBOX_HALF_WIDTH


class _Hit(NamedTuple):
    cause: str
    from_x: int
    marked_by: int | None = None


def take_items(state: State, out: list[Cue]) -> State:
    for item in state.items:
        for player in state.players:
            if player.hit_points and (taken := item.taken_by(player)):
                items = tuple([other for other in state.items if other is not item])
                state = replace(state.with_player(taken[0]), items=items)
                out.append(taken[1])
                break
    return state


def touch(state: State, out: list[Cue]) -> State:
    """Items come first, so that health taken in the tick of a hit still saves a life."""
    state = take_items(state, out)
    players, shots, hurt = [], state.shots, []
    red = state.floor is Floor.RED
    near = _level_with(state.living, shots) if shots else []
    for player in state.players:
        if player.hit_points:
            player = replace(player, survived_ticks=tick_up(player.survived_ticks))
            if not player.safe:
                if shot := _shot_into(player, near) if near else None:
                    near.remove(shot)
                    shots = tuple([other for other in shots if other is not shot])
                hit = _Hit("shot", shot.x - shot.vx) if shot else _hit_on(player, state, red)
                if hit:
                    player = _hurt(player, hit, state, out)
                    hurt.append((player, _culprit(player, hit)))
        players.append(player)
    state = replace(state, players=tuple(players), shots=shots)
    for player, culprit in hurt:
        state = _follow_up(state, player, culprit, out)
    return state


def _culprit(player: Player, hit: _Hit) -> int | None:
    """Whoever has just shoved them, or else whoever else knocked the hazard."""
    if player.since_shove_ticks < mode_tuning.CREDIT_TICKS:
        return player.shoved_by
    return None if hit.marked_by == player.seat else hit.marked_by


def _follow_up(state: State, player: Player, culprit: int | None, out: list[Cue]) -> State:
    if culprit is not None:
        data = (player.x, player.y, culprit)
        out.append(Cue(cues.FRIENDLY_FIRE, player.seat, player.hits, data=data))
        state = state.crediting(culprit, friends_hit=1)
    if state.versus and not player.alive:
        state = rounds.note_knockout(state, player, culprit)
    return state


def _level_with(players: Sequence[Player], shots: Sequence[Shot]) -> list[Shot]:
    """A quick first sieve: the shots that are neither above nor below the whole team."""
    heights = [player.y for player in players]
    bottom = min(heights, default=0) - tuning.HEAVY_SHOT_RADIUS
    top = max(heights, default=0) + tuning.PLAYER_HEIGHT + tuning.HEAVY_SHOT_RADIUS
    return [shot for shot in shots if bottom < shot.y < top]


def _shot_into(player: Player, shots: Sequence[Shot]) -> Shot | None:
    if player.gear.blocking:  # It has reflected them, or they are still inside the boss.
        return None
    left, right = player.x - _SHOT_NEAR, player.x + _SHOT_NEAR
    for shot in [shot for shot in shots if left < shot.x < right]:
        if player.within(shot.x, shot.y, shot.radius - tuning.SHOT_GRAZE) and shot.dangerous:
            return shot
    return None


def _hit_on(player: Player, state: State, is_floor_red: bool) -> _Hit | None:
    """First what no shield stops."""
    if is_floor_red and player.y == tuning.FLOOR_Y and not _walks_on_fire(player):
        return _Hit("floor", player.x)
    if state.versus and arena.is_in_a_wall(player, arena.wall_width(state.play_ticks)):
        return _Hit("wall", 2 * player.x - arena.MIDDLE_X)
    for strike in state.strikes:
        if strike.touches(player):
            return _Hit("strike", strike.x)
    boss = state.boss
    if boss and boss.touches(player) and (boss.act is Act.CHARGING or not player.gear.blocking):
        return _Hit("boss", boss.x)
    if not player.gear.blocking:
        for hazard in beside(state.hazards, player.x, tuning.HURTBOX_HALF_WIDTH):
            if hazard.dangerous and hazard.touches(player):
                x, _ = hazard.nearest(player.x, player.middle_y)
                return _Hit(str(hazard.__struct_config__.tag), x, hazard.knocked_by)
    return None


def _walks_on_fire(player: Player) -> bool:
    return player.effects.walks_on_fire and abs(player.vx) >= mode_tuning.FIREWALK_SPEED


def _hurt(player: Player, hit: _Hit, state: State, out: list[Cue]) -> Player:
    """It knocks them back: straight up, if it came from right above or below."""
    away, up = tuning.KNOCKBACK
    way = (player.x > hit.from_x) - (player.x < hit.from_x)
    player = replace(
        player,
        hit_points=player.hit_points - 1,
        since_hit_ticks=0,
        hit_by=hit.cause,
        hits=bump(player.hits),
        stats=player.stats.plus(hits_taken=1),
    ).thrown(away * way, up, tuning.STAGGER_TICKS)
    where = (player.x, player.y)
    out.append(Cue(cues.HIT, player.seat, player.hits, data=(*where, player.hit_points)))
    if player.alive:
        return player
    out.append(Cue(cues.DEATH, player.seat, player.hits, wait_for_seal=True, data=where))
    return roster.fallen(player, state)
